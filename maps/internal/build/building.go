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

// shell is the ground that a building takes, and the look of its front.
type shell struct {
	parts  []image.Rectangle
	facade string
}

// build lays the floors and makes a wall of every other cell of the shell.
func (p *plan) build(s shell, rooms []room) {
	floors, inside, tops := map[image.Point]room{}, map[image.Point]bool{}, map[image.Point]bool{}
	for _, part := range s.parts {
		for _, at := range cells(part) {
			inside[at] = true
		}
	}
	for _, r := range rooms {
		p.cover(r.floor, r.area)
		for _, at := range cells(r.area) {
			floors[at] = r
		}
		if r.name != "" {
			p.region(identity{name: r.name, class: "room", label: r.label}, r.area)
		}
	}
	for at := range inside {
		if below := at.Add(south); s.facade != "" && !inside[below] {
			floors[below] = room{wall: s.facade}
		}
	}
	for at := range inside {
		_, open := floors[at]
		tops[at] = !open && !p.face(at, floors)
	}
	for at := range inside {
		if tops[at] {
			p.set(wallLayer, at, fmt.Sprint("wall_top", openSides(at, tops)), 0, 0)
		}
	}
	for at := range floors {
		if inside[at] {
			p.shade(at, floors)
		} else if _, door := floors[at.Add(north)]; !door {
			p.set(shadowLayer, at, "shadow_top", 0, 0)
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
