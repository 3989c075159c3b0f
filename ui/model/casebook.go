package model

import (
	"slices"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// Casebook is the panel of a game, which takes the inspector's place while it is Open.
type Casebook struct {
	view.Notebook
	Open bool

	// The Notebook was read at readAt, after so many jumps. It is stale until then.
	readAt time.Duration
	jumps  int
	fresh  bool
	// It closes when the selection or the tab is no longer as it was opened with.
	selected string
	tab      Tab
}

// HasGame reports whether the scenario has a game.
func (s *State) HasGame() bool { return s.Playing.Game.Player != "" }

// OpenCasebook shows the game's panel.
func (s *State) OpenCasebook() {
	b := &s.Playing.Casebook
	b.Open, b.selected, b.tab = true, s.selectedName, s.Tab
}

// ToggleCasebook switches between the game's panel and the inspector.
func (s *State) ToggleCasebook() {
	if b := &s.Playing.Casebook; b.Open {
		b.Open = false
		return
	}
	s.OpenCasebook()
}

func (s *State) readCasebook() {
	p := &s.Playing
	b := &p.Casebook
	if s.Limited() {
		s.OpenCasebook()
	}
	b.Open = b.Open && s.HasGame() && b.selected == s.selectedName && b.tab == s.Tab
	// The last notebook stays while the past is reviewed.
	isDue := !b.fresh || b.readAt != s.Scene.Now || b.jumps != s.Past.Jumps
	if p.Game.HasNotebook && isDue && (!p.reviewing || p.Game.Over) {
		b.Notebook, b.readAt, b.jumps, b.fresh = s.Session.Notebook(), s.Scene.Now, s.Past.Jumps, true
	}
}

// Latest is the last deed to have been noted, and empty if there is none.
func (b *Casebook) Latest() view.NotedDeed {
	if len(b.Deeds) == 0 {
		return view.NotedDeed{}
	}
	return b.Deeds[len(b.Deeds)-1]
}

// Person finds someone whom the player knows.
func (b *Casebook) Person(id view.ID) view.Acquaintance {
	i := slices.IndexFunc(b.People, func(p view.Acquaintance) bool { return p.ID == id })
	if i < 0 {
		return view.Acquaintance{}
	}
	return b.People[i]
}

// HasHeard reports whether someone has been asked about the Latest deed, or has told of it unasked.
func (b *Casebook) HasHeard(id view.ID) bool {
	side, _ := b.Latest().AccountBy(id)
	return side >= 0 || b.Person(id).Asked
}
