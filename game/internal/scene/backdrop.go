package scene

import (
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/world/tiled"
	"github.com/limbic/limbic/ui/palette"
)

const (
	// chunkTexture is a power of two, since Ebitengine rounds a texture's sides up to one.
	chunkTexture = 512
	// chunkRim overlaps the neighbours, so that filtering finds no seam.
	chunkRim  = 1
	chunkSide = chunkTexture - 2*chunkRim
	// spareChunks is how many chunks stay cached while they are out of sight.
	spareChunks = 24
)

// backdrop is a run of tile and image layers, drawn once into chunks.
type backdrop struct {
	m      *tiled.Map
	layers []*tiled.Layer
	// reach is how many map pixels a tile can stick out of its cell.
	reach  int
	chunks map[chunkKey]*chunk
	// draws counts the calls of draw, to tell which chunks are in use.
	draws int
	// period is the size of a repeated map, in its pixels, and otherwise zero.
	period image.Point
	// sunFaded is how far its layers of sunlight have faded, from 0 to 1.
	sunFaded float64
}

// isSunlight reports whether a layer shows only by day.
func isSunlight(layer *tiled.Layer) bool { return strings.EqualFold(layer.Name, "sunlight") }

func (b *backdrop) hasSunlight() bool { return slices.ContainsFunc(b.layers, isSunlight) }

// chunkKey names a chunk. Each level up has half the detail and twice the span.
type chunkKey struct{ x, y, level int }

type chunk struct {
	texture *ebiten.Image // nil when there is nothing in it
	// frames holds the frame that each animated tile was drawn with.
	frames   map[int32]int32
	lastDraw int
}

// draw draws the backdrop once at each origin. All the copies share the same chunks.
func (b *backdrop) draw(p *painter, proj projection, origins []image.Point, milliseconds int) {
	if len(b.layers) == 0 {
		return
	}
	b.draws++
	level := 0
	for proj.zoom*float64(int(1)<<level) < 0.7 {
		level++
	}
	shown := 0
	for _, origin := range origins {
		shown += b.drawAt(p, proj, origin, level, milliseconds)
	}
	if len(b.chunks) > shown+spareChunks {
		b.dropChunks(b.draws)
	}
}

func (b *backdrop) drawAt(p *painter, proj projection, origin image.Point, level, milliseconds int) (shown int) {
	target := p.target
	span := chunkSide << level
	sight := proj.visible(target.Bounds()).Sub(origin)
	own := image.Rectangle{Max: b.period}
	if !own.Empty() {
		sight = sight.Intersect(own)
	}
	for y := floorDiv(sight.Min.Y, span); y*span < sight.Max.Y; y++ {
		for x := floorDiv(sight.Min.X, span); x*span < sight.Max.X; x++ {
			key := chunkKey{x, y, level}
			c := b.chunks[key]
			if c == nil {
				c = &chunk{frames: map[int32]int32{}}
				b.chunks[key] = c
			}
			if c.lastDraw == 0 || level == 0 && b.outdated(c, milliseconds) {
				b.bake(p, c, key, milliseconds)
				p.begin(target, ebiten.FilterPixelated)
			}
			c.lastDraw = b.draws
			shown++
			if c.texture != nil {
				area := image.Rect(x*span, y*span, (x+1)*span, (y+1)*span)
				if !own.Empty() {
					area = area.Intersect(own)
				}
				from := quadAt(vec{chunkRim, chunkRim}, vecOf(area.Size()).times(float64(chunkSide)/float64(span)))
				p.addShaded(c.texture, from, quadOf(area.Add(origin)).project(proj), white, white)
			}
		}
	}
	return shown
}

// hasMoved reports whether an animated tile in the last draw is due for its next frame. Only chunks at full detail
// are animated.
func (b *backdrop) hasMoved(milliseconds int) bool {
	for key, c := range b.chunks {
		if key.level == 0 && c.lastDraw == b.draws && b.outdated(c, milliseconds) {
			return true
		}
	}
	return false
}

func (b *backdrop) outdated(c *chunk, milliseconds int) bool {
	for tile, frame := range c.frames {
		if frameOf(b.m, tile, milliseconds) != frame {
			return true
		}
	}
	return false
}

// bake renders a chunk. A chunk with less detail is rendered at double size and then halved, which averages the
// tiles' pixels instead of skipping some.
func (b *backdrop) bake(p *painter, c *chunk, key chunkKey, milliseconds int) {
	oversize := min(key.level+1, 2)
	side := chunkTexture * oversize
	proj := projection{
		origin: image.Pt(chunkRim-key.x*chunkSide, chunkRim-key.y*chunkSide).Mul(oversize),
		zoom:   float64(oversize) / float64(int(1)<<key.level),
	}
	canvas := c.texture
	if canvas != nil {
		canvas.Clear()
		p.begin(canvas, ebiten.FilterNearest)
	}
	for _, layer := range b.layers {
		tint := tintOf(layer)
		if isSunlight(layer) {
			tint = palette.Fade(tint, 1-b.sunFaded)
		}
		for tile, to := range b.tilesAround(layer, proj.visible(image.Rect(0, 0, side, side))) {
			if canvas == nil {
				canvas = newTexture(side, side)
				p.begin(canvas, ebiten.FilterNearest)
			}
			frame := tile
			if len(b.m.Tiles[tile-1].Frames) > 0 {
				frame = frameOf(b.m, tile, milliseconds)
				c.frames[tile] = frame
			}
			p.draw(pictureOf(b.m, frame), to.project(proj), tint)
		}
	}
	c.texture = canvas
	if canvas != nil && oversize > 1 {
		c.texture = newTexture(chunkTexture, chunkTexture)
		p.begin(c.texture, ebiten.FilterLinear)
		p.add(patch{canvas, canvas.Bounds()}, quadOf(c.texture.Bounds()), white)
		p.flush()
		canvas.Deallocate()
	}
}

// tilesAround is like tilesIn, but on a repeated map it adds the edge tiles of the neighbouring blocks, so that no
// seam shows between blocks.
func (b *backdrop) tilesAround(layer *tiled.Layer, area image.Rectangle) iter.Seq2[int32, quad] {
	if b.period == (image.Point{}) {
		return b.tilesIn(layer, area)
	}
	area = area.Intersect(image.Rectangle{Max: b.period}.Inset(-b.reach))
	return func(yield func(int32, quad) bool) {
		for side := range pointsOf(image.Rect(-1, -1, 2, 2)) {
			shift := image.Pt(side.X*b.period.X, side.Y*b.period.Y)
			for tile, to := range b.tilesIn(layer, area.Sub(shift)) {
				if !yield(tile, to.moved(vecOf(shift))) {
					return
				}
			}
		}
	}
}

// tilesIn yields, in drawing order, the tiles of a layer that touch an area.
func (b *backdrop) tilesIn(layer *tiled.Layer, area image.Rectangle) iter.Seq2[int32, quad] {
	return func(yield func(int32, quad) bool) {
		offset := vec{layer.OffsetX, layer.OffsetY}
		if tile := layer.Picture.Tile; tile != 0 {
			if to := quadAt(offset, vecOf(b.m.Tiles[tile-1].Rect.Size())); to.bounds().Overlaps(area) {
				yield(tile, to)
			}
			return
		}
		cells := cellsUnder(b.m, area.Sub(offset.rounded()).Inset(-b.reach))
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				s := layer.Cells[y*b.m.Width+x]
				if s.Tile == 0 {
					continue
				}
				to := cellQuad(b.m, layer, image.Pt(x, y), s)
				if !to.bounds().Overlaps(area) {
					continue
				}
				if !yield(s.Tile, to) {
					return
				}
			}
		}
	}
}

// dropChunks frees the chunks that were last used before the given draw.
func (b *backdrop) dropChunks(before int) {
	for key, c := range b.chunks {
		if c.lastDraw < before {
			if c.texture != nil {
				c.texture.Deallocate()
			}
			delete(b.chunks, key)
		}
	}
}

func (b *backdrop) dispose() { b.dropChunks(b.draws + 1) }
