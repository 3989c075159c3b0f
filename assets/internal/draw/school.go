package main

import "strings"

func schoolPieces() []piece {
	return []piece{
		loose("blackboard", 5, blackboard),
		loose("drawings", 2, drawings),
		standing("school_desk", 1, schoolDesk),
		seat("bench", "up", func(c canvas) {
			c.grounded(1, 14, func(c canvas) {
				c.rect(3, 27, 2, 3, teal.shade)
				c.rect(11, 27, 2, 3, teal.shade)
				c.tabletop(1, 22, 14, 4, oak)
			})
		}),
		standing("lockers", 3, lockers).sized(3, 1),
		standing("toy_box", 1, func(c canvas) {
			c.stamp(2, 14, oak, "......2..2. ......3333. .RR*..#33#. RR**B.3443. R**BB.3333. ***BB.3333.")
			c.grounded(1, 15, func(c canvas) { c.block(1, 20, 14, 2, 8, blue) })
			c.grid(5, 23, common(yellow), "..3.. 33333 .333. .3.3.")
		}),
		standing("toilet", 1, toilet),
		standing("basin", 1, basin),
		loose("mirror", 1, func(c canvas) { c.mounted(3, 6, 10, 14, steel, canvas.glaze) }),
		loose("towel_rail", 1, hung(2, 19, steel, "3..........3 344444444443 2..........2")),
		standing("mop", 1, func(c canvas) {
			c.grounded(2, 13, func(c canvas) {
				c.grid(3, 17, common(yellow), "...4444... ...4..3... ..443333.. ..43##33.. ..43##33.. .443##333. .43333333. .433##332. 4333333332 4333333332 33......22 32......22")
			})
		}),
		portable("towel", pink, ".44444443. 4333333332 4********2 4333333332 .22222222. 4333333332 4********2 .22222222."),
		portable("bucket", steel, "...3333... .33....33. .3......3. 3........3 4444444444 4bBBCBBBb4 .44444443. .43333322. .43333322. .42222222. ..433322.."),
	}
}

// portable stands on the floor, and is small enough to carry.
func portable(name string, main ramp, rows string) piece {
	return loose(name, 1, func(c canvas) {
		c.oval(2, 11, 13, 5, shadow)
		lines := strings.Fields(rows)
		c.stamp((tile-len(lines[0]))/2, 14-len(lines), main, rows)
	}).sized(1, 1)
}

func blackboard(c canvas) {
	c.mounted(3, 3, 74, 22, oak, func(c canvas) {
		c.rect(0, 0, 72, 20, green.dark)
		c.oval(26, 4, 24, 11, faded(white, 14))
		c.write(3, 3, 1, paper.base, "1+2=3")
		c.write(3, 11, 1, yellow.light, "3+")
		c.line(paper.dark, 12, 15, 20, 15)
		c.write(50, 3, 1, pink.light, "A B C")
		c.line(sky.base, 50, 17, 54, 11, 58, 17, 50, 17)
		c.ring(62, 11, 7, 7, yellow.light)
	})
	c.stamp(6, 24, oak, "..***.PP....kkkk. 33333333333333333")
}

func drawings(c canvas) {
	c.lying(3, 5, paper, "********** *******YY* ***RR**YY* **RRRR**** *RRRRRR*** **AnAA**** GGAnAAGGGG")
	c.lying(17, 4, paper, "********* **RRRRR** *RYYYYYR* RYBBBBBYR RYB***BYR *********")
	c.lying(13, 13, paper, "******** *O***O** *OOOOO** *O#O#O*O *OOOOO*O **OOOOO* ********")
}

func schoolDesk(c canvas) {
	c.grounded(1, 15, func(c canvas) {
		c.rect(2, 26, 1, 4, teal.base)
		c.rect(13, 26, 1, 4, teal.base)
		c.tabletop(1, 15, 14, 9, oak)
	})
	c.lying(3, 17, paper, "***w*** *ssws** ***w*** BBBbBBB")
	c.lying(12, 17, yellow, "R 3 3 3")
}

func lockers(c canvas) {
	c.grounded(0, 48, func(c canvas) {
		c.block(1, 16, 45, 4, 26, steel)
		for i, door := range []ramp{blue, yellow, red, teal, blue} {
			x := 1 + i*9
			c.panel(x, 20, 9, 24, door)
			c.grid(x+2, 23, common(door), "11111 ..... 11111 ..... ..... .***. ..... ..... ..... ....k ....k")
		}
	})
	c.stamp(6, 11, orange, ".4n3. 44n32 nnnnn 33n22 .3n2.")
}

func toilet(c canvas) {
	c.grounded(3, 11, func(c canvas) {
		c.grid(3, 10, common(paper), `
			4444444444
			4444SS4444
			2222222222
			3333333332
			3333333332
			3333333332
			.22222222.
			..111111..
			.44444444.
			4441111443
			441cCCc143
			44cCCCCc43
			444cCCc443
			.44444443.
			.23333322.
			..233321..
			...3332...
			..333322..`)
	})
}

func basin(c canvas) {
	c.grounded(3, 11, func(c canvas) {
		c.block(6, 23, 4, 0, 6, paper)
		c.grid(1, 14, common(paper), ".444444444444. 44411111111443 441cCCCCCCc143 44cCCCkkCCCc43 444cCCCCCCc443 34444444444432 .333333333322. ..2222222222..")
	})
	c.stamp(4, 9, steel, "...443.. ...4.3.. R..4.2.B 33.4..33")
}
