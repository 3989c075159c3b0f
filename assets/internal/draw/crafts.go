package main

func craftPieces() []piece {
	return []piece{
		seat("stool", "down", func(c canvas) {
			c.grounded(3, 11, func(c canvas) {
				c.grid(3, 21, common(walnut), "..444444.. .44333334. .43333333. .22222222. ..2....2.. ..222222.. ..2....2.. ..2....2..")
			})
		}),
		workbench("joinery", oak, func(c canvas, x, place int) {
			c.lying(x+1, 15, cream, "44444444444444 33333333333333 22222222222222")
			c.stamp(x+3, 17, steel, []string{"nn44444444 nN3333333. nn2.2.2...", "443....... 433NNNNNnn 322.......", "..n...nn.. .NNN3NNNN. 2222222222"}[place])
			c.grid(x+17, 14, common(cream), ".44.... 4..4... ..4..44 ....4.. 44...4. ..4....")
		}),
		workbench("looms", walnut, func(c canvas, x, place int) {
			wool := []ramp{red, blue, yellow}[place]
			c.outlined(func(c canvas) {
				c.panel(x, 11, 16, 15, oak)
				c.rect(x+2, 12, 12, 6, walnut.dark)
				for i := range 6 {
					c.rect(x+2+2*i, 12, 1, 6, cream.light)
				}
				c.grid(x+2, 17, common(wool), "444444444444 333333333333 3*33*33*33*3 *3**3**3**3* 333333333333 222222222222 444444444444 333333333333 3*33*33*33*3 333333333333 222222222222 4.4.4.4.4.4.")
			})
			c.lying(x+20, 15, wool, ".443. 43432 34322 .222.")
		}),
		workbench("sewing", oak, func(c canvas, x, place int) {
			cloth := []ramp{pink, teal, purple}[place]
			c.lying(x, 17, cloth, "444444444 3*33*3333 333333*33 33*333333 333333333 222222222")
			c.stamp(x+4, 11, slate, "......R.. 44444444S 33YY3333S .s...332S .s...332. .....332. 444444444")
			c.lying(x+19, 15, cloth, "AAA..AAA 333..YYY 222..yyy AAA..AAA")
		}),
		loose("tool_rack", 2, func(c canvas) {
			c.mounted(2, 5, 28, 17, walnut, func(c canvas) {
				c.rect(0, 0, 26, 15, oak.light)
				c.grid(2, 2, common(slate), "4443..nnn..4.4..RR..R. 3332..n.n..333..RR..R. .N....SSS...3...s...R. .N....SSs...3...s...s. .N....SSS...3...s...s. .N....SSs...3...s...s. .N....SS....3...s..... .n....Ss...333........ ......SS...3.3........ ......S...............")
			})
		}),
		standing("timber", 2, func(c canvas) {
			for i, h := range []int{24, 27, 21, 26, 17} {
				c.grounded(2+i*6, 5, func(c canvas) { c.block(2+i*6, 29-h, 4, 2, h-2, []ramp{oak, cream, oak, walnut}[i%4]) })
			}
		}),
		standing("cloth_rack", 2, func(c canvas) {
			c.grounded(0, 32, func(c canvas) {
				c.block(1, 5, 30, 2, 23, walnut)
				c.rect(3, 8, 26, 20, walnut.dark)
				for i, cloth := range []ramp{red, yellow, teal, blue, pink, paper, green, purple} {
					c.panel(4+i%4*6, 9+i/4*10, 6, 8, cloth)
				}
				c.rect(3, 17, 26, 1, walnut.light)
			})
		}),
		standing("barrel", 1, func(c canvas) {
			c.grounded(1, 14, func(c canvas) {
				c.grid(2, 15, common(oak), "...444444... .4422222244. .4233333324. .4422222244. .3344444432. 4KKKKKKKKkkk 432332332322 432332332322 432332332322 432332332322 4KKKKKKKKkkk .3233233232. .3233233222. ..22222222..")
			})
		}),
	}
}

// workbench has three places, with stools behind its first, middle and last cells.
func workbench(craft string, wood ramp, work func(c canvas, x, place int)) piece {
	return standing("workbench_"+craft, 5, func(c canvas) {
		c.grounded(0, 80, func(c canvas) {
			for _, x := range []int{2, 26, 51, 75} {
				c.rect(x, 25, 3, 5, wood.dark)
			}
			c.tabletop(1, 12, 78, 12, wood)
		})
		for place := range 3 {
			work(c, 1+place*31, place)
		}
	})
}
