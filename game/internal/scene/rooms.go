package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// room is a room with its shape worked out, in tiles.
type room struct {
	view.Room
	extent image.Rectangle
	// rows are horizontal runs of tiles that together cover the room. edges are the line segments of its outline.
	rows, edges []image.Rectangle
	// labelRow is the first run in its bottom row, where its label goes.
	labelRow image.Rectangle
	// origin is the top left tile of the room's block. extent and labelRow already include it, but rows and edges do not.
	origin image.Point
}

func (r *room) target() Target { return Target{r.ID, view.KindRoom, cmp.Or(r.Label, r.Name)} }

type rooms struct {
	all    []room
	signs  []sign
	tiles  image.Rectangle
	byCell []int32 // 1 + an index into all
}

func newRooms(setting *view.Setting) rooms {
	m := setting.Map
	rs := rooms{tiles: image.Rect(0, 0, m.Width, m.Height), byCell: make([]int32, m.Width*m.Height)}
	for _, plain := range setting.Rooms {
		if len(plain.Cells) == 0 {
			continue
		}
		rs.all = append(rs.all, shapeRoom(plain, m.Width))
		for _, cell := range plain.Cells {
			if other := rs.byCell[cell]; other == 0 || len(rs.all[other-1].Cells) > len(plain.Cells) {
				rs.byCell[cell] = int32(len(rs.all))
			}
		}
	}
	rs.signs = signsFor(rs.all)
	return rs
}

func shapeRoom(plain view.Room, width int) room {
	r := room{Room: plain}
	has := func(x, y int) bool {
		_, found := slices.BinarySearch(plain.Cells, int32(y*width+x))
		return found && x >= 0 && x < width
	}
	for _, cell := range plain.Cells {
		x, y := int(cell)%width, int(cell)/width
		r.extent = r.extent.Union(image.Rect(x, y, x+1, y+1))
		if has(x-1, y) {
			r.rows[len(r.rows)-1].Max.X++
		} else {
			r.rows = append(r.rows, image.Rect(x, y, x+1, y+1))
		}
		for side := range 2 {
			if !has(x-1+2*side, y) {
				r.edges = append(r.edges, image.Rect(x+side, y, x+side, y+1))
			}
			if !has(x, y-1+2*side) {
				r.edges = append(r.edges, image.Rect(x, y+side, x+1, y+side))
			}
		}
	}
	r.labelRow = r.rows[slices.IndexFunc(r.rows, func(row image.Rectangle) bool { return row.Max.Y == r.extent.Max.Y })]
	return r
}

func (rs *rooms) at(tile image.Point) *room {
	if !tile.In(rs.tiles) {
		return nil
	}
	if i := rs.byCell[tile.Y*rs.tiles.Dx()+tile.X]; i > 0 {
		return &rs.all[i-1]
	}
	return nil
}

// roomIn takes a room of the first block, and returns the same room in another block.
func (v *View) roomIn(first *room, block int) room {
	r := *first
	if block > 0 {
		r.ID = r.InBlocks[block]
	}
	r.origin = v.blocks.Tiles(block).Min
	r.extent, r.labelRow = r.extent.Add(r.origin), r.labelRow.Add(r.origin)
	return r
}

func (s *drawState) gatherRooms() {
	s.nearby = s.nearby[:0]
	if s.afar {
		return
	}
	for _, block := range s.inSight {
		for i := range s.rooms.all {
			s.nearby = append(s.nearby, s.roomIn(&s.rooms.all[i], block))
		}
	}
}

func (s *drawState) outlineRoom(r *room, c color.NRGBA, tint float64) {
	if !s.tilesOnScreen(r.extent).Overlaps(s.bounds) {
		return
	}
	for _, row := range r.rows {
		s.ink.fill(s.tilesOnScreen(row.Add(r.origin)), palette.Fade(c, tint))
	}
	for _, edge := range r.edges {
		s.ink.fill(s.tilesOnScreen(edge.Add(r.origin)).Inset(-s.ink.px(2)), shade)
	}
	for _, edge := range r.edges {
		s.ink.fill(s.tilesOnScreen(edge.Add(r.origin)).Inset(-s.ink.px(1)), c)
	}
}

// mostLabelled is the most rooms that a map can have and still label each one when zoomed out. Larger maps get signs instead.
const mostLabelled = 20

// drawRoomLabels puts each label on the wall below its room, where it hides
// nothing. Without a wall there, it goes in the room's corner. It fades while someone is behind it.
func (s *drawState) drawRoomLabels() {
	if s.detail < detailBars && len(s.rooms.all) > mostLabelled {
		s.drawSigns()
		return
	}
	// The rooms that make up one street share a label, so show it only once.
	shown := map[string]bool{}
	for i := range s.nearby {
		r := &s.nearby[i]
		extent := s.tilesOnScreen(r.extent)
		labelRow := s.tilesOnScreen(r.labelRow)
		if !labelRow.Inset(-round(s.tile)).Overlaps(s.bounds) || extent.Dx() < s.ink.px(30) || extent.Dy() < s.ink.px(30) {
			continue
		}
		label := r.target().Label
		margin := s.ink.px(2)
		size := s.ink.tagSize(label)
		if size.X > extent.Dx()+round(s.tile) {
			continue
		}
		box := image.Rectangle{Max: size}.Add(image.Pt(labelRow.Min.X+margin, labelRow.Max.Y-size.Y-margin))
		cellBelow := (r.labelRow.Max.Y-r.origin.Y)*s.m.Width + r.labelRow.Min.X - r.origin.X
		if cellBelow < len(s.m.Solid) && s.m.Solid[cellBelow] {
			wall := round(s.camera.tile.y * s.projection.zoom)
			box = box.Add(image.Pt(0, min((wall+size.Y)/2+margin, wall)))
		}
		box = s.clearOfPeople(box, labelRow.Max.X)
		if !s.occupied.free(box) || shown[label] && r.ID != s.Hovered && r.ID != s.Selected {
			continue
		}
		shown[label] = shown[label] || box.In(s.bounds)
		letters := palette.Mix(palette.Dim, palette.Text, 0.65)
		if c, ok := s.highlight(r.ID); ok {
			letters = c
		}
		if s.coversSomeone(box, true) {
			s.ink.tag(label, box, palette.Fade(letters, 0.25), palette.Fade(tagPlate, 0.15))
			continue
		}
		s.ink.tag(label, box, letters, tagPlate)
		s.occupied.add(box)
	}
}

// clearOfPeople slides a room's label to the right until it covers nobody who stands still. If it would pass the
// end of its wall first, it stays where it was.
func (s *drawState) clearOfPeople(box image.Rectangle, end int) image.Rectangle {
	step := image.Pt(s.ink.px(8), 0)
	for moved := box; moved.Max.X <= end; moved = moved.Add(step) {
		if !s.coversSomeone(moved, false) {
			return moved
		}
	}
	return box
}

// coversSomeone reports whether a label would hide a person or what is over their head.
func (s *drawState) coversSomeone(box image.Rectangle, walkersToo bool) bool {
	if s.detail == detailDots {
		return false
	}
	for i := range s.figures {
		if f := &s.figures[i]; (walkersToo || !f.actor.Walking) && s.withBadge(f).Overlaps(box) {
			return true
		}
	}
	return false
}
