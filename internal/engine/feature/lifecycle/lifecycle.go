// Package lifecycle is the steps that make and remove things and people.
package lifecycle

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{Steps: []*action.Step{makeStep, remove}}

var makeStep = &action.Step{
	About:  "Makes a thing of this type, or a person of this entry under agents:.",
	Params: []action.Param{{Name: "make", Kind: action.TemplateName}, {Name: "at", Kind: action.Target}, {Name: "to", Kind: action.Target}},
	Check: func(given func(string) bool) string {
		if given("at") && given("to") {
			return "a thing is made either at: a place or to: someone, not both"
		}
		return ""
	},
	Actorless: true,
	Start: func(c *action.Call) behavior.Status {
		if c.Has("to") {
			return makeItem(c)
		}
		w := c.World
		at, ok := c.TargetOr("at", here(c))
		switch {
		case !ok:
			return behavior.Failure
		case at.Kind == expr.Nil:
			return c.Fault("make needs at: where it has no actor and no event")
		}
		if _, onMap := w.Locate(at); !onMap {
			return c.Fail("%s is not on the map", state.ID(at.Ref))
		}
		id, err := w.Make(&w.Templates[c.Arg("make").Index], at, c.Random)
		if err != nil {
			return c.Fault("%v", err)
		}
		w.Log(state.Entry{Kind: "make", Agent: w.NameOf(c.Self), About: w.NameOf(id), Room: w.NameOf(w.RoomOf(id))})
		return behavior.Success
	},
}

func makeItem(c *action.Call) behavior.Status {
	w, template := c.World, &c.World.Templates[c.Arg("make").Index]
	to, ok := c.Target("to")
	owner := state.ID(to.Ref)
	switch {
	case !ok:
		return behavior.Failure
	case owner > 0 && !w.Exists(owner):
		return c.Fail("%s is gone", owner)
	case !w.Is(owner, state.Agent):
		return c.Fault("only a person has items, and %s is none; make it with at:", w.KeyOf(owner))
	}
	id, err := carrying.Make(w, w.Actor(owner), template)
	if err != nil {
		return c.Fault("%v", err)
	}
	w.Introduce(w.Actor(owner), id, agents.Cause{Way: agents.Saw})
	w.Log(state.Entry{Kind: "make", Agent: w.NameOf(c.Self), About: w.NameOf(id), To: w.NameOf(owner), Room: w.NameOf(w.RoomOf(id))})
	return behavior.Success
}

// here is the step's actor, or else its event's place.
func here(c *action.Call) expr.Value {
	if c.Self == 0 && c.Event != 0 {
		return c.World.Events.Field(c.Event, "at")
	}
	return expr.RefOf(c.Self)
}

var remove = &action.Step{
	About:     "Takes a thing or a person out of the world.",
	Params:    []action.Param{{Name: "remove", Kind: action.Item}},
	Actorless: true,
	Start: func(c *action.Call) behavior.Status {
		w := c.World
		id, found := carrying.Item(c, "remove", c.Self)
		switch {
		case found != behavior.Success:
			return found
		case id > 0 && !w.Exists(id):
			return c.Fail("%s is gone already", id)
		case !w.Is(id, state.Thing) && !w.Is(id, state.Agent):
			return c.Fault("only a thing or an agent can be removed, and %s is neither", w.KeyOf(id))
		}
		c.Remove(id)
		return behavior.Success
	},
}
