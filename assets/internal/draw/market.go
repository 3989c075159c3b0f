package main

func marketPieces() []piece {
	const (
		round = ".43. 4*33 3332 .22."
		loaf  = ".4444. 4W3W33 333332 .2222."
		fish  = "3.443. 333*#3 2.222."
		bloom = ".4.4. 43Y34 .3g3. .GgG."
		wedge = "...44. .44444 332333 333323"
		bolt  = "444444 3*33*3 333333 222222"
	)
	return []piece{
		stall("fruit", green, walnut.dark, round, red, yellow, orange),
		stall("bread", orange, cream.light, loaf, oak, orange, walnut),
		stall("fish", blue, sky.light, fish, steel, orange, denim),
		stall("flower", pink, green.dark, bloom, pink, paper, purple),
		stall("cheese", red, walnut.dark, wedge, yellow, orange, yellow),
		stall("cloth", purple, walnut.dark, bolt, teal, red, blue),
		standing("fountain", 4, fountain).sized(4, 3).animated(4, 160, fountainSpray),
		standing("town_board", 2, townBoard).sized(3, 1),
		standing("planter_tree", 2, func(c canvas) {
			c.soil(36, 8, paper)
			whole := newCanvas(2*tile, 3*tile)
			tree(green)(whole)
			whole.each(func(x, y int) {
				if t := whole.NRGBAAt(x, y); y < 41 && t.A == 255 {
					c.dot(x, y, t)
				}
			})
		}).sized(3, 1),
		standing("parasol", 3, parasol).sized(3, 1),
		standing("menu_board", 1, func(c canvas) {
			c.grounded(2, 13, func(c canvas) {
				c.grid(3, 15, common(oak), "4444444444 3kkkkkkkk2 3kk*k*kkk2 3kkkkkkkk2 3k*****kk2 3k****k*k2 3k*****kk2 3kkkkkkkk2 3kPPPkYYk2 3kkkkkkkk2 3222222222 32......32 32......32 32......32")
			})
		}),
		standing("postbox", 1, func(c canvas) {
			c.grounded(3, 11, func(c canvas) {
				c.grid(4, 14, common(red), "..4443.. .443332. 44333322 22222222 43333332 4#####32 43333332 43***332 43*s*332 43***332 43333332 433Y3332 43333332 43333322 kKKKKkkk kKKKKkkk")
			})
		}),
		loose("duckboard", 1, func(c canvas) {
			for y := 18; y < 30; y += 3 {
				c.panel(0, y, tile, 3, walnut)
			}
		}),
		standing("bicycle", 2, bicycle),
		loose("pigeons", 2, func(canvas) {}).animated(4, 380, pigeons),
		loose("bunting", 10, bunting).sized(4, 1),
	}
}

// stall has room for someone to stand in the cell behind its middle, under the awning.
func stall(name string, awning ramp, lining tone, goods string, colours ...ramp) piece {
	return standing("stall_"+name, 3, func(c canvas) {
		c.rect(3, 36, 44, 8, faded(shadow, 40))
		c.grounded(0, 48, func(c canvas) {
			c.block(2, 14, 3, 0, 30, oak)
			c.block(43, 14, 3, 0, 30, oak)
			c.block(1, 42, 46, 13, 7, oak)
			for x := 1; x < 46; x += 6 {
				c.round(x, 55, min(6, 47-x), 5, []ramp{awning, paper}[x/6%2].base)
			}
			for i, colour := range colours {
				c.rect(3+i*14, 43, 13, 11, lining)
				for n := range 6 {
					c.grid(3+i*14+n%2*6+n/2%2, 42+n/2*4, common(colour), goods)
				}
			}
		})
		c.outlined(func(c canvas) {
			for i := range 9 {
				cloth := []ramp{awning, paper}[i%2]
				c.round(1+i*5, 14, 6, 5, cloth.shade)
				c.rect(1+i*5, 3, 6, 12, cloth.base)
				c.rect(1+i*5, 3, 6, 3, cloth.light)
			}
		})
	}).sized(4, 1)
}

func fountain(c canvas) {
	c.oval(1, 24, 63, 40, shadow)
	c.outlined(func(c canvas) {
		c.oval(1, 24, 62, 38, steel.shade)
		c.oval(1, 21, 62, 38, steel.base)
		c.oval(1, 17, 62, 38, paper.base)
		c.oval(5, 20, 54, 31, steel.dark)
		c.oval(5, 23, 54, 28, sky.dark)
		c.oval(9, 26, 46, 23, sky.shade)
	})
	c.outlined(func(c canvas) {
		c.oval(25, 34, 14, 7, steel.base)
		c.block(29, 22, 6, 0, 15, paper)
		c.oval(22, 18, 20, 9, steel.base)
		c.oval(20, 15, 24, 9, paper.base)
		c.oval(22, 16, 20, 6, sky.shade)
		c.block(30, 10, 4, 1, 9, paper)
	})
}

func fountainSpray(c canvas, frame int) {
	side := newCanvas(4*tile, 4*tile)
	drops := []tone{white, sky.light, sky.base, faded(sky.base, 140)}
	for i, at := range [][2]int{{31, 8}, {31, 6}, {31, 4}, {30, 2}, {28, 2}, {27, 3}, {26, 5}, {25, 7}, {25, 9}, {24, 11}, {24, 13}, {24, 15},
		{20, 20}, {19, 22}, {18, 24}, {18, 26}, {17, 28}, {17, 30}, {17, 32}, {17, 34}, {24, 24}, {24, 27}, {23, 30}, {23, 33}, {23, 36}, {23, 39}} {
		side.rect(at[0], at[1], 1, 2, drops[(i+4-frame)%4])
	}
	side.ring(14-frame, 35-frame/2, 7+2*frame, 3+frame, faded(white, uint8(220-45*frame)))
	side.ring(21-frame, 41-frame/2, 5+2*frame, 3+frame, faded(white, uint8(220-45*frame)))
	c.paste(0, 0, side)
	c.paste(0, 0, side.mirrored())
}

func townBoard(c canvas) {
	c.grounded(1, 30, func(c canvas) {
		c.block(4, 30, 3, 0, 16, walnut)
		c.block(25, 30, 3, 0, 16, walnut)
	})
	notices := newCanvas(2*tile, 2*tile)
	noticeBoard(notices)
	c.paste(0, 13, notices)
	c.outlined(func(c canvas) { c.block(1, 12, 30, 3, 3, teal) })
}

func parasol(c canvas) {
	c.oval(3, 36, 43, 12, faded(shadow, 44))
	chair, table := newCanvas(tile, 2*tile), newCanvas(tile, 2*tile)
	woodenChairLeft(chair)
	roundTable(table)
	c.paste(1, 16, chair.mirrored())
	c.paste(31, 16, chair)
	c.paste(16, 16, table)
	c.outlined(func(c canvas) {
		c.rect(23, 3, 1, 31, paper.shade)
		for y := range 14 {
			half := 4 + y*(30-y)/13
			for x := -half; x < half; x++ {
				cloth := []ramp{teal, paper}[(x+half)*5/(2*half)%2]
				c.dot(24+x, 5+y, []tone{cloth.light, cloth.base, cloth.base, cloth.shade}[y/4])
			}
		}
	})
}

func bicycle(c canvas) {
	c.round(2, 27, 28, 4, shadow)
	for _, x := range []int{3, 18} {
		c.ring(x, 19, 11, 11, ink)
		c.ring(x+1, 20, 9, 9, steel.base)
	}
	c.line(red.shade, 8, 24, 12, 18, 15, 24, 8, 24)
	c.line(red.base, 15, 24, 21, 17, 12, 18, 12, 16)
	c.line(slate.base, 23, 24, 20, 14, 18, 14)
	c.stamp(10, 15, walnut, "4443")
	c.stamp(23, 14, oak, "R.Y. 4444 3232 .22.")
}

func pigeons(c canvas, frame int) {
	for i, at := range [][2]int{{1, 20}, {12, 24}, {21, 17}} {
		bird := newCanvas(11, 8)
		bird.oval(1, 5, 8, 3, shadow)
		rows := ".....33. .....T3O 2.4444.. .22443.. ...3R..."
		if (frame+i)%4 == 0 {
			rows = "........ 2....... .2444... ..244T3. ...3R.3O"
		}
		bird.stamp(1, 1, steel, rows)
		if i == 2 {
			bird = bird.mirrored()
		}
		c.paste(at[0], at[1], bird)
	}
}

// bunting hangs in two swags, from awning to board to awning.
func bunting(c canvas) {
	w := c.Rect.Dx()
	for x := range w {
		along := x % (w / 2)
		y := 4 + along*(w/2-along)*7/(w*w/16)
		c.dot(x, y, slate.base)
		if x%8 == 2 {
			c.grid(x, y+1, common([]ramp{red, yellow, teal, paper, blue}[x/8%5]), "44332 43332 .332. .332. ..2..")
		}
	}
}
