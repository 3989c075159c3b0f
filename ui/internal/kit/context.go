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
	// Covered is where something that is drawn later takes the pointer.
	Covered geom.Rect
	// Clickable is set if the pointer is over something that responds to a click.
	Clickable bool
	// NeedsRedraw asks for another pass at once, because this one changed something that it had already drawn.
	NeedsRedraw bool

	pointer   view.Pointer
	pressedAt geom.Point
	dragged   bool
	// held is the ID of the control that took the current press, and lastHeld of the one that took the latest.
	held, lastHeld string
	sincePress     time.Duration
	// doubled is set if the current press is the second of a double click.
	doubled bool
	tip     string
	// rested is how long the pointer has been still.
	rested    time.Duration
	tipBeside geom.Rect
	buttons   buttons
	portraits portraits
	art       thingArt
	emotes    *ebiten.Image
	// sliding says that the slider that is held follows the pointer.
	sliding bool
	// focus is the field that has the keyboard in this pass, and lastFocus the one that had it in the last.
	focus, lastFocus *Field
}

// New makes a Context.
func New() (*Context, error) {
	emotes, err := loadEmotes()
	if err != nil {
		return nil, err
	}
	return &Context{Painter: paint.New(), emotes: emotes, Named: map[string]image.Rectangle{}}, nil
}

// Pass draws the panels once, and returns the parts of dst that changed.
func (c *Context) Pass(dst *ebiten.Image, scale float64, pointer view.Pointer, elapsed time.Duration, draw func()) []image.Rectangle {
	c.Begin(dst, scale)
	c.trackPointer(pointer, elapsed)
	c.Floating, c.Passive = c.Floating[:0], c.Passive[:0]
	c.tip = ""
	c.Clickable = false
	c.lastFocus = c.focus
	c.focus = nil
	// What a click changes may already have been drawn in this pass.
	c.NeedsRedraw = pointer.Pressed || pointer.Released || pointer.Wheel != 0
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

// trackPointer updates what is known of presses, drags and rests at the start of a pass.
func (c *Context) trackPointer(pointer view.Pointer, elapsed time.Duration) {
	cursor := geom.Pt(float64(pointer.At.X)/c.Scale, float64(pointer.At.Y)/c.Scale)
	c.Moved = cursor.Sub(c.Cursor)
	c.Cursor = cursor
	c.pointer = pointer
	c.Elapsed = elapsed
	c.sincePress += elapsed
	if pointer.Pressed {
		c.doubled = c.sincePress < doubleClickWithin && cursor.Sub(c.pressedAt).Len() <= clickSlop
		c.pressedAt = cursor
		c.dragged = false
		c.held = ""
		c.sincePress = 0
	}
	if pointer.Down && cursor.Sub(c.pressedAt).Len() > clickSlop {
		c.dragged = true
	}
	c.rested += elapsed
	switch {
	case pointer.Released:
		c.rested = -time.Hour // show no tip until the pointer moves again
	case c.Moved != geom.Point{} && c.tip == "", pointer.Wheel != 0:
		c.rested = 0
	}
}

// Name records where a control is, if any of it shows.
func (c *Context) Name(id string, r geom.Rect) {
	if visible := r.Intersect(c.Clip()); !visible.Empty() {
		c.Named[id] = c.Device(visible)
	}
}

// Under gives the bottom left corner of a control that this pass has drawn, in device pixels.
func (c *Context) Under(id string) image.Point { return image.Pt(c.Named[id].Min.X, c.Named[id].Max.Y) }

// Over reports whether the pointer is on r and not busy with a drag from elsewhere.
func (c *Context) Over(r geom.Rect) bool {
	r = r.Intersect(c.Clip())
	return r.Has(c.Cursor) && !c.Covered.Has(c.Cursor) && (!c.pointer.Down && !c.pointer.Released || r.Has(c.pressedAt))
}

// Link makes an area that is drawn by its caller do something when it is clicked.
func (c *Context) Link(id string, r geom.Rect, tip string, do func()) {
	touch := c.Sense(id, r)
	c.Clickable = c.Clickable || touch.Hovered
	c.Tip(r, tip)
	if touch.Clicked {
		do()
	}
}

// RightClicked reports a press of the right button in an area.
func (c *Context) RightClicked(r geom.Rect) bool { return c.pointer.RightPressed && c.Over(r) }

// Touch is what the pointer does to an area.
type Touch struct {
	Hovered bool
	// Pressed is the first frame of Held, which lasts until the button is let go, wherever the pointer goes.
	Pressed, Held, Dragged bool
	Clicked                bool
}

// Sense returns what the pointer is doing to an area. Where areas overlap, the first to call Sense takes a press.
func (c *Context) Sense(id string, r geom.Rect) Touch {
	c.Name(id, r)
	touch := Touch{Hovered: c.Over(r)}
	// Ignore the second press of a double click on a different control, such as a slider that the first press revealed.
	if touch.Hovered && c.pointer.Pressed && c.held == "" && (!c.doubled || id == c.lastHeld) {
		c.held = id
		c.lastHeld = id
		touch.Pressed = true
	}
	if c.held == id {
		touch.Held = c.pointer.Down
		touch.Dragged = touch.Held && c.dragged
		touch.Clicked = c.pointer.Released && !c.dragged
	}
	return touch
}

// Busy reports whether the button is down, or has just been released.
func (c *Context) Busy() bool { return c.pointer.Down || c.pointer.Released }

// TakeWheel returns the wheel's turn if the pointer is on r, and uses it up so that nothing else scrolls too.
func (c *Context) TakeWheel(r geom.Rect) float64 {
	if !c.Over(r) {
		return 0
	}
	turn := c.pointer.Wheel
	c.pointer.Wheel = 0
	return turn
}

// Float marks an area over the world as drawn by the panels, and as taking the pointer.
func (c *Context) Float(r geom.Rect) { c.Floating = append(c.Floating, c.Device(r)) }

// Overlay marks an area over the world as drawn by the panels, but lets the pointer through.
func (c *Context) Overlay(r geom.Rect) { c.Passive = append(c.Passive, c.Device(r)) }
