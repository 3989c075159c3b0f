package main

// wares are small pots, 7 by 6 pixels.
var wares = []string{
	"..443.. ...3... .44332. 4*33332 4333322 .22222.",
	"....... ....... 4111113 4433332 .4**32. ..222..",
	"4443... .43222. 44332.2 4***2.2 433322. .222...",
	"..443.. .4***3. 4**3**2 4**3**2 .3***2. ..222..",
}

const jarGrid = "....... .WWWW.. .4332.. 4****2. 4*ss*2. .2222.."

func shopPieces() []piece {
	return []piece{
		standing("shelf_crockery", 3, dresser(walnut, wares, sky, paper, blue, teal, yellow)).sized(3, 1),
		standing("shelf_jars", 3, dresser(oak, []string{jarGrid}, red, orange, purple, yellow, green)).sized(3, 1),
		standing("shelf_fruit", 3, fruitStand),
		standing("shop_counter", 5, shopCounter).sized(3, 2),
		standing("pedestal", 1, func(c canvas) {
			c.grounded(1, 15, func(c canvas) {
				c.block(2, 26, 12, 2, 2, paper)
				c.grid(4, 21, common(paper), "11111111 42432321 42432321 42432321 42432321 42432321")
				c.block(2, 14, 12, 5, 2, paper)
			})
		}),
		loose("pot_blue", 1, hung(3, 6, blue, "..444433.. ...1111... ...4332... ..443332.. .4*333332. 4*3*33*332 43*3**3*22 4333333322 .33333322. ..******.. ..222222..")),
		loose("pot_red", 1, hung(3, 6, red, "..444433.. .3.1111.2. 3..4332..2 3.443332.2 .4*333332. .YYYYYYyy. .4#3##3#2. .YYYYYYyy. ..433322.. ...3322... ..332222..")),
		loose("pot_green", 1, hung(3, 8, green, ".44444433. .41111112. ..433332.. .4*333332. 4*33333332 4WW3WW3Ww2 433W33W322 .33333322. ..222222..")),
		loose("plates", 2, func(c canvas) {
			for i, glaze := range []ramp{blue, red, teal} {
				c.stamp(3+i*9, 6+i%2*3, glaze, "..333.. .3***3. 3**4**3 3*434*2 3**4**2 .3***2. ..222..")
			}
		}),
		standing("kiln", 2, kiln).sized(3, 1).animated(3, 260, kilnGlow).shining(2),
		standing("urns", 2, urns),
		standing("potters_wheel", 1, func(c canvas) {
			c.grounded(1, 15, func(c canvas) {
				c.oval(1, 24, 14, 6, walnut.base)
				c.rect(7, 20, 2, 7, steel.dark)
				c.oval(1, 16, 14, 6, steel.dark)
				c.oval(1, 15, 14, 6, steel.base)
			})
			c.stamp(5, 12, oak, "411113 .4332. 443332 433322 .3322.")
		}),
	}
}

func dresser(wood ramp, stock []string, glazes ...ramp) func(canvas) {
	return func(c canvas) {
		c.grounded(0, 48, func(c canvas) {
			c.block(1, 11, 46, 3, 32, wood)
			for row := range 3 {
				y := 16 + row*10
				c.rect(3, y, 42, 8, mix(wood.dark, ink, 45))
				c.rect(3, y+8, 42, 1, wood.light)
				for i := range 5 {
					c.grid(5+i*8, y+2, common(glazes[(i/2+row*2)%len(glazes)]), stock[(i+row*3)%len(stock)])
				}
			}
		})
		c.stamp(4, 6, green, ".4.43. 434334 332323 3OOO3. 2ooo.3 3....2")
		c.stamp(36, 6, orange, wares[2])
	}
}

func fruitStand(c canvas) {
	c.grounded(0, 48, func(c canvas) {
		c.rect(3, 26, 2, 4, oak.dark)
		c.rect(43, 26, 2, 4, oak.dark)
		for i, fruit := range []ramp{red, green, orange} {
			x := 1 + i*15
			c.block(x, 9, 16, 13, 6, oak)
			c.rect(x+1, 10, 14, 11, walnut.dark)
			for n := range 9 {
				c.grid(x+1+n%3*4+n/3%2*2, 9+n/3*4, common(fruit), ".43. 4*33 3332 .22.")
			}
			c.grid(x+5, 23, common(slate), "222222 2*2**2 222222")
		}
	})
}

func shopCounter(c canvas) {
	c.grounded(0, 80, func(c canvas) {
		c.rect(2, 31, 76, 14, teal.dark)
		for x := 3; x < 77; x += 15 {
			c.panel(x, 34, 14, 9, teal)
		}
		c.tabletop(1, 15, 78, 15, oak)
	})
	c.stamp(52, 9, yellow, `
		...22222222...
		...2*k*kk*2...
		...22222222...
		..4444444433..
		..4*3*3*3*32.k
		.443333333332k
		.4*3*3*3*3*32k
		44333333333322
		NNNNNNNNNNNNnn
		NNNNNYYNNNNNnn
		nnnnnnnnnnnnnn`)
	c.stamp(5, 10, sky, "P.Y.R PgYgR .ggg. ..g.. .443. .433. 43332 43332 .222.")
	c.lying(14, 20, cream, "4444444444 3333R33333 RRRRRRRRRR 3333R33333 2222r22222")
	c.lying(28, 21, yellow, "..k.. .443. 44332 22222")
	c.stamp(70, 18, pink, jarGrid)
}

func kiln(c canvas) {
	c.grounded(1, 31, func(c canvas) {
		c.panel(13, 1, 6, 18, steel)
		dome := newCanvas(32, 45)
		dome.oval(2, 16, 28, 26, white)
		dome.rect(2, 29, 28, 16, white)
		dome.each(func(x, y int) {
			t := mix(orange.shade, red.dark, x*2)
			if (x+y/3%2*3)%6 == 0 || y%3 == 0 {
				t = mix(t, cream.shade, 35)
			}
			c.dot(x, y, faded(t, dome.NRGBAAt(x, y).A))
		})
		c.oval(8, 27, 16, 14, cream.shade)
		c.rect(8, 34, 16, 9, cream.shade)
		c.oval(10, 29, 12, 10, ink)
		c.rect(10, 34, 12, 7, ink)
	})
}

func kilnGlow(c canvas, frame int) {
	for x := 11; x < 21; x++ {
		h := 3 + scatter(x, frame, 4)
		c.rect(x, 41-h, 1, h, red.base)
		c.rect(x, 42-h, 1, h-1, orange.base)
		c.rect(x, 44-h, 1, h-3, yellow.light)
	}
}

func urns(c canvas) {
	c.grounded(1, 30, func(c canvas) {
		c.grid(2, 13, common(orange), `
			..44444433..
			..41111112..
			...433332...
			...433322...
			..44333332..
			.4433333332.
			443333333322
			4WWWWWWWWww2
			43n33n33n322
			4WWWWWWWWww2
			433333333322
			.3333333322.
			.3333333222.
			..33333222..
			...222222...`)
	})
	c.stamp(15, 18, teal, ".4444433. .4111112. ..43332.. .4433332. 4*3333332 433333322 433333322 .3333322. ..22222..")
	c.stamp(23, 24, yellow, wares[2])
}
