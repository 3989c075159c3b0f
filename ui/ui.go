// Package ui draws the panels round the world: the top bar, the inspector, the
// timeline and the journal. It serves package game, and has nothing for other programs.
package ui

import (
	"github.com/limbic/limbic/ui/internal/screen"
	"github.com/limbic/limbic/ui/model"
)

// New makes the panels that show and change a state.
func New(state *model.State) (*screen.Panels, error) { return screen.New(state) }
