package scene

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/world/tiled"
	"github.com/limbic/limbic/ui/palette"
)

const (
	// faceRows is how many tiles of the wall above a room's floor are taken to be its face.
	faceRows = 2
	// walledShare is how much of its outline must be walls for a room to count as indoors.
	walledShare = 0.5
)

// spill is how much of a room's light is left at each step out through a doorway.
var spill = [...]float64{0.85, 0.7, 0.5, 0.25, 0.1}

var sides = [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// interior is a room with a roof, which those who are awake in it light at night.
type interior struct {
	room *room
	// glow has a pixel for each of tiles, whose opacity is the share of the room's light that falls there.
	glow  *image.NRGBA
	tiles image.Rectangle
}

type interiors struct {
	all   []interior
	tiles image.Rectangle
	// byCell holds 1 + an index into all, for a room's floor and for the face of the wall behind it.
	byCell []int32
}

func newInteriors(m *tiled.Map, rs *rooms) interiors {
	in := interiors{tiles: rs.tiles, byCell: make([]int32, m.Width*m.Height)}
	for i := range rs.all {
		r := &rs.all[i]
		if !isIndoors(m, r) {
			continue
		}
		own := withWallFace(m, rs, r)
		in.all = append(in.all, newInterior(m, rs, r, own))
		for _, tile := range own {
			if tile.In(in.tiles) {
				in.byCell[tile.Y*m.Width+tile.X] = int32(len(in.all))
			}
		}
	}
	return in
}

// at gives the interior that a tile of the first block belongs to, or nil out of doors.
func (in *interiors) at(tile image.Point) *interior {
	if !tile.In(in.tiles) {
		return nil
	}
	if i := in.byCell[tile.Y*in.tiles.Dx()+tile.X]; i > 0 {
		return &in.all[i-1]
	}
	return nil
}

// behind gives the interior that a window in a building's front looks into, or nil.
func (in *interiors) behind(window image.Point) *interior {
	for up := 1; up <= faceRows+1; up++ {
		if found := in.at(window.Sub(image.Pt(0, up))); found != nil {
			return found
		}
	}
	return nil
}

// isIndoors goes by a room's indoors property, or without one by how much of the room is walled in.
func isIndoors(m *tiled.Map, r *room) bool {
	for _, region := range m.Regions {
		if said := propertyOf(region.Properties, "indoors"); region.Name == r.Name && said != "" {
			return said == "true"
		}
	}
	walled := 0
	for _, edge := range r.edges {
		// An edge runs down the left of the tile at its start, or along the top.
		across := image.Pt(edge.Dy(), edge.Dx())
		if isWall(m, edge.Min) || isWall(m, edge.Min.Sub(across)) {
			walled++
		}
	}
	return float64(walled) >= walledShare*float64(len(r.edges))
}

func isWall(m *tiled.Map, tile image.Point) bool {
	return tile.In(image.Rect(0, 0, m.Width, m.Height)) && m.Walls[tile.Y*m.Width+tile.X]
}

func propertyOf(properties []tiled.Property, name string) string {
	if i := slices.IndexFunc(properties, func(p tiled.Property) bool { return p.Name == name }); i >= 0 {
		return properties[i].Value
	}
	return ""
}

// withWallFace lists a room's tiles, and those just above them that are in no room.
func withWallFace(m *tiled.Map, rs *rooms, r *room) (tiles []image.Point) {
	for _, cell := range r.Cells {
		floor := image.Pt(int(cell)%m.Width, int(cell)/m.Width)
		tiles = append(tiles, floor)
		for up := 1; up <= faceRows; up++ {
			face := floor.Sub(image.Pt(0, up))
			if face.Y < -m.Headroom || rs.at(face) != nil {
				break
			}
			tiles = append(tiles, face)
		}
	}
	return tiles
}

// newInterior lights a room's own tiles, and lets the light spill out wherever there is no wall.
func newInterior(m *tiled.Map, rs *rooms, r *room, own []image.Point) interior {
	tiles := r.extent.Inset(-len(spill) - faceRows - 1)
	glow := image.NewNRGBA(tiles)
	for _, tile := range own {
		glow.SetNRGBA(tile.X, tile.Y, white)
	}
	front := slices.DeleteFunc(slices.Clone(own), func(tile image.Point) bool { return isWall(m, tile) })
	for _, share := range spill {
		var next []image.Point
		for _, from := range front {
			for _, side := range sides {
				if to := from.Add(side); to.In(rs.tiles) && !isWall(m, to) && glow.NRGBAAt(to.X, to.Y).A == 0 {
					glow.SetNRGBA(to.X, to.Y, palette.Fade(white, share))
					next = append(next, to)
				}
			}
		}
		front = next
	}
	lightLintels(m, rs, glow)
	return interior{r, glow, tiles}
}

// lightLintels gives the face of the wall over each doorway the light of the floor below it.
func lightLintels(m *tiled.Map, rs *rooms, glow *image.NRGBA) {
	for floor := range pointsOf(glow.Rect) {
		if isWall(m, floor) || rs.at(floor) != nil {
			continue
		}
		for up := 1; up <= faceRows && isWall(m, floor.Sub(image.Pt(0, up))); up++ {
			if below := glow.NRGBAAt(floor.X, floor.Y); below.A > glow.NRGBAAt(floor.X, floor.Y-up).A {
				glow.SetNRGBA(floor.X, floor.Y-up, below)
			}
		}
	}
}
