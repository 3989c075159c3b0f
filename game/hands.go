package game

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// carry is a press that has picked something up.
type carry struct {
	active bool
	from   image.Point
}

// handleHands applies the right button, and picks up and puts down by dragging. It reports whether it has taken the press.
func (w *window) handleHands(p view.Pointer) (took bool) {
	s := &w.state
	if p.RightPressed {
		w.rightClick(p.At)
	}
	if p.Pressed && w.withinReach(p.At) {
		w.carry = carry{s.PickUp(w.world.Pick(p.At).ID, w.world.TileAt(p.At)), p.At}
	}
	took = w.carry.active
	if took && !p.Down {
		w.endCarry(p.At)
	}
	return took
}

// endCarry puts down what has been dragged. What has only been clicked stays in hand, for a second click to put down.
func (w *window) endCarry(at image.Point) {
	s := &w.state
	_, scale := w.panels.World()
	moved := at.Sub(w.carry.from)
	w.carry = carry{}
	if s.Hands.Held == nil || math.Hypot(float64(moved.X), float64(moved.Y)) <= clickSlop*scale {
		return
	}
	if w.withinReach(at) {
		s.PutDown(w.world.TileAt(at))
	}
	s.Hands.LetGo()
}

// withinReach reports whether a point is on the world, and that is near enough to tell its tiles apart.
func (w *window) withinReach(at image.Point) bool { return !w.panels.Covers(at) && !w.state.Afar }

// rightClick lets go of what is held, or else offers what fits the thing under the pointer.
func (w *window) rightClick(at image.Point) {
	s := &w.state
	s.CloseMenu()
	switch {
	case s.Hands.Held != nil:
		s.Hands.LetGo()
	case w.withinReach(at):
		s.Hands.Edit = nil
		title, items := s.HandsMenu(at, w.world.Pick(at).ID, w.world.TileAt(at))
		s.OpenMenu(at, title, items)
	}
}

// useHand gives a click to the tool, and reports whether that had a use for it.
func (w *window) useHand(at image.Point) (used bool) {
	return !w.state.Afar && w.state.Use(w.hovered, w.world.TileAt(at))
}

// placement is what the hand holds over the world, or nil.
func (w *window) placement() *view.Placement {
	if at := w.pointer.At; w.withinReach(at) {
		return w.state.Placement(w.world.TileAt(at))
	}
	return nil
}

// takeTool takes the tool whose key a stroke is, if there is one.
func takeTool(s *model.State, stroke view.Stroke) {
	for i, tool := range model.Tools {
		if tool.Key == stroke.Key {
			s.Take(model.Tool(i))
		}
	}
}
