package game

import (
	"os"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// handleLeaving acts on a request to restart, open something else or quit, and on the window's close button.
func (w *window) handleLeaving(closing bool) {
	s := &w.state
	to := s.Requests.Leave
	anyway := s.Requests.LeaveAnyway
	s.Requests.Leave = model.Destination{}
	s.Requests.LeaveAnyway = false
	switch {
	case anyway && s.Asking():
		w.leave(s.Leaving)
	case closing:
		w.askToLeave(model.Destination{Quit: true})
	case to != model.Destination{}:
		w.askToLeave(to)
	}
}

// announceUnsaved tells the host when there starts or stops being unsaved work. Call it at the end of a frame,
// since a browser's page can be closed before the next one.
func (w *window) announceUnsaved() {
	if unsaved := w.state.Unsaved(); unsaved != w.unsaved && w.options.Unsaved != nil {
		w.unsaved = unsaved
		w.options.Unsaved(unsaved)
	}
}

// askToLeave leaves the run, unless the user has to be asked first.
func (w *window) askToLeave(to model.Destination) {
	w.state.Saves.Open = false
	w.panels.Invalidate()
	allowed := w.state.RequestLeave(to)
	if allowed {
		w.leave(to)
	}
}

// leave closes the window or replaces the run. If that fails, the current session goes on.
func (w *window) leave(to model.Destination) {
	s := &w.state
	s.Stay()
	w.panels.Invalidate()
	if to.Quit {
		w.closed = true
		return
	}
	if err := w.saveToTarget(); err != nil {
		// Give up on the target, so that the next attempt to leave asks the user instead of failing again.
		s.Saves.Target = ""
		s.Changed = true
		w.tell(err.Error())
		s.ShowError(err)
		return
	}
	if err := w.open(to); err != nil {
		s.ShowError(err)
	}
}

func (w *window) open(to model.Destination) error {
	s := &w.state
	switch {
	case to.NextSeed:
		session, err := s.Session.Again()
		if err != nil {
			return err
		}
		w.switchTo(session, s.Scenario)
	case to.Restart:
		session, err := s.Session.Restart()
		if err != nil {
			return err
		}
		selected := s.Subject.Name
		paused, speed := s.Paused, s.Speed
		w.switchTo(session, s.Scenario)
		s.Paused, s.Speed = paused, speed
		if selected != "" {
			s.Select(session.Find(selected))
		}
		s.ShowMessage("Started again, with the same seed.")
	case to.Save != "":
		session, err := fallibleJob(w.relay, "Loading…", func() (view.Session, error) { return w.options.Load(to.Save) })
		if err != nil {
			return err
		}
		w.switchTo(session, "")
		s.Paused = true
		if sameFile(to.Save, w.options.Save) {
			s.Saves.Target = w.options.Save
		}
		if s.Toast.Left <= 0 {
			s.ShowMessage("Loaded " + filepath.Base(to.Save) + ". Space resumes.")
		}
	default:
		session, err := fallibleJob(w.relay, starting, func() (view.Session, error) { return w.options.Open(to.Scenario) })
		if err != nil {
			return err
		}
		w.switchTo(session, to.Scenario)
		if s.Player() == 0 {
			s.ShowCard()
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// switchTo closes the current session and shows another.
func (w *window) switchTo(session view.Session, scenario string) {
	w.state.Session.Close()
	w.state.Open(&jobs{session, w.relay}, scenario)
	w.world.Dispose()
	w.world = nil
	w.clock = newClock(time.Now)
	w.pendingZoom = 0
	ebiten.SetWindowTitle(w.title())
}

func (w *window) tell(sentence string) {
	if w.options.Tell != nil {
		w.options.Tell(sentence)
	}
}
