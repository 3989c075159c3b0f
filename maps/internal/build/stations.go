package main

import "image"

// fireStation takes 12 by 10 tiles. Its door is in columns 9 and 10.
func fireStation(p *plan) {
	p.build(shell{[]image.Rectangle{box(0, 0, 12, 10)}, "facade_red"}, []room{
		{"FireStation", "Fire station", box(1, 3, 10, 4), "stone", "wall_brick"},
		{area: box(9, 7, 2, 3), floor: "stone"},
	})
	p.repeat("sill_across", box(9, 9, 2, 1))
	p.place("leather_chair_down", 6, 4, identity{"FireChair", "chair", "fire station chair", "seat"})
	p.place("desk_5", 5, 5, thing("FireDesk", "desk", "fire station desk"))
	p.place("alarm_bell", 8, 2, thing("FireBell", "bell", "fire station bell"))
	p.place("floor_extinguisher", 10, 3, thing("StationExtinguisher", "extinguisher", "station extinguisher"))
	p.decorate([]ornament{
		{"gear_rack", 1, 3}, {"town_map", 4, 2}, {"clock", 6, 2}, {"sign_extinguisher", 10, 2}, {"boxes", 1, 6},
		{"garage_door", 1, 9}, {"sign_fire", 5, 9}, {"wall_lamp", 8, 9},
	})
}

// policeStation takes 10 by 10 tiles. Its door is on the right, in rows 5 and 6.
func policeStation(p *plan) {
	p.build(shell{[]image.Rectangle{box(0, 0, 10, 10)}, "facade_stone"}, []room{
		{"PoliceStation", "Police station", box(1, 3, 8, 4), "carpet", "wall_plaster"},
		{area: box(9, 5, 1, 2), floor: "stone", wall: "facade_stone"},
	})
	p.repeat("sill_right", box(9, 5, 1, 2))
	p.place("office_chair_down", 4, 4, identity{"PoliceChair", "chair", "police station chair", "seat"})
	p.place("desk_2", 3, 5, thing("PoliceDesk", "desk", "police station desk"))
	p.place("alarm_bell", 8, 2, thing("PoliceBell", "bell", "police station bell"))
	p.decorate([]ornament{
		{"cabinet", 1, 3}, {"cabinet", 2, 3}, {"diploma", 3, 2}, {"notice_board", 5, 2}, {"water_cooler", 7, 3}, {"plant_snake", 1, 6},
		{"front_window", 1, 9}, {"sign_police", 3, 9}, {"front_window", 7, 9},
	})
}
