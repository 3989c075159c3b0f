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
	// mostLinks are drawn, or mostFocusLinks of a focused memory. The first mostWeights of them show their weight.
	mostLinks      = 5
	mostFocusLinks = 12
	mostWeights    = 4
	// mostFelt is how many memories are labelled for being strongly felt.
	mostFelt = 6
	// goldenAngle, in radians, spreads any run of consecutive numbers evenly round a circle.
	goldenAngle = 2.39996
	// feltBeyond is how far from neutral an opinion must be to count as felt.
	feltBeyond = 0.04
)

var memoryShapes = [...]shape{
	view.KindRoom: shapeSquare, view.KindThing: shapeDisc, view.KindAgent: shapePerson, view.KindEvent: shapeDiamond,
}

var recallColor = palette.Mix(palette.Accent, white, 0.35)

// memoryMarker is how one vertex of the memory graph is drawn on the map.
type memoryMarker struct {
	at vec // on the screen
	// A lit marker is on the last recall's path or is the focused memory. One that matters is lit, strongly felt or
	// at the end of a drawn link, and has a label.
	shown, lit, matters bool
	// step counts from 1 along the last recall's walk.
	step int
}

// gatherMarkers makes a marker for every memory, and picks the few that matter. Of the rest it shows only things
// and people, as small marks of where they are believed to be.
func (s *drawState) gatherMarkers() {
	s.markers, s.links = s.markers[:0], s.links[:0]
	if s.afar && s.tile < 2*s.camera.uiScale {
		s.Memory = nil // at this size the markers would all overlap
	}
	if s.Memory == nil {
		return
	}
	vertices := s.Memory.Vertices
	for i := range vertices {
		v := &vertices[i]
		b := memoryMarker{at: s.toScreen(v.At), lit: v.ID == s.FocusMemory && v.ID != 0}
		if owner, ok := s.ownerPosition(v); ok {
			b.at = owner
		}
		if v.Kind == view.KindEvent {
			// Many events happen on one spot, so spread them round it by their IDs.
			sin, cos := math.Sincos(float64(v.ID) * goldenAngle)
			b.at = b.at.plus(vec{cos, sin}.times(s.tile * 0.8))
		}
		s.markers = append(s.markers, b)
	}
	for _, walk := range s.Memory.Recalled {
		for step, i := range walk {
			s.markers[i].lit = true
			if len(walk) > 1 {
				s.markers[i].step = cmp.Or(s.markers[i].step, step+1)
			}
		}
	}
	for _, i := range s.mostFelt() {
		s.markers[i].matters = true
	}
	s.gatherLinks()
	for i := range s.markers {
		b, v := &s.markers[i], &vertices[i]
		b.matters = b.matters || b.lit || v.Lost
		// When zoomed out, the small marks would cover the people.
		minor := s.detail >= detailBars && (v.Kind == view.KindThing || v.Kind == view.KindAgent)
		b.shown = (b.matters || minor) && hasPlace(v)
	}
}

func hasPlace(v *view.Vertex) bool { return v.At != view.Point{} }

// mostFelt returns the indexes of the most prominent memories that have a place. A deed that was done many
// times counts once.
func (s *drawState) mostFelt() []int {
	var felt []int
	vertices := s.Memory.Vertices
	for i := range vertices {
		if v := &vertices[i]; hasPlace(v) && v.ID != s.Selected && prominence(v) >= feltBeyond {
			felt = append(felt, i)
		}
	}
	slices.SortStableFunc(felt, func(a, b int) int { return cmp.Compare(prominence(&vertices[b]), prominence(&vertices[a])) })
	var distinct []int
	for _, i := range felt {
		repeats := func(j int) bool { return vertices[j].Caption() == vertices[i].Caption() && !standsOut(&vertices[i]) }
		if len(distinct) < mostFelt && !slices.ContainsFunc(distinct, repeats) {
			distinct = append(distinct, i)
		}
	}
	return distinct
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

// gatherLinks picks the heaviest associations of the focused memory. With no focus, it picks the heaviest learnt ones
// of all. It leaves out those too short to see.
func (s *drawState) gatherLinks() {
	vertices := s.Memory.Vertices
	focus := slices.IndexFunc(vertices, func(v view.Vertex) bool { return v.ID == s.FocusMemory })
	for _, e := range s.Memory.Edges {
		wanted := e.A == focus || e.B == focus || focus < 0 && !e.Pinned
		if wanted && hasPlace(&vertices[e.A]) && hasPlace(&vertices[e.B]) && s.markers[e.A].at.minus(s.markers[e.B].at).length() > s.tile {
			s.links = append(s.links, e)
		}
	}
	slices.SortStableFunc(s.links, func(a, b view.Edge) int { return cmp.Compare(b.Weight, a.Weight) })
	most := mostLinks
	if focus >= 0 {
		most = mostFocusLinks
	}
	s.links = s.links[:min(len(s.links), most)]
	for _, e := range s.links {
		s.markers[e.A].matters, s.markers[e.B].matters = true, true
	}
}

func (s *drawState) drawMemory() {
	if s.Memory == nil {
		return
	}
	for _, e := range s.links {
		from, to := s.markers[e.A].at, s.markers[e.B].at
		width := (1 + 2*e.Weight/max(s.links[0].Weight, 1e-9)) * s.ink.scale
		s.ink.line(from, to, width+2*s.ink.scale, palette.Fade(shade, 0.4))
		s.ink.line(from, to, width, palette.Fade(white, 0.75))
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
	s.ink.line(from, to, 6*scale, palette.Fade(shade, 0.8))
	s.ink.line(from, to, 3*scale, recallColor)
	if length := to.minus(from).length(); length > 40*scale {
		half := 7 * scale / length
		s.ink.arrow(from.towards(to, 0.5-half), from.towards(to, 0.5+half), 3*scale, 13*scale, recallColor)
	}
}

func (s *drawState) markerSide(v *view.Vertex, b memoryMarker) int {
	side := float64(s.sized(0.42, 8, 14))
	if v.Kind != view.KindThing {
		side *= 1.3 // these shapes look smaller than a disc, or matter more
	}
	if !b.matters {
		side *= 0.55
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
	case b.matters:
		s.ink.outlined(memoryShape(v), at, side+2*s.ink.px(2), white)
	default:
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
