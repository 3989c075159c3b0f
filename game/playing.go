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

// steer walks the player in the direction of the keys that are down, or were during this frame.
func (w *window) steer(keys keyFrame) {
	var direction image.Point
	for key, step := range walkingKeys {
		if keys.isDown(key) || slices.Contains(keys.pressed, key) {
			direction = direction.Add(step)
		}
	}
	if keys.command || keys.alt || w.state.Typing {
		direction = image.Point{}
	}
	w.state.Steer(image.Pt(cmp.Compare(direction.X, 0), cmp.Compare(direction.Y, 0)))
}

// walks reports whether a stroke comes from a key that is walking the player, and so is no shortcut.
func (w *window) walks(stroke view.Stroke) bool {
	_, typedByOne := walkingKeys[w.keyboard.last]
	return w.state.Player() != 0 && (stroke.Key == view.KeyLeft || stroke.Key == view.KeyRight || stroke.Text != "" && typedByOne)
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
