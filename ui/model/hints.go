package model

import "time"

// A hint of the card shows for hintLasts, after a pause in which to look at what the last step has brought up.
const hintPause, hintLasts = 4 * time.Second, 15 * time.Second

// Hints is how far a newcomer is through the card's hints, which follow the one to click someone.
type Hints struct {
	begun bool
	index int
	// age is the real time for which this one has been due.
	age time.Duration
}

func (h *Hints) moveOn() { h.index, h.age = h.index+1, 0 }

// followHint moves on, since the user has done something. The last hint stays, or a busy user would never read it.
func (s *State) followHint() {
	if h := &s.Hints; h.begun && h.index < len(s.Setting.Card.Hints)-1 {
		h.moveOn()
	}
}

// NextHint lets real time pass for the card's hints, and gives the one to show, or "".
func (s *State) NextHint(elapsed time.Duration) string {
	h, hints := &s.Hints, s.Setting.Card.Hints
	if !h.begun || h.index >= len(hints) {
		return ""
	}
	h.age += elapsed
	switch {
	case h.age < hintPause:
		return ""
	case h.age > hintPause+hintLasts:
		h.moveOn()
		return ""
	}
	return hints[h.index]
}
