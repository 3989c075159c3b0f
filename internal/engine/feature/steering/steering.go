// Package steering walks a player: to a tile, or in a direction for as long as it is held.
package steering

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/route"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

// Feature is what the engine registers.
var Feature = action.Feature{New: newSteerers}

// widestSidestep is how many tiles someone who is steered straight goes aside to get past something.
const widestSidestep = 2

// steerers has the direction that each player holds, or zero.
type steerers struct {
	scheduler *action.Scheduler `state:"wiring"`
	held      []hold
}

type hold struct {
	agent     state.ID
	direction image.Point
}

func newSteerers(s *action.Scheduler) state.Component {
	all := &steerers{scheduler: s}
	s.World.OnTick = append(s.World.OnTick, all.keepGoing)
	return all
}

// WalkTo makes an actor drop what it does and walk to a tile, or as near as it can. The error is a sentence for the user.
func WalkTo(s *action.Scheduler, a *state.Actor, tile image.Point) error {
	w := s.World
	if !w.Present(a) {
		return fmt.Errorf("%s is not here", w.The(a.ID))
	}
	if !tile.In(w.Grid.Bounds()) {
		return errors.New("that is off the map")
	}
	cell := w.Grid.Cell(tile)
	goal, found := cell, w.Grid.Walkable(tile) && w.Crowd.CanRest(a.Index, cell)
	if !found {
		goal, found = w.SpotFor(a, state.Pinpoint(w.Rooms[w.Grid.Room(cell)], cell), 0, &a.Random)
	}
	if !found || !route.Reachable(w, a, state.Pinpoint(w.Rooms[w.Grid.Room(goal)], goal)) {
		return errors.New("there is no way there")
	}
	state.ComponentOf[*steerers](w).letGo(a.ID)
	s.Interrupt(a, "you")
	setOff(w, a, goal)
	return nil
}

func setOff(w *state.World, a *state.Actor, goal grid.Cell) {
	w.Crowd.Walk(a.Index, goal, a.Character.Speed)
	w.Alert(a)
}

// Steer makes an actor drop what it does and keep walking in a direction. With none it stops, unless a tree is driving it.
func Steer(s *action.Scheduler, a *state.Actor, direction image.Point) {
	w, all := s.World, state.ComponentOf[*steerers](s.World)
	all.letGo(a.ID)
	if direction != (image.Point{}) {
		s.Interrupt(a, "you")
		all.held = append(all.held, hold{a.ID, direction})
		aim(w, a, direction)
	} else if a.Run == state.NoRun && w.Present(a) {
		w.Crowd.Stop(a.Index)
		w.Alert(a)
	}
}

// Held gives the direction in which an actor is being steered, or zero.
func Held(w *state.World, a *state.Actor) image.Point {
	for _, h := range state.ComponentOf[*steerers](w).held {
		if h.agent == a.ID {
			return h.direction
		}
	}
	return image.Point{}
}

func (all *steerers) letGo(agent state.ID) {
	all.held = slices.DeleteFunc(all.held, func(h hold) bool { return h.agent == agent })
}

// keepGoing aims again for whoever has come to the end of a straight run, or now has another ahead of them.
func (all *steerers) keepGoing() {
	w := all.scheduler.World
	all.held = slices.DeleteFunc(all.held, func(h hold) bool {
		a := w.Actor(h.agent)
		return a == nil || !a.Controlled || a.Run != state.NoRun || !w.Present(a)
	})
	for _, h := range all.held {
		if a := w.Actor(h.agent); len(w.Body(a).Path) == 0 && w.Body(a).State != crowd.Planning {
			aim(w, a, h.direction)
		}
	}
}

// aim sends an actor as far as it can go in a direction. Against a wall a diagonal slides along it, one tile at a time.
// Going straight, it steps round a corner that is near.
func aim(w *state.World, a *state.Actor, direction image.Point) {
	goal, found := farthest(w, a, direction, math.MaxInt)
	for _, side := range [...]image.Point{{X: direction.X}, {Y: direction.Y}} {
		if !found && side != (image.Point{}) {
			goal, found = farthest(w, a, side, 1)
		}
	}
	if !found && (direction.X == 0 || direction.Y == 0) {
		goal, found = roundCorner(w, a, direction)
	}
	if found {
		setOff(w, a, goal)
		return
	}
	w.Crowd.Stop(a.Index)
	if !w.Body(a).Moving() {
		w.Body(a).Heading = direction
	}
}

// step gives the next cell in a direction, if an actor may go there.
func step(w *state.World, a *state.Actor, from grid.Cell, direction image.Point) (to grid.Cell, ok bool) {
	var steps [8]grid.Cell
	tile := w.Grid.Tile(from).Add(direction)
	if !tile.In(w.Grid.Bounds()) {
		return from, false
	}
	to = w.Grid.Cell(tile)
	return to, slices.Contains(w.Grid.Steps(from, steps[:0]), to) && !w.Crowd.Dangerous(to) && !w.Grid.Bars(to, w.Crowd.Keys(a.Index))
}

// farthest gives the last cell of a straight line at which an actor could stop. It looks no further once it has one so many steps off.
func farthest(w *state.World, a *state.Actor, direction image.Point, enough int) (goal grid.Cell, found bool) {
	at := w.Body(a).At
	for n := 1; !found || n <= enough; n++ {
		next, ok := step(w, a, at, direction)
		if !ok {
			break
		}
		at = next
		if w.Crowd.CanRest(a.Index, at) {
			goal, found = at, true
		}
	}
	return goal, found
}

// roundCorner gives the nearest cell that lies ahead and a little to one side, so that furniture does not catch a player.
func roundCorner(w *state.World, a *state.Actor, direction image.Point) (goal grid.Cell, found bool) {
	nearest := widestSidestep + 1
	for _, side := range [...]image.Point{{X: direction.Y, Y: direction.X}, {X: -direction.Y, Y: -direction.X}} {
		at := w.Body(a).At
		for n := 1; n < nearest; n++ {
			next, ok := step(w, a, at, side)
			if !ok {
				break
			}
			at = next
			if ahead, open := step(w, a, at, direction); open && w.Crowd.CanRest(a.Index, ahead) {
				goal, found, nearest = ahead, true, n
			}
		}
	}
	return goal, found
}

func (all *steerers) Serialize(ar *state.Archive) {
	ar.Section("steering", 1, func() {
		codec.List(ar.Coder, &all.held, func(h *hold) {
			ar.IDs(&h.agent)
			codec.Within(ar.Coder, &h.direction.X, -1, 2)
			codec.Within(ar.Coder, &h.direction.Y, -1, 2)
			ar.Need(h.direction != image.Point{}, "someone is steered nowhere")
		})
	})
}
