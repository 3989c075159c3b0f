package command

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/doors"
	"github.com/limbic/limbic/internal/engine/state"
)

// the words an entity by its name, even one that there is not.
func the(w *state.World, name string) string {
	if id := w.Find(name); id != 0 {
		return w.The(id)
	}
	return state.Short(name)
}

// Move picks up a person or a thing, and puts it down on a tile.
type Move struct {
	What string `json:"what,omitempty"`
	X    int    `json:"x,omitempty"`
	Y    int    `json:"y,omitempty"`
}

// Apply implements Command.
func (c Move) Apply(s *action.Scheduler) error {
	w, tile := s.World, image.Pt(c.X, c.Y)
	id, err := w.Existing(c.What)
	if err != nil {
		return err
	}
	if err := CheckPlace(w, w.Entities[id], id, tile); err != nil {
		return err
	}
	from, wasOnMap := w.Locate(expr.RefOf(id))
	if a := w.Actor(id); a != nil {
		cell, found := w.Crowd.FreeNear(a.Index, tile)
		if !found {
			return errors.New("there is no free tile there")
		}
		w.Carry(a, cell)
		s.Interrupt(a, "you")
	} else {
		carrying.Release(w, id)
		w.PutAt(id, tile)
	}
	if wasOnMap {
		w.Startle(from)
	}
	w.Startle(tile)
	return nil
}

// CheckPlace says why an entity cannot be put on a tile, or gives nil. id is zero for one that is yet to be made.
func CheckPlace(w *state.World, e *state.Entity, id state.ID, tile image.Point) error {
	if e.Kind != state.Agent && (e.Kind != state.Thing || e.Door != nil) {
		return errors.New("only a person or a thing can be moved, and no door")
	}
	covers, own := image.Rectangle{Min: tile, Max: tile.Add(image.Pt(1, 1))}, image.Rectangle{}
	if e.Kind == state.Thing {
		covers = covers.Union(e.Footprint.Add(tile.Sub(e.Tile)))
	}
	if id != 0 && e.Solid && w.States[id].Carrier == 0 {
		own = w.Footprint(id)
	}
	if !covers.In(w.Grid.Bounds()) {
		return errors.New("that is off the map")
	}
	for cell := range w.Grid.CellsIn(covers) {
		if at := w.Grid.Tile(cell); !w.Grid.Walkable(at) && !at.In(own) {
			return errors.New("something is in the way there")
		}
	}
	return nil
}

// Describe implements Command.
func (c Move) Describe(s *action.Scheduler) Description {
	return Description{Text: "You moved " + the(s.World, c.What), About: c.What}
}

// Add makes a thing of a type, or a person of an entry under agents:, on a tile.
type Add struct {
	Template string `json:"template,omitempty"`
	X        int    `json:"x,omitempty"`
	Y        int    `json:"y,omitempty"`
}

// Apply implements Command.
func (c Add) Apply(s *action.Scheduler) error {
	w, tile := s.World, image.Pt(c.X, c.Y)
	template := w.TemplateNamed(c.Template)
	if template == nil {
		return message.Unknown("there is no %q to add%s", c.Template, message.Hint(c.Template, slices.Collect(maps.Keys(w.Names.Templates))))
	}
	if err := CheckPlace(w, &template.Entity, 0, tile); err != nil {
		return err
	}
	cell := w.Grid.Cell(tile)
	// A pinpoint needs no draw.
	id, err := w.Make(template, state.Pinpoint(w.Rooms[w.Grid.Room(cell)], cell), new(random.For(w.Seed, "hands")))
	if err != nil {
		return err
	}
	w.Log(state.Entry{Kind: "make", About: w.NameOf(id), Room: w.NameOf(w.RoomOf(id))})
	w.Startle(tile)
	return nil
}

// Describe implements Command.
func (c Add) Describe(s *action.Scheduler) Description {
	name := state.Short(c.Template)
	if t := s.World.TemplateNamed(c.Template); t == nil || t.Entity.Kind != state.Agent {
		name = action.Spaced(name)
	}
	return Description{Text: "You added a new " + name}
}

// Remove takes a thing or a person out of the world.
type Remove struct {
	What string `json:"what,omitempty"`
}

// Apply implements Command.
func (c Remove) Apply(s *action.Scheduler) error {
	w := s.World
	id, err := w.Existing(c.What)
	if err != nil {
		return err
	}
	if !w.Is(id, state.Thing) && !w.Is(id, state.Agent) {
		return errors.New("only a person or a thing can be removed")
	}
	tile, wasOnMap := w.Locate(expr.RefOf(id))
	s.Remove(id)
	if wasOnMap {
		w.Startle(tile)
	}
	return nil
}

// Describe implements Command.
func (c Remove) Describe(s *action.Scheduler) Description {
	return Description{Text: "You removed " + the(s.World, c.What)}
}

// Lock locks a door, or unlocks it.
type Lock struct {
	Door   string `json:"door,omitempty"`
	Unlock bool   `json:"unlock,omitempty"`
}

// Apply implements Command.
func (c Lock) Apply(s *action.Scheduler) error {
	id, err := s.World.Existing(c.Door)
	if err != nil {
		return err
	}
	if !s.World.IsDoor(id) {
		return fmt.Errorf("%s is no door", c.Door)
	}
	doors.Turn(s.World, id, !c.Unlock)
	return nil
}

// Describe implements Command.
func (c Lock) Describe(s *action.Scheduler) Description {
	if c.Unlock {
		return Description{Text: "You unlocked " + the(s.World, c.Door), About: c.Door}
	}
	return Description{Text: "You locked " + the(s.World, c.Door), About: c.Door}
}
