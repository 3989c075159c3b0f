package walking

import (
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/route"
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

// Approach walks to a target unless it is within reach already.
func Approach(c *action.Call, target expr.Value, reach int, pace float64) behavior.Status {
	if c.Starting() && c.World.Near(c.Actor, target, reach) {
		TurnTo(c.World, c.Actor, target)
		return behavior.Success
	}
	if reach > 1 && route.LockedOut(c.World, c.Actor, target) {
		return approachBars(c, target, reach, pace)
	}
	return seek(c, target, pace, 0)
}

// Walk takes an actor to a target, following it if it moves. It uses the cell's Word.
func Walk(c *action.Call, target expr.Value, pace float64, keepAway int32) behavior.Status {
	w, a, id := c.World, c.Actor, state.ID(target.Ref)
	tile, onMap := w.Locate(target)
	switch {
	case !onMap:
		return c.Fail(offTheMap, id)
	case !w.Present(a):
		return c.Fail(offTheMap, a.ID)
	case !c.Starting() && Of(w, a).Errand.Token != c.Token():
		return c.Fail(sentElsewhere, a.ID)
	}
	if id == a.ID || w.Exists(id) && w.States[id].Carrier == a.ID {
		return behavior.Success
	}
	body, moves := w.Body(a), w.Is(id, state.Agent) || w.Exists(id) && w.States[id].Carrier != 0
	again := c.Starting()
	switch {
	case moves && keepAway <= 1 && w.Near(a, target, 1) && (!body.Moving() || w.Grid.Cell(tile) != Of(w, a).Errand.Aim):
		return arrive(c, target)
	case again:
		c.Cell.Word = 0
	case moves && mustYield(c, target):
		yield(c)
		return c.Until(w.Now + reaimEvery)
	case Of(w, a).Pursuit.Yielding:
		again = true
	case body.State == crowd.Lost:
		c.Cell.Word++
		if c.Cell.Word >= triesAtAWay {
			return hindered(c, target, keepAway, CutOff)
		}
		again = true
	case w.Grid.Cell(tile) != Of(w, a).Errand.Aim:
		again = keepAway <= 1 || needsNewSpot(w, a, target, keepAway)
	case !body.Moving():
		return arrive(c, target)
	}
	if again {
		if status := setOff(c, target, pace, keepAway); status == behavior.Failure {
			return status
		}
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

// setOff sends an actor toward a target, or fails with the reason.
func setOff(c *action.Call, target expr.Value, pace float64, keepAway int32) behavior.Status {
	w, a := c.World, c.Actor
	attempt, last := attemptAt(c, target, keepAway), pursue(w, a, target).Setback
	if w.Now < last.RetryAt && last.Attempt == attempt {
		return failWalk(c, target, last.Why)
	}
	spot, ok := w.SpotFor(a, target, keepAway, c.Random)
	if !ok {
		return hindered(c, target, keepAway, whyNoSpot(w, a, target))
	}
	Of(w, a).Errand = Errand{Token: c.Token(), Target: target, Aim: attempt.Aim}
	Of(w, a).Pursuit.Bound, Of(w, a).Pursuit.Yielding = target, false
	if body := w.Body(a); body.Moving() || body.State == crowd.Lost || body.At != spot {
		w.Crowd.Walk(a.Index, spot, int32(float64(a.Character.Speed)*pace))
		w.Alert(a)
	}
	return behavior.Running
}

func whyNoSpot(w *state.World, a *state.Actor, target expr.Value) Hindrance {
	switch {
	case route.Reachable(w, a, target):
		return NoSpot
	case route.LockedOut(w, a, target):
		return LockedOut
	}
	return Walled
}

// CheckWay fails a step as a walk would, if its actor cannot get to a target.
func CheckWay(c *action.Call, target expr.Value) behavior.Status {
	w := c.World
	switch _, onMap := w.Locate(target); {
	case !onMap:
		return c.Fail(offTheMap, state.ID(target.Ref))
	case !w.Present(c.Actor):
		return c.Fail(offTheMap, c.Self)
	case !route.Reachable(w, c.Actor, target):
		return hindered(c, target, 0, whyNoSpot(w, c.Actor, target))
	}
	return behavior.Success
}

// StandAt keeps an actor at a cell, or near it while it is taken. It is for a step whose cell can change, and gives Running until the actor stands.
func StandAt(c *action.Call, cell grid.Cell) behavior.Status {
	w, a := c.World, c.Actor
	spot, body := state.Pinpoint(w.Rooms[w.Grid.Room(cell)], cell), w.Body(a)
	if IsOwn(c) && body.State == crowd.Lost {
		return hindered(c, spot, 0, CutOff)
	}
	isBoundThere := IsOwn(c) && Target(c) == spot
	if !isBoundThere || body.Goal != cell && w.Crowd.CanRest(a.Index, cell) {
		if status := setOff(c, spot, 1, 0); status == behavior.Failure {
			return status
		}
	}
	if body.Moving() {
		return behavior.Running
	}
	Of(w, a).Pursuit.Arrive(spot, true, w.Now)
	return behavior.Success
}

func arrive(c *action.Call, target expr.Value) behavior.Status {
	Of(c.World, c.Actor).Pursuit.Arrive(target, !c.Starting(), c.World.Now)
	if !c.World.IsRegion(target) {
		TurnTo(c.World, c.Actor, target)
	}
	return behavior.Success
}

// Stop ends the walk that a step has sent its actor on. It is the Stop of every step that walks.
func Stop(c *action.Call) {
	if Of(c.World, c.Actor).Errand.Token == c.Token() {
		measureWay(c.World, c.Actor)
		Of(c.World, c.Actor).Errand, Of(c.World, c.Actor).Pursuit.Yielding = Errand{}, false
		c.World.Crowd.Stop(c.Actor.Index)
		c.World.Alert(c.Actor)
	}
}
