package main

func streetPieces() []piece {
	return []piece{
		standing("tree", 2, tree(green)).sized(3, 1),
		standing("bush", 1, func(c canvas) {
			c.grounded(1, 15, func(c canvas) { c.foliage(1, 19, 10, green); c.foliage(6, 20, 9, green); c.foliage(3, 16, 10, green) })
			c.grid(3, 19, common(pink), "...4..... ......... .......4. 4........ ......... ....4....")
		}),
		portable("football", paper, "..4kk4.. .444443. k44kk43k k4kkkk3k 444kk333 .k4433k. ..k33k.."),
		standing("fence", 1, fence),
		standing("hydrant", 1, func(c canvas) {
			c.grounded(3, 11, func(c canvas) {
				c.grid(4, 18, common(red), "...SS... ..4433.. .443332. .222222. S.4332.S SS4SS2Ss s.4ss2.s ..4332.. ..4332.. ..4332.. .443332.")
			})
		}),
		standing("street_lamp", 1, streetLamp).sized(3, 1).shining(5),
		standing("park_bench", 2, parkBench),
		standing("swing", 3, swing).sized(3, 1),
		standing("sandpit", 2, sandpit).sized(2, 2),
		standing("house", 6, house).sized(6, 5),
	}
}

// foliage is a round clump of leaves, lit from the top left.
func (c canvas) foliage(x, y, size int, leaves ramp) {
	clump := newCanvas(size, size)
	clump.oval(0, 0, size, size, white)
	clump.each(func(i, j int) {
		if clump.NRGBAAt(i, j).A == 0 {
			return
		}
		depth := (i+2*j)*100/(3*size) + scatter((x+i+j%2)/2, y+j, 22)
		c.dot(x+i, y+j, []tone{leaves.light, leaves.light, leaves.base, leaves.base, leaves.shade, leaves.dark}[min(depth/17, 5)])
	})
}

func tree(leaves ramp) func(canvas) {
	return func(c canvas) {
		c.oval(2, 37, 29, 11, shadow)
		c.outlined(func(c canvas) {
			c.rect(13, 28, 6, 15, walnut.base)
			c.rect(14, 35, 1, 7, walnut.light)
			c.rect(17, 28, 2, 15, walnut.shade)
			c.grid(11, 42, common(walnut), ".34333222. 33.3322.22")
			for _, clump := range [][3]int{{8, 18, 17}, {1, 15, 16}, {15, 15, 16}, {2, 7, 15}, {16, 7, 14}, {8, 1, 16}, {8, 11, 15}} {
				c.foliage(clump[0], clump[1], clump[2], leaves)
			}
		})
	}
}

// fence runs off both sides of its picture, so that neighbours join up.
func fence(c canvas) {
	c.rect(0, 27, tile, 3, shadow)
	c.outlined(func(c canvas) {
		c.rect(0, 20, tile, 1, paper.shade)
		c.rect(0, 25, tile, 1, paper.shade)
		for x := 2; x < tile; x += 8 {
			c.block(x, 17, 4, 1, 11, paper)
			c.rect(x+1, 16, 2, 1, white)
		}
	})
}

func streetLamp(c canvas) {
	c.grounded(3, 11, func(c canvas) {
		c.rect(7, 16, 2, 26, slate.base)
		c.rect(7, 16, 1, 26, slate.light)
		c.grid(5, 40, common(slate), ".4332. .4332. .4332. 443332 433322")
		c.grid(4, 6, common(yellow), "...KK... .KKKKkk. KKKKKkkk .44**44. .4****4. .44**44. .344443. ..3333.. ..KKkk.. ...Kk...")
	})
}

func parkBench(c canvas) { slattedSeat(c, 2, 28) }

func slattedSeat(c canvas, x, w int) {
	c.grounded(x-1, w+2, func(c canvas) {
		c.rect(x+2, 14, 2, 16, slate.base)
		c.rect(x+w-4, 14, 2, 16, slate.base)
		c.panel(x, 13, w, 3, oak)
		c.panel(x, 17, w, 3, oak)
		c.tabletop(x, 22, w, 4, oak)
	})
}

func swing(c canvas) {
	c.oval(4, 40, 42, 7, faded(shadow, 40))
	c.outlined(func(c canvas) {
		for d := range 2 {
			c.line(red.shade, 6+d, 12, 9+d, 39)
			c.line(red.shade, 40+d, 12, 37+d, 39)
			c.line(red.base, 6+d, 12, 2+d, 44)
			c.line(red.base, 40+d, 12, 44+d, 44)
		}
		c.panel(5, 10, 38, 3, yellow)
		c.panel(13, 35, 9, 3, blue)
		c.panel(26, 35, 9, 3, teal)
	})
	for _, x := range []int{14, 20, 27, 33} {
		for y := 14; y < 34; y++ {
			c.dot(x, y, []tone{steel.light, slate.base}[y%2])
		}
	}
}

func sandpit(c canvas) {
	c.grounded(1, 31, func(c canvas) {
		c.block(1, 6, 30, 21, 3, oak)
		c.rect(3, 8, 26, 17, mix(yellow.light, cream.base, 40))
		c.rect(3, 8, 26, 2, cream.dark)
		for i := range 14 {
			c.rect(4+scatter(i, 1, 23), 11+scatter(i, 2, 13), 2, 1, cream.shade)
		}
	})
	c.lying(7, 11, yellow, "...R.... ...nR... 3.333.3. 3333332. 333n332. 333n332.")
	c.lying(20, 18, blue, "44.... 433RRR 33....")
}

func house(c canvas) { houseOf(c, cream, red, orange, blue) }

// houseOf paints a house whose roof tiles are a mixture of two colours.
func houseOf(c canvas, walls, roof, ridge, door ramp) {
	c.rect(4, 88, 92, 8, shadow)
	c.outlined(func(c canvas) {
		c.rect(4, 56, 88, 38, walls.base)
		for y := 59; y < 90; y += 4 {
			c.rect(4, y, 88, 1, walls.shade)
		}
		c.panel(4, 90, 88, 4, steel)
		c.rect(4, 58, 88, 4, shadow)
	})
	c.outlined(func(c canvas) {
		for y := 18; y < 58; y++ {
			inset := 1 + (57-y)/4
			for x := inset; x < 96-inset; x++ {
				column := x + y/5%2*3
				t := mix(roof.shade, ridge.shade, 35+20*scatter(column/6, y/5, 3))
				if y%5 == 2 || column%6 == 0 && y%5 < 2 {
					t = mix(t, roof.dark, 60)
				}
				c.dot(x, y, t)
			}
		}
		c.panel(9, 16, 78, 3, ridge)
	})
	c.outlined(func(c canvas) {
		c.block(66, 10, 10, 4, 14, cream)
		c.rect(68, 11, 6, 2, slate.dark)
	})
	c.mounted(26, 28, 14, 14, paper, canvas.glaze)
	c.mounted(16, 68, 16, 26, paper, func(c canvas) {
		c.panel(0, 0, 14, 25, door)
		c.rect(3, 3, 8, 6, sky.base)
		c.border(3, 14, 8, 7, door.shade)
		c.rect(11, 11, 2, 2, yellow.base)
	})
	frontWindow(c, 38, 67)
	frontWindow(c, 65, 67)
}
