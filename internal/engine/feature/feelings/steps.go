package feelings

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

var feel = &action.Step{
	About:   "Moves the mood, or an opinion.",
	Params:  []action.Param{{Name: "feel", Kind: action.Emotions}, {Name: "about", Kind: action.Target}},
	IsCause: true,
	Start: func(c *action.Call) behavior.Status {
		effect := c.Arg("feel").Effect
		if !c.Has("about") {
			c.Feel(effect)
			return behavior.Success
		}
		why, mind := c.Cause(agents.Felt, 0), c.World.Mind(c.Actor)
		about, ok := c.Target("about")
		if !ok {
			return behavior.Failure
		}
		c.World.Introduce(c.Actor, state.ID(about.Ref), why)
		return behavior.StatusOf(mind.Judge(state.ID(about.Ref), effect, why))
	},
}

var soothe = &action.Step{
	About:  "Takes the mood this share of the way to rest.",
	Params: []action.Param{{Name: "soothe", Kind: action.Number, High: 1}},
	Start: func(c *action.Call) behavior.Status {
		share, ok := c.Number("soothe", 0)
		c.World.Mind(c.Actor).Soothe(share)
		return behavior.StatusOf(ok)
	},
}

// show does in a tree what seen: does for a whole rule.
var show = &action.Step{
	IsCause: true,
	About:   "Moves the mood of onlookers.",
	Params:  []action.Param{{Name: "show", Kind: action.Emotions}},
	Start: func(c *action.Call) behavior.Status {
		w, why := c.World, c.Cause(agents.Saw, c.Self)
		for _, other := range c.Onlookers() {
			w.Mind(other).Feel(c.Arg("show").Effect, why)
		}
		return behavior.StatusOf(w.Present(c.Actor))
	},
}
