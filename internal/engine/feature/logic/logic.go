// Package logic is the steps that test, draw lots and assign. They need no actor.
package logic

import (
	"cmp"
	"fmt"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{check, chance, confirm, set, tagStep("tag", "Adds a tag.", true), tagStep("untag", "Removes a tag.", false)},
}

var check = &action.Step{
	About:     "Succeeds if this test holds.",
	Params:    []action.Param{{Name: "check", Kind: action.Test}},
	Actorless: true,
	Start:     func(c *action.Call) behavior.Status { return behavior.StatusOf(c.Holds(c.Arg("check").Value)) },
}

var chance = &action.Step{
	About:     "Succeeds with this chance. A player who is in someone else's tree is asked instead.",
	Params:    []action.Param{{Name: "chance", Kind: action.Number, High: 1}, {Name: "asks", Kind: action.Lines}},
	Actorless: true,
	Tick: func(c *action.Call) behavior.Status {
		if c.Actor != nil && c.Actor.Controlled {
			words, _ := c.Value("asks")
			if status, decided := c.Consult(cmp.Or(words.Text, "Go along with it?")); decided {
				return status
			}
		}
		p, ok := c.Number("chance", 0)
		if !ok {
			return behavior.Failure
		}
		drawn := c.Random.Float()
		// The numbers are worded only when someone asks, since that allocates.
		if drawn >= p && c.Noting {
			return c.Fail(fmt.Sprintf("it drew %.2f, and needed less than %.2f", drawn, p), 0)
		}
		return behavior.StatusOf(drawn < p)
	},
}

var confirm = &action.Step{
	About:  "Asks a player this, and fails unless they say yes. For anyone else it succeeds.",
	Params: []action.Param{{Name: "confirm", Kind: action.Lines}},
	Tick: func(c *action.Call) behavior.Status {
		if !c.Actor.Controlled {
			return behavior.Success
		}
		words, ok := c.Value("confirm")
		if !ok {
			return behavior.Failure
		}
		status, _ := c.AskPlayer(words.Text)
		if status == behavior.Failure {
			return c.Fail("you did not say yes", 0)
		}
		return status
	},
}

var set = &action.Step{
	About:     "Assigns expressions to vars.",
	Params:    []action.Param{{Name: "set", Kind: action.Assignments}},
	Actorless: true,
	Start: func(c *action.Call) behavior.Status {
		arg := c.Arg("set")
		for i, b := range arg.Bindings {
			v, ok := c.Eval(b.Value)
			if !ok {
				return behavior.Failure
			}
			outcome := arg.Stores[i].Store(c.Frame, v)
			if !c.Check(b.Value.Pos, outcome) {
				return behavior.Failure
			}
		}
		return behavior.Success
	},
}

func tagStep(name, about string, held bool) *action.Step {
	return &action.Step{
		About:     about,
		Params:    []action.Param{{Name: name, Kind: action.Tag}, {Name: "on", Kind: action.Target}},
		Actorless: true,
		Start: func(c *action.Call) behavior.Status {
			target, _ := c.TargetOr("on", expr.RefOf(c.Self))
			if !c.World.Exists(state.ID(target.Ref)) {
				return behavior.Failure
			}
			c.World.SetTag(state.ID(target.Ref), c.Arg(name).Word, held)
			return behavior.Success
		},
	}
}
