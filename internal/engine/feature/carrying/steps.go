package carrying

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

var take = &action.Step{
	About:  "Picks a thing up.",
	Params: []action.Param{{Name: "take", Kind: action.Item}, walking.Pace},
	Walks:  true,
	Start: func(c *action.Call) behavior.Status {
		c.Seeking = lang.ToTake
		id, status := Item(c, "take", c.Self)
		c.Seeking = lang.ToUse
		if status != behavior.Success {
			return status
		}
		return fetch(c, expr.RefOf(id))
	},
	Tick: func(c *action.Call) behavior.Status {
		if !walking.IsOwn(c) {
			return behavior.Failure
		}
		return fetch(c, walking.Target(c))
	},
	Stop: walking.Stop,
}

func fetch(c *action.Call, thing expr.Value) behavior.Status {
	w, id := c.World, state.ID(thing.Ref)
	switch {
	case id > 0 && !w.Exists(id):
		return c.Fail("%s is gone", id)
	case !w.Portable(id):
		return c.Fault("%s cannot be carried", w.NameOf(id))
	case Of(w, c.Actor).Carries == id:
		return behavior.Success
	case w.States[id].Carrier == c.Self:
		Take(w, c.Actor, id)
		return behavior.Success
	case !w.Reservations.Available(id, c.Self):
		return c.Fail("%s is taken or gone", id)
	}
	pace, _ := c.Number("pace", 1)
	status := walking.Approach(c, thing, 1, pace)
	if status != behavior.Success {
		return status
	}
	Take(w, c.Actor, id)
	Of(w, c.Actor).took = true
	return status
}

var drop = &action.Step{
	About:  "Puts a thing down.",
	Params: []action.Param{{Name: "drop", Kind: action.Item}, {Name: "at", Kind: action.Target, Words: []string{"home"}}},
	Tick: func(c *action.Call) behavior.Status {
		w, a := c.World, c.Actor
		id, found := Item(c, "drop", c.Self)
		switch {
		case found != behavior.Success:
			return found
		case !slices.Contains(Of(w, a).Items, id):
			return c.Fail("%s is not being carried", id)
		case !c.Arg("at").Given:
			putDown(w, a, id)
			return behavior.Success
		}
		place, ok := c.TargetOr("at", w.Home(id))
		if !ok {
			return behavior.Failure
		}
		status := walking.Approach(c, place, 1, 1)
		if status != behavior.Success {
			return status
		}
		tile, _ := w.Locate(place)
		if w.IsRegion(place) || w.Grid.Bars(w.Grid.Cell(tile), grid.Keys{}) {
			tile = w.Crowd.Tile(a.Index)
		}
		putAt(w, id, tile)
		return status
	},
	Stop: walking.Stop,
}

var restore = &action.Step{
	About:     "Puts a thing back where the map has it.",
	Params:    []action.Param{{Name: "restore", Kind: action.Target}},
	Actorless: true,
	Start: func(c *action.Call) behavior.Status {
		thing, ok := c.Target("restore")
		w, id := c.World, state.ID(thing.Ref)
		if !ok || !w.Is(id, state.Thing) {
			return behavior.Failure
		}
		putAt(w, id, w.Entities[id].Tile)
		return behavior.Success
	},
}

var hold = &action.Step{
	About:  "Puts a prop in the hand, or nothing.",
	Params: []action.Param{{Name: "hold", Kind: action.PropName}},
	Start: func(c *action.Call) behavior.Status {
		Of(c.World, c.Actor).Prop = c.Arg("hold").Word
		return behavior.Success
	},
}
