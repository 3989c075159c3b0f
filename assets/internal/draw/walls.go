package main

import "image"

// wallTop paints the top of a wall. The bits of open say which neighbours are
// not wall tops, clockwise from north.
func wallTop(open int) func(canvas) {
	around := []image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
	rim := []tone{ink, mix(slate.light, paper.dark, 45), slate.light, slate.dark, slate.shade}
	return func(c canvas) {
		c.each(func(x, y int) {
			depth := len(rim) - 1
			for bit, d := range around {
				if open>>bit&1 == 1 {
					depth = min(depth, max([]int{x, 0, tile - 1 - x}[d.X+1], []int{y, 0, tile - 1 - y}[d.Y+1]))
				}
			}
			c.dot(x, y, rim[depth])
		})
	}
}

// finishWall adds the shade under the ceiling and the skirting board.
func finishWall(c canvas, skirting ramp) {
	c.rect(0, 0, tile, 1, shadow)
	c.rect(0, 0, tile, 3, faded(shadow, 28))
	c.rect(0, 28, tile, 1, skirting.light)
	c.rect(0, 29, tile, 2, skirting.shade)
	c.rect(0, 31, tile, 1, mix(skirting.dark, ink, 50))
}

func plasterWall(c canvas) {
	c.rect(0, 0, tile, 20, cream.base)
	c.rect(0, 20, tile, 8, mix(teal.shade, denim.light, 50))
	for x := 0; x < tile; x += 4 {
		c.rect(x, 21, 1, 7, faded(shadow, 26))
	}
	c.rect(0, 19, tile, 1, white)
	c.rect(0, 20, tile, 1, shadow)
	finishWall(c, paper)
}

func schoolWall(c canvas) {
	c.rect(0, 0, tile, 20, mix(yellow.light, cream.base, 55))
	c.rect(0, 20, tile, 8, sage.base)
	for x := 0; x < tile; x += 4 {
		c.rect(x, 21, 1, 7, sage.shade)
	}
	c.rect(0, 19, tile, 1, oak.light)
	c.rect(0, 20, tile, 1, oak.shade)
	finishWall(c, oak)
}

func tiledWall(c canvas) {
	c.rect(0, 0, tile, 13, mix(yellow.light, cream.base, 50))
	c.rect(0, 13, tile, 15, mix(teal.light, white, 70))
	for i := range 16 {
		c.rect(i%4*4, 14+i/4*4, 3, 3, mix(teal.light, white, 20+i%3*10))
	}
	c.rect(0, 12, tile, 1, teal.base)
	finishWall(c, teal)
}

func stripedWall(c canvas) {
	c.rect(0, 0, tile, 28, mix(orange.light, cream.base, 55))
	for x := 0; x < tile; x += 8 {
		c.rect(x+2, 0, 4, 20, mix(orange.light, cream.base, 85))
	}
	c.rect(0, 20, tile, 8, mix(oak.base, oak.shade, 40))
	c.border(2, 22, 12, 5, oak.shade)
	c.rect(0, 19, tile, 1, oak.light)
	c.rect(0, 20, tile, 1, oak.dark)
	finishWall(c, oak)
}

func paperedWall(ground, sprig tone) func(canvas) {
	return func(c canvas) {
		c.rect(0, 0, tile, 21, ground)
		for i := range 4 {
			c.grid(i%2*8+i/2*4, 5+i/2*7, inks{'x': mix(ground, sprig, 55)}, ".x. x.x .x.")
		}
		c.panel(0, 21, tile, 7, paper)
		c.rect(0, 20, tile, 1, paper.dark)
		finishWall(c, paper)
	}
}

func panelledWall(c canvas) {
	c.rect(0, 0, tile, 18, mix(green.dark, sage.shade, 45))
	for i := range 4 {
		c.grid(i%2*8+i/2*4, 4+i/2*7, inks{'x': sage.shade}, ".x. xxx .x.")
	}
	c.rect(0, 18, tile, 10, walnut.shade)
	c.panel(2, 20, 12, 7, walnut)
	c.rect(0, 17, tile, 1, walnut.light)
	finishWall(c, walnut)
}

func slattedWall(c canvas) {
	c.rect(0, 0, tile, 28, mix(oak.shade, cream.dark, 50))
	for x := 0; x < tile; x += 4 {
		c.rect(x, 0, 3, 28, mix(oak.base, cream.base, 50))
		c.rect(x, 0, 1, 28, mix(oak.light, cream.base, 50))
	}
	finishWall(c, sage)
}

func brickWall(c canvas) {
	c.each(func(x, y int) {
		brickX := (x + y/4%2*4) % tile
		t := mix(mix(orange.shade, red.shade, 35), cream.dark, 22+12*scatter(brickX/8, y/4, 3))
		if brickX%8 == 7 || y%4 == 3 {
			t = mix(t, cream.shade, 50)
		}
		c.dot(x, y, t)
	})
	finishWall(c, walnut)
}

// jamb ends a wall's face at a doorway.
func jamb(c canvas, post, edge int) {
	c.rect(post, 0, 1, 32, oak.light)
	c.rect(post+1, 0, 1, 32, oak.shade)
	c.rect(edge, 0, 1, 32, ink)
}
