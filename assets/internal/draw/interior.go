package main

import "fmt"

func interiorPatches() []patch {
	patches := []patch{
		{"carpet", 2, 2, false, carpet},
		{"checker", 2, 2, false, checker},
		{"stone", 2, 2, false, stone},
		{"parquet", 2, 2, false, parquet},
		{"green_carpet", 2, 2, false, greenCarpet},
		{"planks", 2, 2, false, planks},
		{"blue_tiles", 2, 2, false, blueTiles},
		{"terracotta", 2, 2, false, terracotta},
		{"mat", 2, 1, false, doormat},
		{"shadow_top", 1, 1, false, func(c canvas) { wallShadow(c, 4, 0) }},
		{"shadow_left", 1, 1, false, func(c canvas) { wallShadow(c, 0, 3) }},
		{"rug_red", 3, 3, false, rug(red, yellow)},
		{"rug_teal", 3, 3, false, rug(teal, cream)},
		{"rug_sage", 3, 3, false, rug(sage, cream)},
		{"sunlight", 3, 2, false, sunlight},
		{"shadow_corner", 1, 1, false, func(c canvas) { wallShadow(c, 4, 3) }},
		{"wall_plaster", 1, 2, true, plasterWall},
		{"wall_tiled", 1, 2, true, tiledWall},
		{"wall_striped", 1, 2, true, stripedWall},
		{"wall_panelled", 1, 2, true, panelledWall},
		{"wall_slatted", 1, 2, true, slattedWall},
		{"wall_brick", 1, 2, true, brickWall},
		{"wall_school", 1, 2, true, schoolWall},
		{"wall_rose", 1, 2, true, paperedWall(mix(pink.light, cream.base, 45), pink.shade)},
		{"wall_blue", 1, 2, true, paperedWall(mix(sky.base, denim.light, 50), white)},
		{"jamb_left", 1, 2, false, func(c canvas) { jamb(c, 1, 0) }},
		{"jamb_right", 1, 2, false, func(c canvas) { jamb(c, 13, 15) }},
		{"jamb_both", 1, 2, false, func(c canvas) { jamb(c, 1, 0); jamb(c, 13, 15) }},
		{"sill_across", 1, 1, false, func(c canvas) { c.panel(-1, 12, 18, 4, oak) }},
		{"sill_left", 1, 1, false, func(c canvas) { c.panel(0, -1, 3, 18, oak) }},
		{"sill_right", 1, 1, false, func(c canvas) { c.panel(13, -1, 3, 18, oak) }},
	}
	for open := range 256 {
		// An open side hides the two corners next to it, which leaves 47 shapes.
		sides := open & 0b01010101
		if open&(sides<<1|sides>>1|sides<<7) == 0 {
			patches = append(patches, patch{fmt.Sprint("wall_top", open), 1, 1, true, wallTop(open)})
		}
	}
	return patches
}

// each calls paint for every pixel.
func (c canvas) each(paint func(x, y int)) {
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			paint(x, y)
		}
	}
}

func carpet(c canvas) {
	c.each(func(x, y int) {
		t, along, across := mix(denim.base, denim.light, 22), x, y
		if (x/tile+y/tile)%2 == 1 {
			t, along, across = mix(denim.base, denim.light, 8), y, x
		}
		if across%2 == 0 && scatter(along/3, across, 3) == 0 {
			t = mix(t, denim.shade, 22)
		}
		c.dot(x, y, t)
	})
}

func checker(c canvas) {
	c.each(func(x, y int) {
		t := cream.light
		if (x/8+y/8)%2 == 1 {
			t = mix(cream.base, orange.base, 14)
		}
		if x%8 == 7 || y%8 == 7 {
			t = mix(t, cream.shade, 30)
		}
		c.dot(x, y, t)
	})
}

func stone(c canvas) {
	c.each(func(x, y int) {
		slabX := (x + y/8%2*8) % 32
		t := mix(mix(cream.shade, paper.dark, 35), cream.base, 10+12*scatter(slabX/16, y/8, 3))
		switch {
		case slabX%16 == 15 || y%8 == 7:
			t = mix(t, cream.dark, 60)
		case y%8 == 0 || scatter(x, y, 29) == 0:
			t = mix(t, cream.light, 25)
		}
		c.dot(x, y, t)
	})
}

func parquet(c canvas) {
	c.each(func(x, y int) {
		along, across := x, y
		if (x/8+y/8)%2 == 1 {
			along, across = y, x
		}
		t := mix(walnut.light, oak.shade, 25*scatter(along/8, across/4, 4))
		if across%4 == 3 || along%8 == 7 {
			t = mix(t, walnut.base, 50)
		}
		c.dot(x, y, t)
	})
}

func greenCarpet(c canvas) {
	c.each(func(x, y int) {
		t := mix(sage.base, sage.shade, 25)
		switch {
		case x%16 == 8 && y%16 == 0 || x%16 == 0 && y%16 == 8:
			t = mix(t, sage.light, 55)
		case (x+y)%16 == 0 || (x-y+32)%16 == 0:
			t = mix(t, sage.shade, 45)
		case scatter(x, y, 9) == 0:
			t = mix(t, sage.light, 12)
		}
		c.dot(x, y, t)
	})
}

func planks(c canvas) {
	c.each(func(x, y int) {
		row := y / 4
		t := mix(mix(oak.base, cream.shade, 45), oak.light, 14*scatter(row, 1, 4))
		switch {
		case y%4 == 3 || x == row*13%32:
			t = mix(t, oak.shade, 42)
		case scatter(x/4, y, 7) == 0:
			t = mix(t, oak.shade, 14)
		}
		c.dot(x, y, t)
	})
}

func blueTiles(c canvas) {
	c.each(func(x, y int) {
		t := mix(sky.base, denim.light, 25+20*scatter(x/4, y/4, 3))
		if x%4 == 3 || y%4 == 3 {
			t = mix(sky.light, denim.light, 35)
		}
		c.dot(x, y, t)
	})
}

func terracotta(c canvas) {
	c.each(func(x, y int) {
		t := mix(mix(orange.base, oak.shade, 55), cream.shade, 34+9*scatter(x/8, y/8, 3))
		switch {
		case x%8 == 7 || y%8 == 7:
			t = mix(t, oak.dark, 24)
		case y%8 == 0 || scatter(x, y, 31) == 0:
			t = mix(t, cream.light, 18)
		}
		c.dot(x, y, t)
	})
}

// rug paints nine tiles, of which the middle row and column repeat.
func rug(wool, trim ramp) func(canvas) {
	return func(c canvas) {
		c.rect(3, 4, 43, 42, shadow)
		for y := 4; y < 45; y += 2 {
			c.rect(0, y, 48, 1, cream.base)
		}
		c.rect(2, 3, 44, 42, wool.dark)
		c.rect(3, 4, 42, 40, wool.shade)
		c.border(4, 5, 40, 38, mix(trim.shade, wool.shade, 20))
		c.border(8, 9, 32, 30, wool.dark)
		for i := 8; i < 40; i += 4 {
			c.rect(i+1, 7, 2, 1, wool.light)
			c.rect(i+1, 40, 2, 1, wool.light)
			c.rect(6, i+1, 1, 2, wool.light)
			c.rect(41, i+1, 1, 2, wool.light)
		}
		motif := inks{'a': mix(wool.shade, wool.base, 70), 'b': mix(trim.shade, wool.shade, 45)}
		for i := range 16 {
			if x, y := i%4, i/4; (x+y)%2 == 0 {
				c.grid(9+x*8, 10+y*8-y/3, motif, "..a.. .a.a. a.b.a .a.a. ..a..")
			}
		}
	}
}

func doormat(c canvas) {
	c.round(3, 2, 26, 12, red.dark)
	c.border(5, 4, 22, 8, orange.shade)
	for x := 8; x < 24; x += 3 {
		c.rect(x, 6, 1, 4, red.shade)
	}
}

// sunlight is what two panes throw on the floor below a window.
func sunlight(c canvas) {
	for y := 4; y < 28; y++ {
		if y == 13 || y == 14 {
			continue
		}
		beam := faded(sunbeam, sunbeam.A+32-uint8(2*y))
		c.rect(2+y/2, y, 12, 1, beam)
		c.rect(16+y/2, y, 12, 1, beam)
	}
}

func wallShadow(c canvas, top, left int) {
	c.each(func(x, y int) {
		switch {
		case y < top-2 || x < left-1:
			c.dot(x, y, shadow)
		case y < top || x < left:
			c.dot(x, y, faded(shadow, shadow.A/2))
		}
	})
}
