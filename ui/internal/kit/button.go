package kit

import (
	"image"

	"github.com/ebitenui/ebitenui/event"
	"github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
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
	// MinWidth keeps its neighbours still when its label changes.
	MinWidth float64
	Do       func()
}

const buttonGap = 4

func (b Button) look() (style paint.Style, padding, height float64) {
	if b.Small {
		return Small, 8, SmallHeight
	}
	return Body, 11, ButtonHeight
}

// buttons keeps an ebitenui button for each Button for as long as passes go on drawing it.
type buttons struct {
	scale        float64
	large, small *widget.Theme
	live         map[string]*retained
	cursor       cursor
}

type retained struct {
	*widget.Button
	drawn, clicked bool
	// stuck is set until a press that began on it ends, as ebitenui shows it pressed till then.
	stuck bool
}

func (b *buttons) begin(p *paint.Painter) {
	if b.scale != p.Scale {
		b.scale, b.live = p.Scale, map[string]*retained{}
		b.large, b.small = buttonTheme(p, Body), buttonTheme(p, Small)
		input.SetCursorUpdater(&b.cursor)
	}
}

func (b *buttons) end() {
	for id, button := range b.live {
		if !button.drawn {
			delete(b.live, id)
		}
		button.drawn = false
	}
}

func (b *buttons) retain(spec Button) *retained {
	if button, ok := b.live[spec.ID]; ok {
		return button
	}
	button := &retained{}
	button.Button = widget.NewButton(
		widget.ButtonOpts.ToggleMode(),
		widget.ButtonOpts.DisableDefaultKeys(),
		widget.ButtonOpts.ClickedHandler(func(*widget.ButtonClickedEventArgs) { button.clicked = true }),
	)
	button.GetWidget().SetTheme(b.large)
	if spec.Small {
		button.GetWidget().SetTheme(b.small)
	}
	button.Validate()
	event.ExecuteDeferred()
	b.live[spec.ID] = button
	return button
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
		button := c.buttons.retain(spec)
		button.SetText(c.Shorten(spec.Label, style, width-6))
		w := button.GetWidget()
		w.MinWidth, w.MinHeight = c.Pixels(width), c.Pixels(height)
		w.LayoutData = widget.RowLayoutData{Position: widget.RowLayoutPositionCenter}
		widgets[i] = button.Button
	}
	widget.NewRowLayout(widget.RowLayoutOpts.Spacing(c.Pixels(buttonGap))).Layout(widgets, c.Device(r))
	for _, spec := range row {
		c.work(spec, c.buttons.retain(spec))
	}
}

// ButtonsRight lays out a row at the right of r, and takes its room from r.
func (c *Context) ButtonsRight(r *geom.Rect, row ...Button) {
	c.Buttons(r.CutRight(c.ButtonWidth(row...)), row...)
	r.CutRight(8)
}

// work gives a placed button the pointer and draws it.
func (c *Context) work(spec Button, button *retained) {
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
		// ebitenui knows nothing of our clipping.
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

// cursor shows ebitenui the same pointer that the other widgets see.
type cursor struct{ view.Pointer }

func (*cursor) Update()                             {}
func (*cursor) AfterUpdate()                        {}
func (*cursor) Draw(*ebiten.Image)                  {}
func (*cursor) AfterDraw(*ebiten.Image)             {}
func (*cursor) GetCursorImage(string) *ebiten.Image { return nil }
func (*cursor) GetCursorOffset(string) image.Point  { return image.Point{} }
func (c *cursor) CursorPosition() (int, int)        { return c.At.X, c.At.Y }

func (c *cursor) MouseButtonPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.Down
}

func (c *cursor) MouseButtonJustPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.Pressed
}

func (c *cursor) MouseButtonJustReleased(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.Released
}
