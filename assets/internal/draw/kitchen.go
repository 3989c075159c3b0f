package main

func kitchenPieces() []piece {
	return []piece{
		standing("counter_mugs", 1, func(c canvas) {
			counter(c)
			c.stamp(3, 11, teal, "..YY...... ..YYy..... .......... *****..333 ****.*.333 WWWW...222")
		}),
		standing("counter_microwave", 1, func(c canvas) {
			counter(c)
			c.stamp(1, 9, paper, "44444444444444 44444444444444 3kkkkkkkkk3GG3 3kKKsKKKKk3333 3kKsKKKKKk3ss3 3kKKKKKKKk3333 3kkkkkkkkk3ss3 22222222222222")
		}),
		standing("counter_cake", 1, func(c canvas) {
			counter(c)
			c.stamp(4, 12, pink, "...R.... .444444. .333333. .AAAAAA. .aaaaaa. ********")
		}),
		standing("counter_bread", 1, func(c canvas) {
			counter(c)
			c.stamp(4, 11, steel, ".AAA.AA. .aaa.aa. 44444444 3333333k 33333332 22222222")
		}),
		standing("coffee_machine", 1, coffeeMachine).animated(4, 300, func(c canvas, frame int) { wisp(c, 7, 10, frame) }),
		standing("sink", 2, sink),
		standing("stove", 1, stove).animated(4, 340, func(c canvas, frame int) { wisp(c, 5, 4, frame) }),
		standing("fridge", 1, fridge).sized(3, 1),
		standing("table", 3, diningTable).sized(3, 2),
	}
}

// counter runs off both sides of its picture, so that neighbours join up.
func counter(c canvas) {
	w := c.Rect.Dx()
	c.rect(0, 11, w, 1, walnut.dark)
	c.rect(0, 12, w, 8, mix(oak.light, cream.light, 35))
	c.rect(0, 20, w, 1, oak.shade)
	c.rect(0, 21, w, 9, teal.dark)
	for x := 0; x < w; x += 8 {
		c.panel(x, 22, 8, 8, teal)
		c.rect(x+5-x/8%2*3, 24, 1, 2, yellow.light)
	}
	c.rect(0, 30, w, 1, ink)
	c.rect(0, 31, w, 1, shadow)
}

func wisp(c canvas, x, y, frame int) {
	for i := range 4 {
		c.dot(x+(i+frame)/2%2, y+i, faded(white, uint8(90+40*i)))
	}
}

func coffeeMachine(c canvas) {
	counter(c)
	c.stamp(2, 2, red, `
		.ssss.......
		.nNNn..**...
		444444444444
		333333333332
		3SSSSSSSSSS2
		3SkkS*SGSYS2
		3ssssssssss2
		32kkkSSkkk22
		32kkkkkkkk22
		32kkkkkkkk22
		32kkkkkkkk22
		32kkkkkkkk22
		32kk*nn*kk22
		32kk******22
		32kk****k*22
		SSSSSWWSSSSS
		ssssssssssss`)
}

func sink(c canvas) {
	counter(c)
	c.round(3, 13, 18, 7, steel.dark)
	c.rect(4, 14, 16, 5, steel.light)
	c.rect(5, 14, 14, 2, steel.shade)
	c.rect(5, 16, 14, 2, sky.shade)
	c.grid(7, 16, common(sky), "**...3..*. *...33.***")
	c.stamp(10, 7, steel, ".4443 .3..3 .3..2 .3... .3... R3B..")
	c.stamp(23, 11, sky, "*.3.*. *3*3*3 *3*3*3 W2W2W2 ssssss ssssss")
}

func stove(c canvas) {
	c.rect(0, 11, 16, 20, ink)
	c.rect(0, 31, 16, 1, shadow)
	c.block(1, 12, 14, 8, 10, steel)
	c.rect(2, 13, 12, 6, slate.shade)
	c.grid(9, 13, common(slate), ".44. 4##4 .RR. ROOR .RR.")
	c.grid(2, 21, common(steel), "k.k.k..R.k.k ............ .4444444444. .kkkkkkkkkk. .kooOOOOook. .kOOYYYYOOk. .kkkkkkkkkk.")
	c.stamp(2, 9, blue, "..kk.. 444444 222222 343332 333332 .2222.")
}

func fridge(c canvas) {
	c.grounded(0, 16, func(c canvas) {
		c.block(1, 14, 14, 4, 28, ramp{steel.dark, steel.base, mix(steel.light, white, 50), white})
		c.rect(1, 27, 14, 1, steel.dark)
		c.rect(3, 21, 1, 4, steel.dark)
		c.rect(3, 30, 1, 6, steel.dark)
		c.grid(7, 21, common(paper), "R...B ..... ..G..")
		c.grid(7, 30, common(yellow), "..R.. 44444 4ss44 44444 4sss4 33333")
		c.rect(2, 44, 12, 1, steel.shade)
	})
}

func diningTable(c canvas) {
	c.round(2, 38, 46, 10, shadow)
	c.outlined(func(c canvas) {
		c.rect(3, 41, 3, 5, oak.dark)
		c.rect(42, 41, 3, 5, oak.dark)
		c.tabletop(1, 12, 46, 27, oak)
	})
	for i := range 6 * 15 {
		c.rect(18+i%6*2, 12+i/6*2, 2, 2, []tone{white, mix(red.light, white, 35), red.base}[i%2+i/6%2])
	}
	plate := ".*****. **WWW** **WWW** .*****."
	for _, at := range [][2]int{{5, 14}, {36, 14}, {5, 31}, {36, 31}} {
		c.lying(at[0], at[1], paper, plate)
	}
	c.stamp(19, 20, blue, "....g..... ..RRgYY... .GRRROYYY. GGGrOOOyGG 4444444444 .33333332. ..222222..")
}
