package model

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// Repeated reports whether the scenario has blocks. Its Scene then has only the events.
func (s *State) Repeated() bool { return s.Setting.Blocks.Repeated() }

// Block is the block that the panels describe: the selection's, or else the one in view.
func (s *State) Block() int {
	if s.Selected != 0 {
		return s.Subject.Block
	}
	return min(s.InView, max(s.Setting.Blocks.Count-1, 0))
}

// InBlock returns a phrase for a heading, such as "in Block 3", or "" if the scenario has no blocks.
func (s *State) InBlock() string {
	if !s.Repeated() {
		return ""
	}
	return "in " + view.BlockName(s.Block())
}

// OtherBlock names the block that something belongs to, or returns "" if that is the panels' Block.
func (s *State) OtherBlock(id view.ID) string {
	if block := s.Session.BlockOf(id); block != s.Block() {
		return view.BlockName(block)
	}
	return ""
}

// ShowBlock asks the camera for the whole of a block.
func (s *State) ShowBlock(block int) { s.Requests.Block = &block }

// People counts everyone.
func (s *State) People() int { return cmp.Or(s.Setting.Blocks.People, len(s.Scene.Actors)) }

// Cast lists everyone, or those of the panels' Block.
func (s *State) Cast() []view.Actor {
	if !s.Repeated() {
		return s.Scene.Actors
	}
	return s.Session.CastOf(s.Block(), nil)
}

// BlocksByDistance lists every block, nearest to the one in view first.
func (s *State) BlocksByDistance() []int {
	blocks := &s.Setting.Blocks
	from := blocks.Tiles(s.InView).Min
	all := slices.Collect(blocks.Under(blocks.Bounds()))
	distance := func(block int) int { way := blocks.Tiles(block).Min.Sub(from); return way.X*way.X + way.Y*way.Y }
	slices.SortStableFunc(all, func(a, b int) int { return distance(a) - distance(b) })
	return all
}

// EventKinds lists what can be triggered in the panels' Block.
func (s *State) EventKinds() []view.EventKind {
	from := func(block int) int {
		i, _ := slices.BinarySearchFunc(s.Setting.Events, block, func(k view.EventKind, block int) int { return k.Block - block })
		return i
	}
	return s.Setting.Events[from(s.Block()):from(s.Block()+1)]
}

// LiveEvents returns the live events of the panels' Block, and the serious ones of other blocks with the highest level first.
func (s *State) LiveEvents() (here, elsewhere []view.Marker) {
	for i := range s.Scene.Events {
		if e := &s.Scene.Events[i]; e.Block == s.Block() {
			here = append(here, *e)
		} else if e.Serious() {
			elsewhere = append(elsewhere, *e)
		}
	}
	slices.SortStableFunc(elsewhere, func(a, b view.Marker) int { return b.Level - a.Level })
	return here, elsewhere
}

// BlockSummary says which blocks the subject belongs to, lives in and is in now.
func (s *State) BlockSummary() string {
	of := &s.Subject
	text := view.BlockName(of.Block)
	switch {
	case s.Agent() == 0:
		text = "Belongs to " + text
	case of.Lives == of.Block:
		text = "Belongs to " + text + " and lives there"
	default:
		text = "Belongs to " + text + ", lives in " + view.BlockName(of.Lives)
	}
	if of.In != of.Block {
		text += " · now in " + view.BlockName(of.In)
	}
	return text
}
