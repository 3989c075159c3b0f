package main

func homePieces() []piece {
	pieces := []piece{
		berth("bed", bed),
		standing("nightstand", 1, func(c canvas) {
			c.grounded(2, 13, func(c canvas) { c.block(3, 15, 10, 5, 9, oak) })
			c.grid(4, 22, common(oak), "11111111 ........ ...YY... ........ 11111111")
			c.stamp(5, 8, yellow, ".4444. .4*43. 444433 333333 ..n... ..n... ..n... .nNn..")
		}),
		standing("wardrobe", 2, wardrobe).sized(3, 1),
		standing("fireplace", 2, fireplace).sized(3, 1).animated(3, 260, kilnGlow).shining(2),
		standing("vase", 1, vase),
		standing("round_table", 1, roundTable),
		standing("reading_desk", 2, readingDesk),
	}
	for _, d := range []dye{{"red", red}, {"blue", blue}, {"green", green}} {
		pieces = append(pieces, seat("armchair_"+d.name, "down", func(c canvas) { armchair(c, d.ramp) }))
	}
	// A blanket goes in the cell below its bed, to cover the sleeper.
	for i, d := range []dye{{"red", red}, {"blue", blue}, {"yellow", yellow}, {"green", green}, {"purple", purple}, {"pink", pink}, {"teal", teal}} {
		pieces = append(pieces, loose("blanket_"+d.name, 1, func(c canvas) { blanket(c, d.ramp, i) }))
	}
	return pieces
}

// dye is a colour that a piece comes in.
type dye struct {
	name string
	ramp
}

func bed(c canvas) {
	c.outlined(func(c canvas) {
		c.round(1, 2, 14, 8, walnut.base)
		c.rect(3, 2, 10, 1, walnut.light)
		c.rect(3, 4, 10, 3, walnut.shade)
		c.rect(1, 8, 14, 23, paper.shade)
		c.rect(2, 9, 12, 22, paper.base)
		c.round(2, 10, 12, 7, paper.dark)
		c.round(2, 9, 12, 7, white)
		c.rect(5, 12, 6, 1, paper.base)
	})
}

func blanket(c canvas, wool ramp, weave int) {
	c.rect(0, 14, tile, 6, shadow)
	c.rect(0, 4, tile, 14, mix(ink, wool.dark, 20))
	c.rect(1, 4, 14, 10, wool.base)
	for _, at := range [][2]int{{2, 7}, {6, 7}, {10, 7}, {4, 10}, {8, 10}, {12, 10}} {
		c.grid(at[0], at[1], common(wool), []string{"44 44", ".4. 4.4", "4. .2"}[weave%3])
	}
	c.rect(14, 6, 1, 8, wool.shade)
	c.rect(1, 4, 14, 2, white)
	c.rect(1, 6, 14, 1, wool.shade)
	c.block(1, 14, 14, 1, 2, walnut)
	c.grid(0, 18, common(walnut), "#2#..........#2# .#............#.")
}

func armchair(c canvas, cloth ramp) {
	c.grounded(0, 16, func(c canvas) {
		c.grid(1, 11, common(cloth), `
			...44444444...
			..4433333332..
			..433W33W332..
			..4333WW3332..
			..4333333332..
			..4323333232..
			..4333333332..
			..4333223332..
			44.33333332.44
			43122222222143
			43144444444143
			43143333333143
			43143333333143
			33144444444133
			22122222222122
			22122222222122
			22111111111122
			.nn........nn.`)
	})
}

func wardrobe(c canvas) {
	c.grounded(0, 32, func(c canvas) {
		c.block(2, 13, 28, 3, 29, oak)
		c.rect(1, 15, 30, 2, oak.light)
		for _, x := range []int{4, 17} {
			c.border(x, 19, 11, 18, oak.dark)
			c.panel(x+2, 21, 7, 14, oak)
		}
		c.border(4, 38, 24, 5, oak.dark)
		c.grid(13, 27, common(yellow), "4....4 2....2")
		c.rect(14, 40, 4, 1, yellow.light)
	})
	c.stamp(6, 8, red, "...kkkk... ..k....k.. 4444444444 33Y3333Y32 33Y3333Y32 2222222222")
}

func fireplace(c canvas) {
	c.grounded(0, 32, func(c canvas) {
		c.rect(7, 1, 18, 20, cream.shade)
		c.rect(7, 1, 16, 20, cream.base)
		for y := 22; y < 42; y++ {
			for x := 3; x < 29; x++ {
				t := mix(red.shade, orange.shade, 25*scatter((x+y/3%2*3)/6, y/3, 4))
				if (x+y/3%2*3)%6 == 0 || y%3 == 0 {
					t = mix(t, cream.shade, 45)
				}
				c.dot(x, y, t)
			}
		}
		c.block(1, 18, 30, 2, 3, walnut)
		c.round(9, 28, 14, 14, ink)
		c.block(2, 42, 28, 2, 2, steel)
		c.rect(11, 41, 10, 1, walnut.light)
	})
	c.stamp(12, 12, walnut, "..4444.. .4****3. .4*#**3. .4*##*3. 44****33 22222222")
	c.stamp(3, 12, yellow, "O 4 * * * 3")
	c.stamp(28, 12, yellow, "O 4 * * * 3")
}

func vase(c canvas) {
	c.grounded(2, 13, func(c canvas) {
		c.grid(3, 21, common(walnut), "4444444444 4444444444 2222222222 ....32.... ....32.... ....32.... ...3322... ..33..22.. .33....22.")
	})
	c.stamp(3, 3, blue, `
		.P...Y..R.
		PpP.YyYRrR
		.Pg..Y.gR.
		..Gg.g.G..
		...GggG...
		..******..
		...*33w...
		...**Ww...
		..**33Ww..
		.**3**3Ww.
		.*3*33*3w.
		.**3**3Ww.
		.***33*Ww.
		..****Ww..
		..333322..
		...**Ww...
		...*WWw...
		..333222..`)
}

func roundTable(c canvas) {
	c.grounded(2, 13, func(c canvas) {
		c.grid(4, 25, common(slate), "...43... ...43... ...43... ..4333.. 44333322")
		c.oval(1, 16, 14, 10, red.shade)
		c.oval(1, 14, 14, 10, white)
	})
	c.lying(3, 17, teal, "3nn3. 33333 3222.")
	c.stamp(10, 13, sky, "R.Y .g. .4. 432 322")
}

func readingDesk(c canvas) {
	c.grounded(0, 32, func(c canvas) {
		c.rect(2, 25, 3, 5, walnut.shade)
		c.rect(27, 25, 3, 5, walnut.shade)
		c.tabletop(1, 12, 30, 12, walnut)
		c.rect(3, 14, 26, 8, green.shade)
	})
	c.lying(3, 14, red, "****w**** *ss*w*ss* ****w**** *ss*w*s** 333323333")
	c.lying(20, 15, blue, "****w**** *ss*w*ss* *s**w**** 333323333")
	c.stamp(13, 10, green, ".4444. 433332 YYYYYY ..yy.. ..yy.. ..yy.. .YYyy.")
}
