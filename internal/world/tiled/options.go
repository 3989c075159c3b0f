package tiled

import (
	"image"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
)

// Options say how to read a map that its author did not make for Limbic.
type Options struct {
	// Solid says what blocks, besides the property solid. With none, a map in which nothing is solid goes by the conventions.
	Solid []Barrier
	// Hide names the layers that are not drawn.
	Hide  []Name
	Rooms []MarkedRoom
	// Boxes reads a map as the first release did: only solid blocks, an object by its whole box, and no project is read.
	Boxes bool
}

// Name is that of a layer, property or class, with the place where it was asked for.
type Name struct {
	Text string
	Pos  problem.Pos
}

// MarkedRoom makes rooms of a layer.
type MarkedRoom struct {
	// Name is empty for a room named after each tile layer, or after each object.
	Name  string
	Layer Name
	// At, if set, keeps to the cells that have the same tile as this one, which is counted as Tiled does.
	At *image.Point
}

// isIn reports whether a layer, or a group around it, has a name.
func (f *flatLayer) isIn(name Name) bool {
	return slices.ContainsFunc(f.owners, func(e *element) bool { return sameName(e.attr("name"), name.Text) })
}

func sameName(a, b string) bool { return strings.EqualFold(tidy(a), tidy(b)) }

// checkLayers reports each layer that the options name and the map lacks.
func (l *loader) checkLayers(layers []*flatLayer) {
	asked := slices.Clone(l.options.Hide)
	for _, room := range l.options.Rooms {
		asked = append(asked, room.Layer)
	}
	for _, b := range l.options.Solid {
		if b.By == ByLayer {
			asked = append(asked, b.Name)
		}
	}
	var names []string
	for _, layer := range layers {
		for _, e := range layer.owners {
			names = append(names, e.attr("name"))
		}
	}
	for _, name := range asked {
		if !slices.ContainsFunc(names, func(own string) bool { return sameName(own, name.Text) }) {
			l.errorf(name.Pos, "the map has no layer %s%s", quote(name.Text), message.Hint(name.Text, names))
		}
	}
}

// roomOf gives the name of the room that an object of a layer marks, or "".
func (l *loader) roomOf(o *instance, layer *flatLayer) string {
	if o.sprite.Tile != 0 || o.shape == "point" || o.shape == "polyline" {
		return ""
	}
	for i, room := range l.options.Rooms {
		switch {
		case !layer.isIn(room.Layer) || room.At != nil:
		case room.Name != "":
			l.marked[i] = true
			return room.Name
		case o.Name != "":
			l.marked[i] = true
			return o.Name
		}
	}
	return ""
}

// addMarkedRooms adds the rooms that a tile layer marks.
func (l *loader) addMarkedRooms(layer *flatLayer) {
	m := l.result
	for i, room := range l.options.Rooms {
		if !layer.isIn(room.Layer) {
			continue
		}
		if err := l.spend(room.Layer.Pos, &l.covered, int64(len(layer.Cells))); err != nil {
			return
		}
		marks := func(s Sprite) bool { return s.Tile != 0 }
		if room.At != nil {
			at := room.At.Sub(l.origin)
			marks = func(s Sprite) bool {
				return s.Tile != 0 && at.In(m.bounds()) && s.Tile == layer.Cells[at.Y*m.Width+at.X].Tile
			}
		}
		region := Region{Name: room.Name, Pos: layer.source.pos}
		if room.Name == "" {
			region.Name = tidy(layer.Name)
		}
		for cell, s := range layer.Cells {
			if marks(s) {
				region.Cells = append(region.Cells, int32(cell))
			}
		}
		if region.Cells != nil && region.Name != "" {
			m.Regions, l.marked[i] = append(m.Regions, region), true
		}
	}
}

// checkMarkedRooms reports those that came to nothing.
func (l *loader) checkMarkedRooms() {
	for i, room := range l.options.Rooms {
		switch at, layer := room.Layer.Pos, quote(room.Layer.Text); {
		case l.marked[i]:
		case room.At != nil:
			l.errorf(at, "the layer %s has no tile at %d, %d", layer, room.At.X, room.At.Y)
		case room.Name == "":
			l.errorf(at, "the layer %s has no tile and no named shape to make a room of", layer)
		default:
			l.errorf(at, "the layer %s has no tile and no shape to make a room of", layer)
		}
	}
}
