package model

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// mostDeeds is how many true deeds are offered for a whisper.
const mostDeeds = 30

// Whisper is one that is being put together.
type Whisper struct {
	To view.Piece
	// Inventing says that the list on show is Inventions, and not Deeds.
	Inventing bool
	// Deeds stay as they were when it was begun, so that the list keeps still under the pointer.
	Deeds      []view.Deed
	Inventions []view.Draft
	// Command is zero until something has been chosen, and Draft is what it would tell.
	Command command.Whisper
	Draft   view.Draft
	block   int
}

// Ready reports whether there is something to tell.
func (w *Whisper) Ready() bool { return w.Draft.Words != "" }

// WhisperTo begins a whisper, or gives the one that has been begun another listener.
func (s *State) WhisperTo(listener view.Piece) {
	block := s.Session.BlockOf(listener.ID)
	s.Select(listener.ID)
	if w := s.Hands.Whisper; w != nil && w.block == block {
		w.To = listener
		return
	}
	w := &Whisper{To: listener, Deeds: s.Session.Deeds(block, mostDeeds), block: block}
	for _, rule := range s.Setting.Rules {
		if draft, err := s.Session.Draft(command.Whisper{Rule: rule.Name}); err == nil {
			w.Inventions = append(w.Inventions, draft)
		}
	}
	slices.SortStableFunc(w.Inventions, func(a, b view.Draft) int { return cmp.Compare(b.Stir, a.Stir) })
	w.Inventing = len(w.Deeds) == 0
	s.Hands.LetGo()
	s.Hands.Whisper = w
}

// Redraft makes a command the whisper's, unless it cannot be told.
func (s *State) Redraft(c command.Whisper) {
	w := s.Hands.Whisper
	if w == nil {
		return // a reload has ended it while one of its menus was open
	}
	draft, err := s.Session.Draft(c)
	if err != nil {
		s.ShowError(err)
		return
	}
	w.Command, w.Draft = c, draft
}

// OfferToFill opens a menu of what a blank of the whisper can be filled with.
func (s *State) OfferToFill(at image.Point, blank view.Blank) {
	w := s.Hands.Whisper
	var items []MenuItem
	for _, p := range s.Session.Fitting(blank, w.block) {
		c := w.Command
		c.Fields = map[string]string{}
		maps.Copy(c.Fields, w.Command.Fields)
		c.Fields[blank.Field] = p.Name
		items = append(items, MenuItem{ID: p.Name, Label: p.Label, Note: p.Room, Do: func() { s.Redraft(c) }})
	}
	if len(items) == 0 {
		s.ShowMessage("There is nothing here that would fit.")
	}
	s.OpenMenu(at, blank.Label, items)
}

// SendWhisper tells it, and then shows who knows the deed, so that the user can watch it spread.
func (s *State) SendWhisper() {
	w := s.Hands.Whisper
	c := w.Command
	c.Agent = w.To.Name
	s.Select(w.To.ID)
	before := slices.Clone(s.Memory.Vertices)
	if !s.Act(c) {
		return
	}
	s.Hands.Whisper = nil
	s.Select(s.Session.Find(c.Agent))
	for _, v := range s.Memory.Vertices {
		isNew := !slices.ContainsFunc(before, func(old view.Vertex) bool { return old.Name == v.Name })
		if v.Kind == view.KindEvent && (isNew || v.Name == c.Deed) {
			s.Remembered = v.Name
		}
	}
}
