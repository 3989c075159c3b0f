package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/ui/palette"
)

// These are in interface pixels.
const (
	bubbleWidth = 170
	bubblePadX  = 6
	bubblePadY  = 4
	bubbleTail  = 7
	bubbleReach = 140
)

const mostBubbleLines = 8

// lieTag marks the bubble of a lie, for the watcher.
const lieTag = "lie"

var bubblePaper = palette.Mix(palette.Text, white, 0.75)

func (s *drawState) drawBubbles(taken []image.Rectangle) {
	s.bubbles = s.bubbles.update(s.figures, s.Selected, s.bubbleLimit(), s.Speed, s.realTime)
	for _, r := range s.bubbles {
		r.slot.speaker = s.speakerOf(r)
		if r.scale != s.ink.scale || r.showsName != s.showsName(r) {
			s.layOut(r, taken)
		}
		r.slot.preferred = s.homeOf(r).Add(r.offset)
		taken = r.slot.place(s.bubbleLimits(), taken)
	}

	// Tails go first, so that none crosses another bubble's words.
	rim := s.ink.px(1)
	for _, r := range s.bubbles {
		if r.slot.shown {
			s.ink.roundedRect(r.slot.rect().Inset(-rim).Add(image.Pt(0, s.ink.px(2))), s.ink.px(8), palette.Fade(shade, 0.3))
			s.ink.roundedRect(r.slot.rect().Inset(-rim), s.ink.px(7)+rim, shade)
			s.drawTail(r.slot)
		}
	}
	for _, r := range s.bubbles {
		if r.slot.shown {
			s.drawWords(r)
		}
	}
}

// bubbleLimit is how many bubbles may show at this detail, not counting the selected agent's.
func (s *drawState) bubbleLimit() int {
	switch {
	case s.detail >= detailBars:
		return mostBubbles
	case s.detail == detailFigures && len(s.Knowers) == 0:
		return mostDistantBubbles
	}
	return 0
}

// showsName reports whether a bubble names its speaker. It does when it would be hard to tell who is speaking.
func (s *drawState) showsName(r *speechBubble) bool {
	return r.pinned || s.detail < detailNames && r.speaker != s.Selected
}

func (s *drawState) bubbleLimits() placementLimits {
	bounds := s.bounds.Inset(s.ink.px(4))
	bounds.Max.X -= round(s.camera.rail())
	return placementLimits{bounds: bounds, gap: s.ink.px(4), reach: bubbleReach * s.ink.scale}
}

// speakerOf returns the area that a speaker covers, with the badge and emote over their head.
func (s *drawState) speakerOf(r *speechBubble) image.Rectangle {
	if f := figureOf(s.figures, r.speaker); f != nil && !r.pinned {
		emote := image.Pt(round(6*s.emoteZoom()), 0)
		return f.body.Add(emote).Union(f.body.Sub(emote)).Union(f.badge)
	}
	return standingOn(s.projection.toScreen(r.feet).rounded(), vec{artTile, 2 * artTile}.times(s.artZoom).rounded())
}

func (s *drawState) homeOf(r *speechBubble) image.Rectangle { return s.above(r.slot.speaker, r.size) }

// layOut wraps a bubble's text, and picks the side of the speaker on which it hides the fewest people. The side
// then stays fixed.
func (s *drawState) layOut(r *speechBubble, taken []image.Rectangle) {
	r.scale = s.ink.scale
	r.showsName = s.showsName(r)
	s.wrapBubble(r)
	s.chooseSide(r, taken)
}

// wrapBubble sets a bubble's lines and size.
func (s *drawState) wrapBubble(r *speechBubble) {
	r.lines = s.ink.wrap(styleBody, r.text, bubbleWidth, mostBubbleLines)
	// Narrow the bubble for as long as that adds no line, so that the last line is not a single word.
	for width := bubbleWidth - 15.0; len(r.lines) > 1 && len(r.lines) < mostBubbleLines && width > bubbleWidth/2; width -= 15 {
		narrower := s.ink.wrap(styleBody, r.text, width, mostBubbleLines)
		if len(narrower) > len(r.lines) {
			break
		}
		r.lines = narrower
	}
	r.size = image.Pt(s.ink.px(12), 0)
	if r.showsName {
		r.size = s.ink.measure(phrase{styleTag, r.name})
	}
	for _, line := range r.lines {
		size := s.ink.measure(phrase{styleBody, line})
		r.size = image.Pt(max(r.size.X, size.X), r.size.Y+size.Y)
	}
	if r.lie {
		r.size.X += s.ink.tagSize(lieTag).X + s.ink.px(bubblePadY)
	}
	r.size = r.size.Add(image.Pt(s.ink.px(bubblePadX), s.ink.px(bubblePadY)).Mul(2))
}

// chooseSide tries a few offsets from the place above the speaker, and keeps the one that hides and moves least.
func (s *drawState) chooseSide(r *speechBubble, taken []image.Rectangle) {
	home := s.homeOf(r)
	speaker := r.slot.speaker
	lean := max(r.size.X/2-s.ink.px(14), 0)
	beside := image.Pt((r.size.X+speaker.Dx())/2+s.ink.px(bubbleTail), (r.size.Y+speaker.Dy())/2+s.ink.px(bubbleTail))
	least := math.Inf(1)
	for _, offset := range []image.Point{{}, {-lean, 0}, {lean, 0}, beside, {-beside.X, beside.Y}, {0, 2 * beside.Y}} {
		trial := slot{preferred: home.Add(offset), speaker: speaker}
		trial.place(s.bubbleLimits(), taken)
		cost := s.hiddenBy(trial.rect()) + s.ink.scale*(2*vecOf(offset).length()+4*vecOf(trial.shift).length())
		if trial.shown && cost < least {
			least, r.offset = cost, offset
		}
	}
}

// hiddenBy is the area of people and their badges that a bubble would cover.
func (s *drawState) hiddenBy(bubble image.Rectangle) float64 {
	overlap := func(r image.Rectangle) int { r = r.Intersect(bubble); return r.Dx() * r.Dy() }
	area := 0
	for i := range s.figures {
		area += 2*overlap(s.figures[i].body) + overlap(s.figures[i].badge)
	}
	return float64(area)
}

func (s *drawState) drawTail(bubble slot) {
	speaker := bubble.speaker
	inner := bubble.rect().Inset(s.ink.px(9))
	root := nearestIn(inner, middle(speaker))
	tip := nearestIn(speaker, root)
	width := 14 * s.ink.scale
	s.ink.taper(root, tip, width+2*s.ink.scale, 2*s.ink.scale, shade)
	s.ink.taper(root, tip.towards(root, 0.08), width, 0, bubblePaper)
}

func (s *drawState) drawWords(r *speechBubble) {
	s.ink.roundedRect(r.slot.rect(), s.ink.px(7), bubblePaper)
	at := r.slot.rect().Min.Add(image.Pt(s.ink.px(bubblePadX), s.ink.px(bubblePadY)))
	if r.lie {
		size := s.ink.tagSize(lieTag)
		corner := image.Pt(r.slot.rect().Max.X-s.ink.px(bubblePadX)-size.X, at.Y+s.ink.px(1))
		s.ink.tag(lieTag, image.Rectangle{Max: size}.Add(corner), shade, palette.False)
	}
	if r.showsName {
		s.ink.write(phrase{styleTag, r.name}, at, palette.Mix(palette.Accent, shade, 0.45))
		at.Y += s.ink.lineHeight(styleTag)
	}
	for _, line := range r.lines {
		s.ink.write(phrase{styleBody, line}, at, shade)
		at.Y += s.ink.lineHeight(styleBody)
	}
}

// above returns the default place for a bubble: centred over its speaker.
func (s *drawState) above(speaker image.Rectangle, size image.Point) image.Rectangle {
	return standingOn(image.Pt(round(middle(speaker).x), speaker.Min.Y-s.ink.px(bubbleTail)), size)
}
