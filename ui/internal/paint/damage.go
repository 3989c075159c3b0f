package paint

import (
	"hash/maphash"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A pass first records its drawing operations without running them. Each cell of a grid hashes the operations that
// touch it, and only the cells whose hash has changed are drawn again. So a panel needs no cache of its own, and
// one that stays the same costs no drawing.

const cellSize = 32

type drawOp struct {
	bounds, clip image.Rectangle
	draw         func(dst *ebiten.Image)
}

// Record adds a drawing operation that stays within bounds. Operations with equal keys and bounds must draw the same pixels.
func Record[K comparable](p *Painter, key K, bounds image.Rectangle, draw func(dst *ebiten.Image)) {
	visible := bounds.Intersect(p.deviceClip)
	if visible.Empty() {
		return
	}
	p.ops = append(p.ops, drawOp{visible, p.deviceClip, draw})
	p.damage.touch(visible, maphash.Comparable(p.seed, struct {
		key             K
		bounds, visible image.Rectangle
	}{key, bounds, visible}))
}

// End draws what has changed since the last pass, and returns where that is.
func (p *Painter) End() []image.Rectangle {
	changed := p.damage.endPass()
	for _, area := range changed {
		var dst *ebiten.Image
		for _, s := range p.ops {
			if !s.bounds.Overlaps(area) {
				continue
			}
			if clip := s.clip.Intersect(area); dst == nil || dst.Bounds() != clip {
				dst = p.canvas.SubImage(clip).(*ebiten.Image)
			}
			s.draw(dst)
		}
	}
	clear(p.ops)
	p.ops = p.ops[:0]
	return changed
}

// damage finds the parts of a picture that differ from one pass to the next.
type damage struct {
	size          image.Point
	columns, rows int
	now, before   []uint64
}

func newDamage(size image.Point) damage {
	d := damage{size: size, columns: (size.X + cellSize - 1) / cellSize, rows: (size.Y + cellSize - 1) / cellSize}
	d.now, d.before = make([]uint64, d.columns*d.rows), make([]uint64, d.columns*d.rows)
	return d
}

// touch mixes a hash into the cells under r, in a way that depends on order.
func (d *damage) touch(r image.Rectangle, hash uint64) {
	const prime = 0x100000001b3
	for row := r.Min.Y / cellSize; row <= (r.Max.Y-1)/cellSize; row++ {
		for column := r.Min.X / cellSize; column <= (r.Max.X-1)/cellSize; column++ {
			cell := &d.now[row*d.columns+column]
			*cell = (*cell ^ hash) * prime
		}
	}
}

// endPass returns a few rectangles that cover the cells that changed, and starts the next pass.
func (d *damage) endPass() []image.Rectangle {
	var areas []image.Rectangle
	for row := range d.rows {
		changed := func(column int) bool { return d.now[row*d.columns+column] != d.before[row*d.columns+column] }
		for column := 0; column < d.columns; column++ {
			first := column
			for column < d.columns && changed(column) {
				column++
			}
			if column > first {
				run := image.Rect(first*cellSize, row*cellSize, column*cellSize, (row+1)*cellSize)
				areas = merge(areas, run.Intersect(image.Rectangle{Max: d.size}))
			}
		}
	}
	d.now, d.before = d.before, d.now
	clear(d.now)
	return areas
}

// merge joins r to one of the areas if their union is not much larger than the two, and otherwise appends it.
func merge(areas []image.Rectangle, r image.Rectangle) []image.Rectangle {
	const affordable = 4 * cellSize * cellSize
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i, other := range areas {
		if union := other.Union(r); area(union) <= area(other)+area(r)+affordable {
			areas[i] = union
			return areas
		}
	}
	return append(areas, r)
}
