package main

const gongGrid = "...3333... .34444333. .44*43333. 3443333332 3433SS3332 3433Ss3322 3333333322 .33333322. .33332222. ...2222... ....kk.... ...kKKk..."

func emergencyPieces() []piece {
	return []piece{
		loose("alarm_bell", 1, hung(3, 8, red, gongGrid)),
		portable("floor_extinguisher", red, "SSSS.. ..SSSS ..yY.. .4332. 443322 4*3322 WWWWww W**Www 4*3322 4*3322 433322 .2222."),
		portable("hose", red, `
			...44444....
			.441111133..
			.414444313..
			41441113313.
			414#...#313.
			414#...#312.
			41331113212.
			.313333212..
			.33111122.Y*
			...33332SSYy
			..........yy`),
		loose("sign_hose", 1, hung(4, 12, red, "33333333 33****33 3*3333*3 3*3**3*3 3*3333*3 33*****3 333333*3 22222222")),
		loose("sign_extinguisher", 1, hung(4, 12, red, "33333333 33***333 333*3*33 33***3*3 33***3*3 33***333 33***333 22222222")),
		loose("town_map", 2, townMap),
		standing("gear_rack", 3, gearRack).sized(3, 1),
	}
}

func townMap(c canvas) {
	c.mounted(3, 5, 26, 17, oak, func(c canvas) {
		c.rect(0, 0, 24, 15, sage.light)
		c.line(sky.shade, 0, 11, 6, 12, 10, 14)
		c.line(white, 0, 7, 23, 7)
		c.line(white, 8, 0, 8, 10)
		c.line(white, 16, 0, 16, 14)
		for i, at := range [][2]int{{2, 2}, {10, 2}, {18, 3}, {11, 9}, {18, 10}} {
			c.rect(at[0], at[1], 4, 3, []tone{red.base, cream.dark, orange.base}[i%3])
		}
	})
}

func gearRack(c canvas) {
	c.grounded(0, 48, func(c canvas) {
		c.block(1, 13, 46, 3, 30, red)
		for x := 3; x < 45; x += 15 {
			c.rect(x, 17, 12, 27, mix(red.dark, ink, 55))
			c.rect(x, 24, 12, 1, red.light)
			c.grid(x+1, 19, common(yellow), "...4433... ..44RR32.. ..43RR32.. ..333322.. 2444444432")
			c.grid(x+1, 26, common(navy), `
				...4SS4...
				.44433444.
				4434334334
				4Y3YYYY3Y4
				4434334334
				YY343343YY
				..YYYYYY..
				..443344..`)
			c.grid(x+1, 38, common(slate), "..44..44.. ..YY..YY.. ..43..43.. ..43..43.. 4443.4443. 2222.2222.")
		}
	})
}
