package tiled

import (
	"image"

	gotiled "github.com/lafriks/go-tiled"
)

// patch is a rectangle of a tile layer: all of it, or a chunk of an infinite one.
type patch struct {
	rect  image.Rectangle // in cells as Tiled counts them
	cells []Sprite
}

// readTileLayers fills the patches of the tile layers, and gives the map's
// bounds: for an infinite map, those of its used tiles.
func (l *loader) readTileLayers(root *element, header *gotiled.Map, layers []*flatLayer) (image.Rectangle, bool) {
	var tileLayers []*flatLayer
	for _, layer := range layers {
		if layer.source.name == "layer" {
			tileLayers = append(tileLayers, layer)
		}
	}
	spendCells := func(bounds image.Rectangle) error {
		return l.spend(root.pos, &l.cells, int64(bounds.Dx()*bounds.Dy())*int64(len(tileLayers)))
	}
	bounds := image.Rect(0, 0, header.Width, header.Height)
	if !header.Infinite {
		if err := spendCells(bounds); err != nil {
			return bounds, false
		}
		for _, layer := range tileLayers {
			l.readFinite(layer, bounds)
		}
		return bounds, true
	}

	before, used := l.errorCount, image.Rectangle{}
	for _, layer := range tileLayers {
		l.readChunks(layer, bounds)
		for _, p := range layer.patches {
			used = used.Union(p.used())
		}
	}
	if l.errorCount > before {
		return used, false
	}
	if used.Empty() {
		l.errorf(root.pos, "the map is infinite and has no tiles, so it has no size")
		return used, false
	}
	ok := l.checkSize(root.pos, "map", used.Dx(), used.Dy())
	if !ok {
		return used, false
	}
	// The chunks will be replaced by whole layers, so count those instead.
	l.cells.used = 0
	err := spendCells(used)
	return used, err == nil
}

func (l *loader) readFinite(layer *flatLayer, bounds image.Rectangle) {
	e := layer.source
	data := e.child("data")
	size := image.Pt(e.integer("width"), e.integer("height"))
	switch {
	case data == nil:
		l.errorf(e.pos, "layer %s has no tile data", quote(layer.Name))
	case data.child("chunk") != nil:
		l.errorf(e.pos, "layer %s is saved in chunks, but the map is not marked as infinite", quote(layer.Name))
	case size != image.Point{} && size != bounds.Max:
		l.errorf(e.pos, "layer %s is %d×%d tiles, but the map is %d×%d", quote(layer.Name), size.X, size.Y, bounds.Dx(), bounds.Dy())
	default:
		l.readPatch(layer, data, data, bounds)
	}
}

// readChunks reads a layer of an infinite map. Declared is the size that the map
// gives, which only matters to a layer that is not saved in chunks.
func (l *loader) readChunks(layer *flatLayer, declared image.Rectangle) {
	data := layer.source.child("data")
	if data == nil {
		return
	}
	read := func(e *element, rect image.Rectangle) {
		ok := l.checkSize(e.pos, e.name, rect.Dx(), rect.Dy())
		if !ok {
			return
		}
		if err := l.spend(e.pos, &l.cells, int64(rect.Dx()*rect.Dy())); err != nil {
			return
		}
		l.readPatch(layer, data, e, rect)
	}
	chunks := data.all("chunk")
	for _, e := range chunks {
		corner := image.Pt(e.integer("x"), e.integer("y"))
		read(e, image.Rect(0, 0, e.integer("width"), e.integer("height")).Add(corner))
	}
	if len(chunks) == 0 && holdsTiles(data) {
		read(data, declared)
	}
}

// readPatch reads the tiles in content, which is data or one of its chunks.
func (l *loader) readPatch(layer *flatLayer, data, content *element, rect image.Rectangle) {
	gids := l.decodeTiles(layer.Name, data, content, rect.Size())
	if gids == nil {
		return
	}
	cells := make([]Sprite, len(gids))
	for i, gid := range gids {
		var err error
		cells[i], err = l.palette.sprite(gid)
		if err != nil {
			l.errorf(tilePos(data, content, i), "layer %s at (%d,%d) %v",
				quote(layer.Name), rect.Min.X+i%rect.Dx(), rect.Min.Y+i/rect.Dx(), err)
			return
		}
	}
	layer.patches = append(layer.patches, patch{rect, cells})
}

func (p patch) cellAt(i int) image.Point {
	return p.rect.Min.Add(image.Pt(i%p.rect.Dx(), i/p.rect.Dx()))
}

// used gives the bounds of the cells that hold a tile.
func (p patch) used() image.Rectangle {
	var bounds image.Rectangle
	for i, sprite := range p.cells {
		if sprite.Tile != 0 {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(p.cellAt(i)))
		}
	}
	return bounds
}

// joinPatches gives a layer's cells at the size of the map.
func (l *loader) joinPatches(patches []patch) []Sprite {
	m := l.result
	if len(patches) == 1 && patches[0].rect == image.Rect(0, 0, m.Width, m.Height).Add(l.origin) {
		return patches[0].cells
	}
	cells := make([]Sprite, m.Width*m.Height)
	for _, p := range patches {
		for i, sprite := range p.cells {
			if sprite.Tile != 0 {
				at := p.cellAt(i).Sub(l.origin)
				cells[at.Y*m.Width+at.X] = sprite
			}
		}
	}
	return cells
}
