// Package snapshot reads a simulation into the views that the window shows. It
// changes nothing and draws no random number.
package snapshot

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/feature/stories"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/view"
)

// Reader gives the reading half of a view.Session.
type Reader struct{ *scenario.Engine }

// Describe gives what stays the same until the next reload.
func (v Reader) Describe() *view.Setting {
	w := v.World
	setting := &view.Setting{
		Name: v.Scenario.Name, Card: view.Card(v.Scenario.Card), Seed: w.Seed, Clock: state.Time(w.Clock),
		Map: v.Scenario.Map, Blocks: v.Blocks(), Art: v.Scenario.Files, Bonds: bonds.Kinds(w.Definitions),
		Stories: stories.Names(w.Definitions),
	}
	// Room 0 is the outside.
	for i, id := range w.Rooms[1:w.RoomsPerBlock()] {
		room := view.Room{ID: view.ID(id), Name: w.Blocks.Plain(w.Entities[id].Name), Label: w.Entities[id].Sign}
		room.Cells = v.cellsOf(room.Name, i+1)
		for block := range w.Blocks.Count {
			room.InBlocks = append(room.InBlocks, view.ID(w.InBlock(id, block)))
		}
		setting.Rooms = append(setting.Rooms, room)
	}
	for _, r := range w.Rules {
		setting.Rules = append(setting.Rules, view.Rule{Name: r.Name, Prefers: r.Prefers.Mood()})
	}
	setting.Tunables = v.tunables()
	for _, k := range v.Events.Kinds {
		kind := view.EventKind{Name: k.Name, Block: int(k.Block), Label: k.Label}
		for _, id := range k.Places {
			e := w.Entities[id]
			kind.Places = append(kind.Places, view.Place{Name: e.Name, Label: e.Label, Owner: w.NameOf(e.Owner)})
		}
		setting.Events = append(setting.Events, kind)
	}
	return setting
}

// cellsOf lists the cells that the map draws for a room, except those that the grid gives to an overlapping room.
func (v Reader) cellsOf(name string, gridRoom int) (cells []int32) {
	w, tiledMap := v.World, v.Scenario.Map
	for _, region := range tiledMap.Regions {
		if region.Area || region.Name != name {
			continue
		}
		for _, c := range region.Cells {
			tile := image.Pt(int(c)%tiledMap.Width, int(c)/tiledMap.Width)
			if w.Grid.Room(w.Grid.Cell(tile)) == gridRoom {
				cells = append(cells, c)
			}
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func middle(tile image.Point) view.Point {
	return view.Point{X: float64(tile.X) + 0.5, Y: float64(tile.Y) + 0.5}
}

// label gives the name to show for an entity or an event.
func (v Reader) label(id state.ID) string {
	if e := v.World.Entity(id); e != nil {
		return e.Label
	}
	if in := v.Events.Find(id); in != nil {
		return "the " + action.Spaced(v.Events.KindOf(in).Name)
	}
	return "an event"
}

func (v Reader) pairs(vars []state.Var, into []view.Pair) []view.Pair {
	frame := v.Scheduler.NewFrame()
	for _, own := range vars {
		into = append(into, view.Pair{Name: own.Name, Value: own.Value.Words(&frame)})
	}
	return into
}

// Doing describes what an actor is doing, as a phrase that can follow "is".
func (v Reader) Doing(a *state.Actor) string {
	run, decided := v.Scheduler.RunOf(a), decisions.Of(v.World, a)
	switch {
	case !v.World.Present(a):
		return "away"
	case run == nil && a.Controlled:
		return "played by you"
	case run == nil:
		return "making up their mind"
	case run.Lead() != a.ID && run.Tree.Purpose == action.ForRule:
		return "with " + v.label(run.Lead())
	case decided.Table != "" && decided.Emotion != state.Normal && isDeciding(run):
		// The routine's caption stays the same even in a panic, so name the decision.
		return "acting on a decision: " + action.Spaced(decided.Decision)
	}
	return run.Caption
}

func isDeciding(run *action.Run) bool {
	for i := range run.Cells {
		if run.Cells[i].Status == behavior.Running && run.Tree.Nodes[i].Key == "decide" {
			return true
		}
	}
	return false
}
