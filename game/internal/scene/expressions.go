package scene

import (
	"image"

	"github.com/limbic/limbic/ui/palette"
)

// drawExpressions draws a bubble for each agent who is making a face, and returns the areas that the bubbles take.
func (s *drawState) drawExpressions() (taken []image.Rectangle) {
	for i := range s.figures {
		f := &s.figures[i]
		if f.actor.Expression == "" {
			continue
		}
		side := palette.FaceSide * max(round(float64(s.sized(1.8, 32, 64))/palette.FaceSide), 1)
		pad := s.ink.px(4)
		word := phrase{styleTag, f.actor.Label + " " + f.actor.Expression + "s"}
		size := image.Pt(side+2*pad, side+2*pad)
		if s.detail >= detailBars {
			size = image.Pt(max(size.X, s.ink.measure(word).X+2*pad), size.Y+s.ink.lineHeight(styleTag))
		}
		speaker := f.body.Union(f.badge)
		bubble := slot{preferred: s.above(speaker, size), speaker: speaker}
		taken = bubble.place(s.bubbleLimits(), taken)
		if !bubble.shown {
			continue
		}
		box := bubble.rect()
		s.ink.roundedRect(box.Inset(-s.ink.px(1)), s.ink.px(10), shade)
		s.drawTail(bubble)
		s.ink.roundedRect(box, s.ink.px(9), bubblePaper)
		top := image.Pt(round(middle(box).x), box.Min.Y+pad)
		s.ink.add(s.ink.face(f.actor.Expression), quadOf(standingOn(top.Add(image.Pt(0, side)), image.Pt(side, side))), white)
		if s.detail >= detailBars {
			s.ink.write(word, top.Add(image.Pt(-s.ink.measure(word).X/2, side+s.ink.px(1))), shade)
		}
	}
	return taken
}

func (k *ink) face(name string) patch {
	found, ok := k.expressions[name]
	if !ok {
		picture := palette.Face(name)
		found = k.atlas.paint(picture.Rect.Size(), picture.NRGBAAt)
		k.expressions[name] = found
	}
	return found
}
