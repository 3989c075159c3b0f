package main

import (
	"fmt"
	"slices"
)

// village is a cafe between two terraces, over a green with a workshop on one side and a library on the other.
func village(tiles tilesets) *plan {
	p := newPlan(tiles, 61, 35)
	p.cover("closed_grass", p.bounds)
	for _, x := range []int{0, 39} {
		p.frontGardens(x, 11, 3)
		p.terrace(x, 0, 3)
	}
	p.at(24, 0, cafe)
	p.at(0, 17, workshop)
	p.at(40, 17, library)
	p.frontGardens(53, 28, 1)
	p.terrace(53, 17, 1)

	p.ground("Lane", "Lane", box(0, 11, 22, 2), box(39, 11, 22, 2), box(0, 13, 61, 4))
	p.ground("BackLane", "Back Lane", box(53, 28, 8, 2), box(0, 30, 61, 3))
	p.cover("cobbles", box(0, 13, 61, 4), box(0, 30, 61, 3))
	p.at(21, 17, villageGreen)
	for i := range 4 {
		p.place(pick([]string{"pine", "tree_blossom", "tree"}, i), 22, 3+3*i, identity{})
		p.place(pick([]string{"tree_apple", "pine", "tree_autumn"}, i), 37, 3+3*i, identity{})
	}
	p.row("hedge", box(0, 33, 61, 1))
	for i := range 10 {
		p.repeat("flowers", box(1+6*i, 34, 3+i%2, 1))
	}
	for _, x := range []int{7, 17, 43, 53} {
		p.decorate([]ornament{{"street_lamp", x, 16}, {"street_lamp", x + 2, 32}})
	}
	p.decorate([]ornament{
		{"parasol", 24, 15}, {"menu_board", 32, 13}, {"bicycle", 35, 13}, {"postbox", 20, 16}, {"cat", 46, 13}, {"pigeons", 12, 15}, {"barrel", 0, 30},
	})
	dealWorkplaces(p)
	return p
}

// villageGreen takes 19 by 13 tiles.
func villageGreen(p *plan) {
	p.ground("Green", "Green", box(0, 0, 19, 13))
	p.cover("grass", box(0, 0, 19, 13))
	p.cover("cobbles", box(8, 0, 3, 13), box(5, 3, 9, 7))
	p.place("fountain", 8, 7, thing("Fountain", "fountain", "fountain"))
	for i, goods := range []string{"fruit", "bread", "flower", "cheese"} {
		x, y := 1+i%2*14, 4+i/2*5
		p.place("stall_"+goods, x, y, identity{})
		p.place("duckboard", x+1, y-1, p.next("pitch", goods+" stall", "market"))
		p.posed("stand", "down")
	}
	for _, x := range []int{5, 12} {
		p.parkBench(x, 2)
		p.parkBench(x, 10)
		p.repeat("flowers", box(x, 0, 2, 1), box(x, 12, 2, 1))
	}
	p.decorate([]ornament{
		{"bunting", 5, 1}, {"street_lamp", 5, 6}, {"street_lamp", 13, 6}, {"pigeons", 10, 9},
		{"flowerbed_red", 1, 12}, {"flowerbed_yellow", 15, 12}, {"bush", 0, 0}, {"bush", 18, 0},
	})
}

// dealWorkplaces lists 24 places of work so that, taken in turn, they send each household of four to several.
func dealWorkplaces(p *plan) {
	places := map[string][]object{}
	p.things = slices.DeleteFunc(p.things, func(o object) bool {
		isPlace := o.class == "workstation" || o.class == "pitch"
		if isPlace {
			places[o.tags] = append(places[o.tags], o)
		}
		return isPlace
	})
	for i, o := range places["seat,work"] {
		if i%3 == 1 {
			o.identity = identity{}
			p.things = append(p.things, o)
		} else {
			places["bench"] = append(places["bench"], o)
		}
	}
	for i := range 24 {
		kind := pick([]string{"bench", "seat,reading", "bench", "market", "bench", "seat,reading"}, i)
		o := places[kind][0]
		places[kind] = places[kind][1:]
		o.name, o.class = fmt.Sprint("Workplace", i+1), "workplace"
		p.things = append(p.things, o)
	}
}
