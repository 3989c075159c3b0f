package main

func machines() []piece {
	return []piece{
		standing("printer", 2, printer).animated(2, 900, func(c canvas, frame int) {
			c.dot(25, 15, []tone{green.light, green.shade}[frame])
		}),
		standing("water_cooler", 1, waterCooler).animated(6, 260, func(c canvas, frame int) {
			if frame < 3 {
				c.dot(8+frame%2, 10-frame*2, white)
				c.dot(9-frame%2*2, 11-frame, sky.light)
			}
		}),
		standing("vending_machine", 2, vendingMachine).sized(3, 1).animated(2, 800, func(c canvas, frame int) {
			c.rect(24, 21, 3, 2, []tone{green.light, teal.base}[frame])
		}),
	}
}

func printer(c canvas) {
	c.grounded(4, 27, func(c canvas) {
		c.rect(7, 29, 2, 1, slate.base)
		c.rect(24, 29, 2, 1, slate.base)
		c.block(6, 9, 22, 8, 12, paper)
		c.panel(8, 9, 18, 4, slate)
		c.rect(11, 3, 11, 7, steel.dark)
		c.grid(12, 2, common(paper), "********* ********* ********* ********* ********* ********* WWWWWWWWW wwwwwwwww")
		c.rect(18, 14, 9, 3, slate.shade)
		c.rect(19, 15, 4, 1, sky.base)
		c.rect(8, 18, 16, 3, slate.dark)
		c.rect(6, 24, 22, 1, paper.dark)
		c.rect(6, 25, 22, 4, steel.base)
		c.rect(14, 26, 6, 1, steel.dark)
		c.grid(1, 15, common(steel), "***.. 2**** .2222")
	})
	c.lying(11, 19, paper, "WWWWWWWWW **bbbbb** ********* **sss**** *********")
}

func waterCooler(c canvas) {
	c.grounded(2, 13, func(c canvas) {
		c.block(3, 13, 10, 3, 14, paper)
		c.grid(4, 2, common(sky), `
			.444444.
			44444443
			3*333332
			3*333322
			11111111
			2*222221
			2*222221
			11111111
			23222221
			.222221.
			..1111..
			...BB...`)
		c.grid(5, 18, common(steel), "RRkkBB kkkkkk kk**kk kk**kk 222222")
		c.rect(5, 25, 6, 1, paper.shade)
		c.rect(5, 27, 6, 1, paper.shade)
	})
}

func vendingMachine(c canvas) {
	c.grounded(2, 30, func(c canvas) {
		c.block(3, 8, 26, 4, 34, red)
		c.grid(6, 14, common(red), "*YY*.***.*.**.*Y*..YY *YY*.*.*.*.*..***..YY")
		c.rect(5, 18, 17, 20, slate.dark)
		c.rect(6, 19, 15, 18, navy.light)
		snacks := []ramp{yellow, green, pink, sky, orange, purple, paper}
		for i := range 12 {
			x, y := 6+i%4*4, 20+i/4*6
			c.grid(x, y, common(snacks[i*3%7]), "444 3*3 333 222")
			c.rect(x, y+4, 3, 1, steel.light)
		}
		c.line(faded(white, 70), 7, 28, 16, 19)
		c.line(faded(white, 70), 7, 31, 19, 19)
		c.rect(23, 19, 5, 14, slate.shade)
		c.grid(24, 25, common(steel), "4.4 ... 4.4 ... 4.4 ... YYY")
		c.rect(6, 40, 15, 4, slate.dark)
		c.rect(7, 40, 13, 2, steel.shade)
		c.rect(24, 40, 3, 2, slate.dark)
	})
}
