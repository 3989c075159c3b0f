package scene

import (
	"image"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

// doorway is where a door is, in tiles.
type doorway struct {
	tiles image.Rectangle
	// across is set in a wall that runs across the map, so that the door faces the viewer.
	across bool
}

// doorwayOf finds which way a door's wall runs, by what is solid on each side of it.
func (s *drawState) doorwayOf(t *view.Thing) doorway {
	own := t.Footprint
	solid := func(tiles ...image.Point) (count int) {
		for _, tile := range tiles {
			if s.isSolid(tile) {
				count++
			}
		}
		return count
	}
	mid := own.Min.Add(own.Size().Div(2))
	beside := solid(image.Pt(own.Min.X-1, mid.Y), image.Pt(own.Max.X, mid.Y))
	aboveAndBelow := solid(image.Pt(mid.X, own.Min.Y-1), image.Pt(mid.X, own.Max.Y))
	return doorway{own, beside > aboveAndBelow || beside == aboveAndBelow && own.Dx() >= own.Dy()}
}

// tall reports whether the doorway's wall has a full face.
func (d doorway) tall() bool { return d.across && d.tiles.Dy() >= faceRows }

// shut is what the door covers when it is shut, in tiles.
func (d doorway) shut() quad {
	top, size := vecOf(d.tiles.Min), vecOf(d.tiles.Size())
	switch {
	case d.tall():
		return quadAt(top.plus(vec{0, size.y - 2}), vec{size.x, 2})
	case d.across:
		return quadAt(top.minus(vec{0, 0.5}), vec{size.x, 1.5})
	}
	return quadAt(top.plus(vec{size.x/2 - 0.5, -0.5}), vec{1, size.y + 0.5})
}

// isOpen reports whether someone is in a doorway, or about to walk into it. A locked door waits for them to step in,
// as they may have no key.
func (s *drawState) isOpen(t *view.Thing) bool {
	const touching = 0.45
	area := quadOf(t.Footprint)
	touches := func(p vec) bool {
		nearest := vec{clamp(p.x, area[0].x, area[3].x), clamp(p.y, area[0].y, area[3].y)}
		return nearest.minus(p).length() < touching
	}
	for i := range s.figures {
		a := s.figures[i].actor
		at := vec{a.At.X, a.At.Y}
		if touches(at) || a.Walking && !t.Door.Locked && touches(at.plus(ahead[a.Facing].times(0.6))) {
			return true
		}
	}
	return false
}

// addDoor shows a door open, shut or locked. One with a tile of its own shows that while it is not open.
func (s *drawState) addDoor(t *view.Thing) {
	d := s.doorwayOf(t)
	area := s.outlineOfDoor(t)
	if !area.Inset(-round(2 * s.tile)).Overlaps(s.bounds) {
		return
	}
	open, depth := s.isOpen(t), float64(t.Footprint.Max.Y*s.m.TileHeight)
	s.hits = append(s.hits, hit{Target: thingTarget(t), area: area, depth: depth})
	switch f := s.fixtureOf(t); {
	case f == nil && d.across:
		s.addFacingLeaves(t, d, open)
	case f == nil:
		s.addSideLeaves(t, d, open)
	case !open:
		s.addPiece(f, t, s.shiftOf(t))
		depth = max(depth, f.depth+float64(s.shiftOf(t).Y))
	}
	if t.Door.Locked && !open {
		size := vec{sprite.DoorPartWidth, sprite.DoorPartHeight}.times(s.artZoom)
		s.addUpright(s.art.doorPart(sprite.Padlock, false), quadAt(middle(area).minus(size.times(0.5)), size), depth)
	}
}

func (s *drawState) outlineOfDoor(t *view.Thing) image.Rectangle {
	if f := s.fixtureOf(t); f != nil {
		return s.outlineOfFixture(f, t)
	}
	return s.quadOnScreen(s.doorwayOf(t).shut()).bounds()
}

// addFacingLeaves hangs leaves in pairs along the bottom of a doorway. Open, they are folded back to its sides.
func (s *drawState) addFacingLeaves(t *view.Thing, d doorway, open bool) {
	leaf, folded := sprite.LowLeaf, sprite.LowLeafOpen
	if d.tall() {
		leaf, folded = sprite.TallLeaf, sprite.TallLeafOpen
	}
	for i := range d.tiles.Dx() {
		foot := vecOf(image.Pt(d.tiles.Min.X+i, d.tiles.Max.Y))
		switch {
		case !open:
			s.addDoorPart(t, leaf, foot, i%2 == 1)
		case i == 0 || i == d.tiles.Dx()-1:
			s.addDoorPart(t, folded, foot, i > 0)
		}
	}
}

// addSideLeaves shows a door edge on. Open, it has swung round its top end to face the viewer.
func (s *drawState) addSideLeaves(t *view.Thing, d doorway, open bool) {
	x, top := middle(d.tiles).x, float64(d.tiles.Min.Y)
	if open {
		s.addDoorPart(t, sprite.LowLeaf, vec{x, top + 0.2}, false)
		return
	}
	for i := range d.tiles.Dy() {
		s.addDoorPart(t, sprite.LeafEdge, vec{x - 0.5, top + float64(i+1)}, false)
	}
}

// addDoorPart stands a part with its bottom left corner at a point, in tiles.
func (s *drawState) addDoorPart(t *view.Thing, part sprite.DoorPart, foot vec, mirrored bool) {
	q := s.quadOnScreen(quadAt(foot.minus(vec{0, 2}), vec{1, 2}))
	if mirrored {
		q = quad{q[1], q[0], q[3], q[2]}
	}
	s.addUpright(s.art.doorPart(part, t.Door.SeeThrough), q, foot.y*s.camera.tile.y)
}

func (a *art) doorPart(part sprite.DoorPart, barred bool) picture {
	return picture{a.doors, part.In(barred)}
}
