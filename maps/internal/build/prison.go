package main

import (
	"fmt"
	"image"
)

// prison is a row of cells on a corridor, over a canteen and a guard room, with a walled yard to the east.
func prison(tiles tilesets) *plan {
	const wall = "facade_stone"
	p := newPlan(tiles, 37, 23)
	var rooms []room
	for i := range 4 {
		rooms = append(rooms,
			room{fmt.Sprint("Cell", i+1), fmt.Sprint("Cell ", i+1), box(1+6*i, 3, 5, 3), "stone", wall},
			room{area: box(1+6*i, 6, 5, 1), floor: "stone"})
	}
	p.build(shell{[]image.Rectangle{box(0, 0, 25, 23), box(24, 0, 13, 18)}, wall}, append(rooms,
		room{"Corridor", "Corridor", box(1, 7, 23, 3), "paving", wall},
		room{"Canteen", "Canteen", box(1, 13, 15, 7), "checker", "wall_tiled"},
		room{"GuardRoom", "Guard room", box(17, 13, 7, 7), "planks", "wall_plaster"},
		room{area: box(11, 10, 2, 3), floor: "paving"},
		room{area: box(19, 10, 1, 3), floor: "paving"},
		room{area: box(24, 8, 1, 2), floor: "paving", wall: wall},
		room{area: box(27, 15, 2, 3), floor: "cobbles"},
		room{"Yard", "Yard", box(25, 3, 11, 12), "gravel", "facade_brick"},
	))
	p.roofless()
	p.polygon(thing("Prison", "area", "Prison"), outline([]image.Rectangle{box(1, 3, 23, 17), box(24, 3, 12, 12)}))
	for i := range 4 {
		p.at(1+6*i, 3, func(p *plan) { furnishCell(p, i) })
	}
	p.spawn("Post1", "west end of the corridor", 1, 8, "")
	p.spawn("Post2", "east end of the corridor", 23, 8, "")
	p.decorate([]ornament{{"wall_lamp", 6, 6}, {"wall_lamp", 12, 6}, {"wall_lamp", 18, 6}})
	furnishCanteen(p)
	furnishGuardRoom(p)
	furnishYard(p)
	layPrisonRoad(p)
	return p
}

// furnishCell fills a floor of 5 by 3 tiles, and the row of bars below it.
func furnishCell(p *plan, n int) {
	p.place("bunk", 0, 0, p.next("bunk", "bunk", ""))
	p.door(thing(fmt.Sprint("CellDoor", n+1), "cell_door", "cell door"), box(2, 3, 1, 1))
	p.row("bars", box(0, 3, 2, 1), box(3, 3, 2, 1))
	p.decorate([]ornament{
		{"blanket_grey", 0, 1}, {"barred_window", 2, -1}, {"toilet", 4, 0}, {"basin", 3, 0},
		{pick([]string{"tally", "poster_peak", "calendar", "tally"}, n), 1, -1},
	})
}

func furnishCanteen(p *plan) {
	p.place("hatch", 2, 13, thing("Hatch", "hatch", "hatch"))
	p.spawn("Post4", "canteen post", 14, 14, "")
	for _, x := range []int{7, 12} {
		p.place("mess_table", x, 17, identity{})
		for _, side := range []int{x, x + 2} {
			p.place("stool", side, 16, p.next("stool", "stool", "seat"))
			p.place("stool", side, 18, p.next("stool", "stool", "seat"))
			p.posed("", "up")
		}
	}
	p.repeat("sill_across", box(11, 12, 2, 1))
	p.decorate([]ornament{
		{"sink", 6, 13}, {"counter_mugs", 8, 13}, {"bin", 9, 13}, {"spice_shelf", 6, 12}, {"clock", 9, 12}, {"notice_board", 14, 12},
		{"barred_window", 2, 22}, {"barred_window", 6, 22}, {"barred_window", 10, 22}, {"barred_window", 14, 22},
	})
}

func furnishGuardRoom(p *plan) {
	p.rug("rug_sage", box(18, 15, 5, 4))
	p.repeat("sill_across", box(19, 12, 1, 1))
	p.place("guard_desk", 20, 17, identity{})
	p.place("key", 21, 17, thing("Key", "key", "key"))
	p.decorate([]ornament{
		{"lockers", 21, 13}, {"cabinet", 17, 13}, {"dartboard", 18, 12}, {"coat_stand", 23, 19}, {"boxes", 17, 19},
		{"barred_window", 18, 22}, {"barred_window", 22, 22},
	})
}

func furnishYard(p *plan) {
	p.cover("cobbles", box(25, 8, 4, 2), box(27, 10, 2, 5))
	p.cover("grass", box(31, 3, 5, 3))
	p.spawn("Post3", "yard post", 31, 9, "")
	p.door(thing("Gate", "gate", "gate"), box(27, 15, 2, 3))
	p.decorate([]ornament{
		{"tree_autumn", 34, 3}, {"cabbages", 32, 4}, {"park_bench", 27, 3}, {"barrel", 25, 3}, {"wall_lamp", 30, 2},
		{"weights", 33, 12}, {"football", 32, 7}, {"pigeons", 29, 6}, {"boxes", 25, 14}, {"street_lamp", 35, 14},
	})
}

func layPrisonRoad(p *plan) {
	p.ground("Road", "Road", box(25, 18, 12, 5))
	p.cover("paving", box(25, 18, 12, 2))
	p.road(box(25, 20, 12, 3))
	p.repeat("road_line", box(25, 21, 12, 1))
	p.spawn("Freedom", "freedom", 36, 21, "")
	p.decorate([]ornament{{"wall_lamp", 26, 17}, {"wall_lamp", 29, 17}, {"sign_prison", 31, 17}})
}
