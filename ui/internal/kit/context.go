// Package kit has the widgets of the panels. A panel is a function that draws
// itself and handles the pointer in one pass, so it cannot fall out of step
// with the simulation.
package kit

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
)

// clickSlop is how far a press can wander and still be a click.
const clickSlop = 4

const doubleClickWithin = 450 * time.Millisecond

// Context is what a panel draws with.
type Context struct {
	*paint.Painter
	// Cursor is the pointer in the window's units, and Moved its change since the last pass.
	Cursor, Moved geom.Point
	// Elapsed is the real time since the last pass.
	Elapsed time.Duration
	// Strokes are for the field that has the keyboard. A pass uses them up.
	Strokes []view.Stroke
	// Named holds where each visible control is, in device pixels.
	Named map[string]image.Rectangle
	// Floating lists what was drawn over the world and takes the pointer;
	// Passive lists what lets it through.
	Floating, Passive []image.Rectangle
	// Clickable says that the pointer is over something that a click would work.
	Clickable bool
	// Unsettled asks for another pass at once.
	Unsettled bool

	pointer        view.Pointer
	pressedAt      geom.Point
	dragged        bool
	held, lastHeld string
	sincePress     time.Duration
	doubled        bool
	tip            string
	rested         time.Duration
	tipBeside      geom.Rect
	buttons        buttons
	// sliding says that the slider that is held follows the pointer.
	sliding bool
	// focus is the field that has the keyboard in this pass, and lastFocus the one that had it in the last.
	focus, lastFocus *Field
}

// New makes a Context.
func New() (*Context, error) {
	painter, err := paint.New()
	if err != nil {
		return nil, err
	}
	return &Context{Painter: painter, Named: map[string]image.Rectangle{}}, nil
}

// Pass draws the panels once, and returns the parts of dst that changed.
func (c *Context) Pass(dst *ebiten.Image, scale float64, pointer view.Pointer, elapsed time.Duration, draw func()) []image.Rectangle {
	c.Begin(dst, scale)
	cursor := geom.Pt(float64(pointer.At.X)/scale, float64(pointer.At.Y)/scale)
	c.Cursor, c.Moved, c.pointer, c.Elapsed = cursor, cursor.Sub(c.Cursor), pointer, elapsed
	c.sincePress += elapsed
	if pointer.Pressed {
		c.doubled = c.sincePress < doubleClickWithin && cursor.Sub(c.pressedAt).Len() <= clickSlop
		c.pressedAt, c.dragged, c.held, c.sincePress = cursor, false, "", 0
	}
	c.rested += elapsed
	switch {
	case pointer.Released:
		c.rested = -time.Hour // until it moves again
	case c.Moved != geom.Point{} && c.tip == "", pointer.Wheel != 0:
		c.rested = 0
	}
	c.dragged = c.dragged || pointer.Down && cursor.Sub(c.pressedAt).Len() > clickSlop
	c.Floating, c.Passive = c.Floating[:0], c.Passive[:0]
	c.tip, c.Clickable = "", false
	c.focus, c.lastFocus = nil, c.focus
	// What a click changes may already have been drawn in this pass.
	c.Unsettled = pointer.Pressed || pointer.Released || pointer.Wheel != 0
	clear(c.Named)

	c.buttons.begin(c.Painter)
	draw()
	c.buttons.end()
	c.drawTip()
	c.Strokes = c.Strokes[:0]
	if !pointer.Down {
		c.held = ""
	}
	return c.End()
}

// Name records where a control is, if any of it shows.
func (c *Context) Name(id string, r geom.Rect) {
	if visible := r.Intersect(c.Clip()); !visible.Empty() {
		c.Named[id] = c.Device(visible)
	}
}

// Over reports whether the pointer is on r and not busy with a drag from elsewhere.
func (c *Context) Over(r geom.Rect) bool {
	r = r.Intersect(c.Clip())
	return r.Has(c.Cursor) && (!c.pointer.Down && !c.pointer.Released || r.Has(c.pressedAt))
}

// Touch is what the pointer does to an area.
type Touch struct {
	Hovered bool
	// Pressed is the first frame of Held, which lasts until the button is let go, wherever the pointer goes.
	Pressed, Held, Dragged bool
	Clicked                bool
}

// Sense makes an area answer to the pointer. Of overlapping areas, the first to ask takes a press.
func (c *Context) Sense(id string, r geom.Rect) Touch {
	c.Name(id, r)
	touch := Touch{Hovered: c.Over(r)}
	// The second half of a double click must not land on a slider that the first half brought up.
	if touch.Hovered && c.pointer.Pressed && c.held == "" && (!c.doubled || id == c.lastHeld) {
		c.held, c.lastHeld, touch.Pressed = id, id, true
	}
	if c.held == id {
		touch.Held = c.pointer.Down
		touch.Dragged = touch.Held && c.dragged
		touch.Clicked = c.pointer.Released && !c.dragged
	}
	return touch
}

// Busy reports whether the button is down.
func (c *Context) Busy() bool { return c.pointer.Down || c.pointer.Released }

// Wheel takes the wheel's turn when the pointer is on r.
func (c *Context) Wheel(r geom.Rect) float64 {
	if !c.Over(r) {
		return 0
	}
	turn := c.pointer.Wheel
	c.pointer.Wheel = 0
	return turn
}

// Float marks an area over the world as part of the panels.
func (c *Context) Float(r geom.Rect) { c.Floating = append(c.Floating, c.Device(r)) }

// Overlay marks an area over the world that is only to be seen.
func (c *Context) Overlay(r geom.Rect) { c.Passive = append(c.Passive, c.Device(r)) }
