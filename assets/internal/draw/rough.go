package main

func roughPieces() []piece {
	var all []piece
	add := func(solid bool, w, h, foot int, names ...string) {
		for _, n := range names {
			p := standing(n, w, func(c canvas) { c.outlined(func(c canvas) { c.block(2, 4, w*tile-4, 4, h*tile-10, oak) }) }).sized(h, foot)
			p.solid = solid
			all = append(all, p)
		}
	}
	add(false, 1, 1, 1, "towel", "hose", "floor_extinguisher", "bucket")
	add(false, 1, 2, 1, "wall_lamp", "mirror", "towel_rail", "sign_hose", "sign_extinguisher", "alarm_bell", "pot_blue", "pot_red", "pot_green")
	add(false, 2, 2, 1, "front_window", "drawings", "town_map", "plates")
	add(false, 3, 2, 1, "sign_fire")
	add(false, 4, 2, 1, "sign_school", "garage_door", "sign_police", "shop_window", "sign_pottery")
	add(false, 5, 2, 1, "blackboard")
	add(true, 1, 2, 1, "toilet", "mop", "basin", "school_desk", "toy_box", "fence", "hydrant", "bush", "street_lamp", "pedestal", "potters_wheel")
	add(true, 2, 2, 1, "sandpit", "tree", "park_bench", "kiln", "urns")
	add(true, 3, 2, 1, "lockers", "swing", "gear_rack", "police_car", "shelf_crockery", "shelf_jars", "shelf_fruit")
	add(true, 5, 3, 2, "fire_engine", "shop_counter")
	add(true, 6, 6, 4, "house")
	return append(all, seat("bench", "up", func(c canvas) { chairUp(c, oak, oak) }))
}

func outdoorPatches() []patch {
	var all []patch
	for _, n := range []string{"grass", "paving", "asphalt", "blue_tiles", "terracotta"} {
		all = append(all, patch{n, 2, 2, false, stone})
	}
	for _, n := range []string{"facade_brick", "facade_red", "facade_stone", "facade_boards", "wall_school"} {
		all = append(all, patch{n, 1, 2, true, brickWall})
	}
	for _, n := range []string{"road_line", "crossing", "flowers", "kerb_top", "kerb_left", "kerb_right"} {
		all = append(all, patch{n, 1, 1, false, func(canvas) {}})
	}
	return append(all, patch{"playground", 3, 3, false, rug(sage, cream)}, patch{"hopscotch", 4, 2, false, func(canvas) {}})
}
