package main

func outdoorPatches() []patch {
	return []patch{
		{"grass", 2, 2, false, grass},
		{"closed_grass", 2, 2, true, grass}, // for corners that trees shut off
		{"paving", 2, 2, false, paving},
		{"asphalt", 2, 2, false, asphalt},
		{"hopscotch", 4, 2, false, hopscotch},
		{"facade_brick", 1, 2, true, brickFacade(ramp{oak.dark, orange.shade, mix(orange.shade, oak.base, 60), cream.shade})},
		{"facade_red", 1, 2, true, brickFacade(ramp{red.dark, red.shade, mix(red.shade, orange.shade, 50), mix(red.dark, cream.dark, 45)})},
		{"facade_stone", 1, 2, true, brickFacade(ramp{steel.dark, steel.base, mix(steel.base, cream.base, 50), steel.shade})},
		{"facade_boards", 1, 2, true, boardFacade},
		{"playground", 3, 3, false, playground},
		{"road_line", 1, 1, false, func(c canvas) { c.rect(3, 8, 10, 1, faded(cream.light, 210)) }},
		{"crossing", 1, 1, false, func(c canvas) {
			c.rect(0, 3, tile, 4, faded(paper.base, 215))
			c.rect(0, 11, tile, 4, faded(paper.base, 215))
		}},
		{"flowers", 1, 1, false, flowers},
		{"kerb_top", 1, 1, false, func(c canvas) { c.rect(0, 0, tile, 5, shadow); c.block(0, -1, tile+1, 2, 2, paper) }},
		{"kerb_left", 1, 1, false, func(c canvas) { c.rect(0, 0, 3, tile, shadow); c.panel(0, -1, 2, tile+2, paper) }},
		{"kerb_right", 1, 1, false, func(c canvas) { c.panel(14, -1, 2, tile+2, paper) }},
		{"facade_cream", 1, 2, true, plasterFacade(cream.base)},
		{"facade_pink", 1, 2, true, plasterFacade(mix(pink.base, cream.base, 50))},
		{"facade_blue", 1, 2, true, plasterFacade(mix(blue.light, cream.base, 25))},
		{"facade_yellow", 1, 2, true, plasterFacade(mix(yellow.base, cream.base, 40))},
		{"picnic", 2, 2, false, picnic},
		{"kerb_bottom", 1, 1, false, func(c canvas) { c.panel(-1, 14, tile+2, 2, paper) }},
		{"crossing_down", 1, 1, false, func(c canvas) {
			c.rect(2, 0, 4, tile, faded(paper.base, 215))
			c.rect(10, 0, 4, tile, faded(paper.base, 215))
		}},
		{"verge_across", 1, 2, false, verge},
		{"verge_down", 2, 1, false, verge},
		{"gravel", 2, 2, false, gravel},
		{"cobbles", 2, 2, false, cobbles},
		{"mosaic", 3, 3, false, mosaic},
	}
}

var turf = mix(mix(green.base, green.light, 35), sage.base, 40)

func grass(c canvas) {
	c.rect(0, 0, 2*tile, 2*tile, turf)
	blades := inks{'d': mix(turf, green.shade, 40), 'l': mix(turf, yellow.light, 24)}
	for i := range 16 {
		c.grid(i%4*8+scatter(i, 1, 6), i/4*8+scatter(i, 2, 6), blades, []string{"d.d .d.", "l.. l.l", "..l d.d", "l"}[scatter(i, 3, 4)])
	}
}

func paving(c canvas) {
	c.each(func(x, y int) {
		t := mix(mix(paper.shade, steel.base, 25), paper.dark, 12+9*scatter(x/8, y/8, 3))
		switch {
		case x%8 == 7 || y%8 == 7:
			t = mix(t, steel.dark, 24)
		case scatter(x, y, 23) == 0:
			t = mix(t, white, 20)
		}
		c.dot(x, y, t)
	})
}

func asphalt(c canvas) {
	c.each(func(x, y int) {
		c.dot(x, y, mix(slate.base, slate.light, []int{25, 65, 45}[min(scatter(x, y, 14), 2)]))
	})
}

// playground is nine tiles, like a rug.
func playground(c canvas) {
	clay := mix(orange.base, cream.dark, 60)
	c.round(0, 0, 48, 48, cream.shade)
	c.round(2, 2, 44, 44, clay)
	c.rect(3, 2, 42, 1, faded(shadow, 40))
	c.each(func(x, y int) {
		if scatter(x, y, 13) == 0 && c.NRGBAAt(x, y) == clay {
			c.dot(x, y, mix(clay, []tone{cream.base, oak.dark}[(x+y)%2], 18))
		}
	})
	c.border(5, 6, 38, 37, faded(white, 130))
}

func hopscotch(c canvas) {
	for i, at := range [][2]int{{4, 10}, {14, 10}, {24, 10}, {34, 5}, {34, 15}, {44, 10}} {
		c.rect(at[0], at[1], 11, 11, faded([]ramp{pink, sky, yellow}[i%3].base, 110))
		c.border(at[0], at[1], 11, 11, faded(white, 210))
	}
	for i, number := range "123" {
		c.write(8+10*i, 13, 1, white, string(number))
	}
}

func flowers(c canvas) {
	for i, at := range [][2]int{{1, 2}, {9, 0}, {5, 9}, {12, 7}} {
		c.grid(at[0], at[1], common([]ramp{pink, paper, yellow, red}[i]), ".4. 4Y3 .3. .gG .g.")
	}
}

// brickFacade takes its mortar from the ramp's highlight.
func brickFacade(brick ramp) func(canvas) {
	return func(c canvas) {
		c.each(func(x, y int) {
			brickX := (x + y/4%2*4) % tile
			t := mix(brick.shade, brick.base, 45*scatter(brickX/8, y/4, 3))
			if brickX%8 == 7 || y%4 == 3 {
				t = mix(t, brick.light, 65)
			}
			c.dot(x, y, t)
		})
		finishFacade(c)
	}
}

func boardFacade(c canvas) {
	for y := 0; y < 28; y += 4 {
		c.rect(0, y, tile, 4, mix(teal.shade, sage.base, 55))
		c.rect(0, y, tile, 1, mix(teal.base, sage.light, 65))
		c.rect(0, y+3, tile, 1, mix(teal.dark, sage.shade, 55))
	}
	finishFacade(c)
}

func plasterFacade(paint tone) func(canvas) {
	return func(c canvas) {
		c.each(func(x, y int) { c.dot(x, y, mix(paint, oak.dark, []int{12, 6, 0}[min(scatter(x/2, y, 14), 2)])) })
		c.rect(0, 23, tile, 4, faded(shadow, 24))
		finishFacade(c)
	}
}

// finishFacade adds the cornice and the plinth.
func finishFacade(c canvas) {
	c.rect(0, 0, tile, 4, shadow)
	c.rect(0, 0, tile, 2, cream.base)
	c.panel(0, 27, tile, 4, ramp{shade: steel.dark, base: steel.shade, light: steel.base})
	c.rect(0, 31, tile, 1, slate.dark)
}
