package action

import (
	"strings"

	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// hindrances has the words for each, and how many ticks pass before the same walk is searched for again.
var hindrances = [...]struct {
	words string
	pause int32
}{
	state.Walled: {"there is no way to %s", state.TicksPerSecond},
	// The search is costly, and it is made sooner anyway when any danger ends.
	state.CutOff: {"the way to %s is blocked", 5 * state.TicksPerSecond},
	state.NoSpot: {"there is no spot at %s that is free and can be reached", state.TicksPerSecond},
}

// yieldAfter is how long agents who are after each other get no nearer before one of them stands still.
const yieldAfter = 2 * state.TicksPerSecond

// longestChase is the most agents that are checked for being after each other.
const longestChase = 12

func attemptAt(c *Call, target expr.Value, keepAway int32) state.Attempt {
	w := c.World
	tile, _ := w.Locate(target)
	return state.Attempt{From: w.Body(c.Actor).At, Aim: w.Grid.Cell(tile), KeepAway: keepAway, Reopened: w.Crowd.Reopened}
}

// hindered fails a walk. The journal says why once, however often it is tried again.
func hindered(c *Call, target expr.Value, keepAway int32, why state.Hindrance) behavior.Status {
	w, id := c.World, state.ID(target.Ref)
	goal := w.Pursue(c.Actor, target)
	if goal.Setback.Why != why {
		w.Log(state.Entry{Kind: "blocked", Agent: w.NameOf(c.Actor.ID), About: w.NameOf(id), Reason: hindranceWords(w, why, id)})
	}
	goal.Setback = state.Setback{Why: why, Attempt: attemptAt(c, target, keepAway), RetryAt: w.Now + hindrances[why].pause}
	return failWalk(c, target, why)
}

func failWalk(c *Call, target expr.Value, why state.Hindrance) behavior.Status {
	c.Actor.Pursuit.Fail(c.World.Now)
	if c.Actor.Pursuit.Fruitless >= stuckAfter {
		c.scheduler.countStuck(c.Actor)
	}
	return c.fail(hindrances[why].words, state.ID(target.Ref))
}

func hindranceWords(w *state.World, why state.Hindrance, target state.ID) string {
	return strings.Replace(hindrances[why].words, "%s", w.The(target), 1)
}

// yields makes an actor stand still, and reports whether it does, while those
// whom it is after are after it. They could otherwise circle a wall for ever.
func yields(c *Call, target expr.Value) bool {
	w, a := c.World, c.Actor
	p := &a.Pursuit
	if a.Errand.Token != c.token() || !p.Yielding && p.Fruitless < yieldAfter || !chaseLeadsBack(w, a, target) {
		return false
	}
	if !p.Yielding {
		p.Yielding = true
		p.Restart()
		w.Crowd.Stop(a.Index)
		w.Alert(a)
	}
	c.run.Waiting = true
	return true
}

// chaseLeadsBack reports whether a target is walking to an actor, or to someone who is, and so on.
func chaseLeadsBack(w *state.World, a *state.Actor, target expr.Value) bool {
	for range longestChase {
		id := state.ID(target.Ref)
		if w.Is(id, state.Thing) {
			id = w.States[id].Carrier
		}
		next := w.Actor(id)
		if next == a {
			return true
		}
		if next == nil || next.Pursuit.Yielding || !w.Body(next).Moving() {
			return false
		}
		target = next.Errand.Target
	}
	return false
}
