package main

func gardenPieces() []piece {
	blossom := ramp{pink.dark, pink.base, pink.light, mix(pink.light, white, 60)}
	pieces := []piece{
		standing("tree_blossom", 2, tree(blossom)).sized(3, 1),
		standing("tree_autumn", 2, tree(ramp{red.dark, orange.shade, orange.base, yellow.base})).sized(3, 1),
		standing("tree_apple", 2, appleTree).sized(3, 1),
		standing("pine", 2, pine).sized(3, 1),
		standing("hedge", 1, hedge),
		standing("hedge_side", 1, func(c canvas) {
			c.rect(4, 16, 12, tile, shadow)
			c.outlined(func(c canvas) { c.clipped(2, 10, 12, 16, 5) })
			c.clipped(2, 9, 12, 1, 0) // hides the rim, where it meets the one behind
		}),
		standing("fence_side", 1, func(c canvas) {
			c.rect(9, 16, 3, tile, shadow)
			c.outlined(func(c canvas) { c.rect(7, 8, 2, 20, paper.shade) })
			c.stamp(6, 9, paper, ".**. 4332 4332 4332 4332 2222")
			c.stamp(6, 17, paper, ".**. 4332 4332 4332 4332 4332 4332 4332 4332 4332 2222")
		}),
		loose("cat", 1, func(canvas) {}).animated(2, 700, func(c canvas, frame int) {
			c.round(2, 26, 12, 4, shadow)
			c.stamp(2, 19, orange, "3...3...... 43433...... 3#3#3...... 33*33...... .4*332..... .4*3232.... .433233.... .*3*222....")
			c.grid(9, 22, common(orange), []string{"...1. ..131 ..131 1131. 321.. 11...", "..... ..... ..... 11111 32331 11111"}[frame])
		}),
		standing("gate", 2, gate),
		standing("cabbages", 2, cabbages).sized(2, 2),
		standing("pond", 10, pond).sized(6, 6).animated(8, 450, ducks),
		seat("park_seat_left", "down", parkBench),
		seat("park_seat_right", "down", func(c canvas) {
			whole := newCanvas(2*tile, 2*tile)
			parkBench(whole)
			c.paste(-tile, 0, whole)
		}),
		seat("garden_seat", "down", func(c canvas) { slattedSeat(c, 1, 14) }),
	}
	for _, d := range []dye{{"red", red}, {"yellow", yellow}, {"purple", purple}} {
		pieces = append(pieces, standing("flowerbed_"+d.name, 3, func(c canvas) { flowerbed(c, d.ramp) }))
	}
	return pieces
}

func appleTree(c canvas) {
	tree(green)(c)
	for _, at := range [][2]int{{13, 5}, {6, 13}, {22, 11}, {14, 16}, {5, 23}, {24, 22}, {16, 27}} {
		c.grid(at[0], at[1], common(red), "43. 332 .2.")
	}
}

func pine(c canvas) {
	needles := []tone{mix(green.base, teal.base, 30), mix(green.shade, teal.shade, 30), green.dark}
	c.oval(3, 38, 27, 10, shadow)
	c.outlined(func(c canvas) {
		c.block(14, 36, 5, 0, 9, walnut)
		for tier := 3; tier >= 0; tier-- {
			for y := range 14 {
				half := 1 + y*(6+2*tier)/13 + tier/2
				for x := -half; x < half; x++ {
					if y < 13 || x&3 < 2 {
						c.dot(16+x, 1+tier*8+y, needles[min(max(x+y+scatter(x+20, y+tier, 6), 0)/8, 2)])
					}
				}
			}
		}
	})
}

// clipped is a block of leaves: a top, then a front.
func (c canvas) clipped(x, y, w, top, front int) {
	for j := range top + front {
		leaves := []tone{green.light, green.shade, green.base, mix(green.base, green.shade, 35), green.base}
		if j >= top {
			leaves = []tone{green.base, green.dark, green.shade, green.shade}
		}
		for i := range w {
			c.dot(x+i, y+j, leaves[scatter((x+i+j%2)/2, (y+j)%tile, len(leaves))])
		}
	}
}

// hedge runs off both sides of its picture, so that neighbours join up.
func hedge(c canvas) {
	c.rect(0, 28, tile, 4, shadow)
	c.outlined(func(c canvas) { c.clipped(0, 17, tile, 6, 6) })
}

func gate(c canvas) {
	c.rect(0, 27, 32, 3, shadow)
	c.outlined(func(c canvas) {
		c.rect(3, 20, 26, 1, teal.dark)
		c.rect(3, 25, 26, 1, teal.dark)
		for i, rise := range []int{0, 2, 3, 3, 2, 0} {
			c.block(5+4*i, 17-rise, 3, 1, 10+rise, teal)
		}
		c.block(0, 13, 4, 2, 14, paper)
		c.block(28, 13, 4, 2, 14, paper)
	})
}

// soil is a raised bed with a rim.
func (c canvas) soil(y, h int, rim ramp) {
	w := c.Rect.Dx()
	c.grounded(0, w, func(c canvas) {
		c.block(1, y, w-2, h, 3, rim)
		c.rect(3, y+1, w-6, h-3, walnut.shade)
	})
}

func cabbages(c canvas) {
	c.soil(3, 24, oak)
	for i := range 9 {
		plant := []string{".4443. 443*33 434432 333322 .2222.", ".4.4.. 3.43.3 .3332. ..OO.. ..Oo.."}[i/3%2]
		c.grid(5+i%3*8, 5+i/3*7, common(green), plant)
	}
}

func flowerbed(c canvas, petals ramp) {
	c.soil(16, 11, paper)
	for i := range 17 {
		row := i / 9
		c.grid(3+i%9*5+row*2-i%9/5, 12+row*6+scatter(i, 1, 2), common(petals), "4.4.. 44431 43321 .221. G.gG. GGgGg .gGg.")
	}
}

// ducks paddle to and fro.
func ducks(c canvas, frame int) {
	for i, at := range [][2]int{{58, 34}, {92, 52}, {48, 62}} {
		step := (frame + 3*i) % 8
		duck := newCanvas(13, 11)
		duck.oval(0, 6, 13, 5, faded(sky.light, 110))
		duck.stamp(1, 1, []ramp{paper, yellow, paper}[i], "......44.. .....44#OO 4....443.. 44444433.. 43223333.. .333332...")
		if step >= 4 {
			duck, step = duck.mirrored(), 8-step
		}
		c.paste(at[0]+2*step, at[1], duck)
	}
}
