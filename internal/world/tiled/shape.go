package tiled

import (
	"cmp"
	"image"
	"math"
	"slices"

	gotiled "github.com/lafriks/go-tiled"
)

type point struct{ x, y float64 }

// polygon is the closed outline of a shape. It has at least one point.
type polygon []point

// localBox gives an object's box before it is turned, in pixels from its position.
func (l *loader) localBox(o *instance) Box {
	switch {
	case o.sprite.Tile != 0:
		tile, anchor := l.result.Tiles[o.sprite.Tile-1], l.meanings[o.sprite.Tile-1].anchor
		natural := point{float64(tile.Rect.Dx()), float64(tile.Rect.Dy())}
		width, height := cmp.Or(o.Width, natural.x), cmp.Or(o.Height, natural.y)
		return Box{
			X:     (float64(tile.Offset.X)/natural.x - anchor.x) * width,
			Y:     (float64(tile.Offset.Y)/natural.y - anchor.y) * height,
			Width: width, Height: height,
		}
	case o.shape == "point":
		return Box{}
	case o.shape == "polygon" || o.shape == "polyline":
		low, high := o.points().bounds()
		return Box{low.x, low.y, high.x - low.x, high.y - low.y}
	}
	return Box{Width: o.Width, Height: o.Height}
}

// drawnBox is localBox, less what a tile that keeps its proportions leaves empty.
func (l *loader) drawnBox(o *instance) Box {
	box := l.localBox(o)
	if o.sprite.Tile == 0 {
		return box
	}
	return l.result.Tiles[o.sprite.Tile-1].fitted(box)
}

// fitted gives the part of a box that a tile fills.
func (t *Tile) fitted(box Box) Box {
	if !t.KeepsAspect {
		return box
	}
	scale := min(box.Width/float64(t.Rect.Dx()), box.Height/float64(t.Rect.Dy()))
	width, height := float64(scale*float64(t.Rect.Dx())), float64(scale*float64(t.Rect.Dy()))
	return Box{box.X + float64((box.Width-width)/2), box.Y + float64((box.Height-height)/2), width, height}
}

// CellBox gives where a sprite is drawn, in pixels from the top left of its cell.
func (m *Map) CellBox(s Sprite) Box {
	tile := m.Tiles[s.Tile-1]
	if s.FlipDiagonal {
		tile.Rect = image.Rect(0, 0, tile.Rect.Dy(), tile.Rect.Dx())
	}
	width, height := float64(tile.Rect.Dx()), float64(tile.Rect.Dy())
	box := Box{0, float64(m.TileHeight) - height, width, height}
	if tile.OnGrid {
		box = tile.fitted(Box{0, 0, float64(m.TileWidth), float64(m.TileHeight)})
	}
	box.X += float64(tile.Offset.X) * box.Width / width
	box.Y += float64(tile.Offset.Y) * box.Height / height
	return box
}

// points gives the corners of a polygon or polyline object.
func (o *instance) points() polygon {
	var saved *gotiled.Points
	if len(o.Polygons) > 0 {
		saved = o.Polygons[0].Points
	} else if len(o.PolyLines) > 0 {
		saved = o.PolyLines[0].Points
	}
	if saved == nil || len(*saved) == 0 {
		return polygon{{}}
	}
	corners := make(polygon, len(*saved))
	for i, p := range *saved {
		corners[i] = point{p.X, p.Y}
	}
	return corners
}

// toMap turns a point about the object's position, and gives it in map pixels.
// Rounding keeps quarter turns exact, and so a shape's cells the same on every processor.
func (o *instance) toMap(p point) point {
	const grain = 1 << 16
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	return point{
		math.Round((o.X+float64(p.x*cos)-float64(p.y*sin))*grain) / grain,
		math.Round((o.Y+float64(p.x*sin)+float64(p.y*cos))*grain) / grain,
	}
}

// place gives the box in map pixels that covers the object once it is turned
// about its bottom left.
func (o *instance) place(local Box) Box {
	corner := o.toMap(point{local.X, local.Y + local.Height})
	return Box{corner.x, corner.y - local.Height, local.Width, local.Height}
}

// outline gives an object's shape on the map, measured in tiles.
func (l *loader) outline(o *instance) polygon {
	outline := l.pixelOutline(o)
	for i, p := range outline {
		outline[i] = l.inTiles(p)
	}
	return outline
}

func (l *loader) inTiles(p point) point {
	return point{p.x / float64(l.result.TileWidth), p.y / float64(l.result.TileHeight)}
}

func (l *loader) pixelOutline(o *instance) polygon {
	var outline polygon
	box := l.localBox(o)
	switch {
	case o.sprite.Tile != 0, o.shape == "", o.shape == "point":
		right, bottom := box.X+box.Width, box.Y+box.Height
		outline = polygon{{box.X, box.Y}, {right, box.Y}, {right, bottom}, {box.X, bottom}}
	case o.shape == "ellipse":
		outline = rounded(box, point{box.Width / 2, box.Height / 2})
	case o.shape == "capsule":
		radius := min(box.Width, box.Height) / 2
		outline = rounded(box, point{radius, radius})
	default:
		outline = o.points()
	}
	for i, p := range outline {
		outline[i] = o.toMap(p)
	}
	return outline
}

// rounded gives the outline of a box whose corners are quarters of an ellipse.
func rounded(box Box, radius point) polygon {
	const steps = 64
	left, right := box.X+radius.x, box.X+box.Width-radius.x
	top, bottom := box.Y+radius.y, box.Y+box.Height-radius.y
	outline := make(polygon, 0, 4*(steps+1))
	for quarter, centre := range []point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(float64(quarter*steps+step) / steps * math.Pi / 2)
			outline = append(outline, point{centre.x + float64(radius.x*cos), centre.y + float64(radius.y*sin)})
		}
	}
	return outline
}

func (p polygon) bounds() (low, high point) {
	low, high = p[0], p[0]
	for _, corner := range p {
		low = point{min(low.x, corner.x), min(low.y, corner.y)}
		high = point{max(high.x, corner.x), max(high.y, corner.y)}
	}
	return low, high
}

// footprint gives the cells whose centres lie in the polygon's bounds. Where it
// is too thin to reach a centre, it takes the row or column of its own middle.
func (p polygon) footprint() image.Rectangle {
	span := func(low, high float64) (int, int) {
		if first, end := firstCell(low), firstCell(high); first < end {
			return first, end
		}
		middle := toCell(math.Floor((low + high) / 2))
		return middle, middle + 1
	}
	low, high := p.bounds()
	left, right := span(low.x, high.x)
	top, bottom := span(low.y, high.y)
	return image.Rect(left, top, right, bottom)
}

// firstCell gives the first cell whose centre is at or past an edge. So a centre
// on the edge between two shapes belongs to just one.
func firstCell(edge float64) int { return toCell(math.Ceil(edge - 0.5)) }

func toCell(n float64) int { return int(min(max(n, -maxNumber), maxNumber)) }

// cells lists those of within whose centres are inside the polygon, ascending,
// on a map of the given width.
func (p polygon) cells(within image.Rectangle, width int) []int32 {
	var cells []int32
	for row := within.Min.Y; row < within.Max.Y; row++ {
		for pair := range slices.Chunk(figure{points: p}.crossings(float64(row)+0.5), 2) {
			for x := max(firstCell(pair[0]), within.Min.X); x < min(firstCell(pair[1]), within.Max.X); x++ {
				cells = append(cells, int32(row*width+x))
			}
		}
	}
	return cells
}
