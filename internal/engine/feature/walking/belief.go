package walking

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// noticeWithin is how near, in tiles, someone must come to see that a thing is gone.
const noticeWithin = 2

// staleBelief gives where an actor wrongly believes one of its rule's things to
// be. Only what was recalled is sought from memory: any other target is known outright.
func staleBelief(c *action.Call, target expr.Value) (believed expr.Value, stale bool) {
	w, id := c.World, state.ID(target.Ref)
	if c.Run.Tree.Purpose != action.ForRule || !w.Is(id, state.Thing) || w.States[id].Carrier == c.Self ||
		!slices.Contains(c.Run.Slots[:len(c.Run.Tree.Roles)], target) {
		return believed, false
	}
	memory, known := w.Peek(c.Actor).Memory(id)
	there := image.Pt(int(memory.X), int(memory.Y))
	tile, onMap := w.Locate(target)
	if !known || onMap && tile == there || !there.In(w.Grid.Bounds()) || w.Sees(c.Actor, target) {
		return believed, false
	}
	cell := w.Grid.Cell(there)
	return state.Pinpoint(w.Rooms[w.Grid.Room(cell)], cell), true
}

// seek is Walk for a target that may not be where the actor believes. It then
// goes there, is surprised, and fails, unless it sees the thing on the way.
func seek(c *action.Call, target expr.Value, pace float64, keepAway int32) behavior.Status {
	believed, stale := staleBelief(c, target)
	if !stale {
		return Walk(c, target, pace, keepAway)
	}
	w := c.World
	status := behavior.Success
	if !w.Near(c.Actor, believed, noticeWithin) {
		status = Walk(c, believed, pace, 0)
		Of(c.World, c.Actor).Errand.Target = target
	}
	if status == behavior.Running {
		return c.Until(w.Now + reaimEvery)
	}
	if status == behavior.Success {
		Of(c.World, c.Actor).Pursuit.Arrive(believed, true, w.Now)
		id := state.ID(target.Ref)
		w.Mind(c.Actor).Miss(id, c.Cause(agents.Missed, id))
		w.Log(state.Entry{Kind: "surprise", Agent: w.NameOf(c.Self), About: w.NameOf(id)})
		return c.Fail("%s is not where it was remembered", id)
	}
	return behavior.Failure
}
