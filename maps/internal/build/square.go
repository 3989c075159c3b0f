package main

import "image"

// square takes 44 by 19 tiles, with the cafe and the library in its top corners.
func square(p *plan) {
	p.ground("Square", "Square", box(13, 0, 18, 13), box(0, 13, 44, 6))
	p.cover("cobbles", box(13, 0, 18, 13), box(0, 13, 44, 6))
	p.rug("mosaic", box(18, 6, 8, 7))
	p.at(0, 0, cafe)
	p.at(31, 0, library)
	p.place("fountain", 20, 10, thing("Fountain", "fountain", "fountain"))
	p.place("town_board", 21, 2, thing("TownBoard", "notice_board", "town board"))
	for i, goods := range []string{"fruit", "bread", "fish", "flower", "cheese", "cloth"} {
		x, y := 14+i%2*13, 4+i/2*5
		p.place("stall_"+goods, x, y, p.next("stall", goods+" stall", ""))
		p.place("duckboard", x+1, y-1, p.next("pitch", goods+" pitch", ""))
		p.posed("stand", "down")
	}
	p.parkBench(19, 15)
	p.parkBench(23, 15)
	p.parkBench(33, 14)
	p.decorate([]ornament{
		{"street_lamp", 18, 5}, {"street_lamp", 25, 5}, {"planter_tree", 10, 16}, {"planter_tree", 41, 16},
		{"parasol", 1, 16}, {"menu_board", 8, 13}, {"barrel", 13, 4}, {"barrel", 30, 9}, {"bicycle", 40, 13},
		{"pigeons", 21, 13}, {"pigeons", 35, 16}, {"bunting", 17, 4},
	})
}

// parkBench is two seats side by side.
func (p *plan) parkBench(x, y int) {
	p.place("park_seat_left", x, y, p.next("bench", "bench", "seat,outdoor"))
	p.place("park_seat_right", x+1, y, p.next("bench", "bench", "seat,outdoor"))
}

// verges roughens the edges of paths that are two tiles wide.
func (p *plan) verges(paths ...image.Rectangle) {
	for _, path := range paths {
		for _, at := range cells(path) {
			if path.Dx() > path.Dy() {
				p.set(rugLayer, at, "verge_across", 0, at.Y-path.Min.Y)
			} else {
				p.set(rugLayer, at, "verge_down", at.X-path.Min.X, 0)
			}
		}
	}
}

// park takes 38 by 19 tiles, but for 15 by 11 at the bottom left.
func park(p *plan) {
	p.ground("Park", "Park", box(0, 0, 38, 8), box(15, 8, 23, 11))
	p.cover("grass", box(0, 0, 38, 8), box(15, 8, 23, 11))
	p.cover("gravel", box(0, 4, 38, 2), box(18, 0, 2, 19), box(20, 15, 18, 2))
	p.verges(box(0, 4, 18, 2), box(20, 4, 18, 2), box(20, 15, 18, 2), box(18, 0, 2, 4), box(18, 6, 2, 9), box(18, 17, 2, 2))
	p.lay(rugLayer, "picnic", box(33, 6, 2, 2))
	p.place("pond", 23, 12, identity{})
	p.parkBench(8, 3)
	p.parkBench(23, 3)
	p.parkBench(31, 3)
	p.parkBench(27, 14)
	p.place("flowerbed_red", 12, 3, p.next("flowerbed", "tulips", ""))
	p.place("flowerbed_yellow", 26, 3, p.next("flowerbed", "daffodils", ""))
	p.place("flowerbed_purple", 22, 14, p.next("flowerbed", "irises", ""))
	p.row("hedge", box(0, 0, 17, 1), box(21, 0, 14, 1), box(21, 18, 14, 1))
	p.repeat("flowers", box(3, 6, 4, 1), box(10, 7, 3, 1), box(15, 12, 2, 2), box(34, 11, 2, 1), box(21, 7, 1, 2), box(30, 17, 4, 1))
	p.decorate([]ornament{
		{"tree", 1, 2}, {"tree_blossom", 5, 2}, {"tree_autumn", 35, 2}, {"tree_blossom", 35, 9}, {"pigeons", 29, 15}, {"cat", 13, 7}, {"pine", 15, 9},
		{"tree_apple", 15, 17}, {"tree", 35, 14}, {"street_lamp", 20, 3}, {"street_lamp", 20, 14}, {"bush", 8, 7}, {"bush", 1, 7},
	})
}
