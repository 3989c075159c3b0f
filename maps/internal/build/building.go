package main

import "image"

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
	for _, at := range cells(p.bounds) {
		if _, open := floors[at]; open {
			continue
		}
		p.set(wallLayer, at, "wall_top", 0, 0)
		for down := faceRows; down > 0; down-- {
			if r, ok := floors[at.Add(image.Pt(0, down))]; ok {
				p.set(wallLayer, at, r.wall, 0, faceRows-down)
			}
		}
	}
}
