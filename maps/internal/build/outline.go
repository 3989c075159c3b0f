package main

import (
	"image"
	"slices"
)

// ground names a room out of doors. Its parts must make one shape with no hole.
func (p *plan) ground(name, label string, parts ...image.Rectangle) {
	p.polygon(thing(name, "room", label), outline(parts))
	p.roofless()
}

// outline gives the corners of joined rectangles, clockwise.
func outline(parts []image.Rectangle) []image.Point {
	heading := map[image.Point]image.Point{} // along the edge, from each grid point on it
	var start image.Point
	for _, part := range parts {
		for _, at := range cells(part) {
			from, sides := at, []image.Point{north, east, south, west}
			for i, side := range sides {
				along := sides[(i+1)%4]
				if !slices.ContainsFunc(parts, at.Add(side).In) {
					heading[from], start = along, from
				}
				from = from.Add(along)
			}
		}
	}
	var corners []image.Point
	for range len(heading) {
		next := start.Add(heading[start])
		if heading[next] != heading[start] {
			corners = append(corners, next)
		}
		start = next
	}
	return corners
}
