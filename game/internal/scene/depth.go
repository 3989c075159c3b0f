package scene

import (
	"cmp"
	"slices"
)

// sortByDepth lists the furniture, people, ghosts and effects in the order in which they are drawn.
func (s *drawState) sortByDepth() {
	s.drawOrder = s.drawOrder[:0]
	for i, p := range s.pieces {
		if p.group == s.layers.actorGroup {
			s.drawOrder = append(s.drawOrder, depthSprite{p.depth, spriteFixture, i})
		}
	}
	if s.detail > detailDots {
		for i := range s.figures {
			s.drawOrder = append(s.drawOrder, depthSprite{s.figures[i].depth, spritePerson, i})
		}
		for i := range s.ghosts {
			s.drawOrder = append(s.drawOrder, depthSprite{s.ghosts[i].depth, spriteGhost, i})
		}
	}
	for i, e := range s.effects {
		s.drawOrder = append(s.drawOrder, depthSprite{e.depth, spriteEffect, i})
	}
	sortBackToFront(s.drawOrder)
}

func (s *drawState) drawByDepth() {
	for _, next := range s.drawOrder {
		switch next.kind {
		case spriteFixture:
			p := &s.pieces[next.index]
			s.painter.draw(p.picture, p.quad, p.tint)
		case spriteGhost:
			s.drawGhost(&s.ghosts[next.index])
		case spritePerson:
			s.drawFigure(&s.figures[next.index])
		case spriteEffect:
			s.drawEffect(&s.effects[next.index])
		}
	}
}

// spriteKind also breaks ties in depth, so that a person is drawn in front of their chair.
type spriteKind uint8

const (
	spriteFixture spriteKind = iota
	spriteGhost
	spritePerson
	spriteEffect
)

// depthSprite is something upright, which hides whatever stands behind it.
type depthSprite struct {
	depth float64
	kind  spriteKind
	index int // into the frame's list of that kind
}

func sortBackToFront(sprites []depthSprite) {
	slices.SortFunc(sprites, func(a, b depthSprite) int {
		if a.depth != b.depth {
			return cmp.Compare(a.depth, b.depth)
		}
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.index, b.index))
	})
}
