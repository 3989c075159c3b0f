package scene

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/palette"
)

// widestMemoryLabel is in interface pixels. Pointing at the marker gives the whole text.
const widestMemoryLabel = 130

// memoryPaper sets the labels of memories apart from the dark tags of people and rooms.
var memoryPaper = palette.Mix(palette.Accent, white, 0.85)

// drawMemoryLabels labels the last recall's walk, then the other memories that matter, then the heaviest links. A
// label that finds no free place is left out.
func (s *drawState) drawMemoryLabels() {
	for i, b := range s.markers {
		if b.shown && b.matters {
			side := s.markerSide(&s.Memory.Vertices[i], b)
			s.occupied.add(centredOn(b.at.rounded(), image.Pt(side, side)))
		}
	}
	for _, lit := range [2]bool{true, false} {
		for i, b := range s.markers {
			if v := &s.Memory.Vertices[i]; b.lit == lit && s.needsLabel(v, b) {
				s.drawMemoryLabel(v, b)
			}
		}
	}
	if s.detail >= detailBars {
		for _, e := range s.links[:min(len(s.links), mostWeights)] {
			s.drawWeight(e)
		}
	}
}

func (s *drawState) needsLabel(v *view.Vertex, b memoryMarker) bool {
	switch {
	case !b.shown || !b.matters || v.ID == s.Selected || !s.near(b.at, 0):
		return false
	case v.ID == s.FocusMemory:
		return true
	case b.lit:
		return s.detail >= detailFigures && (b.step > 0 || !s.hasNameTagAt(v.ID, b.at))
	}
	// A room that is only the end of a link already has its sign.
	plainRoom := v.Kind == view.KindRoom && prominence(v) < feltBeyond
	return s.detail >= detailBars && !plainRoom && !s.onSomeone(b.at) && !s.hasNameTagAt(v.ID, b.at)
}

// hasNameTagAt reports whether someone stands where they are remembered, so that their name tag also labels the marker.
func (s *drawState) hasNameTagAt(id view.ID, remembered vec) bool {
	f := figureOf(s.figures, id)
	return f != nil && s.detail == detailNames && remembered.rounded().In(f.body.Inset(-round(s.tile)))
}

// drawMemoryLabel writes a memory's name after its number on the walk, and then the icon of what is felt about it.
func (s *drawState) drawMemoryLabel(v *view.Vertex, b memoryMarker) {
	caption, paper := v.Caption(), memoryPaper
	if b.step > 0 {
		caption = strconv.Itoa(b.step) + ". " + caption
	}
	if b.lit {
		paper = recallColor
	}
	if v.ID != s.FocusMemory {
		caption = s.ink.fitted(phrase{styleTag, caption}, s.ink.px(widestMemoryLabel)).text
	}
	size, icon := s.ink.tagSize(caption), 0
	feelings, _ := feelingsOf(v.Opinion)
	if feelings[0].lean >= feltBeyond {
		icon = sprite.EmoteSize * max(size.Y/sprite.EmoteSize, 1)
		size.X += icon
	}
	box, free := s.beside(b.at.rounded(), s.markerSide(v, b)/2+s.ink.px(5), size)
	if !free && v.ID != s.FocusMemory {
		return
	}
	s.ink.roundedRect(box.Inset(-s.ink.px(1)), s.ink.px(5), shade)
	s.ink.tag(caption, box, shade, paper)
	if icon > 0 {
		s.drawIcon(feelings[0].emotion, centredOn(image.Pt(box.Max.X-icon/2-s.ink.px(3), box.Min.Y+size.Y/2), image.Pt(icon, icon)))
	}
	s.occupied.add(box.Inset(-s.ink.px(1)))
}

// beside finds a free place for a label at a gap from a point. If there is none, it gives the place below.
func (s *drawState) beside(at image.Point, gap int, size image.Point) (box image.Rectangle, free bool) {
	away := size.Div(2).Add(image.Pt(gap, gap))
	var boxes [8]image.Rectangle
	for i, side := range [8]image.Point{{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		boxes[i] = pushedInside(centredOn(at.Add(image.Pt(side.X*away.X, side.Y*away.Y)), size), s.bounds)
	}
	i := slices.IndexFunc(boxes[:], s.occupied.free)
	return boxes[max(i, 0)], i >= 0
}

// drawWeight writes a link's weight on it, as near to its middle as there is room.
func (s *drawState) drawWeight(e view.Edge) {
	text := fmt.Sprintf("%.3f", e.Weight)
	for _, share := range [...]float64{0.5, 0.35, 0.65, 0.2, 0.8} {
		box := centredOn(s.markers[e.A].at.towards(s.markers[e.B].at, share).rounded(), s.ink.tagSize(text))
		if box.In(s.bounds) && s.occupied.free(box) {
			s.ink.tag(text, box, white, shade)
			s.occupied.add(box)
			return
		}
	}
}
