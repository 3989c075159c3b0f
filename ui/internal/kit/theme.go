package kit

import (
	"image/color"

	nine "github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/widget"

	"github.com/limbic/limbic/ui/fonts"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// The styles of text.
var (
	Title   = paint.Style{Family: fonts.Medium, Size: 19, Color: palette.Text}
	Body    = paint.Style{Size: 13, Color: palette.Text}
	Small   = paint.Style{Size: 12, Color: palette.Text}
	Note    = paint.Style{Size: 12, Color: palette.Dim}
	Tiny    = paint.Style{Size: 11, Color: palette.Dim}
	Caption = paint.Style{Family: fonts.Medium, Size: 11, Color: palette.Dim}
	Code    = paint.Style{Family: fonts.Mono, Size: 12, Color: palette.Text}
)

// The colours of statuses.
var (
	Good   = palette.Emotion("acceptance")
	Active = palette.Emotion("happiness")
	Wary   = palette.Emotion("anticipation")
	Bad    = palette.Emotion("anger")
)

// Radius rounds panels and canvases.
const Radius = 8

// The heights of buttons.
const (
	ButtonHeight = 28
	SmallHeight  = 22
)

func buttonTheme(p *paint.Painter, style paint.Style) *widget.Theme {
	radius := p.Pixels(6)
	box := func(c color.NRGBA) *nine.NineSlice {
		return nine.NewNineSliceSimple(paint.DiscImage(radius, c), radius, 1)
	}
	face := p.Face(style)
	return &widget.Theme{ButtonTheme: &widget.ButtonParams{
		Image: &widget.ButtonImage{
			Idle:         box(palette.Mix(palette.Card, palette.Line, 0.35)),
			Hover:        box(palette.Mix(palette.Line, palette.Dim, 0.15)),
			Pressed:      box(palette.Accent),
			PressedHover: box(palette.Mix(palette.Accent, palette.Text, 0.25)),
		},
		TextColor: &widget.ButtonTextColor{Idle: palette.Text, Hover: color.White, Pressed: palette.Background},
		TextFace:  &face,
	}}
}
