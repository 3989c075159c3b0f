package main

// frontPieces hang on the outside of buildings.
func frontPieces() []piece {
	return []piece{
		loose("front_window", 2, func(c canvas) { frontWindow(c, 5, 7) }).asWindow(),
		loose("wall_lamp", 1, hung(5, 7, yellow, "..kk.. .kkkk. kkkkkk .4**4. .4**4. .3443. .kkkk. ..kk..")).shining(4),
		loose("garage_door", 4, garageDoor),
		loose("shop_window", 4, shopWindow(red, wares)).asWindow(),
		loose("sign_school", 4, signboard("SCHOOL", green, white)),
		loose("sign_fire", 3, signboard("FIRE", slate, yellow.base)),
		loose("sign_police", 4, signboard("POLICE", blue, white)),
		loose("sign_pottery", 4, signboard("POTTERY", walnut, yellow.light)),
		loose("sign_office", 4, signboard("OFFICE", navy, white)),
		loose("sign_hostel", 4, signboard("HOSTEL", teal, white)),
		loose("sign_cafe", 3, signboard("CAFE", red, cream.light)),
		loose("sign_library", 4, signboard("LIBRARY", green, yellow.light)),
		loose("sign_workshop", 5, signboard("WORKSHOP", slate, orange.light)),
		loose("cafe_window", 4, shopWindow(teal, []string{".. .. 4nn4. 33333 3332.3 3322.", "...R... .44444. .33333. .AAAAA. .aaaaa. *******"})).asWindow(),
	}
}

func signboard(word string, board ramp, paint tone) func(canvas) {
	return func(c canvas) {
		w := 8*len(word) + 6
		c.mounted((c.Rect.Dx()-w)/2, 7, w, 16, cream, func(c canvas) {
			c.rect(0, 0, w, 14, board.shade)
			c.write(3, 3, 2, board.dark, word)
			c.write(3, 2, 2, paint, word)
		})
	}
}

// glaze fills a picture with glass that mirrors the sky.
func (c canvas) glaze() {
	c.each(func(x, y int) {
		t := mix(blue.shade, sky.shade, 35+y*4)
		if gleam := (x + y) % 14; gleam == 6 || gleam == 7 || gleam == 9 {
			t = mix(t, sky.light, 45)
		}
		c.dot(x, y, t)
	})
}

func frontWindow(c canvas, x, y int) {
	c.mounted(x, y, 22, 15, paper, func(c canvas) {
		c.glaze()
		c.rect(9, 0, 2, 13, paper.base)
		c.rect(0, 5, 20, 1, paper.base)
	})
	c.stamp(x, y+14, oak, ".P.gG.R.Gg.Y.gG.P.Gg.R GgGGgGgGGgGgGGgGgGGgGg 3333333333333333333333 2222222222222222222222")
}

func garageDoor(c canvas) {
	c.mounted(4, 6, 56, 26, cream, func(c canvas) {
		for y := 0; y < 24; y += 4 {
			c.panel(0, y, 54, 4, red)
		}
		for x := 4; x < 50; x += 12 {
			c.rect(x, 5, 10, 6, navy.base)
			c.line(sky.shade, x+2, 9, x+5, 6)
		}
		c.rect(23, 20, 8, 1, steel.light)
	})
}

func shopWindow(awning ramp, wares []string) func(canvas) {
	return func(c canvas) {
		c.mounted(4, 8, 56, 19, cream, func(c canvas) {
			c.rect(0, 0, 54, 17, mix(walnut.shade, sky.dark, 35))
			c.rect(0, 15, 54, 2, oak.base)
			for i, glaze := range []ramp{sky, orange, paper, green, yellow} {
				c.grid(3+i*10, 9, common(glaze), wares[i%len(wares)])
			}
			for _, x := range []int{8, 11, 36} {
				c.line(faded(white, 70), x, 15, x+10, 5)
			}
		})
		c.outlined(func(c canvas) {
			for i := range 10 {
				cloth := []ramp{awning, paper}[i%2]
				c.rect(2+i*6, 3, 6, 6, cloth.base)
				c.rect(2+i*6, 3, 6, 2, cloth.light)
				c.round(2+i*6, 8, 6, 4, cloth.shade)
				c.rect(2+i*6, 8, 6, 1, cloth.base)
			}
		})
	}
}
