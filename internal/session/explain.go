package session

import (
	"time"

	"github.com/limbic/limbic/internal/session/explain"
	"github.com/limbic/limbic/internal/session/view"
)

// Why implements view.Session.
func (s *Session) Why(q view.Question) (view.Explanation, error) { return explain.Answer(s.player, q) }

// Inquire implements view.Session.
func (s *Session) Inquire(q view.Question, patience time.Duration) (view.Explanation, error) {
	return s.inquirer.Answer(s.player, q, patience)
}

// WhyInFull is Why with every Step.More answered.
func (s *Session) WhyInFull(q view.Question) (view.Explanation, error) {
	return explain.AnswerInFull(s.player, q)
}

// Breakpoints implements view.Session.
func (s *Session) Breakpoints() []view.Breakpoint { return s.breakpoints.List }

// SetBreakpoint implements view.Session.
func (s *Session) SetBreakpoint(b view.Breakpoint) error { return s.breakpoints.Add(s.Engine, b) }

// ClearBreakpoint implements view.Session.
func (s *Session) ClearBreakpoint(index int) { s.breakpoints.Remove(s.Engine, index) }

// Stopped implements view.Session.
func (s *Session) Stopped() (view.Hit, bool) { return s.hit, s.stopped }
