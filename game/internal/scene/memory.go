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
	// feltBeyond is how far from neutral an opinion is worth a full-sized marker.
	feltBeyond = 0.04
)

var memoryShapes = [...]shape{
	view.KindRoom: shapeSquare, view.KindThing: shapeDisc, view.KindAgent: shapePerson, view.KindEvent: shapeDiamond,
}

var recallColor = palette.Mix(palette.Accent, white, 0.35)

// belief is a vertex of the memory graph as it is shown.
type belief struct {
	at vec // on the screen
	// lit ones are on the last recall's path or singled out, and have labels.
	shown, lit bool
}

func feeling(opinion view.Mood) float64 {
	strongest := 0.0
	for _, value := range opinion {
		strongest = max(strongest, math.Abs(value-0.5))
	}
	return strongest
}

// gatherBeliefs shows every place, thing and person, but only the most felt events.
func (s *shot) gatherBeliefs() {
	s.beliefs = s.beliefs[:0]
	if s.afar && s.tile < 2*s.camera.uiScale {
		s.Memory = nil // it would be one blot
	}
	if s.Memory == nil {
		return
	}
	vertices := s.Memory.Vertices
	var events []int
	for i := range vertices {
		v := &vertices[i]
		b := belief{at: s.toScreen(v.At), shown: v.Kind != view.KindEvent, lit: v.ID == s.FocusMemory && v.ID != 0}
		if owner, ok := s.ownSelf(v); ok {
			b.at = owner
		}
		if v.Kind == view.KindEvent {
			// Many happen on one spot: each keeps its own place around it.
			sin, cos := math.Sincos(float64(v.ID) * 2.39996)
			b.at = b.at.plus(vec{cos, sin}.times(s.tile * 0.6))
			events = append(events, i)
		}
		s.beliefs = append(s.beliefs, b)
	}
	slices.SortStableFunc(events, func(a, b int) int { return cmp.Compare(feeling(vertices[b].Opinion), feeling(vertices[a].Opinion)) })
	for _, i := range events[:min(len(events), mostPastEvents)] {
		s.beliefs[i].shown = true
	}
	for _, walk := range s.Memory.Recalled {
		for _, i := range walk {
			s.beliefs[i].lit = true
		}
	}
	for i := range s.beliefs {
		b := &s.beliefs[i]
		// From afar, what is neither felt nor lost would bury the people.
		faint := s.detail < detailBars && feeling(vertices[i].Opinion) < feltBeyond && !vertices[i].Lost
		b.shown = (b.shown && !faint || b.lit) && vertices[i].At != view.Point{}
	}
}

// ownSelf is where the owner of the memory is, if a vertex stands for it.
func (s *shot) ownSelf(v *view.Vertex) (vec, bool) {
	if v.ID != s.Selected {
		return vec{}, false
	}
	owner, ok := s.findID(v.ID)
	return s.lens.toScreen(owner.at), ok
}

// strongestLinks are those of the memory singled out, or else the heaviest that were learnt.
func (s *shot) strongestLinks() []view.Edge {
	vertices := s.Memory.Vertices
	focus := slices.IndexFunc(vertices, func(v view.Vertex) bool { return v.ID == s.FocusMemory })
	var links []view.Edge
	for _, e := range s.Memory.Edges {
		if s.beliefs[e.A].shown && s.beliefs[e.B].shown && (focus < 0 && !e.Pinned || e.A == focus || e.B == focus) {
			links = append(links, e)
		}
	}
	slices.SortStableFunc(links, func(a, b view.Edge) int { return cmp.Compare(b.Weight, a.Weight) })
	return links[:min(len(links), mostLinks)]
}

func (s *shot) drawMemory() {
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
		s.ink.line(s.beliefs[e.A].at, s.beliefs[e.B].at, (1+0.6*strength)*s.ink.scale, palette.Fade(white, opacity))
	}
	for _, walk := range s.Memory.Recalled {
		for i := 1; i < len(walk); i++ {
			if from, to := s.beliefs[walk[i-1]], s.beliefs[walk[i]]; from.shown && to.shown {
				s.drawRecallStep(from.at, to.at)
			}
		}
	}
	for _, lit := range [2]bool{false, true} {
		for i, b := range s.beliefs {
			if v := &s.Memory.Vertices[i]; b.shown && b.lit == lit && v.ID != s.Selected && s.near(b.at, 1) && (lit || !s.onSomeone(b.at)) {
				s.drawBelief(v, b)
			}
		}
	}
}

// onSomeone keeps markers off the people who stand still.
func (s *shot) onSomeone(p vec) bool {
	return s.detail >= detailBars && slices.ContainsFunc(s.figures, func(f figure) bool { return !f.actor.Walking && p.rounded().In(f.body) })
}

// drawRecallStep has an arrowhead half way, to tell which way the mind went.
func (s *shot) drawRecallStep(from, to vec) {
	scale := s.ink.scale
	s.ink.line(from, to, 4*scale, palette.Fade(shade, 0.35))
	s.ink.line(from, to, 2*scale, recallColor)
	if length := to.minus(from).length(); length > 40*scale {
		half := 5 * scale / length
		s.ink.taper(from.towards(to, 0.5-half), from.towards(to, 0.5+half), 9*scale, 0, recallColor)
	}
}

func (s *shot) beliefSide(v *view.Vertex, b belief) int {
	side := float64(s.sized(0.36, 6, 14))
	if v.Kind != view.KindThing {
		side *= 1.3 // these shapes look smaller than a disc, or matter more
	}
	if !b.lit && !v.Lost && v.Kind != view.KindAgent && (v.Kind == view.KindEvent || feeling(v.Opinion) < feltBeyond) {
		side *= 0.6
	}
	return round(side)
}

func (s *shot) drawBelief(v *view.Vertex, b belief) {
	at, side, c := b.at.rounded(), s.beliefSide(v, b), palette.Mood(v.Opinion)
	switch {
	case v.ID == s.FocusMemory:
		halo := side + s.ink.px(18)
		s.ink.stamp(stamp{shape: shapeDisc, size: image.Pt(halo, halo)}, at, palette.Fade(shade, 0.5))
		s.ink.stamp(stamp{shape: shapeDisc, size: image.Pt(halo, halo), stroke: s.ink.px(2)}, at, white)
	case b.lit:
		s.ink.token(memoryShapes[v.Kind], at, side+2*s.ink.px(3), recallColor)
	case v.Kind == view.KindEvent || feeling(v.Opinion) < feltBeyond:
		c = palette.Fade(c, 0.75)
	}
	s.ink.token(memoryShapes[v.Kind], at, side, c)
	if v.Lost {
		s.ink.tag("?", centredOn(at.Add(image.Pt(side, -side/2)), s.ink.tagSize("?")), palette.Emotion("surprise"), shade)
	}
}

func (s *shot) drawMemoryLabels() {
	for i, b := range s.beliefs {
		v := &s.Memory.Vertices[i]
		focused := v.ID == s.FocusMemory
		if !b.shown || !b.lit || v.ID == s.Selected || !s.near(b.at, 0) || !focused && (s.detail < detailBars || s.named(v.ID, b.at)) {
			continue
		}
		size := s.ink.tagSize(v.Label)
		away := size.Div(2).Add(image.Pt(1, 1).Mul(s.beliefSide(v, b)/2 + s.ink.px(6)))
		for try, shift := range [...]image.Point{{0, away.Y}, {away.X, 0}, {-away.X, 0}, {0, -away.Y}, {0, away.Y}} {
			box := pushedInside(centredOn(b.at.rounded().Add(shift), size), s.bounds)
			if s.crowding.free(box) || focused && try == 4 {
				s.ink.tag(v.Label, box, recallColor, palette.Fade(shade, 0.85))
				s.crowding.take(box)
				break
			}
		}
	}
}

// named reports whether someone stands where they are remembered, so that their own name serves for both.
func (s *shot) named(id view.ID, remembered vec) bool {
	f := figureOf(s.figures, id)
	return f != nil && s.detail == detailNames && remembered.rounded().In(f.body.Inset(-round(s.tile)))
}

func (s *shot) memoryUnderCursor() *view.Vertex {
	if !s.Cursor.In(s.bounds) {
		return nil
	}
	var nearest *view.Vertex
	least := 7 * s.ink.scale
	for i, b := range s.beliefs {
		v := &s.Memory.Vertices[i]
		if distance := b.at.minus(vecOf(s.Cursor)).length(); b.shown && v.ID != s.Selected && distance < least {
			nearest, least = v, distance
		}
	}
	return nearest
}
