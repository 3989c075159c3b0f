package plan

import (
	"cmp"
	"image"
	"slices"
	"strings"
)

// look is how a room is drawn: the names of its patches in the tilesets.
type look struct {
	floor, wall, rug string
	outdoors         bool
}

// facade is the outer face of every wall.
const facade = "facade_stone"

// indoorLooks are given to rooms in turn.
var indoorLooks = []look{
	{floor: "planks", wall: "wall_plaster", rug: "rug_teal"},
	{floor: "parquet", wall: "wall_panelled", rug: "rug_red"},
	{floor: "checker", wall: "wall_tiled"},
	{floor: "carpet", wall: "wall_striped", rug: "rug_sage"},
	{floor: "terracotta", wall: "wall_school"},
	{floor: "green_carpet", wall: "wall_rose", rug: "rug_red"},
	{floor: "stone", wall: "wall_brick"},
	{floor: "blue_tiles", wall: "wall_blue"},
}

var outdoorFloors = []string{"grass", "paving", "cobbles", "gravel", "asphalt"}

// Floors lists what a room's floor can be.
func Floors() (names []string) {
	for _, l := range indoorLooks {
		names = append(names, l.floor)
	}
	return append(names, outdoorFloors...)
}

// Walls lists what a room's walls can be.
func Walls() (names []string) {
	for _, l := range indoorLooks {
		names = append(names, strings.TrimPrefix(l.wall, "wall_"))
	}
	return append(names, "slatted")
}

func lookOfFloor(name string) *look {
	if i := slices.IndexFunc(indoorLooks, func(l look) bool { return l.floor == name }); i >= 0 {
		return new(indoorLooks[i])
	}
	return &look{floor: name, wall: facade, outdoors: true}
}

// chooseLooks goes by the order of the legend, so that moving a wall repaints no room.
func (b *builder) chooseLooks() {
	spare := slices.DeleteFunc(slices.Clone(indoorLooks), func(l look) bool {
		return slices.ContainsFunc(b.rooms, func(r *room) bool { return r.Floor == l.floor })
	})
	spare = append(spare, indoorLooks...)
	turn := 0
	for i := range b.Legend {
		for _, r := range b.rooms {
			if r.Mark != &b.Legend[i] {
				continue
			}
			name := r.Floor
			if name == "" && r.open {
				name = outdoorFloors[0]
			} else if name == "" {
				name = spare[turn%len(spare)].floor
				turn++
			}
			r.look = lookOfFloor(name)
			if r.Wall != "" {
				r.look.wall = "wall_" + r.Wall
			}
		}
	}
	b.spreadLooks(lookOfFloor(spare[turn%len(spare)].floor))
}

// spreadLooks gives every cell of floor and doorway its look. Floor in no room has grass, or the given look if it is walled in.
func (b *builder) spreadLooks(unnamed *look) {
	var edge, known []image.Point
	for p := range pointsOf(b.bounds()) {
		switch c := b.at(p); {
		case c.room != nil:
			c.look = c.room.look
		case c.kind == floor && b.isOnEdge(p):
			c.look, edge = lookOfFloor(outdoorFloors[0]), append(edge, p)
		}
	}
	spreadOver := func(k kind) func(to, from image.Point) bool {
		return func(to, from image.Point) bool {
			c := b.at(to)
			if c.kind != k || c.look != nil {
				return false
			}
			c.look = b.at(from).look
			return true
		}
	}
	b.flood(edge, spreadOver(floor))
	for p := range pointsOf(b.bounds()) {
		if c := b.at(p); c.kind == floor {
			c.look, known = cmp.Or(c.look, unnamed), append(known, p)
		}
	}
	b.flood(known, spreadOver(doorway))
	for i := range b.cells {
		if c := &b.cells[i]; c.kind == doorway {
			c.look = cmp.Or(c.look, unnamed)
		}
	}
}
