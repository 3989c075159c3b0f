package action

import (
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

var check = &Step{
	About:     "Succeeds if this test holds.",
	Params:    []Param{{Name: "check", Kind: Test}},
	Actorless: true,
	Tick:      func(c *Call) behavior.Status { return behavior.StatusOf(c.Holds(c.Args[0].Value)) },
}

var chance = &Step{
	About:     "Succeeds with this chance.",
	Params:    []Param{{Name: "chance", Kind: Number, High: 1}},
	Actorless: true,
	Tick: func(c *Call) behavior.Status {
		p, ok := c.Number(0, 0)
		if !ok {
			return behavior.Failure
		}
		if drawn := c.Random.Float(); drawn >= p {
			return c.unlucky(drawn, p)
		}
		return behavior.Success
	},
}

// pollEvery is how many ticks pass between two tests of an until.
const pollEvery = 4

var wait = &Step{
	About: "Waits for this time.",
	Params: []Param{
		{Name: "wait", Kind: Time},
		{Name: "until", Kind: Test},
		{Name: "pose", Kind: Word, Words: []string{"use", "talk", "sit"}},
		{Name: "effect", Kind: EffectName},
		{Name: "aim", Kind: Target},
	},
	Actorless: true,
	Tick: func(c *Call) behavior.Status {
		if c.Starting() {
			ticks, ok := c.Args[0].Duration.Draw(c.Frame)
			if !ok {
				return behavior.Failure
			}
			c.Cell.Word = behavior.After(c.World.Now, ticks)
		}
		next := c.Cell.Word
		if until := c.Args[1].Value; until != nil {
			if v, ok := c.Eval(until); !ok || v.True() {
				return behavior.StatusOf(ok)
			}
			next = min(next, c.World.Now+pollEvery)
		}
		if c.World.Now >= c.Cell.Word {
			return behavior.Success
		}
		if c.Starting() {
			startShow(c)
		}
		return c.Wait(next)
	},
	Stop: func(c *Call) {
		if c.Actor != nil && c.Actor.Show.Token == c.token() {
			c.Actor.Show = state.Show{}
		}
	},
}

func startShow(c *Call) {
	show := state.Show{Token: c.token(), Pose: c.Args[2].Word, Effect: c.Args[3].Word}
	if c.Actor == nil || show.Pose == "" && show.Effect == "" {
		return
	}
	if c.Args[4].Value != nil {
		if aim, ok := c.Target(4); ok {
			show.Aim, show.Aiming = c.World.Locate(aim)
			turnTo(c.World, c.Actor, aim)
		}
	}
	c.Actor.Show = show
}

var set = &Step{
	About:     "Assigns expressions to vars.",
	Params:    []Param{{Name: "set", Kind: Assignments}},
	Actorless: true,
	Tick: func(c *Call) behavior.Status {
		for i, b := range c.Args[0].Bindings {
			if v, ok := c.Eval(b.Value); !ok || !c.Check(b.Value.Pos, c.Args[0].Stores[i].Store(c.Frame, v)) {
				return behavior.Failure
			}
		}
		return behavior.Success
	},
}

var trigger = &Step{
	About:     "Starts an event on the next tick.",
	Params:    []Param{{Name: "trigger", Kind: EventName}, {Name: "at", Kind: Target}, {Name: "with", Kind: EventValues}},
	Actorless: true,
	Tick: func(c *Call) behavior.Status {
		t := Trigger{By: c.Self, With: c.scheduler.beginning.with[:0]}
		if c.Args[1].Value != nil {
			var ok bool
			t.At, ok = c.Target(1)
			if !ok {
				return behavior.Failure
			}
		}
		t.Event = c.scheduler.Events.Nearest(c.Args[0].Events, state.ID(t.At.Ref), c.Self, c.Block())
		if t.Event < 0 {
			return c.fail("this place has no such event", 0)
		}
		for _, b := range c.Args[2].Bindings {
			v, ok := c.Eval(b.Value)
			if !ok {
				return behavior.Failure
			}
			t.With = append(t.With, state.Var{Name: b.Name, Value: v})
		}
		c.scheduler.beginning.with = t.With
		if err := c.scheduler.Events.Trigger(t); err != nil {
			return c.Fault("%v", err)
		}
		return behavior.Success
	},
}

// Trigger asks for an event to start on the next tick.
type Trigger struct {
	Event int
	// At is nil for the event's own place, or else the triggerer's.
	At   expr.Value
	By   state.ID
	With []state.Var
}

var tag, untag = tagLeaf("tag", "Adds a tag.", true), tagLeaf("untag", "Removes a tag.", false)

func tagLeaf(name, about string, held bool) *Step {
	return &Step{
		About:     about,
		Params:    []Param{{Name: name, Kind: Tag}, {Name: "on", Kind: Target}},
		Actorless: true,
		Tick: func(c *Call) behavior.Status {
			target := expr.RefOf(c.Self)
			if c.Args[1].Value != nil {
				target, _ = c.Target(1)
			}
			if !c.World.Exists(state.ID(target.Ref)) {
				return behavior.Failure
			}
			c.World.SetTag(state.ID(target.Ref), c.Args[0].Word, held)
			return behavior.Success
		},
	}
}
