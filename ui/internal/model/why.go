package model

import "github.com/limbic/limbic/internal/view"

// Explaining is what the window holds of explanations and breakpoints.
type Explaining struct{}

// StopAt pauses at a breakpoint, and shows who reached it.
func (s *State) StopAt(hit view.Hit) { _ = hit }
