package main

import (
	"fmt"
	"image"
)

// faceRows is how many tiles high a wall's face is.
const faceRows = 2

// room is a floor with the look of the wall behind it. One with no name is a doorway.
type room struct {
	name, label string
	area        image.Rectangle
	floor, wall string
}

// build lays the floors and makes a wall of every other cell.
func (p *plan) build(rooms []room) {
	floors := map[image.Point]room{}
	for _, r := range rooms {
		for _, at := range cells(r.area) {
			floors[at] = r
			p.set(floorLayer, at, r.floor, at.X%2, at.Y%2)
		}
		if r.name != "" {
			p.rooms = append(p.rooms, object{
				identity: identity{name: r.name, class: "room", label: r.label},
				x:        r.area.Min.X * tile, y: r.area.Min.Y * tile, width: r.area.Dx() * tile, height: r.area.Dy() * tile,
			})
		}
	}
	tops := map[image.Point]bool{}
	for _, at := range cells(p.bounds) {
		_, open := floors[at]
		tops[at] = !open && !p.face(at, floors)
	}
	for _, at := range cells(p.bounds) {
		if tops[at] {
			p.set(wallLayer, at, fmt.Sprint("wall_top", openSides(at, tops)), 0, 0)
		} else if _, open := floors[at]; open {
			p.shade(at, floors)
		}
	}
}

// Neighbours of a cell.
var (
	north = image.Pt(0, -1)
	east  = image.Pt(1, 0)
	south = image.Pt(0, 1)
	west  = image.Pt(-1, 0)
)

// face makes a cell part of a wall's face, if there is floor close below it.
func (p *plan) face(at image.Point, floors map[image.Point]room) bool {
	for down := 1; down <= faceRows; down++ {
		r, ok := floors[at.Add(south.Mul(down))]
		if !ok {
			continue
		}
		p.set(wallLayer, at, r.wall, 0, faceRows-down)
		_, left := floors[at.Add(west)]
		_, right := floors[at.Add(east)]
		if jamb := choose(left, right, "jamb_left", "jamb_right", "jamb_both"); jamb != "" {
			p.set(trimLayer, at, jamb, 0, faceRows-down)
		}
		return true
	}
	return false
}

func (p *plan) shade(at image.Point, floors map[image.Point]room) {
	_, above := floors[at.Add(north)]
	_, beside := floors[at.Add(west)]
	if shadow := choose(!above, !beside, "shadow_top", "shadow_left", "shadow_corner"); shadow != "" {
		p.set(shadowLayer, at, shadow, 0, 0)
	}
}

func choose(a, b bool, onlyA, onlyB, both string) string {
	switch {
	case a && b:
		return both
	case a:
		return onlyA
	case b:
		return onlyB
	}
	return ""
}

// openSides has a bit for each neighbour that is no wall top, clockwise from
// north. A corner counts only between two closed sides.
func openSides(at image.Point, tops map[image.Point]bool) int {
	sides, open := []image.Point{north, east, south, west}, 0
	for i, side := range sides {
		next := sides[(i+1)%4]
		if !tops[at.Add(side)] {
			open |= 1 << (2 * i)
		} else if tops[at.Add(next)] && !tops[at.Add(side).Add(next)] {
			open |= 2 << (2 * i)
		}
	}
	return open
}
