package main

import (
	"fmt"
	"image"
	"strings"
)

// tile is the side of a map cell in pixels.
const tile = 16

// canvas is a picture to paint on. Painting outside it does nothing.
type canvas struct{ *image.NRGBA }

func newCanvas(w, h int) canvas { return canvas{image.NewNRGBA(image.Rect(0, 0, w, h))} }

// dot paints one pixel over what is there, in integers so that every machine
// gives the same picture.
func (c canvas) dot(x, y int, top tone) {
	if top.A == 0 {
		return
	}
	under := c.NRGBAAt(x, y)
	a, b := int(top.A)*255, int(under.A)*(255-int(top.A))
	part := func(t, u uint8) uint8 { return uint8((int(t)*a + int(u)*b) / (a + b)) }
	c.SetNRGBA(x, y, tone{R: part(top.R, under.R), G: part(top.G, under.G), B: part(top.B, under.B), A: uint8((a + b) / 255)})
}

func (c canvas) rect(x, y, w, h int, t tone) {
	for j := range h {
		for i := range w {
			c.dot(x+i, y+j, t)
		}
	}
}

// round is a rectangle without its corner pixels.
func (c canvas) round(x, y, w, h int, t tone) {
	c.rect(x+1, y, w-2, 1, t)
	c.rect(x, y+1, w, h-2, t)
	c.rect(x+1, y+h-1, w-2, 1, t)
}

// border is the edge of a rectangle.
func (c canvas) border(x, y, w, h int, t tone) {
	c.rect(x, y, w, 1, t)
	c.rect(x, y+h-1, w, 1, t)
	c.rect(x, y+1, 1, h-2, t)
	c.rect(x+w-1, y+1, 1, h-2, t)
}

func (c canvas) oval(x, y, w, h int, t tone) {
	for j := range h {
		for i := range w {
			dx, dy := (2*i+1-w)*h, (2*j+1-h)*w
			if dx*dx+dy*dy <= w*w*h*h {
				c.dot(x+i, y+j, t)
			}
		}
	}
}

// ring is the edge of an oval.
func (c canvas) ring(x, y, w, h int, t tone) {
	hole, whole := newCanvas(w, h), newCanvas(w, h)
	hole.oval(1, 1, w-2, h-2, white)
	whole.oval(0, 0, w, h, t)
	whole.each(func(i, j int) {
		if hole.NRGBAAt(i, j).A == 0 {
			c.dot(x+i, y+j, whole.NRGBAAt(i, j))
		}
	})
}

// line joins points given as x, y, x, y and so on.
func (c canvas) line(t tone, xy ...int) {
	for ; len(xy) >= 4; xy = xy[2:] {
		dx, dy := xy[2]-xy[0], xy[3]-xy[1]
		n := max(dx, -dx, dy, -dy, 1)
		for i := range n + 1 {
			c.dot((2*(xy[0]*n+dx*i)+n)/(2*n), (2*(xy[1]*n+dy*i)+n)/(2*n), t)
		}
	}
}

// panel is a flat surface lit from the top left.
func (c canvas) panel(x, y, w, h int, r ramp) {
	c.rect(x, y, w, h, r.shade)
	c.rect(x, y, w-1, h-1, r.light)
	c.rect(x+1, y+1, w-2, h-2, r.base)
}

// block is a box seen from the front and above: a top, then a front.
func (c canvas) block(x, y, w, top, front int, r ramp) {
	c.rect(x, y, w, top, r.light)
	c.rect(x, y+top, w, front, r.shade)
	c.rect(x, y+top+1, w-1, front-2, r.base)
}

// grid paints rows of letters, separated by white space. A full stop is clear.
func (c canvas) grid(x, y int, k inks, rows string) {
	for j, row := range strings.Fields(rows) {
		for i, letter := range row {
			t, known := k[letter]
			if !known && letter != '.' {
				panic(fmt.Sprintf("no colour for %q in the row %q", letter, row))
			}
			c.dot(x+i, y+j, t)
		}
	}
}

func (c canvas) paste(x, y int, top canvas) {
	for j := range top.Rect.Dy() {
		for i := range top.Rect.Dx() {
			c.dot(x+i, y+j, top.NRGBAAt(i, j))
		}
	}
}

// outlined paints something on a clear layer, rims it and lays it on c. The
// rim keeps a little of the colour that it touches.
func (c canvas) outlined(paint func(canvas)) {
	layer := newCanvas(c.Rect.Dx(), c.Rect.Dy())
	paint(layer)
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			if layer.NRGBAAt(x, y).A == 255 {
				continue
			}
			for _, d := range []image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
				if near := layer.NRGBAAt(x+d.X, y+d.Y); near.A == 255 {
					c.dot(x, y, mix(ink, near, 12))
					break
				}
			}
		}
	}
	c.paste(0, 0, layer)
}

// stamp paints a grid in the common letters, with a rim.
func (c canvas) stamp(x, y int, main ramp, rows string) {
	c.outlined(func(c canvas) { c.grid(x, y, common(main), rows) })
}

func (c canvas) mirrored() canvas {
	w := c.Rect.Dx()
	out := newCanvas(w, c.Rect.Dy())
	for y := range c.Rect.Dy() {
		for x := range w {
			out.SetNRGBA(w-1-x, y, c.NRGBAAt(x, y))
		}
	}
	return out
}

// scatter is a repeatable number below n that looks random across a picture.
func scatter(x, y, n int) int {
	h := uint32(x)*374761393 + uint32(y)*668265263 + 12345
	h = (h ^ h>>13) * 1274126177
	return int((h ^ h>>16) % uint32(n))
}
