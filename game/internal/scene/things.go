package scene

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// piece is a fixture in sight, where it stands now.
type piece struct {
	picture picture
	quad    quad // on the screen
	tint    color.NRGBA
	depth   float64
	group   int
}

func thingTarget(t *view.Thing) Target { return Target{t.ID, view.KindThing, cmp.Or(t.Label, t.Name)} }

func (s *drawState) gatherPieces() {
	s.pieces = s.pieces[:0]
	if s.afar {
		return
	}
	// A thing may have been carried into sight from a block that is out of sight.
	blocks := slices.Clone(s.inSight)
	for i := range s.Scene.Things {
		t := &s.Scene.Things[i]
		if !slices.Contains(blocks, t.Block) {
			blocks = append(blocks, t.Block)
		}
		switch f := s.fixtureOf(t); {
		case t.Hidden:
		case t.Door != nil:
			s.addDoor(t)
		case t.Object == view.NoObject:
			s.addProp(t)
		case f != nil && t.Made:
			s.addPiece(f, t, s.shiftOf(t))
		case f == nil:
			area := s.tilesOnScreen(t.Footprint)
			s.hits = append(s.hits, hit{Target: thingTarget(t), area: area, depth: -float64(area.Dx() * area.Dy())})
		}
	}
	for _, block := range blocks {
		s.gatherPiecesOf(block)
	}
}

func (s *drawState) gatherPiecesOf(block int) {
	clear(s.things)
	for i := range s.Scene.Things {
		if t := &s.Scene.Things[i]; t.Block == block && !t.Made && t.Object != view.NoObject {
			s.things[t.Object] = t
		}
	}
	origin := s.originOf(block)
	for level := range s.layers.groups {
		for i := range s.layers.groups[level].fixtures {
			f := &s.layers.groups[level].fixtures[i]
			switch t := s.things[f.object]; {
			case t == nil:
				s.addPiece(f, nil, origin)
			case !t.Hidden && t.Door == nil:
				s.addPiece(f, t, s.shiftOf(t))
			}
		}
	}
}

// addPiece shows a fixture so many map pixels from where the map has it, if that is in sight. t is nil for decoration.
func (s *drawState) addPiece(f *fixture, t *view.Thing, moved image.Point) {
	if !f.bounds.Add(moved).Overlaps(s.projection.visible(s.bounds)) {
		return
	}
	p := piece{
		picture: pictureOf(s.m, frameOf(s.m, s.m.Objects[f.object].Sprite.Tile, s.milliseconds)),
		quad:    f.quad.moved(vecOf(moved).plus(vec{0, s.dropOf(f, t)})).project(s.projection),
		tint:    f.tint, depth: f.depth + float64(moved.Y), group: f.group,
	}
	s.pieces = append(s.pieces, p)
	if s.sky.night > 0 {
		s.lightPiece(f, t, p, s.blocks.Nearest(s.tileAt(vecOf(f.bounds.Max.Add(moved)).minus(vec{1, 1}))))
	}
	if t != nil {
		s.hits = append(s.hits, hit{thingTarget(t), p.quad.bounds(), p.depth, p.picture, p.quad})
	}
}

// addUpright shows a picture that is not of the map among the furniture and people.
func (s *drawState) addUpright(p picture, to quad, depth float64) {
	s.pieces = append(s.pieces, piece{picture: p, quad: to, tint: white, depth: depth, group: s.layers.actorGroup})
}

// addProp shows a thing that no map has.
func (s *drawState) addProp(t *view.Thing) {
	p, to := s.propOf(t)
	if !to.bounds().Overlaps(s.bounds) {
		return
	}
	depth := s.depthOnTile(t.Footprint.Min)
	s.addUpright(p, to, depth)
	s.hits = append(s.hits, hit{Target: thingTarget(t), area: to.bounds(), depth: depth})
}

// propOf returns the picture of a thing that no map has, and its place on the screen: on the floor of its tile, or
// on top of what is solid there.
func (s *drawState) propOf(t *view.Thing) (picture, quad) {
	p := s.art.trimmed(s.art.prop(t.Sprite))
	foot := s.toScreen(middleOfTile(t.Footprint.Min)).plus(vec{0, 0.3 * s.tile})
	if s.isSolid(t.Footprint.Min) {
		foot.y -= 0.5 * s.tile
	}
	size := vecOf(p.rect.Size()).times(s.artZoom)
	return p, quadAt(foot.minus(vec{size.x / 2, size.y}), size)
}

// fixtureOf returns the picture that the map has for a thing, or nil.
func (s *drawState) fixtureOf(t *view.Thing) *fixture {
	if t.Object == view.NoObject {
		return nil
	}
	return s.layers.fixtureOf[t.Object]
}

// shiftOf is how many map pixels a thing's picture is from its object on the map.
func (s *drawState) shiftOf(t *view.Thing) image.Point {
	return image.Pt(t.Moved.X*s.m.TileWidth, t.Moved.Y*s.m.TileHeight).Add(s.originOf(t.Block))
}

// dropOf is how many map pixels lower a thing is drawn. The picture of one that the map puts on furniture or on a
// wall is raised, and must come down when it is put on the floor.
func (s *drawState) dropOf(f *fixture, t *view.Thing) float64 {
	const aboveEdge = 0.15 // of a tile
	if t == nil || t.Moved == (image.Point{}) {
		return 0
	}
	o := &s.m.Objects[f.object]
	if !s.isSolid(o.Tile) || s.isSolid(t.Footprint.Min) {
		return 0
	}
	foot := s.usedPart(pictureOf(s.m, o.Sprite.Tile), f.quad).bounds().Max.Y
	return max(math.Floor((float64(o.Footprint.Max.Y)-aboveEdge)*s.camera.tile.y)-float64(foot), 0)
}

// isBare reports whether a thing is on the map with no picture of its own.
func (s *drawState) isBare(t *view.Thing) bool {
	return !t.Hidden && t.Door == nil && t.Object != view.NoObject && s.fixtureOf(t) == nil
}

// outlineOf is the part of the screen that a thing covers.
func (s *drawState) outlineOf(t *view.Thing) image.Rectangle {
	switch f := s.fixtureOf(t); {
	case t.Door != nil:
		return s.outlineOfDoor(t)
	case t.Object == view.NoObject:
		_, to := s.propOf(t)
		return to.bounds()
	case f != nil:
		return s.outlineOfFixture(f, t)
	}
	return s.tilesOnScreen(t.Footprint)
}

func (s *drawState) outlineOfFixture(f *fixture, t *view.Thing) image.Rectangle {
	used := s.usedPart(pictureOf(s.m, s.m.Objects[t.Object].Sprite.Tile), f.quad)
	return used.moved(vecOf(s.shiftOf(t)).plus(vec{0, s.dropOf(f, t)})).project(s.projection).bounds()
}

// usedPart takes the quad that a picture is drawn to, and cuts off the picture's transparent margins.
func (s *drawState) usedPart(whole picture, to quad) (used quad) {
	for i, corner := range quadOf(s.art.trimmed(whole).rect.Sub(whole.rect.Min)) {
		used[i] = to.at(corner.x/float64(whole.rect.Dx()), corner.y/float64(whole.rect.Dy()))
	}
	return used
}

// drawBareThings marks things that have no picture, so that a bare map is usable.
func (s *drawState) drawBareThings() {
	if s.detail == detailDots {
		return
	}
	for i := range s.Scene.Things {
		t := &s.Scene.Things[i]
		area := s.tilesOnScreen(t.Footprint)
		if !s.isBare(t) || !area.Overlaps(s.bounds) {
			continue
		}
		at, tint := middle(area).rounded(), palette.Fade(palette.Text, 0.18)
		switch o := &s.m.Objects[t.Object]; {
		case o.Parts != nil:
			moved := t.Footprint.Min.Sub(o.Footprint.Min)
			for _, part := range o.Parts {
				s.ink.fill(s.tilesOnScreen(part.Add(moved)), tint)
			}
			at = s.toScreen(middleOfTile(o.Tile.Add(moved))).rounded()
		case t.Footprint.Size() != image.Pt(1, 1):
			s.ink.roundedRect(area.Inset(s.ink.px(1)), s.ink.px(4), tint)
		}
		side := s.sized(0.45, 5, 22)
		s.ink.outlined(shapeSquare, at, side, palette.Text)
		s.ink.stamp(stamp{shape: shapeDisc, size: image.Pt(side, side), inset: side / 4}, at, classColor(s.m.Objects[t.Object].Class))
	}
}

// classColor lets things of one class be told from the rest at a glance.
func classColor(class string) color.NRGBA {
	sum := 0
	for _, letter := range class {
		sum += int(letter)
	}
	return palette.Mix(palette.Emotions[sum/2%4][sum%2], shade, 0.25)
}

func (s *drawState) drawThingBrackets() {
	for i := range s.Scene.Things {
		t := &s.Scene.Things[i]
		if c, ok := s.highlight(t.ID); ok && !t.Hidden {
			s.ink.brackets(s.outlineOf(t).Inset(-s.ink.px(3)), c)
		}
	}
}
