package main

func seats() []piece {
	return []piece{
		seat("office_chair_down", "down", func(c canvas) { swivelChair(c, navy, 14) }),
		seat("leather_chair_down", "down", func(c canvas) { swivelChair(c, ramp{ink, walnut.dark, red.dark, red.shade}, 8) }),
		seat("wooden_chair_down", "down", woodenChairDown),
		seat("wooden_chair_left", "left", woodenChairLeft),
		seat("wooden_chair_right", "right", func(c canvas) {
			left := newCanvas(tile, 2*tile)
			woodenChairLeft(left)
			c.paste(0, 0, left.mirrored())
		}),
		seat("wooden_chair_up", "up", func(c canvas) { chairUp(c, teal, oak); woodenBack(c, 22) }),
		seat("padded_chair_up", "up", func(c canvas) { chairUp(c, orange, slate); paddedBack(c, 23) }),
		// These go in the cell below a chair that faces up, to cover its sitter.
		loose("wooden_chair_back", 1, func(c canvas) { woodenBack(c, 22-tile) }),
		loose("padded_chair_back", 1, func(c canvas) { paddedBack(c, 23-tile) }),
		seat("sofa_left", "down", func(c canvas) { sofa(c, -16) }),
		seat("sofa_right", "down", func(c canvas) { sofa(c, -32) }),
		standing("sofa_end_left", 1, func(c canvas) { sofa(c, 0); floorLamp(c) }),
		standing("sofa_end_right", 1, func(c canvas) {
			sofa(c, -48)
			c.stamp(8, 21, oak, "..YY... ..RR... .4BBB4. 4444444 2222222 .1...1. .1...1. .1...1. .1...1.")
		}),
	}
}

func swivelChair(c canvas, cloth ramp, top int) {
	c.grounded(2, 13, func(c canvas) {
		c.grid(3, 27, common(steel), "....22.... .22222222. k...kk...k")
		c.round(2, top, 12, 24-top, cloth.base)
		c.rect(4, top+1, 8, 1, cloth.light)
		for y := top + 4; y < 20; y += 3 {
			c.rect(4, y, 8, 1, cloth.shade)
		}
		c.rect(2, 21, 12, 1, cloth.dark)
		c.round(2, 22, 12, 5, cloth.light)
		c.rect(1, 20, 2, 5, slate.shade)
		c.rect(13, 20, 2, 5, slate.shade)
	})
}

func woodenChairDown(c canvas) {
	c.grounded(2, 13, func(c canvas) {
		c.grid(3, 14, common(oak), `
			4444444444
			3333333333
			2..2..2..2
			2..2..2..2
			3333333333
			2........2
			2........2
			3tttttttt3
			3TTTTTTTT3
			3TTTTTTTT3
			3TTTTTTTT3
			4444444444
			2222222222
			21......21
			21......21
			21......21`)
	})
}

func woodenChairLeft(c canvas) {
	c.grounded(2, 13, func(c canvas) {
		c.grid(3, 14, common(oak), `
			.........44
			.........32
			.........32
			.........32
			.........32
			.........32
			.........32
			.........32
			3TTTTTTTt32
			3TTTTTTTt32
			3TTTTTTTt32
			44444444432
			22222222222
			21.......21
			21.......21
			21.......21`)
	})
}

func chairUp(c canvas, cushion, legs ramp) {
	c.grounded(2, 13, func(c canvas) {
		c.round(3, 18, 10, 9, cushion.shade)
		c.rect(4, 19, 8, 3, cushion.base)
		c.rect(3, 27, 1, 4, legs.shade)
		c.rect(12, 27, 1, 4, legs.shade)
	})
}

func woodenBack(c canvas, y int) {
	c.stamp(3, y+1, oak, "4444444444 3333333333 2112112112 2112112112 3333333333 2222222222")
}

func paddedBack(c canvas, y int) {
	c.stamp(2, y, orange, ".4444444444. 333333333333 333333333332 333333333332 .2222222222.")
}

// sofa paints a two-seater that spans four cells from x: arm, seat, seat, arm.
func sofa(c canvas, x int) {
	cloth := yellow
	c.grounded(x+10, 45, func(c canvas) {
		c.round(x+13, 11, 38, 14, cloth.dark)
		for _, left := range []int{x + 16, x + 32} {
			c.round(left, 10, 16, 11, cloth.shade)
			c.round(left+1, 10, 14, 9, cloth.base)
			c.rect(left+2, 11, 12, 1, cloth.light)
			c.dot(left+5, 15, cloth.shade)
			c.dot(left+10, 15, cloth.shade)
			c.rect(left, 22, 16, 7, cloth.shade)
			c.round(left+1, 22, 14, 5, cloth.base)
			c.rect(left+2, 25, 12, 1, cloth.light)
		}
		for _, left := range []int{x + 11, x + 48} {
			c.round(left, 16, 5, 13, cloth.shade)
			c.round(left, 16, 5, 7, cloth.base)
			c.rect(left+1, 17, 2, 4, cloth.light)
			c.rect(left+1, 29, 2, 1, walnut.shade)
		}
		c.rect(x+12, 28, 40, 1, cloth.dark)
	})
}

func floorLamp(c canvas) {
	c.outlined(func(c canvas) {
		c.grid(1, 2, common(cream), "..4444.. .444443. .444443. 44444433 44444433 YYYYYYYY")
		c.rect(4, 8, 1, 20, walnut.light)
		c.rect(2, 28, 5, 2, walnut.base)
	})
}
