package main

func gravel(c canvas) {
	sand := mix(cream.shade, oak.base, 22)
	c.each(func(x, y int) {
		c.dot(x, y, []tone{mix(sand, oak.dark, 22), mix(sand, white, 35), mix(sand, oak.dark, 8), sand}[min(scatter(x, y, 16), 3)])
	})
}

func cobbles(c canvas) {
	c.each(func(x, y int) {
		stoneX := (x + y/4%2*4) % (2 * tile)
		t := mix(mix(cream.shade, paper.dark, 30), []tone{orange.light, cream.base, cream.dark, paper.shade}[scatter(stoneX/8, y/4, 4)], 30)
		switch {
		case stoneX%8 == 7 || y%4 == 3:
			t = mix(t, walnut.base, 16)
		case y%4 == 0 && stoneX%8 < 5:
			t = mix(t, white, 16)
		}
		c.dot(x, y, t)
	})
}

// verge is the grass that grows over both sides of a path two tiles wide.
func verge(c canvas) {
	c.each(func(x, y int) {
		along, across := x, y
		if c.Rect.Dx() > tile {
			along, across = y, x
		}
		switch past := min(across, 2*tile-1-across) - scatter(along/2, across/tile, 3); {
		case past < 1:
			c.dot(x, y, turf)
		case past == 1:
			c.dot(x, y, mix(turf, green.dark, 30))
		}
	})
}

func picnic(c canvas) {
	c.rect(3, 6, 28, 22, shadow)
	for i := range 9 * 7 {
		c.rect(2+i%9*3, 5+i/9*3, 3, 3, []tone{white, mix(red.light, white, 35), red.base}[i%9%2+i/9%2])
	}
	c.stamp(6, 6, oak, "..2222.. .2....2. .2RG.Y2. 44444444 32323232 23232323 .222222.")
	c.stamp(18, 17, paper, ".*****. **YYO** **YOO** .*****.")
}

// mosaic is nine tiles, like a rug.
func mosaic(c canvas) {
	clay := mix(orange.shade, cream.dark, 50)
	c.round(0, 0, 48, 48, mix(clay, walnut.base, 30))
	c.round(1, 1, 46, 46, clay)
	for i := range 100 {
		x, y := i%10, i/10
		t := []tone{cream.base, mix(cream.base, orange.light, 45)}[(x+y)%2]
		if x%9 == 0 || y%9 == 0 {
			t = []tone{cream.light, mix(teal.shade, denim.light, 45)}[(x+y)%2]
		}
		c.rect(4+4*x, 4+4*y, 4, 4, t)
	}
}

// pond nearly fills its picture, since all of that is solid.
func pond(c canvas) {
	shape := func(c canvas, inset, drop int, t tone) {
		for _, o := range [][4]int{{1, 2, 96, 72}, {50, 7, 109, 64}, {8, 30, 100, 62}, {66, 34, 90, 60}} {
			c.oval(o[0]+inset, o[1]+inset+drop, o[2]-2*inset, o[3]-2*inset-drop, t)
		}
	}
	shape(c, 0, 0, mix(green.shade, sage.base, 45))
	shape(c, 1, 0, cream.shade)
	shape(c, 4, 0, walnut.base)
	shape(c, 4, 2, teal.dark)
	shape(c, 5, 3, mix(sky.shade, teal.base, 35))
	shape(c, 10, 2, mix(sky.dark, teal.base, 25))
	c.oval(26, 22, 108, 52, mix(sky.dark, blue.shade, 18))
	for i := range 22 {
		c.rect(24+scatter(i, 1, 106), 22+scatter(i, 2, 54), 3+i%4, 1, faded(sky.light, 130))
	}
	for i, at := range [][2]int{{22, 24}, {32, 18}, {29, 31}, {122, 66}, {112, 74}, {131, 56}} {
		c.grid(at[0], at[1], common(green), ".4443.. 44333.3 4333332 .22222.")
		if i%2 == 0 {
			c.grid(at[0]+1, at[1]-1, common(pink), "4.4 3*3 .2.")
		}
	}
	for _, at := range [][2]int{{5, 8}, {12, 3}, {140, 10}, {147, 16}, {4, 76}, {11, 82}, {145, 80}} {
		c.stamp(at[0], at[1], green, "..N.... ..N..N. ..3..N. 4.3..3. 3.3.43. .3343.4 .3323.3 ..2322.")
	}
	for _, at := range [][2]int{{2, 58}, {96, 4}, {104, 6}, {150, 50}, {78, 87}} {
		c.stamp(at[0], at[1], steel, ".4443.. 4433332 3333222 .22221.")
	}
}
