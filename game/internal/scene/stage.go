package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/limbic/limbic/internal/world/tiled"
)

// storey is a run of tile and image layers, and the object layers just above.
type storey struct {
	backdrop *backdrop
	fixtures []fixture
}

// fixture is a tile object where the map puts it.
type fixture struct {
	object int
	quad   quad
	bounds image.Rectangle
	tint   color.NRGBA
	depth  float64
}

// stage is a map arranged for drawing.
type stage struct {
	storeys []storey
	// peopled is the storey among whose fixtures people walk: the highest that
	// has any. Layers above it, such as roofs, cover them.
	peopled int
	// seatDepth holds, by cell, the depth of what one would be sitting on there.
	seatDepth []float64
	// fixtureOf holds, by object, its fixture or nil.
	fixtureOf []*fixture
}

func newStage(m *tiled.Map) stage {
	s := stage{seatDepth: make([]float64, m.Width*m.Height), fixtureOf: make([]*fixture, len(m.Objects))}
	reach := tileReach(m)
	addStorey := func() {
		s.storeys = append(s.storeys, storey{backdrop: &backdrop{m: m, reach: reach, chunks: map[chunkKey]*chunk{}}})
	}
	addStorey()
	for i := range m.Layers {
		layer := &m.Layers[i]
		if !layer.Visible || layer.Opacity <= 0 {
			continue
		}
		flat := len(layer.Cells) > 0 || layer.Picture.Tile != 0
		if flat && len(s.storeys[len(s.storeys)-1].fixtures) > 0 {
			addStorey()
		}
		top := &s.storeys[len(s.storeys)-1]
		if flat {
			top.backdrop.layers = append(top.backdrop.layers, layer)
		}
		for _, object := range layer.Objects {
			if o := &m.Objects[object]; o.Sprite.Tile != 0 {
				q := objectQuad(o)
				top.fixtures = append(top.fixtures, fixture{object: object, quad: q, bounds: q.bounds(), tint: tintOf(layer)})
				s.peopled = len(s.storeys) - 1
			}
		}
	}
	for _, level := range s.storeys {
		s.stack(m, level.fixtures)
	}
	return s
}

// stack gives each fixture its bottom edge for a depth, but never less than
// that of one which Tiled draws under it: a cup on a later layer stays on its table.
func (s *stage) stack(m *tiled.Map, fixtures []fixture) {
	covered := map[image.Point]float64{}
	for i := range fixtures {
		f := &fixtures[i]
		s.fixtureOf[f.object] = f
		f.depth = float64(f.bounds.Max.Y)
		for cell := range pointsOf(cellsUnder(m, f.bounds)) {
			f.depth = max(f.depth, covered[cell])
		}
		for cell := range pointsOf(cellsUnder(m, f.bounds)) {
			covered[cell] = f.depth
		}
		for cell := range pointsOf(m.Objects[f.object].Footprint.Intersect(image.Rect(0, 0, m.Width, m.Height))) {
			s.seatDepth[cell.Y*m.Width+cell.X] = f.depth
		}
	}
}

func (s *stage) dispose() {
	for _, level := range s.storeys {
		level.backdrop.dispose()
	}
}

// standeeKind also settles ties in depth: a person is in front of their chair.
type standeeKind uint8

const (
	standeeFixture standeeKind = iota
	standeeGhost
	standeePerson
	standeeEffect
)

// standee is something upright, which hides what stands behind it.
type standee struct {
	depth float64
	kind  standeeKind
	index int // into the frame's list of that kind
}

func sortBackToFront(standees []standee) {
	slices.SortFunc(standees, func(a, b standee) int {
		if a.depth != b.depth {
			return cmp.Compare(a.depth, b.depth)
		}
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.index, b.index))
	})
}
