package walking

import (
	"image"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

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

// TurnTo makes an actor that is not walking look at a target.
func TurnTo(w *state.World, a *state.Actor, target expr.Value) bool {
	to, ok := w.Locate(target)
	body, from, id := w.Body(a), w.Crowd.Tile(a.Index), state.ID(target.Ref)
	if !ok || body.Moving() {
		return ok
	}
	if w.Is(id, state.Thing) && w.States[id].Carrier == 0 {
		box := w.Footprint(id)
		to = image.Pt(min(max(from.X, box.Min.X), box.Max.X-1), min(max(from.Y, box.Min.Y), box.Max.Y-1))
	}
	if grid.Distance(from, to) > 0 {
		body.Heading = to.Sub(from)
	} else if direction, says := Facing(w, id); says {
		body.Heading = direction
	}
	return true
}
