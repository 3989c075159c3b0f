package game

import (
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/view"
	"github.com/limbic/limbic/internal/view/model"
)

// leaveFor opens a scenario or a save in place of the run, unless the user has to be asked first.
// A failure leaves the running session alone.
func (w *window) leaveFor(to model.Destination) {
	s := &w.state
	s.Saves.Open = false
	w.panels.Invalidate()
	if !s.MayLeave(to) {
		return
	}
	open, what := w.open, to.Scenario
	if to.Save != "" {
		open, what = w.load, to.Save
	}
	session, err := open(what)
	if err != nil {
		s.Complain(err)
		return
	}
	w.adopt(session, to.Scenario)
	if to.Save == "" {
		s.ShowCard()
	} else if s.Paused = true; s.Toast.Left <= 0 {
		s.Say("Loaded " + filepath.Base(to.Save) + ". Space resumes.")
	}
}

// adopt leaves the running session for another.
func (w *window) adopt(session view.Session, scenario string) {
	w.state.Session.Close()
	w.state.Open(session, scenario)
	w.world.Dispose()
	w.world, w.clock, w.zooming = nil, newClock(time.Now), 0
	ebiten.SetWindowTitle(w.title())
}
