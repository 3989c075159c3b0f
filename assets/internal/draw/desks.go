package main

import "fmt"

func desks() []piece {
	clutter := []struct {
		colour ramp
		grid   string
	}{
		{green, cactusGrid}, {blue, booksGrid}, {pink, photoGrid}, {teal, pensGrid},
		{orange, lampGrid}, {purple, booksGrid}, {green, cactusGrid}, {yellow, photoGrid},
	}
	mugs := []ramp{red, teal, blue, purple}
	var pieces []piece
	for i, item := range clutter {
		desk := standing(fmt.Sprint("desk_", i+1), 3, func(c canvas) {
			plainDesk(c)
			c.stamp(3, 9-i%8/4*2, item.colour, item.grid)
			c.lying(4+i%3*2, 16, paper, sheetGrid)
			c.lying(38+i%2*2, 19, mugs[i%4], ".nn.. 43333 333.3 2222.")
		})
		pieces = append(pieces, desk.animated(2, 700+i*130, func(c canvas, frame int) { monitor(c, i, frame) }))
	}
	return append(pieces,
		standing("desk_grand", 3, grandDesk).animated(2, 1100, func(c canvas, frame int) { monitor(c, 1, frame) }),
		loose("phone", 1, phone).sized(1, 1))
}

func plainDesk(c canvas) {
	c.grounded(1, 47, func(c canvas) {
		c.rect(2, 26, 2, 4, steel.dark)
		c.rect(4, 26, 28, 1, oak.dark)
		c.rect(32, 26, 14, 4, mix(oak.shade, oak.dark, 40))
		c.rect(37, 27, 4, 1, oak.light)
		c.tabletop(1, 11, 46, 13, oak)
	})
	keyboard(c)
}

func grandDesk(c canvas) {
	c.grounded(0, 48, func(c canvas) {
		c.rect(2, 25, 44, 5, walnut.dark)
		for _, x := range []int{3, 18, 33} {
			c.rect(x, 26, 12, 3, walnut.shade)
			c.rect(x+5, 27, 2, 1, yellow.base)
		}
		c.tabletop(1, 11, 46, 13, walnut)
	})
	c.rect(13, 11, 21, 11, yellow.shade)
	c.rect(14, 11, 19, 10, green.dark)
	keyboard(c)
	c.stamp(3, 6, green, ".344443. 33333333 22222222 ...Yy... ...Yy... ...Yy... ..YYyy..")
	c.lying(5, 16, paper, sheetGrid)
	c.lying(36, 20, yellow, "444444444 3nn3nnn33 222222222")
}

func keyboard(c canvas) {
	c.lying(18, 11, slate, "2SWSWSWSWS2..W 2WSWSWSWSW2..S 22222222222")
}

// monitor stands to one side, so that it hides no face, and shows its screen.
func monitor(c canvas, kind, frame int) {
	screen := newCanvas(14, 11)
	screen.rect(0, 0, 14, 11, slate.shade)
	screen.rect(13, 0, 1, 11, slate.light)
	screens := [][2]string{
		{"BBBBBBBBBBB *********** *ssss*sss** *********** *sss*ssss** *********** *ssB******* ***********",
			"BBBBBBBBBBB *********** *ssss*sss** *********** *sss*ssss** *********** *ssss*sB*** ***********"},
		{"CCCCCCCCCCC CCCCCCCCCCC CCCCCCCGGCC CCCCCCCGGCC CCCCOOCGGCC CBBCOOCGGCC CBBCOOCGGCC ccccccccccc",
			"CCCCCCCCCCC CCCCCCCGGCC CCCCCCCGGCC CCCCOOCGGCC CCCCOOCGGCC CBBCOOCGGCC CBBCOOCGGCC ccccccccccc"},
		{"bbbbbbbbbbb bYYbCCCCbbb bbbbbbbbbbb bbbPPPb**bb bbbbbbbbbbb bbbCCbbbbbb bbbbbbbbbbb bYbbbbbbbbb",
			"bbbbbbbbbbb bYYbCCCCbbb bbbbbbbbbbb bbbPPPb**bb bbbbbbbbbbb bbbCCbYYY*b bbbbbbbbbbb bYbbbbbbbbb"},
		{"GGGGGGGGGGG ***S***S*** SSSSSSSSSSS ***SYYYS*** SSSSSSSSSSS ***S***S*** SSSSSSSSSSS ***S***S***",
			"GGGGGGGGGGG ***S***S*** SSSSSSSSSSS ***S***S*** SSSSSSSSSSS ***S***SYYY SSSSSSSSSSS ***S***S***"},
	}
	screen.grid(1, 1, common(sky), screens[(kind+kind/4)%4][frame])
	c.oval(33, 14, 13, 5, faded(shadow, 40))
	c.outlined(func(c canvas) {
		c.rect(38, 12, 3, 4, slate.base)
		c.rect(36, 16, 7, 1, slate.light)
		screen.each(func(x, y int) { c.dot(32+x, 2+y, screen.NRGBAAt(x, y)) })
	})
}

func phone(c canvas) {
	c.stamp(3, 1, red, `
		.34444443.
		3333333333
		32.#22#.23
		...3333...
		..3*3*3*..
		.33*3*3*3.
		.22222222.`)
}
