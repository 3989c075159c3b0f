package chrome

import (
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
)

// Leaving asks, at the top of the world, whether a run with unsaved changes is to be left.
func Leaving(c *kit.Context, s *model.State, world *geom.Rect) {
	if !s.Asking() {
		return
	}
	question, verb, button := "Leave this run?", "leave", "Leave"
	anchor := "scenario/" + s.Leaving.Scenario
	switch {
	case s.Leaving.Quit:
		question, verb, button = "Close the window?", "close", "Close"
	case s.Leaving.NextSeed:
		anchor = "casebook/again"
	case s.Leaving.Restart:
		question, verb, button, anchor = "Start this run again?", "restart", "Restart", "restart"
	}
	if s.Status.Unsaved > 0 && !s.Leaving.Restart {
		question += " Your tuned numbers are not in the files."
	} else {
		question += " What you changed in it will be lost."
	}
	row := []kit.Button{
		{ID: "leaving/leave", Label: button, On: true, Do: func() { s.Requests.LeaveAnyway = true }},
		{ID: "leaving/stay", Label: "Stay", Tip: "Esc", Do: s.Stay},
	}
	if s.Saves.Offered {
		row = append(row, kit.Button{ID: "leaving/save", Label: "Save and " + verb, Do: func() { s.Requests.Save = true }})
	}
	strip := world.CutTop(kit.ButtonHeight + 24)
	width := min(c.Width(question, kit.Body)+c.ButtonWidth(row...)+40, strip.W)
	r, dismissed := c.Popover("leaving", geom.Around(strip.Mid(), width, kit.ButtonHeight+16), anchor)
	c.ButtonsRight(&r, row...)
	c.Label(r, question, kit.Body)
	if dismissed {
		s.Stay()
	}
}
