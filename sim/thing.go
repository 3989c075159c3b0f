package sim

import (
	"iter"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/grid"
)

// Thing is an object that minds can know.
type Thing struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Label string `json:"label"`
	// X and Y are the tile that it is on, or that its holder is.
	X    int    `json:"x"`
	Y    int    `json:"y"`
	Room string `json:"room"`
	// Holder names who has it, in their arms or among their items. It is then not to be drawn on the map.
	Holder string `json:"holder"`
	Door   bool   `json:"door"`
	Locked bool   `json:"locked"`
	// Sprite is how the map draws it, moved to where it is now. It is zero for a thing that the map does not draw,
	// which may have a Prop for [Simulation.Sheet] instead.
	Sprite Sprite `json:"sprite,omitzero"`
	Prop   string `json:"prop"`
	// Effect names one that plays over it, such as "smoke".
	Effect string `json:"effect"`
}

// Things lists those that are on the map, or with someone who is. It is cheap enough for every frame.
func (s *Simulation) Things() iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		// The loop's body may reload, which replaces the world.
		for id := state.ID(1); int(id) < len(s.session.World.Entities); id++ {
			if thing, isThere := s.thingOf(id); isThere && !yield(thing) {
				return
			}
		}
	}
}

func (s *Simulation) thingOf(id state.ID) (thing Thing, isThere bool) {
	w, m := s.session.World, s.session.Scenario.Map
	if !w.Is(id, state.Thing) {
		return thing, false
	}
	tile, isThere := w.Locate(expr.RefOf(id))
	shown := s.session.Thing(id)
	thing = Thing{
		Name: shown.Name, Type: w.Entities[id].Type, Label: shown.Label, X: tile.X, Y: tile.Y, Room: w.NameOf(w.RoomOf(id)),
		Holder: w.NameOf(w.States[id].Carrier), Door: shown.Door != nil, Locked: w.IsDoor(id) && w.Locked(id), Prop: shown.Sprite, Effect: shown.Effect,
	}
	if shown.Object != view.NoObject && m.Objects[shown.Object].Sprite.Tile != 0 {
		object, moved := &m.Objects[shown.Object], shown.Moved.Add(w.Blocks.Origin(int32(shown.Block)))
		thing.Sprite = spriteIn(object.Sprite, object.Box, object.Rotation)
		thing.Sprite.X += float64(moved.X * m.TileWidth)
		thing.Sprite.Y += float64(moved.Y * m.TileHeight)
	}
	return thing, isThere
}

// Event is one that is happening.
type Event struct {
	Name string `json:"name"`
	// State is empty for an event that has none.
	State string `json:"state"`
	Level int    `json:"level"`
	// Place names where it happens.
	Place string `json:"place"`
	// Effect names one that plays on each of Tiles, each an x and a y. The first is the event's own.
	Effect string   `json:"effect"`
	Tiles  [][2]int `json:"tiles"`
}

// Events lists those that are live, oldest first.
func (s *Simulation) Events() (events []Event) {
	w, manager := s.session.World, s.session.Events
	for _, in := range manager.Live {
		current := manager.StateOf(in)
		event := Event{Name: manager.KindOf(in).Name, State: current.Name, Level: int(current.Level), Place: w.NameOf(state.ID(in.At.Ref)), Effect: current.Effect}
		cells := in.Patch.Tiles
		if len(cells) == 0 {
			cells = []grid.Cell{in.Cell}
		}
		for _, cell := range cells {
			tile := w.Grid.Tile(cell)
			event.Tiles = append(event.Tiles, [2]int{tile.X, tile.Y})
		}
		events = append(events, event)
	}
	return events
}
