package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

// walkingKeys go by their place on the keyboard, so on AZERTY they are Z, Q, S and D.
var walkingKeys = map[ebiten.Key]image.Point{
	ebiten.KeyW: {Y: -1}, ebiten.KeyA: {X: -1}, ebiten.KeyS: {Y: 1}, ebiten.KeyD: {X: 1},
	ebiten.KeyArrowUp: {Y: -1}, ebiten.KeyArrowLeft: {X: -1}, ebiten.KeyArrowDown: {Y: 1}, ebiten.KeyArrowRight: {X: 1},
}

// headingOf gives the direction of the walking keys that are down, or were during this frame.
func headingOf(keys keyFrame) (direction image.Point) {
	if keys.command || keys.alt {
		return direction
	}
	for key, step := range walkingKeys {
		if keys.isDown(key) || slices.Contains(keys.pressed, key) {
			direction = direction.Add(step)
		}
	}
	return image.Pt(cmp.Compare(direction.X, 0), cmp.Compare(direction.Y, 0))
}

// steer walks the player, unless the keys are typing.
func (w *window) steer(heading image.Point) {
	if w.state.Typing {
		heading = image.Point{}
	}
	w.state.Steer(heading)
}

// walks reports whether a stroke comes from a key that is walking the player, and so is no shortcut.
func (w *window) walks(stroke view.Stroke, byWalkingKey bool) bool {
	return w.state.Player() != 0 && (stroke.Key == view.KeyLeft || stroke.Key == view.KeyRight || stroke.Text != "" && byWalkingKey)
}

// pointAt gives a click on the world to the player.
func (w *window) pointAt(at image.Point) {
	w.state.PointAt(at, w.hovered, w.hoveredKind, w.world.TileAt(at))
}

// unasked lists those over whom the map shows a question mark.
func (w *window) unasked() (ids []view.ID) {
	for _, actor := range w.state.Unasked() {
		ids = append(ids, actor.ID)
	}
	return ids
}
