package scenario

import (
	"math"
	"slices"

	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/learn"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// The most that the blocks of a repeated scenario can come to.
const (
	mostCells    = 32 << 20
	mostEntities = 2 << 20
	longestSide  = math.MaxInt16 // a memory keeps a tile in 16 bits
)

const notRepeating = "the scenario has no repeat:, as the city has, so it has just the agents that it lists"

// notRepeated are the keys of a scenario that one which repeats it does not take over.
var notRepeated = []string{"name", "card", "checks", "measures"}

// repeatedDocument gives the scenario that a document repeats, with the
// document's other keys merged in as changes. It is nil when that cannot be read.
func (l *loader) repeatedDocument(own *yamldoc.Node) *yamldoc.Node {
	n := own.Get("repeat")
	if n == nil {
		return own
	}
	f := l.shaped(n, keys.Repeat)
	if !l.Need(n, f, "repeat", "scenario") {
		return nil
	}
	l.repeated = f["scenario"]
	root := l.placedDocument(l.repeated, &part{parent: l.part})
	if root == nil {
		return nil
	}
	root.Pairs = slices.DeleteFunc(root.Pairs, func(p yamldoc.Pair) bool { return slices.Contains(notRepeated, p.Key.Text) })
	return l.overlay(root, own, "")
}

// repeat turns the compiled scenario into blocks, as many as its agents need.
func (l *loader) repeat(n *yamldoc.Node) {
	f, s := l.shaped(n, keys.Repeat), l.world
	each := len(s.Characters)
	if !l.Need(n, f, "repeat", "agents") {
		return
	}
	// The repeated files were read before anything could be set.
	if f["scenario"] != nil && f["scenario"] != l.repeated {
		l.Errorf(f["scenario"], "which scenario is repeated cannot be set")
	} else if l.repeated == nil {
		l.Errorf(n, notRepeating)
	}
	agents, commute, onCall := l.Whole(f["agents"], "agents", 1, MostAgents, 1), l.readCommute(f["commuters"]), l.readOnCall(f["on_call"])
	l.checkNoNameIsABlocks()
	if each == 0 && l.repeated != nil {
		l.Errorf(l.repeated, "the scenario %s has no agents, so no number of blocks would have %d", l.repeated.Text, agents)
	}
	if l.Problems.Failed() {
		return
	}
	count, size := (agents+each-1)/each, s.Grid.Bounds().Size()
	columns := int(math.Ceil(math.Sqrt(float64(count))))
	if columns*max(size.X, size.Y) > longestSide || count*s.Grid.Cells() > mostCells || count*len(s.Declared) > mostEntities {
		l.Errorf(f["agents"], "%d agents need %d blocks, which is too many: together they can have %d tiles, %d a side, and %d rooms, things and agents",
			agents, count, mostCells, longestSide, mostEntities)
		return
	}
	s.Blocks = state.Blocks{
		Count: int32(count), Columns: int32(columns), Size: size, Entities: int32(len(s.Declared) - state.FirstInBlock),
		Actors: int32(each), Rooms: int32(len(s.Rooms) - 1), Vars: int32(len(s.Vars)), Events: int32(len(l.events.Kinds)), Lessons: int32(len(s.Lessons)),
	}
	s.Grid = s.Grid.Repeat(count, columns)
	unpeopled := l.copyEntities(agents)
	l.copyCast(agents)
	l.copyDefinitions(unpeopled)
	l.putOnCall(onCall, each)
	if commuters := l.moveCommuters(commute, each); commuters+len(onCall) > 0 && !l.blocksJoin() {
		l.Warnf(n, "nobody can walk from one block to the next; leave a way through the map's edges, at the same place on opposite sides")
	}
}

// checkNoNameIsABlocks refuses a prefix such as Block2/, which would be looked up in that block.
func (l *loader) checkNoNameIsABlocks() {
	for i := range l.world.Declared {
		if e := &l.world.Declared[i]; state.HasBlockPrefix(e.Name) {
			l.Problems.Errorf(e.Pos, "%s cannot be repeated, since a prefix such as Block1/ names one of the copies; choose another", e.Name)
			return
		}
	}
}

// copyEntities relies on agents coming last, so that the last block can end early.
// It lists the things that the agents who are left out would have owned.
func (l *loader) copyEntities(agents int) (unpeopled []state.ID) {
	s, b := l.world, &l.world.Blocks
	first, firstRooms, each := s.Declared, s.Rooms, len(s.Characters)
	s.Declared = make([]state.Entity, state.FirstInBlock+int(b.Count*b.Entities)-(int(b.Count)*each-agents))
	copy(s.Declared, first[:state.FirstInBlock])
	s.Rooms = firstRooms[:1:1]
	s.Declared[s.Rooms[0]].Floor = floorOf(s.Grid, s.Declared[s.Rooms[0]].Rooms)
	for block := range b.Count {
		prefix, origin := b.Prefix(block), b.Origin(block)
		for i, e := range first[state.FirstInBlock:] {
			id := s.InBlock(state.FirstInBlock+state.ID(i), block)
			if id == 0 {
				break
			}
			if e.Owner != 0 && s.InBlock(e.Owner, block) == 0 {
				unpeopled = append(unpeopled, id)
			}
			e.Name, e.Owner, e.Rooms = prefix+e.Name, s.InBlock(e.Owner, block), roomsIn(b, e.Rooms, block)
			e.Tile, e.Footprint = e.Tile.Add(origin), e.Footprint.Add(origin)
			if e.Zone != nil {
				e.Floor = e.ZoneFloor(s.Grid)
			} else {
				e.Floor = floorOf(s.Grid, e.Rooms)
			}
			if e.Kind == state.Agent {
				e.Index += block * int32(each)
			}
			s.Declared[id] = e
		}
		s.Rooms = append(s.Rooms, l.idsIn(firstRooms[1:], block)...)
	}
	return unpeopled
}

func roomsIn(b *state.Blocks, rooms []int, block int32) []int {
	own := slices.Clone(rooms)
	for i, room := range own {
		own[i] = b.Room(room, block)
	}
	return own
}

// idsIn leaves out the agents that the block lacks.
func (l *loader) idsIn(ids []state.ID, block int32) []state.ID {
	own := slices.Clone(ids)
	for i, id := range own {
		own[i] = l.world.InBlock(id, block)
	}
	return slices.DeleteFunc(own, func(id state.ID) bool { return id == 0 })
}

func (l *loader) copyCast(agents int) {
	s, first, routines := l.world, l.world.Characters, l.actions.Routines
	s.Characters, l.actions.Routines = make([]state.Character, agents), slices.Repeat(routines, int(s.Blocks.Count))[:agents]
	for i := range s.Characters {
		character, block := first[i%len(first)], int32(i/len(first))
		character.ID, character.Spawn, character.Owns = s.InBlock(character.ID, block), s.InBlock(character.Spawn, block), l.idsIn(character.Owns, block)
		character.Subscribes, character.Lives, character.Mood = roomsIn(&s.Blocks, character.Subscribes, block), block, character.WrittenMood
		l.readPersonality(l.personalities[i%len(first)], s.Declared[character.ID].Name, &character)
		s.Characters[i] = character
	}
}

// copyDefinitions gives each block its vars, events and lessons. Their trees and expressions are shared.
func (l *loader) copyDefinitions(unpeopled []state.ID) {
	s, b := l.world, &l.world.Blocks
	vars, kinds, lessons := s.Vars, l.events.Kinds, s.Lessons
	s.Vars, l.events.Kinds, s.Lessons = nil, nil, nil
	for block := range b.Count {
		prefix := b.Prefix(block)
		for _, v := range vars {
			s.Vars = append(s.Vars, state.Var{Name: prefix + v.Name, Value: v.Value})
		}
		for _, k := range kinds {
			k.Name, k.Block, k.States = prefix+k.Name, block, slices.Clone(k.States)
			l.placeInBlock(&k, unpeopled)
			for i := range k.States {
				k.States[i].Region = roomsIn(b, k.States[i].Region, block)
			}
			l.events.Kinds = append(l.events.Kinds, k)
		}
		for _, lesson := range lessons {
			rename := func(id state.ID) state.ID { return s.InBlock(id, block) }
			s.Lessons = append(s.Lessons, learn.Copy(lesson, prefix+lesson.Name, rename, b.Origin(block)))
		}
	}
}

// placeInBlock moves an event's places to its block. It does not happen at an
// agent who is left out or at what they would own, and with no place left it is not planned.
func (l *loader) placeInBlock(k *event.Kind, unpeopled []state.ID) {
	placed := len(k.Places) > 0
	k.Places = slices.DeleteFunc(l.idsIn(k.Places, k.Block), func(id state.ID) bool { return slices.Contains(unpeopled, id) })
	if placed && len(k.Places) == 0 {
		k.Start, k.Every = state.Duration{}, state.Duration{}
	}
}
