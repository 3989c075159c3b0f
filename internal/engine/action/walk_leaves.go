package action

import (
	"image"

	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

// reaimEvery is how many ticks pass between two looks at a target that can move.
const reaimEvery = 10

// triesAtAWay is how often a walker tries another spot when it finds no way to one.
const triesAtAWay = 3

// Why a walk can fail.
const (
	offTheMap     = "%s is not on the map"
	sentElsewhere = "another step has sent %s elsewhere"
)

var paceParam = Param{Name: "pace", Kind: Number, Low: 0.1, High: 10}

var goTo = &Step{
	About:  "Walks to a target.",
	Params: []Param{{Name: "go_to", Kind: Target}, paceParam, {Name: "keep_away", Kind: Number, High: 50}},
	Walks:  true,
	Tick: func(c *Call) behavior.Status {
		pace, hasPace := c.Number(1, 1)
		keepAway, hasGap := c.Number(2, 0)
		target, ok := c.Actor.Errand.Target, true
		if c.Starting() {
			target, ok = c.Target(0)
		}
		if !ok || !hasPace || !hasGap {
			return behavior.Failure
		}
		if c.Starting() && c.World.IsRegion(target) && c.World.Within(c.Self, state.ID(target.Ref)) {
			return behavior.Success
		}
		return seek(c, target, pace, int32(keepAway))
	},
	Stop: stopWalking,
}

var wander = &Step{
	About:  "Walks to a random spot of a place, or of here.",
	Params: []Param{{Name: "wander", Kind: Target, Words: []string{"here"}}, paceParam},
	Tick: func(c *Call) behavior.Status {
		pace, ok := c.Number(1, 1)
		target := c.Actor.Errand.Target
		if c.Starting() && ok {
			target = expr.RefOf(c.Self)
			if c.Args[0].Value != nil {
				target, ok = c.Target(0)
			}
			if id := state.ID(target.Ref); !c.World.Is(id, state.Area) {
				target = expr.RefOf(c.World.RoomOf(id))
			}
		}
		if !ok {
			return behavior.Failure
		}
		status := walk(c, target, pace, 0)
		// Any spot of the place will do, so someone who is in it has nothing to get nearer to.
		if status == behavior.Running && c.World.Within(c.Self, state.ID(target.Ref)) {
			c.Actor.Pursuit.Arrive(target, true, c.World.Now)
		}
		return status
	},
	Stop: stopWalking,
}

// followGap is how many tiles a follower lets its leader get ahead.
const followGap = 2

var follow = &Step{
	About:  "Keeps near a target.",
	Params: []Param{{Name: "follow", Kind: Target}, paceParam, {Name: "for", Kind: Time}, {Name: "until", Kind: Test}},
	Walks:  true,
	Tick: func(c *Call) behavior.Status {
		w, a := c.World, c.Actor
		if c.Starting() {
			ticks, ok := int32(behavior.Forever), true
			if c.Args[2].Duration.Source != "" {
				ticks, ok = c.Args[2].Duration.Draw(c.Frame)
			}
			c.Cell.Word = behavior.After(w.Now, ticks)
			if !ok {
				return behavior.Failure
			}
		}
		if until := c.Args[3].Value; w.Now >= c.Cell.Word || until != nil && c.Holds(until) {
			return behavior.Success
		}
		target, ok := c.Target(0)
		pace, hasPace := c.Number(1, 1.15)
		tile, onMap := w.Locate(target)
		if ok && !onMap {
			return c.fail(offTheMap, state.ID(target.Ref))
		}
		if !ok || !hasPace || !w.Present(a) {
			return behavior.Failure
		}
		mine := a.Errand.Token == c.token()
		switch body := w.Body(a); {
		case w.Near(a, target, followGap):
			c.run.Waiting = true
			a.Pursuit.Arrive(target, true, w.Now)
			turnTo(w, a, target)
		case yields(c, target):
		case mine && body.State == crowd.Lost:
			return hindered(c, target, 0, state.CutOff)
		case !mine || !body.Moving() || w.Grid.Cell(tile) != a.Errand.Aim:
			if !setOff(c, target, pace, 0) {
				return behavior.Failure
			}
		}
		return c.Until(min(w.Now+reaimEvery, c.Cell.Word))
	},
	Stop: stopWalking,
}

var face = &Step{
	About:  "Turns toward a target.",
	Params: []Param{{Name: "face", Kind: Target}},
	Tick: func(c *Call) behavior.Status {
		target, ok := c.Target(0)
		return behavior.StatusOf(ok && turnTo(c.World, c.Actor, target))
	},
}

var leave = &Step{
	About:  "Goes off the map at a target, or here.",
	Params: []Param{{Name: "leave", Kind: Target, Words: []string{"here"}}},
	Tick: func(c *Call) behavior.Status {
		if c.Args[0].Value != nil && c.World.Present(c.Actor) {
			target, ok := c.Target(0)
			if !ok {
				return behavior.Failure
			}
			if status := walk(c, target, 1, 0); status != behavior.Success {
				return status
			}
		}
		c.World.Leave(c.Actor)
		return behavior.Success
	},
	Stop: stopWalking,
}

var appear = &Step{
	About:  "Comes onto the map at a target.",
	Params: []Param{{Name: "appear", Kind: Target}},
	Tick: func(c *Call) behavior.Status {
		if c.World.Present(c.Actor) {
			return behavior.Success
		}
		target, ok := c.Target(0)
		ok = ok && c.World.Exists(state.ID(target.Ref)) && c.World.Appear(c.Actor, state.ID(target.Ref))
		if ok {
			c.scheduler.Events.Entered(c.Actor)
		}
		return behavior.StatusOf(ok)
	},
}

// approach walks to a target unless it is within reach already.
func approach(c *Call, target expr.Value, reach int, pace float64) behavior.Status {
	if c.Starting() && c.World.Near(c.Actor, target, reach) {
		turnTo(c.World, c.Actor, target)
		return behavior.Success
	}
	return seek(c, target, pace, 0)
}

// walk takes an actor to a target, following it if it moves. It uses the cell's Word.
func walk(c *Call, target expr.Value, pace float64, keepAway int32) behavior.Status {
	w, a, id := c.World, c.Actor, state.ID(target.Ref)
	tile, onMap := w.Locate(target)
	switch {
	case !onMap:
		return c.fail(offTheMap, id)
	case !w.Present(a):
		return c.fail(offTheMap, a.ID)
	case !c.Starting() && a.Errand.Token != c.token():
		return c.fail(sentElsewhere, a.ID)
	}
	if id == a.ID || w.Exists(id) && w.States[id].Carrier == a.ID {
		return behavior.Success
	}
	body, moves := w.Body(a), w.Is(id, state.Agent) || w.Exists(id) && w.States[id].Carrier != 0
	again := c.Starting()
	switch {
	case moves && keepAway <= 1 && w.Near(a, target, 1) && (!body.Moving() || w.Grid.Cell(tile) != a.Errand.Aim):
		return arrive(c, target)
	case again:
		c.Cell.Word = 0
	case moves && yields(c, target):
		return c.Until(w.Now + reaimEvery)
	case a.Pursuit.Yielding:
		again = true
	case body.State == crowd.Lost:
		c.Cell.Word++
		if c.Cell.Word >= triesAtAWay {
			return hindered(c, target, keepAway, state.CutOff)
		}
		again = true
	case w.Grid.Cell(tile) != a.Errand.Aim:
		again = keepAway <= 1 || needsNewSpot(w, a, target, keepAway)
	case !body.Moving():
		return arrive(c, target)
	}
	if again && !setOff(c, target, pace, keepAway) {
		return behavior.Failure
	}
	if !body.Moving() {
		return arrive(c, target)
	}
	if moves {
		return c.Until(w.Now + reaimEvery)
	}
	// The run is woken when the body comes to rest.
	return behavior.Running
}

// needsNewSpot is for an actor who keeps away from a target that has moved.
// Taking one at every move would trail the target for as long as it walks.
func needsNewSpot(w *state.World, a *state.Actor, target expr.Value, keepAway int32) bool {
	if body := w.Body(a); body.Moving() {
		return len(body.Path) > int(keepAway)
	}
	return w.Near(a, target, int(keepAway)-1)
}

// setOff sends an actor toward a target, or says why it cannot.
func setOff(c *Call, target expr.Value, pace float64, keepAway int32) bool {
	w, a := c.World, c.Actor
	attempt, last := attemptAt(c, target, keepAway), w.Pursue(a, target).Setback
	if w.Now < last.RetryAt && last.Attempt == attempt {
		failWalk(c, target, last.Why)
		return false
	}
	spot, ok := w.SpotFor(a, target, keepAway, c.Random)
	if !ok {
		why := state.NoSpot
		if !w.Reachable(a, target) {
			why = state.Walled
		}
		hindered(c, target, keepAway, why)
		return false
	}
	a.Errand = state.Errand{Token: c.token(), Target: target, Aim: attempt.Aim}
	a.Pursuit.Bound, a.Pursuit.Yielding = target, false
	if body := w.Body(a); body.Moving() || body.State == crowd.Lost || body.At != spot {
		w.Crowd.Walk(a.Index, spot, int32(float64(w.Definitions.Characters[a.Index].Speed)*pace))
		w.Alert(a)
	}
	return true
}

func arrive(c *Call, target expr.Value) behavior.Status {
	c.Actor.Pursuit.Arrive(target, !c.Starting(), c.World.Now)
	if !c.World.IsRegion(target) {
		turnTo(c.World, c.Actor, target)
	}
	return behavior.Success
}

func stopWalking(c *Call) {
	if c.Actor.Errand.Token == c.token() {
		c.World.MeasureWay(c.Actor)
		c.Actor.Errand, c.Actor.Pursuit.Yielding = state.Errand{}, false
		c.World.Crowd.Stop(c.Actor.Index)
		c.World.Alert(c.Actor)
	}
}

var facings = map[string]image.Point{"down": {0, 1}, "left": {-1, 0}, "right": {1, 0}, "up": {0, -1}}

// Facing gives the direction in which someone who stops on an entity looks, if it says.
func Facing(w *state.World, id state.ID) (image.Point, bool) {
	if w.Exists(id) {
		if v := state.FindVar(w.States[id].Vars, "facing"); v != nil {
			direction, ok := facings[v.Text]
			return direction, ok
		}
	}
	return image.Point{}, false
}

// turnTo makes an actor that is not walking look at a target.
func turnTo(w *state.World, a *state.Actor, target expr.Value) bool {
	to, ok := w.Locate(target)
	body, from, id := w.Body(a), w.Crowd.Tile(a.Index), state.ID(target.Ref)
	if !ok || body.Moving() {
		return ok
	}
	if w.Is(id, state.Thing) && w.States[id].Carrier == 0 {
		box := w.Declared[id].Footprint.Add(w.States[id].Moved)
		to = image.Pt(min(max(from.X, box.Min.X), box.Max.X-1), min(max(from.Y, box.Min.Y), box.Max.Y-1))
	}
	if grid.Distance(from, to) > 0 {
		body.Heading = to.Sub(from)
	} else if direction, says := Facing(w, id); says {
		body.Heading = direction
	}
	return true
}
