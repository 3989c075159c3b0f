package plan

import (
	"image"
	"image/color"
)

// A wall is drawn thinner than its cell, and cut low so that it hides nothing. One that is two cells deep,
// or has nothing behind it, rises to its full height. These are in pixels.
const (
	margin   = 4
	lowFace  = 11
	tallFace = 27
	// rimDepth is how far into a wall's top its edging goes.
	rimDepth = 4
)

// drawnAt gives the cell that is drawn at a place: a wall or a doorway also takes the blank above it.
func (b *builder) drawnAt(p image.Point) *cell {
	if below := b.at(p.Add(south)); b.at(p).kind == blank && (below.kind == wall || below.kind == doorway && b.isAcross(p.Add(south))) {
		return below
	}
	return b.at(p)
}

func (b *builder) isWall(p image.Point) bool { return b.drawnAt(p).kind == wall }

// isAcross reports whether a doorway is in a wall that runs across the plan.
func (b *builder) isAcross(p image.Point) bool {
	return b.at(p.Add(west)).kind != floor && b.at(p.Add(east)).kind != floor &&
		(b.at(p.Add(north)).kind != wall || b.at(p.Add(south)).kind != wall)
}

func (b *builder) isTall(p image.Point) bool {
	isDeep := func(p image.Point) bool { return b.isWall(p) && b.isWall(p.Add(north)) }
	return isDeep(p) && (isDeep(p.Add(west)) || isDeep(p.Add(east)))
}

func (b *builder) faceHeight(p image.Point) int {
	if b.isTall(p) {
		return tallFace
	}
	return lowFace
}

// bodyOf gives the pixels of a wall's cell that it fills. It reaches out to the walls and doorways beside it.
func (b *builder) bodyOf(p image.Point) image.Rectangle {
	body := pixelsOf(p)
	joins := func(side image.Point) bool {
		k := b.drawnAt(p.Add(side)).kind
		return k == wall || k == doorway
	}
	if !joins(west) {
		body.Min.X += margin
	}
	if !joins(east) {
		body.Max.X -= margin
	}
	return body
}

func pixelsOf(p image.Point) image.Rectangle {
	return image.Rectangle{p.Mul(tile), p.Mul(tile).Add(image.Pt(tile, tile))}
}

// cellOf gives the cell of a pixel, which may be in the row above the plan.
func cellOf(x, y int) image.Point { return image.Pt(x/tile, (y+tile)/tile-1) }

// paintWalls gives each column of a wall's pixels a face at its foot, and makes the rest its top.
func (c *canvas) paintWalls() {
	tops := image.NewAlpha(c.Rect)
	for x := c.Rect.Min.X; x < c.Rect.Max.X; x++ {
		for y := c.Rect.Min.Y; y < c.Rect.Max.Y; y++ {
			top := y
			for c.isBody(x, y) {
				y++
			}
			if y == top {
				continue
			}
			face := lowFace
			if y-top > tile {
				face = c.faceHeight(cellOf(x, y-1))
			}
			c.paintFace(x, y, face)
			for ; top < y-face; top++ {
				tops.SetAlpha(x, top, color.Alpha{A: rimDepth + 1})
			}
		}
	}
	c.paintTops(tops)
}

// paintFace paints one column of a face, whose foot is just above a pixel, as the room there has its walls.
func (c *canvas) paintFace(x, foot, height int) {
	name := facade
	if l := c.lookAt(x, foot, false); l != nil {
		name = l.wall
	}
	halves := [2]*image.NRGBA{c.patch(name, 0, 0), c.patch(name, 0, 1)}
	for up := 1; up <= height; up++ {
		y, half := foot-up, halves[(2*tile-up)/tile]
		shade := half.NRGBAAt(half.Rect.Min.X+x%tile, half.Rect.Min.Y+(2*tile-up)%tile)
		switch {
		case !c.isBody(x-1, y) || !c.isBody(x+1, y):
			shade = c.rim(0)
		case up == height:
			shade = darker(shade)
		}
		c.SetNRGBA(x, y, shade)
	}
}

// paintTops colours each pixel of the tops by how far it is from their edge, which two sweeps work out.
func (c *canvas) paintTops(tops *image.Alpha) {
	sweep := func(x, y, step int) {
		depth := tops.AlphaAt(x, y).A
		if depth == 0 {
			return
		}
		for _, from := range [...]image.Point{{x - step, y}, {x - 1, y - step}, {x, y - step}, {x + 1, y - step}} {
			depth = min(depth, tops.AlphaAt(from.X, from.Y).A+1)
		}
		tops.SetAlpha(x, y, color.Alpha{A: depth})
		c.SetNRGBA(x, y, c.rim(int(depth)-1))
	}
	for p := range pointsOf(c.Rect) {
		sweep(p.X, p.Y, 1)
	}
	last := c.Rect.Min.Add(c.Rect.Max).Sub(image.Pt(1, 1))
	for p := range pointsOf(c.Rect) {
		sweep(last.X-p.X, last.Y-p.Y, -1)
	}
}

// rim gives the colour of a wall's top, so many pixels in from its edge.
func (c *canvas) rim(depth int) color.NRGBA {
	return c.edged.NRGBAAt(c.edged.Rect.Min.X+tile/2, c.edged.Rect.Min.Y+depth)
}
