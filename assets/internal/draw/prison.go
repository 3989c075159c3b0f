package main

func prisonPieces() []piece {
	return []piece{
		berth("bunk", bunk),
		loose("blanket_grey", 1, bunkBlanket),
		standing("bars", 1, func(c canvas) {
			c.rect(0, 30, tile, 2, shadow)
			ironBars(c, 0, 8, tile, 22)
		}),
		loose("barred_window", 1, func(c canvas) {
			c.mounted(2, 6, 12, 12, steel, func(c canvas) {
				c.glaze()
				for x := 1; x < 10; x += 3 {
					c.rect(x, 0, 1, 10, slate.dark)
				}
			})
		}).asWindow(),
		loose("tally", 1, func(c canvas) {
			chalk := inks{'x': slate.base}
			c.grid(3, 9, chalk, "x.x.x.x.. x.x.x.xxx x.xxxxx.. xxx.x.x.. x.x.x.x..")
			c.grid(5, 16, chalk, "x.x.x x.x.x x.x.x x.x.x")
		}),
		standing("hatch", 3, servingHatch).sized(3, 1).animated(4, 340, func(c canvas, frame int) { wisp(c, 10, 17, frame) }),
		standing("mess_table", 3, messTable),
		standing("guard_desk", 2, guardDesk).shining(2),
		loose("key", 1, hung(3, 15, yellow, keyGrid)),
		standing("weights", 2, func(c canvas) {
			c.grounded(2, 28, func(c canvas) {
				c.rect(3, 24, 26, 2, steel.base)
				for _, x := range []int{5, 23} {
					c.panel(x, 20, 4, 10, slate)
				}
			})
		}),
		loose("sign_prison", 4, signboard("PRISON", slate, white)),
	}
}

const keyGrid = ".443...... 43.3344443 3...322232 32.32..3.2 .222......"

// ironBars runs off both sides, so that neighbours join up.
func ironBars(c canvas, x, y, w, h int) {
	for i := 1; i < w; i += 4 {
		c.rect(x+i, y, 1, h, steel.base)
		c.rect(x+i+1, y, 1, h, slate.dark)
	}
	for _, rail := range []int{y, y + h - 3} {
		c.rect(x, rail, w, 1, steel.base)
		c.rect(x, rail+1, w, 1, slate.light)
		c.rect(x, rail+2, w, 1, ink)
	}
}

func bunk(c canvas) {
	c.outlined(func(c canvas) {
		c.grid(1, 2, common(steel), ".444444444443. 32222222222232 32..3..3..3.32 32..3..3..3.32 32..3..3..3.32 32..3..3..3.32")
		c.rect(1, 8, 14, 23, steel.shade)
		c.rect(2, 9, 12, 22, paper.shade)
		c.round(2, 10, 12, 7, paper.dark)
		c.round(2, 9, 12, 7, paper.base)
	})
}

func bunkBlanket(c canvas) {
	c.rect(0, 14, tile, 6, shadow)
	c.rect(0, 4, tile, 14, ink)
	c.rect(1, 4, 14, 10, denim.shade)
	c.rect(1, 4, 14, 2, paper.base)
	c.rect(1, 6, 14, 1, denim.dark)
	c.rect(1, 10, 14, 1, denim.light)
	c.rect(1, 12, 14, 1, denim.light)
	c.block(1, 14, 14, 1, 2, steel)
	c.grid(0, 18, common(steel), "#2#..........#2# .#............#.")
}

func servingHatch(c canvas) {
	c.mounted(2, 8, 44, 22, steel, func(c canvas) {
		c.rect(0, 0, 42, 20, mix(slate.dark, walnut.shade, 40))
		for y := 0; y < 6; y += 2 {
			c.rect(0, y, 42, 1, steel.base)
			c.rect(0, y+1, 42, 1, steel.dark)
		}
		c.grid(22, 7, common(steel), "2....2....2 2....2....2 2...333...2 33..333..323 33.......3.3")
	})
	c.grounded(0, 48, func(c canvas) {
		c.block(1, 28, 46, 8, 10, steel)
		for x := 3; x < 44; x += 15 {
			c.border(x, 38, 12, 6, steel.dark)
		}
	})
	c.stamp(5, 23, slate, ".44444444. 4OOYOOOYO3 .44444443. 4433333223 .43333322. .43333322. .43333322. ..222222..")
	c.stamp(20, 29, oak, ".34343. 3333332 .22222.")
	c.stamp(34, 27, paper, "******** .WWWWww. ******** .WWWWww. ..wwww..")
}

func messTable(c canvas) {
	c.grounded(0, 48, func(c canvas) {
		c.rect(3, 25, 2, 5, steel.dark)
		c.rect(43, 25, 2, 5, steel.dark)
		c.tabletop(1, 13, 46, 11, oak)
	})
	for _, x := range []int{4, 36} {
		c.lying(x, 16, steel, ".444444. 44OOOO43 .333332. ..2222..")
	}
	c.lying(21, 15, steel, "4nn4. 33333 3332.3 33223")
}

func guardDesk(c canvas) {
	c.grounded(0, 32, func(c canvas) {
		c.rect(2, 25, 3, 5, walnut.shade)
		c.rect(27, 25, 3, 5, walnut.shade)
		c.tabletop(1, 12, 30, 12, walnut)
	})
	c.lying(10, 15, paper, sheetGrid)
	c.stamp(2, 8, green, lampGrid)
}
