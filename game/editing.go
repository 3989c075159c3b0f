package game

import "errors"

// edit carries out a pending request to open a line of a file.
func (w *window) edit() {
	s := &w.state
	at := s.Requests.Edit
	if at == nil {
		return
	}
	s.Requests.Edit = nil
	if !s.Status.Watching || w.options.Edit == nil {
		s.ShowError(errors.New("this scenario is built in or comes from a save, so it has no files to edit; limbic new makes some"))
		return
	}
	if err := w.options.Edit(*at); err != nil {
		s.ShowError(err)
		return
	}
	s.ShowMessage("Opened " + at.Brief())
}

// retune carries out a pending change to the rules' numbers.
func (w *window) retune() {
	s := &w.state
	if s.Requests.Retune == nil {
		return
	}
	if err := s.Requests.Retune(s.Session); err != nil {
		s.ShowError(err)
	} else {
		s.Changed = true
	}
	s.Requests.Retune = nil
	w.panels.Invalidate()
}
