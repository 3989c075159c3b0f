package game

import (
	"os"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// handleLeaving acts on what has been asked for in place of the run, and on the window's close button.
func (w *window) handleLeaving() {
	s := &w.state
	to, anyway := s.Requests.Leave, s.Requests.LeaveAnyway
	s.Requests.Leave, s.Requests.LeaveAnyway = model.Destination{}, false
	switch {
	case anyway && s.Asking():
		w.leave(s.Leaving)
	case ebiten.IsWindowBeingClosed():
		w.askToLeave(model.Destination{Quit: true})
	case to != model.Destination{}:
		w.askToLeave(to)
	}
}

// announceUnsaved ends a frame, since a browser's page can be closed before the next one.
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
	if w.state.MayLeave(to) {
		w.leave(to)
	}
}

// leave puts something else in place of the run. A failure leaves the running session alone.
func (w *window) leave(to model.Destination) {
	s := &w.state
	s.Stay()
	w.panels.Invalidate()
	if to.Quit {
		w.closed = true
		return
	}
	if err := w.saveToTarget(); err != nil {
		// From here on it is a run like any other, which is not left without a question.
		s.Saves.Target, s.Changed = "", true
		w.tell(err.Error())
		s.Complain(err)
		return
	}
	if err := w.open(to); err != nil {
		s.Complain(err)
	}
}

func (w *window) open(to model.Destination) error {
	s := &w.state
	switch {
	case to.Restart:
		session, err := s.Session.Restart()
		if err != nil {
			return err
		}
		selected, paused := s.Subject.Name, s.Paused
		w.adopt(session, s.Scenario)
		s.Paused = paused
		if selected != "" {
			s.Select(session.Find(selected))
		}
		s.Say("Started again, with the same seed.")
	case to.Save != "":
		session, err := w.options.Load(to.Save)
		if err != nil {
			return err
		}
		w.adopt(session, "")
		s.Paused = true
		if sameFile(to.Save, w.options.Save) {
			s.Saves.Target = w.options.Save
		}
		if s.Toast.Left <= 0 {
			s.Say("Loaded " + filepath.Base(to.Save) + ". Space resumes.")
		}
	default:
		session, err := w.options.Open(to.Scenario)
		if err != nil {
			return err
		}
		w.adopt(session, to.Scenario)
		s.ShowCard()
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

// adopt leaves the running session for another.
func (w *window) adopt(session view.Session, scenario string) {
	w.state.Session.Close()
	w.state.Open(session, scenario)
	w.world.Dispose()
	w.world, w.clock, w.zooming = nil, newClock(time.Now), 0
	ebiten.SetWindowTitle(w.title())
}

// saveToTarget saves the run to the file that it was started for, if it has one.
func (w *window) saveToTarget() error {
	s := &w.state
	if s.Saves.Target == "" {
		return nil
	}
	note, err := s.Session.Save(s.Saves.Target)
	if note != "" {
		w.tell(note)
	}
	return err
}

// saveAtEnd keeps the run once the window has gone. One that went without a chance to ask saves any unsaved work.
func (w *window) saveAtEnd() error {
	s := &w.state
	if s.Saves.Target != "" {
		return w.saveToTarget()
	}
	if w.closed || !s.Unsaved() || !s.Saves.Offered {
		return nil
	}
	file, err := s.Session.SaveIn(s.Saves.Folder)
	if err == nil {
		w.tell("the run had unsaved changes, so it is saved as " + file)
	}
	return err
}

func (w *window) tell(sentence string) {
	if w.options.Tell != nil {
		w.options.Tell(sentence)
	}
}
