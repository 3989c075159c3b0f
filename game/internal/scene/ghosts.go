package scene

import (
	"image"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/palette"
)

const (
	// ghostApart is how many tiles from its twin a ghost must be to be drawn.
	ghostApart = 0.25
	// fewGhosts is the most that can each have a bold line and a name without hiding the map.
	fewGhosts = 16
)

// ghost is where someone is on another branch.
type ghost struct {
	figure
	// twin is the same agent on this branch, if it has one.
	twin *view.Actor
}

// Ghosts gives, by name, where each ghost was last drawn.
func (v *View) Ghosts() map[string]image.Rectangle {
	drawn := map[string]image.Rectangle{}
	for i := range v.ghosts {
		drawn[v.ghosts[i].actor.Name] = v.ghosts[i].body
	}
	return drawn
}

func (s *drawState) gatherGhosts() {
	s.ghosts = s.ghosts[:0]
	if len(s.Frame.Ghosts) == 0 {
		return
	}
	clear(s.twins)
	for i := range s.Scene.Actors {
		s.twins[s.Scene.Actors[i].Name] = &s.Scene.Actors[i]
	}
	for i := range s.Frame.Ghosts {
		a := &s.Frame.Ghosts[i]
		g := ghost{s.placeFigure(a), s.twins[a.Name]}
		if g.twin != nil && (vec{a.At.X - g.twin.At.X, a.At.Y - g.twin.At.Y}).length() < ghostApart {
			continue
		}
		// The line to the selection's ghost shows the way to it, even out of sight.
		if s.near(vecOf(g.anchor), 2) || s.singledOut(&g) {
			s.setBody(&g.figure)
			s.ghosts = append(s.ghosts, g)
		}
	}
}

func (s *drawState) singledOut(g *ghost) bool {
	return g.twin != nil && (g.twin.ID == s.Selected || g.twin.ID == s.Hovered)
}

func (s *drawState) drawGhost(g *ghost) {
	if g.actor.Lying {
		lying := s.art.lyingPicture(&g.figure)
		s.painter.draw(picture{s.art.ghostOf(lying.image), lying.rect}, s.lyingQuad(&g.figure), palette.Fade(white, 0.8))
		return
	}
	size := vec{sprite.FrameWidth, sprite.FrameHeight}.times(s.artZoom)
	frame := picture{s.art.ghostOf(g.person.Image), sprite.Frame(s.pose(g.actor))}
	s.painter.draw(frame, quadAt(s.inFrame(&g.figure, image.Point{}), size), palette.Fade(white, 0.8))
}

// ghostOf returns a copy of a person's sheet in shades of blue, without the shadow.
func (a *art) ghostOf(sheet *image.NRGBA) *image.NRGBA {
	pale, ok := a.ghostSheets[sheet]
	if !ok {
		pale = image.NewNRGBA(sheet.Rect)
		deep := palette.Mix(palette.Accent, shade, 0.6)
		for at := range pointsOf(sheet.Rect) {
			if c := sheet.NRGBAAt(at.X, at.Y); c.A >= solidAlpha {
				light := (0.3*float64(c.R) + 0.6*float64(c.G) + 0.1*float64(c.B)) / 255
				dim := palette.Mix(deep, palette.Accent, clamp(9*(light-0.14), 0, 1))
				pale.SetNRGBA(at.X, at.Y, palette.Mix(dim, palette.Ghost, clamp(1.8*(light-0.25), 0, 1)))
			}
		}
		a.ghostSheets[sheet] = pale
	}
	return pale
}

// drawGhostLinks draws a line from each ghost to its twin. When people are dots, it also draws each ghost as a ring.
func (s *drawState) drawGhostLinks() {
	strength := clamp(fewGhosts/float64(max(len(s.ghosts), 1)), 0.25, 0.8)
	for i := range s.ghosts {
		g := &s.ghosts[i]
		at := vecOf(g.anchor)
		if s.detail == detailDots {
			at = middle(g.body)
			side := s.dotSide() + s.ink.px(2)
			s.ink.stamp(stamp{shape: shapeDisc, size: image.Pt(side, side), stroke: s.ink.px(1)}, at.rounded(), palette.Ghost)
		}
		if g.twin == nil {
			continue
		}
		twin := at.plus(vecOf(s.placeFigure(g.twin).anchor.Sub(g.anchor)))
		width, alpha := s.ink.scale, strength
		if s.singledOut(g) {
			width, alpha = 2*s.ink.scale, 1
		}
		if len(s.ghosts) <= fewGhosts || s.singledOut(g) {
			s.ink.line(at, twin, width+2*s.ink.scale, palette.Fade(shade, 0.4*alpha))
			s.ink.outlined(shapeDisc, at.rounded(), s.ink.px(4), palette.Ghost)
		}
		s.ink.line(at, twin, width, palette.Fade(palette.Ghost, alpha))
	}
}

// drawGhostNames labels the ghosts wherever the other labels have left room.
func (s *drawState) drawGhostNames() {
	for i := range s.ghosts {
		g := &s.ghosts[i]
		if !s.singledOut(g) && (s.detail < detailNames || len(s.ghosts) > fewGhosts) {
			continue
		}
		label := "(" + g.actor.Label + ")"
		if box := standingOn(image.Pt(g.anchor.X, g.body.Min.Y-s.ink.px(1)), s.ink.tagSize(label)); s.occupied.free(box) {
			s.ink.tag(label, box, palette.Ghost, palette.Fade(shade, 0.55))
			s.occupied.add(box)
		}
	}
}
