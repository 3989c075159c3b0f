package main

func vehicles() []piece {
	return []piece{
		standing("fire_engine", 5, fireEngine).sized(3, 2),
		standing("police_car", 3, policeCar),
		standing("car_red", 3, func(c canvas) { car(c, red, red.shade, red.shade) }),
		standing("car_teal", 3, func(c canvas) { car(c, teal, teal.shade, teal.shade) }),
		standing("car_yellow", 3, func(c canvas) { car(c, yellow, slate.base, white) }),
	}
}

func (c canvas) wheel(x, y, size int) {
	c.oval(x-1, y-1, size+2, size+2, ink)
	c.oval(x, y, size, size, slate.shade)
	c.oval(x+2, y+2, size-4, size-4, steel.base)
	c.rect(x+size/2-1, y+size/2-1, 2, 2, steel.dark)
}

func fireEngine(c canvas) {
	c.round(2, 38, 77, 9, shadow)
	c.outlined(func(c canvas) {
		c.block(2, 13, 52, 10, 18, red)
		c.block(55, 14, 19, 9, 18, red)
		c.block(73, 24, 4, 6, 11, red)
		c.rect(54, 23, 1, 18, red.dark)
		for x := 5; x < 50; x += 16 {
			c.panel(x, 25, 14, 9, steel)
			for y := 27; y < 33; y += 2 {
				c.rect(x+1, y, 12, 1, steel.shade)
			}
		}
		c.grid(58, 24, common(sky), "2223422.22342222 2234222.23422222 2342222.34222222 2422222.42222222 2222222.22222222 1111111.11111111")
		c.rect(2, 35, 75, 2, yellow.base)
		c.rect(1, 39, 77, 2, steel.base)
		c.rect(75, 31, 2, 3, yellow.light)
	})
	c.outlined(func(c canvas) {
		c.rect(4, 11, 54, 1, steel.light)
		c.rect(4, 17, 54, 1, steel.light)
		for x := 6; x < 57; x += 5 {
			c.rect(x, 12, 1, 5, steel.base)
		}
	})
	c.stamp(64, 12, blue, ".44. 4*43 4333 SSSS 4*43 4333")
	for _, x := range []int{9, 22, 60} {
		c.wheel(x, 36, 10)
	}
}

func policeCar(c canvas) {
	car(c, paper, blue.shade, yellow.base)
	c.stamp(20, 4, blue, "RRRR rrrr 4*43 3332")
}

// car has a band of two colours along its side.
func car(c canvas, paint ramp, band ...tone) {
	c.round(1, 24, 47, 8, shadow)
	c.outlined(func(c canvas) {
		c.round(2, 13, 44, 14, paint.shade)
		c.round(2, 12, 44, 8, paint.light)
		c.rect(3, 20, 42, 5, paint.base)
		for x := 2; x < 46; x += 4 {
			c.rect(x, 21, 4, 3, band[x/4%2])
		}
		c.rect(1, 25, 46, 2, slate.base)
		c.rect(44, 18, 2, 2, yellow.light)
		c.rect(2, 18, 1, 2, red.base)
	})
	c.outlined(func(c canvas) {
		for y := 7; y < 18; y++ {
			flare := min(y-7, 5)
			c.rect(14-flare, y, 16+2*flare, 1, sky.dark)
		}
		c.rect(14, 6, 16, 7, paint.light)
		c.rect(14, 12, 16, 1, paint.shade)
		c.line(paint.light, 14, 12, 11, 17)
		c.line(paint.light, 29, 12, 32, 17)
		c.rect(21, 13, 2, 5, paint.light)
		c.line(sky.light, 16, 16, 18, 14)
		c.line(sky.light, 25, 16, 27, 14)
	})
	c.wheel(7, 23, 8)
	c.wheel(33, 23, 8)
}
