package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/palette"
)

// TileAt gives the tile that was last drawn at a point.
func (v *View) TileAt(p image.Point) image.Point {
	if v.projection.zoom == 0 {
		return image.Point{}
	}
	return v.tileAt(v.projection.toMap(vecOf(p).plus(vec{0.5, 0.5})))
}

// drawPlacement shows what the user's hand holds over the tiles that it would take, and says why it does not fit there.
func (s *drawState) drawPlacement(canvas *ebiten.Image) {
	p := s.Placement
	floor := s.tilesOnScreen(p.Footprint.Add(p.Over))
	colour, opacity := palette.Emotion("acceptance"), 0.9
	if p.Refusal != "" {
		colour, opacity = palette.Emotion("anger"), 0.55
	}
	if source, ok := s.findID(p.ID); ok {
		from := s.projection.toScreen(source.at)
		s.ink.line(from, middle(floor), 4*s.ink.scale, palette.Fade(shade, 0.4))
		s.ink.line(from, middle(floor), 2*s.ink.scale, palette.Fade(white, 0.85))
		s.ink.outlined(shapeDisc, from.rounded(), s.ink.px(6), white)
	}
	s.ink.fill(floor, palette.Fade(colour, 0.45))
	s.ink.brackets(floor.Inset(-s.ink.px(2)), colour)

	outline := floor
	if art, to, ok := s.pictureOfPlacement(p); ok {
		s.painter.begin(canvas, ebiten.FilterPixelated)
		s.painter.draw(art, to, palette.Fade(white, opacity))
		s.ink.begin(canvas, ebiten.FilterNearest)
		outline = outline.Union(s.usedPart(art, to).bounds())
	}
	if p.Refusal != "" {
		s.drawCard(image.Pt(outline.Max.X+s.ink.px(8), outline.Max.Y), "Not here", p.Refusal)
	}
}

// pictureOfPlacement gives a held piece's picture and its place on the screen, if it has a picture.
func (s *drawState) pictureOfPlacement(p *view.Placement) (art picture, to quad, ok bool) {
	if p.Kind == view.KindAgent {
		feet := s.toScreen(middleOfTile(p.Over)).plus(vec{0, s.tile / 2})
		size := vec{sprite.FrameWidth, sprite.FrameHeight}.times(s.artZoom)
		art = picture{s.art.person(p.Look.Sprite, p.Name).Image, sprite.Frame(sprite.Stand, sprite.Down, 0)}
		return art, quadAt(feet.minus(vecOf(sprite.Feet).times(s.artZoom)), size), true
	}
	t := &view.Thing{Object: p.Look.Object, Sprite: p.Look.Sprite, Footprint: p.Footprint.Add(p.Over), Moved: p.Over.Sub(p.Drawn)}
	if t.Object == view.NoObject {
		art, to = s.propOf(t)
		return art, to, true
	}
	f := s.fixtureOf(t)
	if f == nil {
		return art, to, false
	}
	to = f.quad.moved(vecOf(s.shiftOf(t)).plus(vec{0, s.dropOf(f, t)})).project(s.projection)
	return pictureOf(s.m, s.m.Objects[f.object].Sprite.Tile), to, true
}
