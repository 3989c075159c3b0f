package model

import (
	"image"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// HandsMenu lists what the hands can do to something on a tile, and titles the list. at is the pointer, in device pixels.
func (s *State) HandsMenu(at image.Point, id view.ID, tile image.Point) (title string, items []MenuItem) {
	if !s.HasHands() {
		return "", nil
	}
	p, exists := s.Session.Piece(id)
	if !exists || p.Kind == view.KindRoom {
		return s.floorMenu(at, p, tile)
	}
	if p.Kind == view.KindAgent && p.ID != s.Player() {
		items = append(items, MenuItem{ID: "play", Label: "Play as", Do: func() { s.PlayAs(p.Name) }})
	}
	if p.Movable() {
		items = append(items, MenuItem{ID: "move", Label: "Pick up", Do: func() { s.Hold(p, tile) }})
	}
	if p.Door != nil {
		items = append(items, s.lockItem(p))
	}
	if p.Kind == view.KindAgent {
		items = append(items, MenuItem{ID: "whisper", Label: "Whisper…", Do: func() { s.WhisperTo(p) }})
		items = append(items, s.BondItems(p.ID)...)
	}
	items = append(items, s.valueItems(at, p.ID, "change", "Change")...)
	items = append(items, MenuItem{ID: "remove", Label: "Remove", Do: func() { s.Act(command.Remove{What: p.Name}) }})
	return p.Label, items
}

// OfferLock opens a menu with a door's lock in it. It does nothing for anything else.
func (s *State) OfferLock(at image.Point, id view.ID) {
	if p, _ := s.Session.Piece(id); p.Door != nil && s.HasHands() {
		s.OpenMenu(at, p.Label, []MenuItem{s.lockItem(p)})
	}
}

// floorMenu is for a tile with nothing on it. room is zero outside every room.
func (s *State) floorMenu(at image.Point, room view.Piece, tile image.Point) (title string, items []MenuItem) {
	items = append(items, MenuItem{ID: "add", Label: "Add…", Do: func() { s.Take(AddTool) }})
	if p, exists := s.Session.Piece(s.Selected); exists && p.Movable() {
		bring := MenuItem{ID: "bring", Label: "Bring " + p.Label + " here", Do: func() { s.Act(placing(p, tile)) }}
		if err := s.Session.CheckPlace(p, tile); err != nil {
			bring.Refusal = err.Error()
		}
		items = append(items, bring)
	}
	title = s.Setting.Name
	if room.ID != 0 {
		title = room.Label
		items = append(items, s.valueItems(at, room.ID, "change", "Change")...)
	}
	return title, append(items, s.valueItems(at, 0, "world", "Change the scenario's variables")...)
}

func (s *State) lockItem(door view.Piece) MenuItem {
	label := "Lock"
	if door.Door.Locked {
		label = "Unlock"
	}
	return MenuItem{ID: strings.ToLower(label), Label: label, Do: func() { s.Act(command.Lock{Door: door.Name, Unlock: door.Door.Locked}) }}
}

// valueItems gives an item that leads to an owner's needs and vars, if it has any.
func (s *State) valueItems(at image.Point, owner view.ID, id, label string) []MenuItem {
	var items []MenuItem
	for _, v := range s.valuesOf(owner, s.Block()) {
		items = append(items, MenuItem{ID: v.Name, Label: v.Label, Note: v.Words, Do: func() { s.OpenEdit(at, owner, v.Name) }})
	}
	return submenu(id, label, items)
}

// submenu gives one item that leads to others, or none if there are no others.
func submenu(id, label string, items []MenuItem) []MenuItem {
	if len(items) == 0 {
		return nil
	}
	return []MenuItem{{ID: id, Label: label, More: func() []MenuItem { return items }}}
}

// BondItems offers to start each kind of bond from an agent, and to end those that it has.
func (s *State) BondItems(agent view.ID) []MenuItem {
	holder, exists := s.Session.Actor(agent)
	if !exists || !s.HasBonds() || !s.HasHands() {
		return nil
	}
	held := slices.DeleteFunc(s.Session.Bonds(holder.Block, nil), func(b view.Bond) bool { return b.From != agent })
	set := func(kind string, to view.Actor, end bool) func() {
		return func() { s.Act(command.SetBond{Agent: holder.Name, Kind: kind, To: to.Name, End: end}) }
	}
	var starts, ends []MenuItem
	cast := s.Session.CastOf(holder.Block, nil)
	for _, kind := range s.Setting.Bonds {
		var others []MenuItem
		for _, other := range cast {
			has := slices.ContainsFunc(held, func(b view.Bond) bool { return b.Kind == kind && b.To == other.ID })
			if other.ID != agent && !has {
				others = append(others, MenuItem{ID: other.Name, Label: other.Label, Do: set(kind, other, false)})
			}
		}
		starts = append(starts, submenu(kind, holder.Label+"'s new "+kind, others)...)
	}
	for _, bond := range held {
		if other, exists := s.Session.Actor(bond.To); exists {
			ends = append(ends, MenuItem{ID: bond.Kind + "/" + other.Name, Label: other.Label, Note: bond.Kind, Do: set(bond.Kind, other, true)})
		}
	}
	return slices.Concat(submenu("bond", "Start a bond", starts), submenu("unbond", "End a bond", ends))
}
