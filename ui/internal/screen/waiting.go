package screen

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

// waitCard says what the window is waiting for. It has its own painter, since the panels' may be in the middle of a pass.
type waitCard struct {
	painter *paint.Painter
	layer   *ebiten.Image
}

// DrawWait puts a label over the top of the world. Call it after Draw. It does not touch the session.
func (p *Panels) DrawWait(screen *ebiten.Image, wait view.Wait) {
	if wait.Label == "" || p.layer == nil {
		return
	}
	const width, height, below = 380, 42, 44
	card, scale := &p.waitCard, p.frame.scale
	size := image.Pt(int(math.Ceil(width*scale)), int(math.Ceil(height*scale)))
	if card.layer != nil && card.layer.Bounds().Size() != size {
		card.layer.Deallocate()
		card.layer = nil
	}
	if card.layer == nil {
		card.layer = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	text := wait.Label
	if wait.Replaying > 0 {
		text += "  " + words.Clock(p.state.Setting.Clock+wait.Replaying)
	}
	card.painter.Begin(card.layer, scale)
	card.paint(geom.R(0, 0, width, height), text, wait.For.Seconds())
	card.painter.End()

	world := p.frame.world
	at := card.painter.Device(geom.R(world.Mid().X-width/2, world.Y+below, width, height)).Min
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(at.X), float64(at.Y))
	screen.DrawImage(card.layer, &op)
	p.dirty = append(p.dirty, image.Rectangle{Max: size}.Add(at))
}

func (card *waitCard) paint(r geom.Rect, text string, seconds float64) {
	c := card.painter
	c.Wipe(r, color.NRGBA{})
	c.Round(r, kit.Radius, palette.Card)
	c.Outline(r, kit.Radius, 1, palette.Accent)
	c.Text(text, kit.Body, geom.Pt(r.Mid().X-c.Width(text, kit.Body)/2, r.Y+17))
	// A dash goes to and fro, to show that the window is alive.
	const dash = 60
	track := geom.R(r.X+14, r.Bottom()-11, r.W-28, 3)
	c.Fill(track, palette.Line)
	c.Fill(geom.R(track.X+(track.W-dash)*(1-math.Cos(2*seconds))/2, track.Y, dash, track.H), palette.Accent)
}
