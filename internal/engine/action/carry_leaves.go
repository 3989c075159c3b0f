package action

import (
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

var take = &Step{
	About:  "Picks a thing up.",
	Params: []Param{{Name: "take", Kind: Target}, paceParam},
	Walks:  true,
	Tick: func(c *Call) behavior.Status {
		w, target, ok := c.World, c.Actor.Errand.Target, true
		if c.Starting() {
			target, ok = c.Target(0)
		}
		id := state.ID(target.Ref)
		switch {
		case !ok || !c.Starting() && c.Actor.Errand.Token != c.token():
			return behavior.Failure
		case !w.Portable(id):
			return c.Fault("%s cannot be carried", w.NameOf(id))
		case c.Actor.Carries == id:
			return behavior.Success
		case !w.Available(id, c.Self):
			return c.fail("%s is taken or gone", id)
		}
		pace, _ := c.Number(1, 1)
		status := approach(c, target, 1, pace)
		if status == behavior.Success {
			w.Take(c.Actor, id)
			c.run.Took = true
		}
		return status
	},
	Stop: stopWalking,
}

var drop = &Step{
	About:  "Puts a thing down.",
	Params: []Param{{Name: "drop", Kind: Target}, {Name: "at", Kind: Target, Words: []string{"home"}}},
	Tick: func(c *Call) behavior.Status {
		w, a := c.World, c.Actor
		if target, ok := c.Target(0); !ok {
			return behavior.Failure
		} else if a.Carries != state.ID(target.Ref) {
			return c.fail("%s is not being carried", state.ID(target.Ref))
		}
		if c.Args[1].Value == nil && c.Args[1].Word == "" {
			w.Drop(a, w.Crowd.Tile(a.Index))
			return behavior.Success
		}
		place, ok := w.Home(a.Carries), true
		if c.Args[1].Value != nil {
			place, ok = c.Target(1)
		}
		if !ok {
			return behavior.Failure
		}
		status := approach(c, place, 1, 1)
		if status == behavior.Success {
			tile, _ := w.Locate(place)
			if w.IsRegion(place) {
				tile = w.Crowd.Tile(a.Index)
			}
			w.Drop(a, tile)
		}
		return status
	},
	Stop: stopWalking,
}

var restore = &Step{
	About:     "Puts a thing back where the map has it.",
	Params:    []Param{{Name: "restore", Kind: Target}},
	Actorless: true,
	Tick: func(c *Call) behavior.Status {
		target, ok := c.Target(0)
		ok = ok && c.World.Is(state.ID(target.Ref), state.Thing)
		if ok {
			c.World.Restore(state.ID(target.Ref))
		}
		return behavior.StatusOf(ok)
	},
}

var hold = &Step{
	About:  "Puts a prop in the hand, or nothing.",
	Params: []Param{{Name: "hold", Kind: PropName}},
	Tick: func(c *Call) behavior.Status {
		c.Actor.Prop = c.Args[0].Word
		return behavior.Success
	},
}
