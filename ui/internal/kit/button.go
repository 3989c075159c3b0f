package kit

import (
	"image"

	"github.com/ebitenui/ebitenui/event"
	"github.com/ebitenui/ebitenui/widget"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
)

// Button describes a button or a tab for one pass.
type Button struct {
	// ID tells it from every other control.
	ID, Label, Tip string
	// On shows it as the chosen one.
	On    bool
	Small bool
	// Snug leaves little room beside the label, for a row of many.
	Snug bool
	// MinWidth can keep the button's neighbours still when its label changes.
	MinWidth float64
	Do       func()
}

const buttonGap = 4

func (b Button) look() (style paint.Style, padding, height float64) {
	if b.Small {
		return Small, 8, SmallHeight
	}
	if b.Snug {
		return Body, 4, ButtonHeight
	}
	return Body, 11, ButtonHeight
}

// ButtonWidth is the width of a row of buttons.
func (c *Context) ButtonWidth(row ...Button) float64 {
	width := 0.0
	for _, b := range row {
		style, padding, _ := b.look()
		width += max(c.Width(b.Label, style)+2*padding, b.MinWidth) + buttonGap
	}
	return max(width-buttonGap, 0)
}

// Buttons lays out a row from the left of r. When the row is too long, labels are shortened.
func (c *Context) Buttons(r geom.Rect, row ...Button) {
	if len(row) == 0 || !r.Overlaps(c.Clip()) {
		return
	}
	gaps := buttonGap * float64(len(row)-1)
	squeeze := min((r.W-gaps)/(c.ButtonWidth(row...)-gaps), 1)
	widgets := make([]widget.PreferredSizeLocateableWidget, len(row))
	for i, spec := range row {
		style, _, height := spec.look()
		width := c.ButtonWidth(spec) * squeeze
		button := c.buttons.get(spec)
		button.SetText(c.Shorten(spec.Label, style, width-6))
		w := button.GetWidget()
		w.MinWidth, w.MinHeight = c.Pixels(width), c.Pixels(height)
		w.LayoutData = widget.RowLayoutData{Position: widget.RowLayoutPositionCenter}
		widgets[i] = button.Button
	}
	widget.NewRowLayout(widget.RowLayoutOpts.Spacing(c.Pixels(buttonGap))).Layout(widgets, c.Device(r))
	for _, spec := range row {
		c.updateButton(spec, c.buttons.get(spec))
	}
}

// ButtonsRight lays out a row at the right of r, and cuts its space from r.
func (c *Context) ButtonsRight(r *geom.Rect, row ...Button) {
	c.Buttons(r.CutRight(c.ButtonWidth(row...)), row...)
	r.CutRight(8)
}

// updateButton passes the pointer to a button that has been laid out, draws it, and calls Do if it was clicked.
func (c *Context) updateButton(spec Button, button *cachedButton) {
	r := c.Units(button.GetWidget().Rect)
	c.Name(spec.ID, r)
	c.buttons.cursor.Pointer = c.pointer
	if c.Over(r) {
		c.Clickable = true
		if button.Text().Label != spec.Label {
			spec.Tip = words.Join("\n", spec.Label, spec.Tip)
		}
		c.Tip(r, spec.Tip)
	} else {
		// Hide the pointer from ebitenui, which does not know that the button may be clipped.
		c.buttons.cursor.At = image.Pt(-1, -1)
	}
	button.Update(&widget.UpdateObject{})
	event.ExecuteDeferred()
	button.SetState(widget.WidgetUnchecked)
	if spec.On {
		button.SetState(widget.WidgetChecked)
	}
	type look struct {
		label              string
		on, hovered, stuck bool
	}
	hovered := c.Over(r)
	button.stuck = c.pointer.Down && (hovered || button.stuck)
	paint.Record(c.Painter, look{button.Text().Label, spec.On, hovered, button.stuck},
		button.GetWidget().Rect, button.Render)
	c.Texts = append(c.Texts, button.Text().Label)
	button.drawn = true
	if button.clicked {
		button.clicked = false
		spec.Do()
	}
}
