package model

import (
	"slices"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/session/view"
)

// StopAt pauses at a breakpoint, and shows who reached it.
func (s *State) StopAt(hit view.Hit) {
	s.Paused = true
	if id := s.Session.Find(hit.Agent); hit.Agent != "" && id != 0 {
		s.Show(id)
		if s.Repeated() {
			hit.Text += " (" + view.BlockName(s.Block()) + ")"
		}
	}
	// The user is not expecting this toast, so it stays longer than others.
	s.Toast = Toast{Text: "Breakpoint: " + hit.Text, Left: 8 * time.Second}
}

// BreakScope sets and clears breakpoints, either for one agent or for anyone.
type BreakScope struct {
	state *State
	// New breakpoints are for agent, or for anyone if it is empty. Has finds those for anyone and those for viewer.
	agent, viewer string
}

// Edit is State.Edit, for a node of a tree.
func (b BreakScope) Edit(at problem.Pos) { b.state.Edit(at) }

// BreakScope returns the scope of the selected agent. New breakpoints are for anyone if the user has chosen that.
func (s *State) BreakScope() BreakScope {
	if s.Agent() == 0 {
		return s.AnyoneScope()
	}
	b := BreakScope{state: s, agent: s.Subject.Name, viewer: s.Subject.Name}
	if s.Explaining.BreakForAnyone {
		b.agent = ""
	}
	return b
}

// AnyoneScope returns the scope for what belongs to no one agent, such as a group's tree.
func (s *State) AnyoneScope() BreakScope { return BreakScope{state: s} }

// Who names who new breakpoints are for.
func (b BreakScope) Who() string {
	if b.agent == "" {
		return "anyone"
	}
	return b.state.Subject.Label
}

func (b BreakScope) index(kind view.BreakKind, what string) int {
	return slices.IndexFunc(b.state.Session.Breakpoints(), func(p view.Breakpoint) bool {
		return p.Kind == kind && p.What == what && (p.Agent == "" || p.Agent == b.viewer)
	})
}

// Has reports whether a rule or a node would stop the agent.
func (b BreakScope) Has(kind view.BreakKind, what string) bool { return b.index(kind, what) >= 0 }

// Set adds a breakpoint.
func (b BreakScope) Set(kind view.BreakKind, what string) error {
	return b.state.Session.SetBreakpoint(view.Breakpoint{Kind: kind, What: what, Agent: b.agent})
}

// Toggle clears every breakpoint that Has finds, or sets one if there is none.
func (b BreakScope) Toggle(kind view.BreakKind, what string) {
	if !b.Has(kind, what) {
		if err := b.Set(kind, what); err != nil {
			b.state.ShowError(err)
		}
		return
	}
	for i := b.index(kind, what); i >= 0; i = b.index(kind, what) {
		b.state.Session.ClearBreakpoint(i)
	}
}

// Tip says what Toggle would do.
func (b BreakScope) Tip(kind view.BreakKind, what string) string {
	if b.Has(kind, what) {
		return "Remove the breakpoint"
	}
	if kind == view.OnStory {
		return "Pause when this story finishes, with " + b.Who() + " in it"
	}
	return "Pause when " + b.Who() + " starts this"
}
