package model

import (
	"cmp"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/session/view"
)

// ShowAgent selects the agent that a step leads to, and brings them into sight.
func (s *State) ShowAgent(step view.Step) (found bool) {
	name := cmp.Or(step.Agent, s.Subject.Name)
	id := s.Session.Find(name)
	if id == 0 {
		s.ShowMessage(name + " is no longer here.")
		return false
	}
	s.uncoverWorld()
	s.Show(id)
	return true
}

// ShowMemory opens the memory that a step leads to.
func (s *State) ShowMemory(step view.Step) {
	found := s.ShowAgent(step)
	if !found {
		return
	}
	s.DropQuestion()
	s.Tab = Memory
	s.Remembered = step.Memory
	if s.RememberedVertex() == nil {
		s.Remembered = ""
		s.ShowMessage(s.Subject.Label + " does not remember that now.")
	}
}

// ShowMoment goes to the moment that a step tells of, and to who it is about.
func (s *State) ShowMoment(step view.Step) {
	s.uncoverWorld()
	s.Visit(step.At, cmp.Or(step.Agent, s.Subject.Name))
}

func (s *State) uncoverWorld() {
	if s.Enlarged == WhyCanvas {
		s.Enlarged = NoCanvas
	}
}

// Edit asks for a line of a file to be opened in the user's editor.
func (s *State) Edit(at problem.Pos) { s.Requests.Edit = &at }

// EditTip is the tip of what calls Edit.
func EditTip(at problem.Pos) string { return "Click to edit " + at.Brief() }
