package main

import (
	"fmt"
	"image"
	"slices"
)

// The town is three bands of buildings, each with a street below it, cut by two
// lanes. Streets and lanes run from edge to edge, so that towns can be tiled.
const (
	townWidth, townHeight = 122, 76

	northStreet, highStreet, southRoad = 13, 38, 70 // top rows
	streetWidth                        = 6
	westLane, eastLane                 = 38, 87 // left columns
	laneWidth                          = 5
)

var streets = []int{northStreet, highStreet, southRoad}

func town(tiles tilesets) *plan {
	p := newPlan(tiles, townWidth, townHeight)
	p.cover("closed_grass", p.bounds)
	paveTown(p)
	nameStreets(p)

	p.under("WestShop", 0, 0, func(p *plan) { shopOnStreet(p, 23, "facade_boards") })
	p.under("EastShop", 98, 0, func(p *plan) { shopOnStreet(p, 24, "facade_yellow") })
	p.at(43, 0, workshop)
	for _, homes := range []struct{ x, count int }{{23, 2}, {65, 3}, {92, 1}} {
		p.frontGardens(homes.x, 11, homes.count)
		p.terrace(homes.x, 0, homes.count)
	}

	p.at(0, 19, park)
	p.terrace(0, 27, 2)
	p.at(43, 19, square)
	p.under("Hostel", 92, 19, hostel)

	p.under("Office", 1, 46, officeBuilding)
	p.under("School", 43, 47, schoolQuarter)
	p.terrace(92, 44, 4)
	p.terrace(92, 59, 4)
	furnishStreets(p)
	return p
}

// shopOnStreet is a shop two tiles in from the left of its stretch of street.
func shopOnStreet(p *plan, length int, facade string) {
	p.ground("Street", "North Street", box(0, northStreet, length, streetWidth))
	p.at(2, 0, func(p *plan) { shop(p, facade) })
	p.spawn("Corner", "corner", 0, 14, "")
}

// schoolQuarter takes 44 by 23 tiles, laid out like schoolBlock but open on every side.
func schoolQuarter(p *plan) {
	p.ground("Street", "School Lane",
		box(12, 0, 2, 10), box(0, 10, 14, 3), box(14, 11, 6, 3), box(10, 13, 4, 1), box(10, 14, 34, 2), box(10, 16, 20, 7), box(10, 23, 20, 1))
	p.cover("grass", box(15, 11, 5, 3), box(15, 16, 29, 7))
	p.cover("paving", box(12, 0, 2, 10), box(0, 10, 15, 3), box(10, 13, 5, 10), box(15, 14, 29, 2), box(23, 16, 2, 7), box(25, 18, 5, 2))
	p.at(0, 0, fireStation)
	p.at(0, 13, policeStation)
	p.at(14, 0, school)
	p.at(30, 16, schoolYard)
	p.spawn("Home", "home", 16, 23, "")
	p.repeat("flowers", box(15, 11, 4, 1), box(22, 17, 1, 5), box(25, 16, 3, 1), box(25, 21, 1, 2))
	p.decorate([]ornament{
		{"fire_engine", 1, 11}, {"police_car", 3, 25}, {"house", 15, 22}, {"hydrant", 14, 16},
		{"tree_apple", 27, 22}, {"bush", 19, 13}, {"bush", 18, 13}, {"bush", 29, 16}, {"park_bench", 15, 13}, {"street_lamp", 21, 22},
	})
}

func paveTown(p *plan) {
	var roads []image.Rectangle
	for _, y := range streets {
		p.cover("paving", box(0, y, townWidth, streetWidth))
		roads = append(roads, box(0, y+2, townWidth, 3))
		p.repeat("road_line", box(0, y+3, westLane-2, 1), box(45, y+3, 18, 1), box(67, y+3, 18, 1), box(94, y+3, 28, 1))
		for _, x := range []int{westLane - 1, westLane + laneWidth, 64, 65, eastLane - 1, eastLane + laneWidth} {
			p.repeat("crossing", box(x, y+2, 1, 3))
		}
	}
	for _, x := range []int{westLane, eastLane} {
		p.cover("paving", box(x, 0, laneWidth, townHeight))
		roads = append(roads, box(x+1, 0, 3, townHeight))
		for _, y := range streets {
			p.repeat("crossing_down", box(x+1, y, 3, 1))
		}
	}
	p.cover("cobbles", box(92, 55, 30, 4))
	p.cover("grass", box(0, 44, westLane, 2), box(43, 44, 44, 3))
	p.cover("paving", box(20, 44, 6, 2), box(55, 44, 2, 3))
	p.road(roads...)
	for _, y := range streets {
		for _, at := range cells(box(0, y+4, townWidth, 1)) {
			if !slices.ContainsFunc(roads, at.Add(south).In) {
				p.set(shadowLayer, at, "kerb_bottom", 0, 0)
			}
		}
	}
}

func nameStreets(p *plan) {
	street := func(x, y, length int) image.Rectangle { return box(x, y, length, streetWidth) }
	for _, way := range []struct {
		name, label string
		stretches   [][]image.Rectangle
	}{
		{"NorthStreet", "North Street", [][]image.Rectangle{
			{box(23, 11, 15, 2), street(23, northStreet, 20)}, {street(43, northStreet, 22)},
			{box(65, 11, 22, 2), street(65, northStreet, 18)}, {box(92, 11, 8, 2), street(83, northStreet, 15)},
		}},
		{"HighStreet", "High Street", [][]image.Rectangle{
			{box(0, 38, 19, 8)}, {box(19, 38, 19, 8), street(38, highStreet, 5)}, {box(43, 38, 22, 9)}, {box(65, 38, 22, 9)},
			{street(87, highStreet, 18)}, {street(105, highStreet, 17)},
		}},
		{"SouthRoad", "South Road", [][]image.Rectangle{
			{street(0, southRoad, 19)}, {street(19, southRoad, 24)}, {box(43, 70, 10, 1), box(43, 71, 22, 5)}, {box(73, 70, 14, 1), box(65, 71, 22, 5)},
			{street(87, southRoad, 18)}, {street(105, southRoad, 17)},
		}},
		{"WestLane", "West Lane", laneStretches(westLane)},
		{"EastLane", "East Lane", laneStretches(eastLane)},
		{"Mews", "The Mews", [][]image.Rectangle{{box(92, 55, 15, 4)}, {box(107, 55, 15, 4)}}},
	} {
		for i, parts := range way.stretches {
			p.ground(fmt.Sprint(way.name, i+1), way.label, parts...)
		}
	}
}

func laneStretches(x int) [][]image.Rectangle {
	return [][]image.Rectangle{{box(x, 0, laneWidth, 13)}, {box(x, 19, laneWidth, 19)}, {box(x, 44, laneWidth, 26)}}
}

func furnishStreets(p *plan) {
	p.row("hedge_side", box(22, 1, 1, 12), box(64, 1, 1, 12), box(0, 46, 1, 24), box(37, 46, 1, 24), box(121, 44, 1, 11), box(121, 59, 1, 11))
	for i := range 4 {
		p.decorate([]ornament{{pick([]string{"pine", "tree"}, i), 0, 3 + 3*i}, {pick([]string{"tree_autumn", "pine"}, i), 120, 3 + 3*i}})
	}
	for i, x := range []int{2, 8, 14, 29, 34, 45, 50, 60, 68, 76, 83} {
		p.place(pick([]string{"tree", "tree_blossom", "tree", "tree_autumn"}, i), x, 45, identity{})
		p.repeat("flowers", box(x+2, 44+i%2, 2, 1))
	}
	for _, y := range streets {
		for _, x := range []int{6, 17, 33, 48, 58, 71, 81, 97, 107, 117} {
			p.place("street_lamp", x, y+streetWidth-1, identity{})
		}
	}
	p.decorate([]ornament{
		{"car_red", 27, 17}, {"car_teal", 75, 17}, {"car_yellow", 9, 42}, {"car_teal", 100, 42}, {"car_red", 111, 74}, {"car_yellow", 25, 74},
		{"bush", 22, 0}, {"bush", 64, 0}, {"cat", 110, 58}, {"cat", 72, 11}, {"pigeons", 12, 38},
		{"postbox", 44, 43}, {"hydrant", 93, 18}, {"bicycle", 26, 45}, {"barrel", 106, 55}, {"plant_fig", 99, 55}, {"plant_palm", 113, 55},
	})
}
