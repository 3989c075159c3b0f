package main

import "image"

var street = identity{name: "Street", class: "room", label: "Street"}

// schoolBlock is the school with the two stations, a house and the roads between them.
func schoolBlock(tiles tilesets) *plan {
	p := newPlan(tiles, 44, 27)
	p.cover("grass", p.bounds)
	p.cover("closed_grass", box(12, 0, 2, 8))
	p.cover("paving", box(0, 10, 15, 3), box(10, 13, 5, 10), box(15, 14, 29, 2), box(23, 16, 2, 7), box(25, 18, 5, 2), box(0, 23, 44, 1))
	p.road(box(0, 24, 44, 3), box(11, 11, 3, 13), box(0, 11, 11, 2))
	p.repeat("road_line", box(0, 25, 22, 1), box(26, 25, 18, 1))
	p.repeat("crossing", box(23, 24, 2, 3))
	p.polygon(street, []image.Point{
		{12, 0}, {14, 0}, {14, 11}, {20, 11}, {20, 14}, {44, 14}, {44, 16}, {30, 16}, {30, 22}, {44, 22},
		{44, 27}, {0, 27}, {0, 23}, {10, 23}, {10, 13}, {0, 13}, {0, 10}, {12, 10},
	})
	p.at(0, 0, fireStation)
	p.at(0, 13, policeStation)
	p.at(14, 0, school)
	p.at(30, 16, schoolYard)
	p.spawn("Home", "home", 16, 23, "")
	p.repeat("flowers", box(15, 11, 4, 1), box(22, 17, 1, 5), box(25, 16, 3, 1), box(25, 21, 1, 2))
	p.decorate([]ornament{
		{"fire_engine", 1, 12}, {"police_car", 3, 24}, {"house", 15, 22}, {"hydrant", 14, 16},
		{"tree", 12, 3}, {"tree", 12, 7}, {"tree", 27, 22}, {"bush", 19, 13}, {"bush", 18, 13}, {"bush", 29, 16},
		{"park_bench", 15, 13}, {"street_lamp", 21, 22}, {"street_lamp", 10, 22},
	})
	return p
}

// shopStreet is the shop with the pavement in front of it.
func shopStreet(tiles tilesets) *plan {
	p := newPlan(tiles, 24, 16)
	p.cover("grass", p.bounds)
	p.cover("closed_grass", box(0, 0, 2, 10), box(22, 0, 2, 13))
	p.cover("paving", box(0, 13, 24, 2))
	p.road(box(0, 15, 24, 1))
	p.polygon(street, []image.Point{{0, 0}, {2, 0}, {2, 13}, {22, 13}, {22, 0}, {24, 0}, {24, 16}, {0, 16}})
	p.roofless()
	p.at(2, 0, func(p *plan) { shop(p, "facade_boards") })
	p.spawn("Corner", "corner", 0, 14, "")
	p.repeat("flowers", box(0, 11, 2, 2), box(22, 5, 2, 2), box(0, 4, 1, 2))
	p.decorate([]ornament{
		{"tree", 0, 3}, {"tree", 0, 9}, {"tree", 22, 4}, {"tree", 22, 10}, {"bush", 23, 12},
		{"street_lamp", 22, 13}, {"park_bench", 18, 13},
	})
	return p
}

// road lays asphalt, with a kerb wherever it ends inside the map.
func (p *plan) road(areas ...image.Rectangle) {
	p.cover("asphalt", areas...)
	ends := func(at image.Point) bool {
		for _, area := range areas {
			if at.In(area) {
				return false
			}
		}
		return at.Add(p.origin).In(p.bounds)
	}
	for _, area := range areas {
		for _, at := range cells(area) {
			if ends(at.Add(north)) {
				p.set(shadowLayer, at, "kerb_top", 0, 0)
			}
			if kerb := choose(ends(at.Add(west)), ends(at.Add(east)), "kerb_left", "kerb_right", ""); kerb != "" {
				p.set(lightLayer, at, kerb, 0, 0)
			}
		}
	}
}
