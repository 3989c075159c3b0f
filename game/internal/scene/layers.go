package scene

import (
	"image"
	"image/color"

	"github.com/limbic/limbic/internal/world/tiled"
)

// layerGroup is a run of tile and image layers, with the object layers just above them.
type layerGroup struct {
	backdrop *backdrop
	fixtures []fixture
}

// fixture is a tile object where the map puts it.
type fixture struct {
	// object is its index among the map's, and group that of its layerGroup.
	object, group int
	quad          quad
	bounds        image.Rectangle
	tint          color.NRGBA
	depth         float64
	// These say what it does at night.
	shines, window bool
}

// mapLayers is a map arranged for drawing.
type mapLayers struct {
	groups []layerGroup
	// actorGroup is the group among whose fixtures people walk: the highest that has any. Layers above it, such as
	// roofs, cover them.
	actorGroup int
	// seatDepth holds, by cell, the depth of the fixture that stands there.
	seatDepth []float64
	// fixtureOf holds, by object, its fixture or nil.
	fixtureOf []*fixture
}

func newMapLayers(m *tiled.Map) mapLayers {
	s := mapLayers{seatDepth: make([]float64, m.Width*m.Height), fixtureOf: make([]*fixture, len(m.Objects))}
	reach := tileReach(m)
	addGroup := func() {
		s.groups = append(s.groups, layerGroup{backdrop: &backdrop{m: m, reach: reach, chunks: map[chunkKey]*chunk{}}})
	}
	addGroup()
	for i := range m.Layers {
		layer := &m.Layers[i]
		if !layer.Visible || layer.Opacity <= 0 {
			continue
		}
		flat := len(layer.Cells) > 0 || layer.Picture.Tile != 0
		if flat && len(s.groups[len(s.groups)-1].fixtures) > 0 {
			addGroup()
		}
		top := &s.groups[len(s.groups)-1]
		if flat {
			top.backdrop.layers = append(top.backdrop.layers, layer)
		}
		for _, object := range layer.Objects {
			if o := &m.Objects[object]; o.Sprite.Tile != 0 {
				q := objectQuad(o)
				top.fixtures = append(top.fixtures, fixture{
					object: object, group: len(s.groups) - 1, quad: q, bounds: q.bounds(), tint: tintOf(layer),
					shines: lightOf(o) > 0, window: propertyOf(o.Properties, "window") == "true",
				})
				s.actorGroup = len(s.groups) - 1
			}
		}
	}
	for _, group := range s.groups {
		s.assignDepths(m, group.fixtures)
	}
	return s
}

// assignDepths uses each fixture's bottom edge as its depth, but never less than the depth of a fixture that Tiled
// draws under it. That keeps a cup on a later layer on top of its table.
func (s *mapLayers) assignDepths(m *tiled.Map, fixtures []fixture) {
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

func (s *mapLayers) dispose() {
	for _, group := range s.groups {
		group.backdrop.dispose()
	}
}
