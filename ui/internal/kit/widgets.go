package kit

import (
	"image"

	"github.com/ebitenui/ebitenui/event"
	"github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/paint"
)

// buttons caches an ebitenui widget for each Button, until a pass no longer draws that Button.
type buttons struct {
	scale        float64
	large, small *widget.Theme
	live         map[string]*cachedButton
	cursor       cursor
}

type cachedButton struct {
	*widget.Button
	drawn, clicked bool
	// stuck is set until a press that began on the button ends, since ebitenui shows it pressed until then.
	stuck bool
}

func (b *buttons) begin(p *paint.Painter) {
	if b.scale != p.Scale {
		b.scale = p.Scale
		b.live = map[string]*cachedButton{}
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

func (b *buttons) get(spec Button) *cachedButton {
	if button, ok := b.live[spec.ID]; ok {
		return button
	}
	button := &cachedButton{}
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

// cursor shows ebitenui the same pointer that the other widgets see.
type cursor struct{ view.Pointer }

func (*cursor) Update() {}

func (*cursor) AfterUpdate() {}

func (*cursor) Draw(*ebiten.Image) {}

func (*cursor) AfterDraw(*ebiten.Image) {}

func (*cursor) GetCursorImage(string) *ebiten.Image { return nil }

func (*cursor) GetCursorOffset(string) image.Point { return image.Point{} }

func (c *cursor) CursorPosition() (int, int) { return c.At.X, c.At.Y }

func (c *cursor) MouseButtonPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.Down
}

func (c *cursor) MouseButtonJustPressed(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.Pressed
}

func (c *cursor) MouseButtonJustReleased(b ebiten.MouseButton) bool {
	return b == ebiten.MouseButtonLeft && c.Released
}
