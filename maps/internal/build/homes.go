package main

import (
	"fmt"
	"image"
)

// homeWidth is from one party wall to the next.
const homeWidth = 7

// homeLayout furnishes a floor of 6 by 5 tiles that starts at 1, 3.
type homeLayout struct {
	beds            [4]image.Point
	armchair, stove image.Point
	rug             image.Rectangle
	ornaments       []ornament
}

var homeLayouts = []homeLayout{
	{[4]image.Point{{1, 3}, {2, 3}, {5, 3}, {6, 3}}, image.Pt(1, 6), image.Pt(6, 7), box(2, 4, 4, 3),
		[]ornament{{"fireplace", 3, 3}, {"round_table", 1, 7}}},
	{[4]image.Point{{1, 3}, {2, 3}, {3, 3}, {4, 3}}, image.Pt(6, 6), image.Pt(5, 3), box(2, 5, 4, 3),
		[]ornament{{"fridge", 6, 3}, {"cupboard", 5, 2}, {"toy_box", 1, 7}}},
	{[4]image.Point{{1, 3}, {1, 6}, {6, 3}, {6, 6}}, image.Pt(4, 3), image.Pt(5, 3), box(2, 4, 4, 4),
		[]ornament{{"bookshelf", 2, 3}, {"painting_hills", 4, 2}}},
	{[4]image.Point{{3, 3}, {4, 3}, {6, 3}, {6, 6}}, image.Pt(1, 5), image.Pt(5, 3), box(2, 5, 4, 2),
		[]ornament{{"wardrobe", 1, 3}, {"clock", 5, 2}, {"plant_palm", 1, 7}}},
	{[4]image.Point{{1, 3}, {3, 3}, {1, 6}, {6, 6}}, image.Pt(4, 3), image.Pt(2, 3), box(3, 5, 3, 3),
		[]ornament{{"cupboard", 2, 2}, {"aquarium", 5, 3}, {"calendar", 4, 2}}},
}

// The lengths differ so that no two homes get the same mixture.
var (
	homeFloors  = []string{"planks", "green_carpet", "terracotta", "carpet", "parquet", "checker"}
	homeWalls   = []string{"wall_rose", "wall_striped", "wall_blue", "wall_brick", "wall_plaster", "wall_school", "wall_slatted"}
	homeFacades = []string{"facade_cream", "facade_pink", "facade_brick", "facade_blue", "facade_yellow", "facade_red", "facade_boards"}
	homeRugs    = []string{"rug_teal", "rug_red", "rug_sage", "rug_red"}
	blankets    = []string{"red", "blue", "yellow", "green", "purple", "pink", "teal"}
	armchairs   = []string{"red", "blue", "green"}
)

func pick[T any](from []T, n int) T { return from[n%len(from)] }

// terrace is a row of homes, 11 tiles high, with their doors at the bottom.
func (p *plan) terrace(x, y, homes int) {
	first := p.counts["home"]
	var rooms []room
	for i := range homes {
		left, n := x+i*homeWidth, first+i
		rooms = append(rooms,
			room{p.next("home", "", "").name, fmt.Sprint("Home ", n+1), box(left+1, y+3, 6, 5), pick(homeFloors, n), pick(homeWalls, n)},
			room{area: box(left+3, y+8, 2, 3), floor: "stone"})
	}
	p.build(shell{[]image.Rectangle{box(x, y, homes*homeWidth+1, 11)}, "facade_cream"}, rooms)
	for i := range homes {
		p.at(x+i*homeWidth, y, func(p *plan) { furnishHome(p, first+i) })
	}
}

func furnishHome(p *plan, n int) {
	layout := pick(homeLayouts, n)
	for i, at := range layout.beds {
		p.bed(pick(blankets, n*3+i), at.X, at.Y)
	}
	p.place("armchair_"+pick(armchairs, n), layout.armchair.X, layout.armchair.Y, p.next("armchair", "armchair", "seat,soft"))
	p.place("stove", layout.stove.X, layout.stove.Y, p.next("stove", "stove", ""))
	p.door(p.next("door", "door", ""), box(3, 8, 2, 3))
	p.rug(pick(homeRugs, n), layout.rug)
	p.decorate(layout.ornaments)
	for _, x := range []int{0, 1, 2, 5, 6, 7} {
		p.lay(wallLayer, pick(homeFacades, n), box(x, 9, 1, 2))
	}
	p.repeat("sill_across", box(3, 10, 2, 1))
	p.decorate([]ornament{{"front_window", 1, 10}, {"front_window", 5, 10}})
}

// frontGardens are the two rows below a terrace.
func (p *plan) frontGardens(x, y, homes int) {
	p.cover("grass", box(x, y, homes*homeWidth+1, 2))
	for i := range homes {
		left := x + i*homeWidth
		p.cover("gravel", box(left+3, y, 2, 2))
		p.repeat("flowers", box(left+1, y, 2, 1), box(left+5, y, 2, 1))
		p.row(pick([]string{"fence", "hedge"}, left), box(left+1, y+1, 2, 1), box(left+5, y+1, 2, 1))
		p.row("bush", box(left, y+1, 1, 1))
	}
	p.row("bush", box(x+homes*homeWidth, y+1, 1, 1))
}
