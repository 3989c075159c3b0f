package scenario

import (
	"math"
	"slices"

	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/lang"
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

// notRepeated are the keys that a scenario does not inherit from the one that it repeats.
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
	f, world := l.shaped(n, keys.Repeat), l.world
	each := len(world.Characters)
	if !l.Need(n, f, "repeat", "agents") {
		return
	}
	// The repeated files were read before anything could be set.
	if f["scenario"] != nil && f["scenario"] != l.repeated {
		l.Errorf(f["scenario"], "which scenario is repeated cannot be set")
	} else if l.repeated == nil {
		l.Errorf(n, notRepeating)
	}
	agents := l.Whole(f["agents"], "agents", 1, MostAgents, 1)
	commute := l.readCommute(f["commuters"])
	onCall := l.readOnCall(f["on_call"])
	l.refuseBlockPrefixes()
	if each == 0 && l.repeated != nil {
		l.Errorf(l.repeated, "the scenario %s has no agents, so no number of blocks would have %d", l.repeated.Text, agents)
	}
	if l.Problems.Failed() {
		return
	}
	count := (agents + each - 1) / each // rounded up
	size := world.Grid.Bounds().Size()
	columns := int(math.Ceil(math.Sqrt(float64(count))))
	if columns*max(size.X, size.Y) > longestSide || count*world.Grid.Cells() > mostCells || count*len(world.Declared) > mostEntities {
		l.Errorf(f["agents"], "%d agents need %d blocks, which is too many: together they can have %d tiles, %d a side, and %d rooms, things and agents",
			agents, count, mostCells, longestSide, mostEntities)
		return
	}
	l.checkCapacity(f["agents"], agents, count*world.Grid.Cells(), count*len(world.Declared))
	world.Blocks = state.Blocks{
		Count: int32(count), Columns: int32(columns), Size: size, Entities: int32(len(world.Declared) - state.FirstInBlock),
		Actors: int32(each), Rooms: int32(len(world.Rooms) - 1), Vars: int32(len(world.Vars)), Events: int32(len(l.events.Kinds)),
	}
	world.Grid = world.Grid.Repeat(count, columns)
	ownerless := l.copyEntities(agents)
	l.copyCharacters(agents)
	doors := world.Doors
	for block := int32(1); block < world.Blocks.Count; block++ {
		world.Doors = append(world.Doors, world.AllInBlock(doors, block)...)
	}
	l.copyDefinitions(ownerless)
	l.putOnCall(onCall)
	commuters := l.moveCommuters(commute)
	if commuters+len(onCall) > 0 && !l.blocksJoin() {
		l.Warnf(n, "nobody can walk from one block to the next; leave a way through the map's edges, at the same place on opposite sides")
	}
}

// refuseBlockPrefixes reports a name with a prefix such as Block2/, which would be looked up in that block.
func (l *loader) refuseBlockPrefixes() {
	for i := range l.world.Declared {
		if e := &l.world.Declared[i]; state.HasBlockPrefix(e.Name) {
			l.Problems.Errorf(e.Pos, "%s cannot be repeated, since a prefix such as Block1/ names one of the copies; choose another", e.Name)
			return
		}
	}
}

// copyEntities gives each block its rooms, things and agents. Agents come last in a block, so the
// last block can stop once there are enough. It returns the things whose owners were left out that way.
func (l *loader) copyEntities(agents int) (ownerless []state.ID) {
	world, b := l.world, &l.world.Blocks
	first, firstRooms := world.Declared, world.Rooms
	world.Declared = make([]state.Entity, b.DeclaredFor(agents))
	copy(world.Declared, first[:state.FirstInBlock])
	// All blocks share the first room, which is the outside.
	world.Rooms = firstRooms[:1:1]
	world.Declared[world.Rooms[0]].Floor = floorOf(world.Grid, world.Declared[world.Rooms[0]].Rooms)
	for block := range b.Count {
		prefix, origin := b.Prefix(block), b.Origin(block)
		for i, e := range first[state.FirstInBlock:] {
			id := world.InBlock(state.FirstInBlock+state.ID(i), block)
			if id == 0 {
				break
			}
			if e.Owner != 0 && world.InBlock(e.Owner, block) == 0 {
				ownerless = append(ownerless, id)
			}
			e.Name = prefix + e.Name
			e.Block = block
			e.Owner = world.InBlock(e.Owner, block)
			e.Rooms = b.RoomsIn(e.Rooms, block)
			e.Tile = e.Tile.Add(origin)
			e.Footprint = e.Footprint.Add(origin)
			if e.Zone != nil {
				e.Floor = e.ZoneFloor(world.Grid)
			} else {
				e.Floor = floorOf(world.Grid, e.Rooms)
			}
			if e.Kind == state.Agent {
				e.Index = int32(b.Character(int(e.Index), block))
			}
			world.Declared[id] = e
		}
		world.Rooms = append(world.Rooms, l.world.AllInBlock(firstRooms[1:], block)...)
	}
	return ownerless
}

func (l *loader) copyCharacters(agents int) {
	world, firstBlock := l.world, l.world.Characters
	world.Characters = make([]state.Character, agents)
	for i := range world.Characters {
		first, block := world.Blocks.FirstCharacter(i)
		character := world.CharacterIn(firstBlock[first], block)
		// Each copy draws a personality of its own, which sets its starting mood.
		character.Mood = character.WrittenMood
		l.readPersonality(l.personalities[first], world.Declared[character.ID].Name, &character)
		world.Characters[i] = character
	}
}

// copyDefinitions gives each block its vars and events, and whatever the features define. Their trees and expressions are shared.
func (l *loader) copyDefinitions(ownerless []state.ID) {
	world, b := l.world, &l.world.Blocks
	vars, kinds := world.Vars, l.events.Kinds
	world.Vars, l.events.Kinds = nil, nil
	for block := range b.Count {
		prefix := b.Prefix(block)
		for _, v := range vars {
			world.Vars = append(world.Vars, state.Var{Name: prefix + v.Name, Value: v.Value})
		}
		for _, k := range kinds {
			k.Name = prefix + k.Name
			k.Block = block
			k.States = slices.Clone(k.States)
			l.placeInBlock(&k, ownerless)
			for i := range k.States {
				k.States[i].Region = b.RoomsIn(k.States[i].Region, block)
			}
			l.events.Kinds = append(l.events.Kinds, k)
		}
	}
	for _, f := range world.Features {
		f.Repeat(world)
	}
}

// placeInBlock moves an event's places to its block. It does not happen at an
// agent who is left out or at what they would own, and with no place left it is not planned.
func (l *loader) placeInBlock(k *event.Kind, ownerless []state.ID) {
	placed := len(k.Places) > 0
	k.Places = slices.DeleteFunc(l.world.AllInBlock(k.Places, k.Block), func(id state.ID) bool { return slices.Contains(ownerless, id) })
	if placed && len(k.Places) == 0 {
		k.Start, k.Every = lang.Duration{}, lang.Duration{}
	}
}
