package plan

import (
	"image"
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/world/tiled"
)

// room is the floor of all the marks with one name.
type room struct {
	*Mark
	// first is the cell of its first mark, and bounds holds all of its own.
	first  image.Point
	bounds image.Rectangle
	look   *look
	// open is set when it reaches the edge of the plan.
	open bool
}

// findRooms gives each room the floor that can be walked to from its marks, so that a fence or bars can part two.
// The rooms then share out what lies under and behind furniture.
func (b *builder) findRooms() {
	var claimed []image.Point
	for p := range pointsOf(b.bounds()) {
		c := b.at(p)
		switch {
		case c.mark == nil || c.mark.Room == "":
		case c.room == nil:
			r := b.roomNamed(c.mark, p)
			c.room = r
			claimed = append(claimed, b.flood([]image.Point{p}, func(to, _ image.Point) bool { return b.claim(to, r, b.isClear(to)) })...)
		case c.room.Room != c.mark.Room:
			b.errorf(p, "%s is on the floor of %s; part the two with # and +", c.mark.Room, c.room.Room)
		}
	}
	outside := b.outside()
	b.flood(claimed, func(to, from image.Point) bool { return b.claim(to, b.at(from).room, !outside[to]) })
	for p := range pointsOf(b.bounds()) {
		if r := b.at(p).room; r != nil {
			r.bounds, r.open = r.bounds.Union(cellAt(p)), r.open || b.isOnEdge(p)
		}
	}
}

func (b *builder) roomNamed(m *Mark, at image.Point) *room {
	if i := slices.IndexFunc(b.rooms, func(r *room) bool { return r.Room == m.Room }); i >= 0 {
		return b.rooms[i]
	}
	b.rooms = append(b.rooms, &room{Mark: m, first: at})
	return b.rooms[len(b.rooms)-1]
}

func (b *builder) claim(at image.Point, r *room, allowed bool) bool {
	c := b.at(at)
	if !allowed || c.kind != floor || c.room != nil {
		return false
	}
	c.room = r
	return true
}

func (b *builder) isClear(p image.Point) bool {
	c := b.at(p)
	return c.kind == floor && (c.thing == nil || !c.thing.solid)
}

func (b *builder) isOnEdge(p image.Point) bool { return !p.In(b.bounds().Inset(1)) }

// outside gives the floor with no room that can be walked to from the edge of the plan.
func (b *builder) outside() map[image.Point]bool {
	found := map[image.Point]bool{}
	claim := func(p, _ image.Point) bool {
		if found[p] || !b.isClear(p) || b.at(p).room != nil {
			return false
		}
		found[p] = true
		return true
	}
	for p := range pointsOf(b.bounds()) {
		claimed := b.isOnEdge(p) && claim(p, p)
		if claimed {
			b.flood([]image.Point{p}, claim)
		}
	}
	return found
}

func (b *builder) addRooms() {
	for _, r := range b.rooms {
		region := tiled.Region{Name: r.Room, Pos: b.posOf(r.first)}
		for p := range pointsOf(r.bounds) {
			if b.at(p).room == r {
				region.Cells = append(region.Cells, int32(p.Y*b.size.X+p.X))
			}
		}
		if r.Floor != "" {
			region.Properties = []tiled.Property{{Name: "indoors", Type: "bool", Value: strconv.FormatBool(!lookOfFloor(r.Floor).outdoors)}}
		}
		b.result.Regions = append(b.result.Regions, region)
	}
}
