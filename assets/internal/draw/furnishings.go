package main

func furnishings() []piece {
	return []piece{
		standing("cabinet", 1, cabinet),
		standing("bookshelf", 2, func(c canvas) { bookshelf(c, oak) }).sized(3, 1),
		standing("bookshelf_dark", 2, func(c canvas) { bookshelf(c, walnut) }).sized(3, 1),
		standing("sideboard", 2, sideboard),
		standing("low_table", 2, lowTable),
		standing("bin", 1, bin),
		standing("boxes", 1, boxes),
		standing("coat_stand", 1, coatStand),
		standing("globe", 1, globe),
		standing("flip_chart", 1, flipChart),
		standing("table_football", 2, tableFootball),
		standing("aquarium", 2, aquarium).animated(6, 420, fish),
	}
}

func cabinet(c canvas) {
	c.grounded(1, 15, func(c canvas) {
		c.block(1, 6, 14, 4, 20, steel)
		for y := 11; y < 29; y += 6 {
			c.rect(2, y+5, 12, 1, steel.dark)
			c.rect(6, y+1, 4, 1, white)
			c.rect(5, y+3, 6, 1, slate.base)
		}
	})
	c.lying(4, 5, yellow, "333..... 3******3 33333333 22222222")
}

func bookshelf(c canvas, wood ramp) {
	spines := []ramp{red, blue, cream, teal, yellow, navy, orange, purple, green}
	c.grounded(0, 32, func(c canvas) {
		c.block(1, 13, 30, 3, 30, wood)
		for y := 18; y < 44; y += 9 {
			c.rect(3, y, 26, 7, mix(wood.dark, ink, 50))
			c.rect(3, y+7, 26, 1, wood.light)
			for x := 3; x < 29; x += 2 {
				if scatter(x, y, 7) == 0 {
					continue
				}
				book, h := spines[scatter(x, y+1, len(spines))], 4+scatter(x, y+2, 3)
				c.rect(x, y+7-h, 1, h, book.base)
				c.rect(x+1, y+7-h, 1, h, book.shade)
				c.dot(x, y+8-h, book.light)
			}
		}
	})
	c.stamp(4, 8, green, ".4.43. 434334 332323 3WWW3. 2www.3 3....2")
	c.stamp(22, 8, yellow, "3444333 3.433.3 .34332. ...3... ..nnn..")
}

func sideboard(c canvas) {
	c.grounded(0, 32, func(c canvas) {
		c.block(1, 14, 30, 7, 8, oak)
		c.rect(15, 22, 1, 6, oak.dark)
		c.grid(13, 24, common(oak), "1...1 1...1")
		c.rect(3, 29, 2, 1, oak.dark)
		c.rect(27, 29, 2, 1, oak.dark)
	})
	c.stamp(4, 8, sky, "P.Y.R PgYgR .ggg. ..g.. .443. .433. 43332 43332 .222.")
	c.stamp(13, 11, steel, ".kk.. 4443k 4332k 4332. 4332. 2222.")
	c.lying(21, 16, teal, "33..RR. 333.RRR 22..rr.")
}

func lowTable(c canvas) {
	c.grounded(3, 27, func(c canvas) {
		c.rect(5, 27, 2, 3, walnut.shade)
		c.rect(25, 27, 2, 3, walnut.shade)
		c.tabletop(3, 17, 26, 8, walnut)
	})
	c.lying(6, 18, pink, "33333.... 3***3BBBB 3YY33B**B 33333BBBB")
	c.lying(21, 19, paper, ".nn.. ***** ***.* WWWW.")
}

func bin(c canvas) {
	c.grounded(4, 10, func(c canvas) {
		c.grid(4, 20, common(steel), "..**.... .3**W*3. 3k*WW*k3 34444443 .323232. .323232. .323232. .323232. .323232. ..2222..")
	})
}

func boxes(c canvas) {
	c.grounded(1, 15, func(c canvas) {
		c.block(1, 18, 13, 4, 8, oak)
		c.rect(3, 25, 5, 3, white)
	})
	c.outlined(func(c canvas) {
		c.block(4, 11, 9, 3, 6, paper)
		c.rect(4, 16, 9, 2, blue.base)
	})
}

func coatStand(c canvas) {
	c.grounded(3, 11, func(c canvas) {
		c.rect(7, 3, 2, 25, walnut.light)
		c.grid(4, 28, common(walnut), ".333333. 33....33")
		c.grid(2, 3, common(walnut), `
			..4..44..4..
			...4.44.4...
			..YY444RR...
			.YYYy44RRr..
			YYYYy.3*R*..
			YyYYy.3RRr..
			YyYYy.3*R*..
			YyYYy.3RRr..
			YyYYy.3.R*..
			yyYYy.3.Rr..
			.YYYy.3.....
			.YYYy.3.....
			.yyyy.3.....`)
	})
}

func globe(c canvas) {
	c.grounded(3, 11, func(c canvas) {
		c.grid(3, 12, common(blue), `
			...4444..Y.
			..GG4433..Y
			.GGGG33G3.Y
			.4GG33GGg.y
			.43G333gg.y
			.33GG33g2.y
			..33g322.y.
			...2222.y..
			....yyyy...
			....NN.....
			....Nn.....
			....Nn.....
			...NNnn....
			....Nn.....
			....Nn.....
			..NNNNnn...
			.NN....nn..`)
	})
}

func flipChart(c canvas) {
	c.grounded(2, 13, func(c canvas) {
		c.line(steel.shade, 4, 21, 2, 29)
		c.line(steel.shade, 11, 21, 13, 29)
		c.rect(2, 5, 12, 16, white)
		c.rect(2, 4, 12, 2, slate.light)
		c.rect(1, 21, 14, 1, steel.base)
		c.grid(4, 8, common(paper), "..BBOO.. .BBBOOO. .BBBOOO. .BBBGGG. .BBBBGG. ..BBBG.. ........ B.ssssss ........ O.ssss..")
	})
}

func tableFootball(c canvas) {
	c.grounded(1, 31, func(c canvas) {
		c.rect(3, 27, 2, 3, walnut.shade)
		c.rect(27, 27, 2, 3, walnut.shade)
		c.block(1, 11, 30, 13, 4, walnut)
		c.rect(3, 13, 26, 10, green.base)
		c.border(3, 15, 3, 6, green.light)
		c.border(26, 15, 3, 6, green.light)
		c.rect(15, 13, 1, 10, green.light)
		for i, x := range []int{7, 12, 19, 24} {
			team := []ramp{red, blue}[i%2]
			c.rect(x, 10, 1, 15, steel.light)
			c.rect(x, 8+i%2*17, 1, 3, team.base)
			c.rect(x-1, 14+i%2, 3, 2, team.base)
			c.rect(x-1, 19+i%2, 3, 2, team.base)
		}
		c.dot(16, 18, white)
	})
}

func aquarium(c canvas) {
	c.grounded(1, 31, func(c canvas) {
		c.block(2, 20, 28, 2, 8, walnut)
		c.rect(15, 23, 1, 6, walnut.dark)
		c.rect(2, 4, 28, 3, slate.base)
		c.rect(2, 7, 28, 13, sky.shade)
		c.rect(2, 7, 28, 2, sky.light)
		c.rect(2, 14, 28, 4, sky.dark)
		c.rect(2, 18, 28, 2, yellow.light)
		c.grid(4, 11, common(green), "3.................... .3..3...............3 3..3...............3. .3.3................3 2.2.......ss...P.P.2. .22......sSSs...P...2 .2.......ssss...P..2.")
	})
}

func fish(c canvas, frame int) {
	swim := []int{0, 2, 4, 5, 3, 1}[frame]
	right, left := "3.33. .333# 3.22.", ".33.3 #333. .22.3"
	if frame > 2 {
		right, left = left, right
	}
	c.grid(8+swim, 10, common(orange), right)
	c.grid(21-swim, 13, common(yellow), left)
	c.dot(27, 15-frame, white)
}
