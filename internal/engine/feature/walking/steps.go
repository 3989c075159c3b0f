package walking

import (
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
)

// Pace is the parameter that scales a walker's speed.
var Pace = action.Param{Name: "pace", Kind: action.Number, Low: 0.1, High: 10}

// Target gives where the actor's walk is going.
func Target(c *action.Call) expr.Value { return Of(c.World, c.Actor).Errand.Target }

// IsOwn reports whether the actor's walk is the one that this step sent it on.
func IsOwn(c *action.Call) bool { return Of(c.World, c.Actor).Errand.Token == c.Token() }

var goTo = &action.Step{
	About:  "Walks to a target.",
	Params: []action.Param{{Name: "go_to", Kind: action.Target}, Pace, {Name: "keep_away", Kind: action.Number, High: 50}},
	Walks:  true,
	Start: func(c *action.Call) behavior.Status {
		pace, keepAway, hasManner := manner(c)
		target, ok := c.Target("go_to")
		if !ok || !hasManner {
			return behavior.Failure
		}
		if c.World.IsRegion(target) && c.World.Within(c.Self, state.ID(target.Ref)) {
			return behavior.Success
		}
		return seek(c, target, pace, keepAway)
	},
	Tick: func(c *action.Call) behavior.Status {
		pace, keepAway, ok := manner(c)
		if !ok {
			return behavior.Failure
		}
		return seek(c, Target(c), pace, keepAway)
	},
	Stop: Stop,
}

func manner(c *action.Call) (pace float64, keepAway int32, ok bool) {
	pace, hasPace := c.Number("pace", 1)
	gap, hasGap := c.Number("keep_away", 0)
	return pace, int32(gap), hasPace && hasGap
}

var wander = &action.Step{
	About:  "Walks to a random spot of a place, or of here.",
	Params: []action.Param{{Name: "wander", Kind: action.Target, Words: []string{"here"}}, Pace},
	Start: func(c *action.Call) behavior.Status {
		pace, ok := c.Number("pace", 1)
		if !ok {
			return behavior.Failure
		}
		place, ok := c.TargetOr("wander", expr.RefOf(c.Self))
		if !ok {
			return behavior.Failure
		}
		if id := state.ID(place.Ref); !c.World.Is(id, state.Area) {
			place = expr.RefOf(c.World.RoomOf(id))
		}
		return roam(c, place, pace)
	},
	Tick: func(c *action.Call) behavior.Status {
		pace, ok := c.Number("pace", 1)
		if !ok {
			return behavior.Failure
		}
		return roam(c, Target(c), pace)
	},
	Stop: Stop,
}

func roam(c *action.Call, place expr.Value, pace float64) behavior.Status {
	status := Walk(c, place, pace, 0)
	// Any spot of the place will do, so someone who is in it has nothing to get nearer to.
	if status == behavior.Running && c.World.Within(c.Self, state.ID(place.Ref)) {
		Of(c.World, c.Actor).Pursuit.Arrive(place, true, c.World.Now)
	}
	return status
}

// followGap is how many tiles a follower lets its leader get ahead.
const followGap = 2

// The Word of a follow is when it ends.
var follow = &action.Step{
	About:  "Keeps near a target.",
	Params: []action.Param{{Name: "follow", Kind: action.Target}, Pace, {Name: "for", Kind: action.Time}, {Name: "until", Kind: action.Test}},
	Walks:  true,
	Start: func(c *action.Call) behavior.Status {
		ticks, ok := int32(behavior.Forever), true
		if lasts := c.Arg("for"); lasts.Given {
			ticks, ok = lasts.Duration.Draw(c.Frame)
		}
		c.Cell.Word = behavior.After(c.World.Now, ticks)
		if !ok {
			return behavior.Failure
		}
		return keepUp(c)
	},
	Tick: keepUp,
	Stop: Stop,
}

func keepUp(c *action.Call) behavior.Status {
	w, a := c.World, c.Actor
	if until := c.Arg("until").Value; w.Now >= c.Cell.Word || until != nil && c.Holds(until) {
		return behavior.Success
	}
	target, ok := c.Target("follow")
	pace, hasPace := c.Number("pace", 1.15)
	tile, onMap := w.Locate(target)
	if ok && !onMap {
		return c.Fail(offTheMap, state.ID(target.Ref))
	}
	if !ok || !hasPace || !w.Present(a) {
		return behavior.Failure
	}
	switch body := w.Body(a); {
	case w.Near(a, target, followGap):
		c.Run.Waiting = true
		Of(w, a).Pursuit.Arrive(target, true, w.Now)
		TurnTo(w, a, target)
	case mustYield(c, target):
		yield(c)
	case IsOwn(c) && body.State == crowd.Lost:
		return hindered(c, target, 0, CutOff)
	case !IsOwn(c) || !body.Moving() || w.Grid.Cell(tile) != Of(w, a).Errand.Aim:
		if setOff(c, target, pace, 0) == behavior.Failure {
			return behavior.Failure
		}
	}
	return c.Until(min(w.Now+reaimEvery, c.Cell.Word))
}

var face = &action.Step{
	About:  "Turns toward a target.",
	Params: []action.Param{{Name: "face", Kind: action.Target}},
	Start: func(c *action.Call) behavior.Status {
		target, ok := c.Target("face")
		if !ok {
			return behavior.Failure
		}
		return behavior.StatusOf(TurnTo(c.World, c.Actor, target))
	},
}

var leave = &action.Step{
	About:  "Goes off the map at a target, or here.",
	Params: []action.Param{{Name: "leave", Kind: action.Target, Words: []string{"here"}}, Pace},
	Tick: func(c *action.Call) behavior.Status {
		if c.Has("leave") && c.World.Present(c.Actor) {
			target, ok := c.Target("leave")
			pace, hasPace := c.Number("pace", 1)
			if !ok || !hasPace {
				return behavior.Failure
			}
			if status := Walk(c, target, pace, 0); status != behavior.Success {
				return status
			}
		}
		c.World.Leave(c.Actor)
		return behavior.Success
	},
	Stop: Stop,
}

var appear = &action.Step{
	About:  "Comes onto the map at a target.",
	Params: []action.Param{{Name: "appear", Kind: action.Target}},
	Start: func(c *action.Call) behavior.Status {
		w := c.World
		if w.Present(c.Actor) {
			return behavior.Success
		}
		target, ok := c.Target("appear")
		if !ok || !w.Exists(state.ID(target.Ref)) {
			return behavior.Failure
		}
		// Appear would put them on the nearest free tile, even past a locked door.
		if len(w.Doors) > 0 && !w.HasRoomAt(target) {
			return c.Fail("there is no free tile at %s", state.ID(target.Ref))
		}
		appeared := w.Appear(c.Actor, state.ID(target.Ref))
		if appeared {
			w.Entered(c.Actor)
		}
		return behavior.StatusOf(appeared)
	},
}
