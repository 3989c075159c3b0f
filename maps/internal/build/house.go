package main

import "image"

// houseAndGarden is the house alone, with its gate shut.
func houseAndGarden(tiles tilesets) *plan {
	p := newPlan(tiles, 32, 20)
	p.cover("closed_grass", p.bounds)
	p.at(2, 0, house)
	p.cover("closed_grass", box(23, 18, 2, 1))
	p.repeat("flowers", box(3, 19, 6, 1), box(12, 19, 7, 1), box(26, 19, 4, 1), box(0, 5, 2, 1), box(0, 13, 2, 2))
	p.decorate([]ornament{
		{"gate", 23, 18}, {"tree", 0, 3}, {"pine", 0, 8}, {"tree_autumn", 0, 12}, {"tree", 0, 18}, {"bush", 10, 19}, {"bush", 20, 19},
	})
	return p
}

func hostel(p *plan) {
	house(p)
	p.polygon(thing("House", "area", "Hostel"), outline([]image.Rectangle{box(1, 3, 24, 5), box(1, 8, 17, 8)}))
	p.place("sign_hostel", 7, 18, identity{})
}

// house takes 30 by 19 tiles with its garden, whose gate is at the bottom in
// columns 21 and 22. The middles of rooms and the ways to doors stay bare.
func house(p *plan) {
	p.cover("grass", box(19, 11, 10, 7), box(26, 1, 3, 10))
	p.cover("gravel", box(21, 11, 2, 8), box(19, 13, 2, 2))
	p.build(shell{[]image.Rectangle{box(0, 0, 26, 11), box(0, 8, 19, 11)}, "facade_cream"}, []room{
		{"A", "A  Study", box(1, 11, 7, 5), "parquet", "wall_panelled"},
		{"B", "B  Kitchen", box(17, 3, 8, 5), "checker", "wall_tiled"},
		{"C", "C  Bedroom", box(1, 3, 7, 5), "carpet", "wall_rose"},
		{"D", "D  Hall", box(9, 3, 7, 5), "stone", "wall_striped"},
		{"E", "E  Living room", box(9, 11, 9, 5), "planks", "wall_blue"},
		{area: box(8, 5, 1, 2), floor: "stone", wall: "wall_striped"},
		{area: box(16, 5, 1, 2), floor: "stone", wall: "wall_striped"},
		{area: box(8, 13, 1, 2), floor: "planks", wall: "wall_blue"},
		{area: box(18, 13, 1, 2), floor: "stone", wall: "facade_cream"},
		{area: box(12, 8, 2, 3), floor: "stone"},
		{area: box(21, 8, 2, 3), floor: "stone"},
	})
	p.repeat("sill_left", box(8, 5, 1, 2), box(8, 13, 1, 2))
	p.repeat("sill_right", box(16, 5, 1, 2), box(18, 13, 1, 2))
	p.repeat("sill_across", box(12, 10, 2, 1), box(21, 10, 2, 1))
	furnishHouse(p)
	plantGarden(p)
}

func furnishHouse(p *plan) {
	for i, colour := range []string{"red", "yellow", "green"} {
		p.bed(colour, 1+2*i, 3)
	}
	p.place("wardrobe", 1, 11, thing("Cupboard", "cupboard", "cupboard"))
	p.place("stove", 22, 3, thing("Stove", "stove", "stove"))
	p.place("armchair_red", 16, 11, identity{"Armchair", "armchair", "armchair", "seat,soft"})
	p.place("vase", 10, 11, thing("Vase", "vase", "vase"))
	p.rug("rug_red", box(2, 12, 5, 3))
	p.rug("rug_sage", box(2, 5, 5, 3))
	p.rug("rug_red", box(10, 4, 5, 3))
	p.rug("rug_teal", box(11, 12, 5, 4))
	p.lay(lightLayer, "sunlight", box(11, 3, 3, 2))
	p.decorate([]ornament{
		{"nightstand", 2, 3}, {"nightstand", 4, 3}, {"painting_hills", 6, 2}, {"plant_snake", 7, 3}, {"toy_box", 1, 7},
		{"coat_stand", 9, 3}, {"mirror", 10, 2}, {"window", 11, 2}, {"clock", 13, 2}, {"sideboard", 14, 3},
		{"counter_mugs", 17, 3}, {"counter_bread", 18, 3}, {"sink", 19, 3}, {"counter_cake", 21, 3}, {"counter_microwave", 23, 3}, {"fridge", 24, 3},
		{"cupboard", 17, 2}, {"cupboard", 18, 2}, {"spice_shelf", 19, 2}, {"cupboard", 21, 2}, {"cupboard", 23, 2}, {"round_table", 24, 6},
		{"painting", 3, 10}, {"reading_desk", 3, 11}, {"bookshelf_dark", 5, 11}, {"globe", 7, 11}, {"plant_fig", 1, 15},
		{"plates", 9, 10}, {"fireplace", 14, 11}, {"plant_palm", 17, 11}, {"plant_snake", 9, 11}, {"clock", 16, 10},
		{"front_window", 1, 18}, {"front_window", 4, 18}, {"front_window", 12, 18}, {"front_window", 15, 18},
		{"wall_lamp", 20, 10}, {"front_window", 23, 10},
	})
}

func plantGarden(p *plan) {
	p.ground("F", "F  Outside", box(19, 11, 10, 7), box(26, 1, 3, 10))
	p.place("garden_seat", 25, 11, identity{"Bench", "bench", "bench", "seat,outdoor"})
	p.verges(box(21, 15, 2, 3))
	p.lay(rugLayer, "picnic", box(26, 12, 2, 2))
	p.row("fence", box(19, 18, 2, 1), box(23, 18, 7, 1), box(26, 0, 4, 1))
	p.row("fence_side", box(29, 1, 1, 17))
	p.repeat("flowers", box(19, 16, 2, 2), box(28, 10, 1, 3), box(26, 4, 1, 2))
	p.decorate([]ornament{{"tree_blossom", 27, 3}, {"cabbages", 27, 7}, {"cat", 26, 9}, {"flowerbed_red", 24, 17}, {"tree_apple", 27, 17}})
}

// bed places a bed, and its blanket as an ornament a row lower, which is thus
// drawn over the sleeper.
func (p *plan) bed(colour string, x, y int) {
	p.place("bed", x, y, p.next("bed", "bed", ""))
	p.place("blanket_"+colour, x, y+1, identity{})
}
