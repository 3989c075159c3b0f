package model

import (
	"slices"
	"time"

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
	// It comes unannounced, so it stays longer than other toasts.
	s.Toast = Toast{Text: "Breakpoint: " + hit.Text, Left: 8 * time.Second}
}

// Breaker sets and clears the breakpoints of one agent, or of anyone.
type Breaker struct {
	state *State
	// agent is who new ones are for, and seen whose others show as well.
	agent, seen string
}

// Breaker is for the selected agent, unless the user has chosen anyone.
func (s *State) Breaker() Breaker {
	if s.Agent() == 0 {
		return s.AnyoneBreaker()
	}
	b := Breaker{state: s, agent: s.Subject.Name, seen: s.Subject.Name}
	if s.Explaining.BreakForAnyone {
		b.agent = ""
	}
	return b
}

// AnyoneBreaker is for what belongs to no one agent, such as a group's tree.
func (s *State) AnyoneBreaker() Breaker { return Breaker{state: s} }

// Who words who new breakpoints are for.
func (b Breaker) Who() string {
	if b.agent == "" {
		return "anyone"
	}
	return b.state.Subject.Label
}

func (b Breaker) index(kind view.BreakKind, what string) int {
	return slices.IndexFunc(b.state.Session.Breakpoints(), func(p view.Breakpoint) bool {
		return p.Kind == kind && p.What == what && (p.Agent == "" || p.Agent == b.seen)
	})
}

// Has reports whether a rule or a node would stop the agent.
func (b Breaker) Has(kind view.BreakKind, what string) bool { return b.index(kind, what) >= 0 }

// Set adds a breakpoint.
func (b Breaker) Set(kind view.BreakKind, what string) error {
	return b.state.Session.SetBreakpoint(view.Breakpoint{Kind: kind, What: what, Agent: b.agent})
}

// Toggle clears all that Has finds, or else sets one.
func (b Breaker) Toggle(kind view.BreakKind, what string) {
	if !b.Has(kind, what) {
		if err := b.Set(kind, what); err != nil {
			b.state.Complain(err)
		}
		return
	}
	for i := b.index(kind, what); i >= 0; i = b.index(kind, what) {
		b.state.Session.ClearBreakpoint(i)
	}
}

// Tip says what Toggle would do.
func (b Breaker) Tip(kind view.BreakKind, what string) string {
	if b.Has(kind, what) {
		return "Remove the breakpoint"
	}
	return "Pause when " + b.Who() + " starts this"
}
