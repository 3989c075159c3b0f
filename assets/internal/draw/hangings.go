package main

func wallPieces() []piece {
	return []piece{
		loose("window", 2, window).asWindow(),
		loose("door", 2, entranceDoor),
		loose("whiteboard", 4, whiteboard),
		loose("notice_board", 2, noticeBoard),
		loose("cupboard", 1, cupboard),
		loose("spice_shelf", 2, spiceShelf),
		loose("painting", 2, painting),
		loose("painting_hills", 2, hillsPainting),
		loose("screen", 2, wallScreen),
		loose("clock", 1, hung(3, 5, red, `
			..33333..
			.3**k**3.
			3***#***3
			3***#***3
			3k**##*k3
			3*****#*3
			3*******2
			.3**k**2.
			..22222..`)),
		loose("calendar", 1, hung(4, 6, red, "3#3333#3 33333333 ******** *s*s*s** ******** *s*R*s** ******** *s*s**** WWWWWWWW")),
		loose("poster_peak", 1, hung(3, 5, navy, `
			3333333333 3333333YY3 3333*33YY3 333***3333 33S*S*s333 3SSSSsss33
			SSSSSssss3 ggGGGGgggg WWWWWWWWWW WkkkWkkkkW WWWWWWWWWW`)),
		loose("poster_music", 1, hung(3, 6, teal, `
			2222222222 2222****22 2222*22*22 2222*22*22 2222*22*22 22***2**22
			22***2**22 2222222222 YYYYYYYYYY OOOOOOOOOO RRRRRRRRRR`)),
		loose("diploma", 1, hung(3, 6, yellow, "4444444443 4********2 4*ssssss*2 4********2 4*sss*RR*2 4*****RR*2 3222222222")),
		loose("dartboard", 1, hung(3, 7, slate, `
			..11111.. .1RGRGR1. 1GW1W1WG1 1R1WGW1R1 1GWGRGWG1 1R1WGW1R1 1GW1W1WG1 .1RGRGR1. ..11111..`)),
		loose("extinguisher", 1, hung(6, 14, red, "kkk. .Sk. 433k 433k ***k *W*. 432. 432. 222.")),
	}
}

func hung(x, y int, main ramp, rows string) func(canvas) {
	return func(c canvas) { c.stamp(x, y, main, rows) }
}

// mounted paints a rimmed frame on a wall, with its shadow, and then what it holds.
func (c canvas) mounted(x, y, w, h int, frame ramp, paint func(inside canvas)) {
	c.rect(x, y+2, w+2, h, faded(shadow, 44))
	c.outlined(func(c canvas) { c.panel(x, y, w, h, frame) })
	inside := newCanvas(w-2, h-2)
	paint(inside)
	c.paste(x+1, y+1, inside)
}

func window(c canvas) {
	c.mounted(3, 4, 26, 18, paper, func(c canvas) {
		for y := range 16 {
			c.rect(0, y, 24, 1, mix(sky.shade, sky.light, y/3*20))
		}
		c.grid(1, 4, common(sky), "..**.............. .*****.........**. *******......*****")
		for i, h := range []int{4, 6, 3, 7, 5, 3} {
			c.rect(i*4, 16-h, 4, h, mix(denim.light, sky.base, i%2*45))
			c.dot(i*4+1, 17-h, sky.light)
		}
		c.oval(-2, 13, 9, 7, green.base)
		c.oval(16, 12, 10, 8, green.base)
		c.rect(18, 13, 3, 1, green.light)
		c.rect(11, 0, 2, 16, paper.base)
		c.rect(0, 0, 24, 2, cream.shade)
		c.rect(0, 2, 24, 1, shadow)
	})
	c.outlined(func(c canvas) { c.block(2, 21, 28, 1, 1, paper) })
}

func entranceDoor(c canvas) {
	c.mounted(3, 8, 26, 24, walnut, func(c canvas) {
		for _, x := range []int{0, 12} {
			c.panel(x, 0, 12, 22, teal)
			c.rect(x+2, 2, 8, 11, sky.base)
			c.line(sky.light, x+3, 9, x+8, 4)
			c.line(sky.light, x+5, 10, x+8, 7)
			c.border(x+2, 16, 8, 4, teal.shade)
		}
		c.grid(10, 12, common(yellow), "4..4 3..3 3..3")
	})
	c.stamp(11, 2, green, "3333333333 3*3***3**3 3333333333")
}

func whiteboard(c canvas) {
	c.mounted(3, 3, 58, 22, steel, func(c canvas) {
		c.rect(0, 0, 56, 20, white)
		c.line(slate.light, 3, 2, 3, 16, 26, 16)
		for i, h := range []int{3, 5, 4, 8} {
			c.rect(6+i*5, 16-h, 3, h, blue.light)
		}
		c.line(red.base, 5, 11, 11, 7, 16, 9, 24, 2)
		c.line(red.base, 21, 2, 24, 2, 24, 5)
		for i, w := range []int{11, 8, 10, 6} {
			c.dot(30, 4+i*4, green.base)
			c.rect(32, 4+i*4, w, 1, denim.base)
		}
		for i, note := range []ramp{yellow, pink, green, orange} {
			c.grid(46+i%2*5, 3+i/2*6+i%2, common(note), "3333 4444 4224 4444")
		}
	})
	c.stamp(22, 24, steel, "..RRR.BBB.....kkkk.. 33333333333333333333")
}

func noticeBoard(c canvas) {
	c.mounted(3, 5, 26, 18, walnut, func(c canvas) {
		c.each(func(x, y int) { c.dot(x, y, mix(oak.shade, oak.base, 25*scatter(x, y, 3))) })
		c.lying(1, 1, paper, "***R*** ******* *sssss* ******* *sss*** ******* *ssss** *******")
		c.lying(10, 2, yellow, "44B44 44444 4sss4 44444")
		c.lying(17, 1, sky, "**G*** *3333* *3Y33* *GGGG* ******")
		c.lying(10, 8, pink, "44Y444 444444 422224 444444 422444 444444")
		c.lying(18, 9, green, "44R44 44444 42224 44444")
		c.lying(3, 11, sky, "33R33 3bbb3 33333")
	})
}

func cupboard(c canvas) {
	c.rect(0, 2, 16, 14, shadow)
	c.rect(0, 2, 16, 12, ink)
	for _, x := range []int{0, 8} {
		c.panel(x, 3, 8, 10, teal)
		c.rect(x+5-x/8*3, 9, 1, 2, yellow.light)
	}
}

func spiceShelf(c canvas) {
	c.stamp(3, 5, oak, `
		.nn.................G.G...
		.OO..nn..kk...***..GgGGg..
		.OO..YY..RR..**C**..OOO...
		.oo..yy..rr...***...ooo...
		44444444444444444444444444
		..2....................2..`)
}

func painting(c canvas) {
	c.mounted(4, 4, 24, 13, yellow, func(c canvas) {
		c.rect(0, 0, 22, 7, orange.light)
		c.rect(0, 0, 22, 3, pink.light)
		c.oval(13, 3, 6, 6, yellow.light)
		c.rect(0, 7, 22, 4, blue.shade)
		c.grid(3, 1, common(yellow), "...*............ ..**W........... .***WW.......... ****WWW......... ...n............ nnnnnnn......... .nnnnn.....4444. ............33..")
		c.border(0, 0, 22, 11, yellow.dark)
	})
}

func hillsPainting(c canvas) {
	c.mounted(4, 6, 24, 14, paper, func(c canvas) {
		c.rect(0, 0, 22, 12, sky.base)
		c.oval(3, 1, 4, 4, yellow.light)
		c.oval(7, 4, 20, 16, green.shade)
		c.oval(-6, 7, 22, 14, green.light)
	})
}

func wallScreen(c canvas) {
	c.mounted(2, 5, 28, 17, slate, func(c canvas) {
		c.rect(0, 0, 26, 15, navy.shade)
		for i, back := range []ramp{teal, purple, orange, blue} {
			x, y := 1+i%2*12, 1+i/2*7
			c.rect(x, y, 11+i%2, 6, back.shade)
			c.grid(x+3, y+1, common([]ramp{walnut, yellow, slate, red}[i]), ".333. .AAA. .AAA. ..a.. WWWWW")
		}
	})
}
