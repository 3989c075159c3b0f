package ui

import (
	"github.com/limbic/limbic/ui/internal/screen"
	"github.com/limbic/limbic/ui/model"
)

// New makes the panels that show and change a state.
func New(state *model.State) (*screen.Panels, error) { return screen.New(state) }
