package main

func townPieces() []piece {
	plain := func(c canvas) {
		c.grounded(0, c.Rect.Dx(), func(c canvas) { c.block(1, c.Rect.Dy()-16, c.Rect.Dx()-2, 8, 6, oak) })
	}
	all := []piece{standing("fountain", 4, plain).sized(4, 3)}
	for w, names := range [][]string{
		1: {"nightstand", "vase", "round_table", "fence_side", "hedge", "hedge_side", "barrel", "menu_board", "postbox"},
		2: {"gate", "pine", "tree_autumn", "tree_blossom", "tree_apple", "wardrobe", "reading_desk", "fireplace", "cabbages", "timber", "cloth_rack", "town_board", "planter_tree", "bicycle"},
		3: {"flowerbed_red", "flowerbed_yellow", "flowerbed_purple", "parasol", "car_red", "car_teal", "car_yellow", "stall_fruit", "stall_bread", "stall_fish", "stall_flower", "stall_cheese", "stall_cloth"},
		5: {"workbench_joinery", "workbench_looms", "workbench_sewing"},
	} {
		for _, name := range names {
			all = append(all, standing(name, w, plain))
		}
	}
	for _, name := range []string{"bed", "stool", "garden_seat", "park_seat_left", "park_seat_right", "armchair_red", "armchair_blue", "armchair_green"} {
		all = append(all, seat(name, "down", plain))
	}
	for _, name := range []string{"sign_office", "sign_hostel", "sign_cafe", "sign_library", "sign_workshop", "cafe_window", "tool_rack", "pigeons", "ducks", "bunting",
		"blanket_red", "blanket_blue", "blanket_yellow", "blanket_green", "blanket_purple", "blanket_pink", "blanket_teal"} {
		all = append(all, loose(name, 1, func(c canvas) { c.rect(1, 5, 14, 8, red.base) }))
	}
	return all
}
