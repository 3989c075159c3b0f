package model

import (
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// Verdict is how a game has ended, and what really happened in it.
type Verdict struct {
	Won  bool
	Text string
	// Played says that the user played it to the end.
	Played   bool
	Findings []view.Finding
	// Shown puts it over the world: its Text while Step is zero, and then each of the Findings.
	Shown bool
	Step  int

	// untouched says that the user played the game to its end, and has changed nothing since.
	untouched bool
}

// readVerdict takes up a game that has just ended. Its player is let go, so that a click opens a mind.
func (s *State) readVerdict() {
	p := &s.Playing
	if !p.Game.Over || p.Verdict != nil && p.Verdict.Text == p.Game.Verdict {
		return
	}
	played := p.Actor.Name == p.Game.Player
	p.Verdict = &Verdict{Won: p.Game.Won, Text: p.Game.Verdict, Played: played, Findings: s.Session.Solution(), Shown: true}
	if !played {
		return
	}
	s.CloseMenu()
	s.Speed = 0
	p.reviewing = true
	s.Select(0)
	s.OpenCasebook()
	if !s.InPast() {
		s.Do(command.Release{Agent: p.Actor.Name})
	}
	p.Verdict.untouched = true
}

// ShowFinding goes to the moment of one of the verdict's Findings, counting from 1. Zero shows the verdict itself.
func (s *State) ShowFinding(step int) {
	p := &s.Playing
	p.Verdict.Shown, p.Verdict.Step = true, step
	p.Heard = view.Actor{}
	if step == 0 {
		s.Remembered = ""
		return
	}
	finding := p.Verdict.Findings[step-1]
	s.hideOverlay()
	s.VisitStep(finding.StoryStep)
	if s.Past.Seeking() {
		s.Past.request.then = func() {
			s.Remembered = finding.Why.About
			s.Requests.Accompany = true
			s.OpenCasebook()
		}
	}
}

// ExplainFinding asks why, in the inspector.
func (s *State) ExplainFinding(finding view.Finding) {
	s.Playing.Casebook.Open = false
	s.ExplainStep(finding.StoryStep)
}

// NextFinding goes on through a verdict that is on show.
func (s *State) NextFinding() {
	if v := s.Playing.Verdict; s.VerdictShown() && v.Step < len(v.Findings) {
		s.ShowFinding(v.Step + 1)
	}
}

// CloseVerdict takes the verdict off the world.
func (s *State) CloseVerdict() {
	s.Playing.Verdict.Shown = false
	s.restoreOverlay()
}

// VerdictShown reports whether a verdict is over the world.
func (s *State) VerdictShown() bool { return s.Playing.Verdict != nil && s.Playing.Verdict.Shown }

// Immersed reports whether a game has the timeline's room too: while the view is limited, and through its player's verdict.
func (s *State) Immersed() bool { return s.Limited() || s.VerdictShown() && s.Playing.Verdict.Played }
