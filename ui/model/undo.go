package model

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// LastAct finds the mark of the last thing that the user has done, up to this moment.
func (s *State) LastAct() (view.Mark, bool) {
	for _, mark := range slices.Backward(s.Past.Marks) {
		if mark.Kind == view.CommandMark && mark.At <= s.Scene.Now {
			return mark, true
		}
	}
	return view.Mark{}, false
}

// Undo asks the game loop to take back the last act.
func (s *State) Undo() {
	s.ChangeBranches(func(b view.Brancher) error {
		wording, err := b.Undo()
		if err == nil {
			s.Changed = true
			s.ShowMessage("Taken back: " + wording)
		}
		return err
	})
}

// CompareWithout asks the game loop to compare this branch with a new one, which lacks the last act.
func (s *State) CompareWithout() {
	here := s.Past.Current
	s.ChangeBranches(func(b view.Brancher) error {
		if err := b.Branch(); err != nil {
			return err
		}
		if _, err := b.Undo(); err != nil {
			return err
		}
		return b.Switch(here)
	})
}

// OfferToDrop opens a menu of the acts that this branch will come to. clock words a moment of the run.
func (s *State) OfferToDrop(at image.Point, clock func(time.Duration) string) {
	var items []MenuItem
	for i, mark := range s.Session.Later() {
		items = append(items, MenuItem{ID: "drop/" + strconv.Itoa(i), Label: mark.Text, Note: clock(mark.At), Do: func() { s.drop(mark) }})
	}
	s.OpenMenu(at, "Click one to drop it from this branch", items)
}

func (s *State) drop(mark view.Mark) {
	s.ChangeBranches(func(b view.Brancher) error {
		// The run may have gone on while the menu was open, so look for it again.
		err := b.Drop(slices.Index(b.Later(), mark))
		if err == nil {
			s.Changed = true
			s.ShowMessage("Dropped: " + mark.Text)
		}
		return err
	})
}
