package scene

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

const (
	mostLinks      = 16
	mostPastEvents = 14
	// goldenAngle, in radians, spreads any run of consecutive numbers evenly round a circle.
	goldenAngle = 2.39996
	// feltBeyond is how far from neutral an opinion must be to get a full-sized marker.
	feltBeyond = 0.04
)

var memoryShapes = [...]shape{
	view.KindRoom: shapeSquare, view.KindThing: shapeDisc, view.KindAgent: shapePerson, view.KindEvent: shapeDiamond,
}

var recallColor = palette.Mix(palette.Accent, white, 0.35)

// memoryMarker is how one vertex of the memory graph is drawn on the map.
type memoryMarker struct {
	at vec // on the screen
	// A lit marker is on the last recall's path or is the focused memory, and has a label.
	shown, lit bool
}

// gatherMarkers makes a marker for every remembered place, thing and person, but shows only the most strongly felt events.
func (s *drawState) gatherMarkers() {
	s.markers = s.markers[:0]
	if s.afar && s.tile < 2*s.camera.uiScale {
		s.Memory = nil // at this size the markers would all overlap
	}
	if s.Memory == nil {
		return
	}
	vertices := s.Memory.Vertices
	var events []int
	for i := range vertices {
		v := &vertices[i]
		b := memoryMarker{at: s.toScreen(v.At), shown: v.Kind != view.KindEvent, lit: v.ID == s.FocusMemory && v.ID != 0}
		if owner, ok := s.ownerPosition(v); ok {
			b.at = owner
		}
		if v.Kind == view.KindEvent {
			// Many events happen on one spot, so spread them round it by their IDs.
			sin, cos := math.Sincos(float64(v.ID) * goldenAngle)
			b.at = b.at.plus(vec{cos, sin}.times(s.tile * 0.6))
			events = append(events, i)
		}
		s.markers = append(s.markers, b)
	}
	slices.SortStableFunc(events, func(a, b int) int {
		return cmp.Compare(prominence(&vertices[b]), prominence(&vertices[a]))
	})
	for _, i := range events[:min(len(events), mostPastEvents)] {
		s.markers[i].shown = true
	}
	for _, walk := range s.Memory.Recalled {
		for _, i := range walk {
			s.markers[i].lit = true
		}
	}
	for i := range s.markers {
		b := &s.markers[i]
		// When zoomed out, hide the neutral memories, which would otherwise cover the people.
		faint := s.detail < detailBars && prominence(&vertices[i]) < feltBeyond && !vertices[i].Lost
		b.shown = (b.shown && !faint || b.lit) && vertices[i].At != view.Point{}
	}
}

// prominence is how strongly a memory is felt. False ones and plans come before all others.
func prominence(v *view.Vertex) float64 {
	if standsOut(v) {
		return 1
	}
	return palette.Intensity(v.Opinion)
}

func standsOut(v *view.Vertex) bool { return v.Truth.IsFalse() || v.Plan }

func memoryShape(v *view.Vertex) shape {
	if v.Plan {
		return shapeFlag
	}
	return memoryShapes[v.Kind]
}

// ownerPosition returns where the selected agent is now, if v is their memory of themselves.
func (s *drawState) ownerPosition(v *view.Vertex) (vec, bool) {
	if v.ID != s.Selected {
		return vec{}, false
	}
	owner, ok := s.findID(v.ID)
	return s.projection.toScreen(owner.at), ok
}

// strongestLinks returns the heaviest associations of the focused memory. With no focus, it returns the heaviest
// learnt ones of all.
func (s *drawState) strongestLinks() []view.Edge {
	vertices := s.Memory.Vertices
	focus := slices.IndexFunc(vertices, func(v view.Vertex) bool { return v.ID == s.FocusMemory })
	var links []view.Edge
	for _, e := range s.Memory.Edges {
		wanted := e.A == focus || e.B == focus || focus < 0 && !e.Pinned
		if wanted && s.markers[e.A].shown && s.markers[e.B].shown {
			links = append(links, e)
		}
	}
	slices.SortStableFunc(links, func(a, b view.Edge) int { return cmp.Compare(b.Weight, a.Weight) })
	return links[:min(len(links), mostLinks)]
}

func (s *drawState) drawMemory() {
	if s.Memory == nil {
		return
	}
	links := s.strongestLinks()
	for _, e := range links {
		strength := math.Sqrt(e.Weight / max(links[0].Weight, 1e-9))
		opacity := 0.12 + 0.2*strength
		if s.FocusMemory != 0 {
			opacity *= 2.2
		}
		s.ink.line(s.markers[e.A].at, s.markers[e.B].at, (1+0.6*strength)*s.ink.scale, palette.Fade(white, opacity))
	}
	for _, walk := range s.Memory.Recalled {
		for i := 1; i < len(walk); i++ {
			if from, to := s.markers[walk[i-1]], s.markers[walk[i]]; from.shown && to.shown {
				s.drawRecallStep(from.at, to.at)
			}
		}
	}
	for _, lit := range [2]bool{false, true} {
		for i, b := range s.markers {
			v := &s.Memory.Vertices[i]
			if !b.shown || b.lit != lit || v.ID == s.Selected || !s.near(b.at, 1) {
				continue
			}
			if lit || !s.onSomeone(b.at) {
				s.drawMarker(v, b)
			}
		}
	}
}

// onSomeone reports whether a point is on someone who is standing still, where a marker would hide them.
func (s *drawState) onSomeone(p vec) bool {
	return s.detail >= detailBars && slices.ContainsFunc(s.figures, func(f figure) bool { return !f.actor.Walking && p.rounded().In(f.body) })
}

// drawRecallStep draws one step of a recall, with an arrowhead half way along to show its direction.
func (s *drawState) drawRecallStep(from, to vec) {
	scale := s.ink.scale
	s.ink.line(from, to, 4*scale, palette.Fade(shade, 0.35))
	s.ink.line(from, to, 2*scale, recallColor)
	if length := to.minus(from).length(); length > 40*scale {
		half := 5 * scale / length
		s.ink.taper(from.towards(to, 0.5-half), from.towards(to, 0.5+half), 9*scale, 0, recallColor)
	}
}

func (s *drawState) markerSide(v *view.Vertex, b memoryMarker) int {
	side := float64(s.sized(0.36, 6, 14))
	if v.Kind != view.KindThing {
		side *= 1.3 // these shapes look smaller than a disc, or matter more
	}
	if !b.lit && !v.Lost && !standsOut(v) && v.Kind != view.KindAgent && (v.Kind == view.KindEvent || palette.Intensity(v.Opinion) < feltBeyond) {
		side *= 0.6
	}
	return round(side)
}

func (s *drawState) drawMarker(v *view.Vertex, b memoryMarker) {
	at := b.at.rounded()
	side := s.markerSide(v, b)
	c := palette.Mood(v.Opinion)
	switch {
	case v.ID == s.FocusMemory:
		halo := side + s.ink.px(18)
		s.ink.stamp(stamp{shape: shapeDisc, size: image.Pt(halo, halo)}, at, palette.Fade(shade, 0.5))
		s.ink.stamp(stamp{shape: shapeDisc, size: image.Pt(halo, halo), stroke: s.ink.px(2)}, at, white)
	case b.lit:
		s.ink.outlined(memoryShape(v), at, side+2*s.ink.px(3), recallColor)
	case v.Kind == view.KindEvent || palette.Intensity(v.Opinion) < feltBeyond:
		c = palette.Fade(c, 0.75)
	}
	s.ink.outlined(memoryShape(v), at, side, c)
	if v.Truth.IsFalse() {
		s.drawFalseCross(at.Add(image.Pt(side/2, -side/2)))
	}
	if v.Lost {
		s.ink.tag("?", centredOn(at.Add(image.Pt(side, -side/2)), s.ink.tagSize("?")), palette.Emotion("surprise"), shade)
	}
}

func (s *drawState) drawFalseCross(at image.Point) {
	s.ink.outlined(shapeDisc, at, s.ink.px(11), palette.False)
	s.ink.stamp(stamp{shape: shapeCross, size: image.Pt(s.ink.px(7), s.ink.px(7))}, at, shade)
}

func (s *drawState) drawMemoryLabels() {
	for i, b := range s.markers {
		v := &s.Memory.Vertices[i]
		focused := v.ID == s.FocusMemory
		if !b.shown || !b.lit || v.ID == s.Selected || !s.near(b.at, 0) || !focused && (s.detail < detailBars || s.hasNameTagAt(v.ID, b.at)) {
			continue
		}
		size := s.ink.tagSize(v.Caption())
		away := size.Div(2).Add(image.Pt(1, 1).Mul(s.markerSide(v, b)/2 + s.ink.px(6)))
		// The last try repeats the first: the focused memory's label goes there even if the place is taken.
		shifts := [...]image.Point{{0, away.Y}, {away.X, 0}, {-away.X, 0}, {0, -away.Y}, {0, away.Y}}
		for try, shift := range shifts {
			box := pushedInside(centredOn(b.at.rounded().Add(shift), size), s.bounds)
			if s.occupied.free(box) || focused && try == len(shifts)-1 {
				s.ink.tag(v.Caption(), box, recallColor, palette.Fade(shade, 0.85))
				s.occupied.add(box)
				break
			}
		}
	}
}

// hasNameTagAt reports whether someone stands where they are remembered, so that their name tag also labels the marker.
func (s *drawState) hasNameTagAt(id view.ID, remembered vec) bool {
	f := figureOf(s.figures, id)
	return f != nil && s.detail == detailNames && remembered.rounded().In(f.body.Inset(-round(s.tile)))
}

func (s *drawState) memoryUnderCursor() *view.Vertex {
	if !s.Cursor.In(s.bounds) {
		return nil
	}
	var nearest *view.Vertex
	least := 7 * s.ink.scale
	for i, b := range s.markers {
		v := &s.Memory.Vertices[i]
		if distance := b.at.minus(vecOf(s.Cursor)).length(); b.shown && v.ID != s.Selected && distance < least {
			nearest, least = v, distance
		}
	}
	return nearest
}
