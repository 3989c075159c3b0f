package tiled

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
)

// figure is a shape that blocks: a polygon, or with open set only the line through its points.
type figure struct {
	points polygon
	open   bool
}

// cover is what some figures do to the grid. People walk from the centre of one cell to that of the next, so a
// figure blocks the cells whose centres it covers, and one cell wherever it passes between two centres.
type cover struct {
	inside []image.Rectangle
	cuts   []cut
}

// cut is where a figure passes between two cells. It lies in the first.
type cut struct{ cell, beyond image.Point }

// size counts its cells, some of them twice.
func (c *cover) size() int64 {
	n := len(c.cuts)
	for _, r := range c.inside {
		n += r.Dx() * r.Dy()
	}
	return int64(n)
}

// apply blocks the cells within some bounds. A cut blocks only if both of its cells are still free.
func (c *cover) apply(bounds image.Rectangle, isBlocked func(image.Point) bool, block func(image.Point)) {
	for _, r := range c.inside {
		r = r.Intersect(bounds)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				block(image.Pt(x, y))
			}
		}
	}
	for _, k := range c.cuts {
		if k.cell.In(bounds) && !isBlocked(k.cell) && !isBlocked(k.beyond) {
			block(k.cell)
		}
	}
}

// parts gives the cells that it blocks by itself, as runs along the rows.
func (c cover) parts(bounds image.Rectangle) (runs []image.Rectangle) {
	blocked := map[image.Point]bool{}
	c.apply(bounds, func(p image.Point) bool { return blocked[p] }, func(p image.Point) { blocked[p] = true })
	for _, p := range slices.SortedFunc(maps.Keys(blocked), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		if last := len(runs) - 1; last >= 0 && runs[last].Max == p.Add(image.Pt(0, 1)) {
			runs[last].Max.X++
		} else {
			runs = append(runs, image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return runs
}

// coverOf takes figures that are measured in tiles, and keeps to some bounds.
func (l *loader) coverOf(at problem.Pos, figures []figure, bounds image.Rectangle) (c cover) {
	for _, f := range figures {
		within := f.points.footprint().Inset(-1).Intersect(bounds)
		if err := l.spend(at, &l.covered, int64(within.Dx()*within.Dy())+int64(within.Dx()+within.Dy())*int64(len(f.points))); err != nil {
			return c
		}
		c.scan(f, within, func(p image.Point) image.Point { return p })
		// The columns are the rows of the figure turned over.
		turned := figure{open: f.open}
		for _, p := range f.points {
			turned.points = append(turned.points, point{p.y, p.x})
		}
		turn := func(p image.Point) image.Point { return image.Pt(p.Y, p.X) }
		c.scan(turned, image.Rectangle{turn(within.Min), turn(within.Max)}, turn)
	}
	return c
}

// scan follows the centre of each row through a figure. place gives the cell of the map for one of those rows.
func (c *cover) scan(f figure, within image.Rectangle, place func(image.Point) image.Point) {
	for row := within.Min.Y; row < within.Max.Y; row++ {
		for span := range slices.Chunk(f.crossings(float64(row)+0.5), 2) {
			first, end := firstCell(span[0]), firstCell(span[1])
			if centre := float64(first) + 0.5; slices.Equal(span, []float64{centre, centre}) {
				end++ // a line runs through the centre
			}
			if first < end {
				run := image.Rect(first, row, end, row+1).Intersect(within)
				c.inside = append(c.inside, image.Rectangle{place(run.Min), place(run.Max)})
				continue
			}
			cell, beyond := image.Pt(first, row), image.Pt(first-1, row)
			if (span[0]+span[1])/2 < float64(first) {
				cell, beyond = beyond, cell
			}
			c.cuts = append(c.cuts, cut{place(cell), place(beyond)})
		}
	}
}

// crossings gives, in pairs, where a level line enters and leaves a figure. It leaves an open one where it enters.
func (f figure) crossings(y float64) (xs []float64) {
	for i, a := range f.points {
		if f.open && i == len(f.points)-1 {
			break
		}
		b := f.points[(i+1)%len(f.points)]
		// Shapes that share an edge must agree on it, whichever way each runs.
		if a.y > b.y {
			a, b = b, a
		}
		if a.y < b.y && a.y <= y && (y < b.y || f.open && y == b.y) {
			x := a.x + (y-a.y)*(b.x-a.x)/(b.y-a.y)
			xs = append(xs, x)
			if f.open {
				xs = append(xs, x)
			}
		}
	}
	slices.Sort(xs)
	return xs
}

func (l *loader) coverOfObject(o *instance) cover {
	return l.coverOf(o.source.pos, []figure{{l.outline(o), o.shape == "polyline"}}, l.result.bounds())
}

// coverOfCell gives what the collision shapes of a tile do in the cell 0, 0.
func (l *loader) coverOfCell(at problem.Pos, s Sprite) cover {
	figures := l.shapesOf(s, l.result.CellBox(s), func(p point) point { return p })
	return l.coverOf(at, figures, l.result.bounds().Union(l.result.bounds().Sub(l.result.bounds().Max)))
}

func (l *loader) coverOfTileObject(o *instance) cover {
	return l.coverOf(o.source.pos, l.shapesOf(o.sprite, l.drawnBox(o), o.toMap), l.result.bounds())
}

// shapesOf gives a tile's collision shapes in tiles, when it is drawn in a box that toMap puts on the map.
func (l *loader) shapesOf(s Sprite, box Box, toMap func(point) point) (figures []figure) {
	size := l.result.Tiles[s.Tile-1].Rect.Size()
	for _, saved := range l.meanings[s.Tile-1].shapes {
		f := figure{open: saved.open}
		for _, p := range saved.points {
			p = point{p.x / float64(size.X), p.y / float64(size.Y)}
			if s.FlipDiagonal {
				p = point{p.y, p.x}
			}
			if s.FlipX {
				p.x = 1 - p.x
			}
			if s.FlipY {
				p.y = 1 - p.y
			}
			f.points = append(f.points, l.inTiles(toMap(point{box.X + float64(p.x*box.Width), box.Y + float64(p.y*box.Height)})))
		}
		figures = append(figures, f)
	}
	return figures
}

// readShapes gives the collision shapes of a tile, in its pixels.
func (l *loader) readShapes(tile *element) (shapes []figure) {
	for _, group := range tile.all("objectgroup") {
		for _, e := range group.all("object") {
			o, bare := &instance{source: e}, e.withoutChildren()
			if shape := e.child(shapeNames...); shape != nil {
				o.shape, bare.children = shape.name, []*element{shape}
			}
			if err := l.decode(bare, &o.Object); err != nil || o.shape == "point" {
				continue
			}
			f := figure{l.pixelOutline(o), o.shape == "polyline"}
			const bytesEach = 16
			if err := l.spend(e.pos, &l.bytes, int64(bytesEach*len(f.points))); err != nil {
				return nil
			}
			shapes = append(shapes, f)
		}
	}
	return shapes
}

// hasOwnShape reports whether an object is anything but an upright box.
func (o *instance) hasOwnShape() bool {
	return o.sprite.Tile == 0 && o.shape != "point" && (o.shape != "" || math.Mod(o.Rotation, 90) != 0)
}

// standOn makes an object stand on some runs of cells, and puts its Tile among them.
func (o *Object) standOn(parts []image.Rectangle) {
	var box image.Rectangle
	cells := 0
	for _, part := range parts {
		box, cells = box.Union(part), cells+part.Dx()
	}
	o.Footprint, o.Tile = box, middleOf(box)
	if cells == box.Dx()*box.Dy() {
		return
	}
	o.Parts = parts
	nearestIn := func(r image.Rectangle) image.Point { return image.Pt(min(max(o.Tile.X, r.Min.X), r.Max.X-1), r.Min.Y) }
	distance := func(r image.Rectangle) int {
		d := nearestIn(r).Sub(o.Tile)
		return d.X*d.X + d.Y*d.Y
	}
	o.Tile = nearestIn(slices.MinFunc(parts, func(a, b image.Rectangle) int { return distance(a) - distance(b) }))
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(image.Pt((r.Dx()-1)/2, r.Dy()/2)) }
