package chrome

import (
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/hands"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

const (
	trayRim = 4
	trayRow = kit.SmallHeight + trayRim
	// mostCameraButtons have room kept for them, so that the toolbar stays still as they come and go.
	mostCameraButtons = 5
)

// Rail draws the buttons for the camera, the hands and the whole run down the right of the world, in the strip that a
// fitted map leaves free. It cuts that strip from world.
func Rail(c *kit.Context, s *model.State, world *geom.Rect) {
	r := world.CutRight(view.RailWidth)
	buttons := camera(s)
	tray(c, r.CutTop(float64(len(buttons))*trayRow+trayRim), buttons...)
	r.CutTop(float64(max(mostCameraButtons-len(buttons), 0)) * trayRow)
	buttons = wholeRun(s)
	tray(c, r.CutBottom(float64(len(buttons))*trayRow+trayRim), buttons...)
	if !s.Immersed() {
		hands.Toolbar(c, s, r.Inset(0, 6))
	}
}

func wholeRun(s *model.State) []kit.Button {
	column := []kit.Button{{
		ID: "restart", Label: "Restart", Tip: "Start again with the same seed, under today's files and tuned numbers",
		Do: func() { s.Requests.Leave = model.Destination{Restart: true} },
	}}
	if s.Saves.Offered {
		column = append(column,
			kit.Button{ID: "save", Label: "Save", Tip: "Write this run to a new file (Ctrl+S)", Do: func() { s.Requests.Save = true }},
			kit.Button{ID: "load", Label: "Load", On: s.Saves.Open, Tip: "Open a saved run (Ctrl+O)", Do: func() { s.Requests.ListSaves = true }})
	}
	return column
}

// tray floats a column of small buttons.
func tray(c *kit.Context, r geom.Rect, column ...kit.Button) {
	c.Round(r, kit.Radius, palette.Panel)
	c.Float(r)
	r = r.Inset(trayRim, trayRim/2)
	for _, button := range column {
		button.Small = true
		button.MinWidth = r.W
		c.Buttons(r.CutTop(trayRow), button)
	}
}

func camera(s *model.State) []kit.Button {
	column := []kit.Button{{ID: "camera/fit", Label: "Fit", Tip: "Show the whole map (Home)", Do: func() { s.Requests.Fit = true }}}
	if s.HasStories() {
		column = append(column, kit.Button{ID: "director", Label: "Director", On: s.Director.On, Tip: "Follow the stories, and speed through lulls (C)", Do: s.ToggleDirector})
	}
	if s.Repeated() {
		column = append(column, kit.Button{ID: "camera/block", Label: view.BlockName(s.InView), Tip: "Show the whole of the block in view", Do: func() { s.ShowBlock(s.InView) }})
	}
	if s.HasGame() && !s.Limited() {
		column = append(column, kit.Button{ID: "camera/game", Label: "Game", On: s.Playing.Casebook.Open, Tip: "The goal, the notebook and the verdict", Do: s.ToggleCasebook})
	}
	if s.Agent() != 0 {
		column = append(column,
			kit.Button{ID: "camera/follow", Label: "Follow", On: s.Following, Tip: "Keep " + s.PlaceLabel(s.Followed()) + " in the middle (F)", Do: func() { s.Requests.Follow = true }},
			kit.Button{ID: "camera/memory", Label: "Memory", On: s.MemoryOverlay, Tip: "Draw the memory over the world (M)", Do: func() { s.MemoryOverlay = !s.MemoryOverlay }})
	}
	return column
}
