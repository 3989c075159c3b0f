package main

import "image"

// market is a square below a tavern, two houses and a police station. Alleys lead between them to a garden that the square cannot see.
func market(tiles tilesets) *plan {
	p := newPlan(tiles, 40, 24)
	p.cover("closed_grass", p.bounds)
	p.at(0, 0, tavern)
	p.at(14, 0, backGarden)
	p.at(32, 0, watchHouse)
	p.at(0, 11, marketSquare)
	return p
}

// tavern takes 14 by 11 tiles, with one door to the square and one to the garden.
func tavern(p *plan) {
	p.build(shell{[]image.Rectangle{box(0, 0, 14, 11)}, "facade_boards"}, []room{
		{"Tavern", "tavern", box(1, 3, 12, 5), "planks", "wall_brick"},
		{area: box(7, 8, 2, 3), floor: "stone"},
		{area: box(13, 4, 1, 2), floor: "stone", wall: "wall_brick"},
	})
	p.repeat("sill_across", box(7, 10, 2, 1))
	p.repeat("sill_right", box(13, 4, 1, 2))
	p.rug("rug_red", box(6, 4, 4, 3))
	p.place("duckboard", 2, 4, thing("Taps", "taps", "taps"))
	p.posed("stand", "down")
	p.place("counter_mugs", 2, 5, thing("Bar", "bar", "bar"))
	for _, at := range []image.Point{{2, 7}, {11, 7}, {10, 3}} {
		p.chair("wooden", "right", at.X-1, at.Y, p.next("chair", "tavern chair", "seat"))
		p.place("round_table", at.X, at.Y, identity{})
		p.chair("wooden", "left", at.X+1, at.Y, p.next("chair", "tavern chair", "seat"))
	}
	p.decorate([]ornament{
		{"counter_bread", 1, 5}, {"counter_mugs", 3, 5}, {"barrel", 1, 3}, {"barrel", 2, 3}, {"shelf_jars", 3, 3}, {"spice_shelf", 1, 2},
		{"fireplace", 6, 3}, {"painting_hills", 9, 2}, {"dartboard", 12, 2},
		{"front_window", 1, 10}, {"sign_tavern", 3, 10}, {"wall_lamp", 9, 10}, {"front_window", 11, 10},
	})
}

// backGarden takes 18 by 11 tiles, with the houses and the alleys.
func backGarden(p *plan) {
	p.ground("Garden", "back garden", box(0, 1, 18, 5))
	p.cover("grass", box(0, 1, 18, 5))
	p.cover("gravel", box(0, 4, 18, 2))
	p.verges(box(0, 4, 18, 2))
	for i, alley := range []identity{{name: "TapAlley", label: "Tap Alley"}, {name: "CatAlley", label: "Cat Alley"}, {name: "WatchAlley", label: "Watch Alley"}} {
		p.ground(alley.name, alley.label, box(8*i, 6, 2, 5))
		p.cover("cobbles", box(8*i, 6, 2, 5))
	}
	p.row("hedge", box(0, 0, 18, 1))
	p.parkBench(3, 2)
	p.parkBench(12, 2)
	p.repeat("flowers", box(2, 1, 4, 1), box(11, 1, 4, 1))
	// The grass under the houses is closed, and so blocks sight.
	p.decorate([]ornament{
		{"house", 2, 10}, {"house_slate", 10, 10}, {"tree_apple", 0, 2}, {"tree_blossom", 16, 2}, {"flowerbed_purple", 7, 1}, {"cat", 9, 8},
	})
}

// watchHouse takes 8 by 11 tiles.
func watchHouse(p *plan) {
	p.build(shell{[]image.Rectangle{box(0, 0, 8, 11)}, "facade_stone"}, []room{
		{"Station", "police station", box(1, 3, 6, 5), "parquet", "wall_panelled"},
		{area: box(1, 8, 2, 3), floor: "stone"},
	})
	p.repeat("sill_across", box(1, 10, 2, 1))
	p.rug("rug_teal", box(1, 5, 3, 3))
	p.spawn("Post", "constable's post", 2, 6, "down")
	p.decorate([]ornament{
		{"cabinet", 1, 3}, {"town_map", 2, 2}, {"clock", 4, 2}, {"bookshelf_dark", 5, 3}, {"guard_desk", 5, 6}, {"coat_stand", 6, 7},
		{"sign_police", 3, 10}, {"wall_lamp", 0, 10},
	})
}

// marketSquare takes 40 by 13 tiles. It is three rooms, so that an account can say where something happened.
func marketSquare(p *plan) {
	p.ground("FishRow", "fish market", box(0, 0, 14, 12))
	p.ground("Square", "square", box(14, 0, 12, 12))
	p.ground("FlowerRow", "flower market", box(26, 0, 14, 12))
	p.cover("cobbles", box(0, 0, 40, 12))
	p.rug("mosaic", box(16, 3, 8, 7))
	p.place("fountain", 18, 7, thing("Fountain", "fountain", "fountain"))
	for _, stall := range []ornament{{"fish", 2, 5}, {"cheese", 10, 5}, {"bread", 6, 9}, {"flower", 27, 5}, {"cloth", 35, 5}, {"fruit", 31, 9}} {
		p.place("stall_"+stall.picture, stall.x, stall.y, p.next("stall", stall.picture+" stall", ""))
		p.place("duckboard", stall.x+1, stall.y-1, p.next("pitch", stall.picture+" stall", ""))
		p.posed("stand", "down")
	}
	p.parkBench(15, 11)
	p.parkBench(23, 11)
	p.row("hedge", box(0, 12, 40, 1))
	p.decorate([]ornament{
		{"bunting", 15, 3}, {"pigeons", 20, 9}, {"pigeons", 33, 2},
		{"barrel", 0, 0}, {"barrel", 1, 5}, {"menu_board", 10, 0}, {"barrel", 9, 9}, {"urns", 38, 5}, {"postbox", 39, 0},
		{"planter_tree", 0, 11}, {"tree_autumn", 38, 11}, {"flowerbed_red", 11, 11}, {"flowerbed_yellow", 26, 11},
	})
}
