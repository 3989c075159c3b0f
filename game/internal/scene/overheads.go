package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

// effectBelowCrown is how far below the top of a person's head their effect is centred, in the pixels of their sheet.
const effectBelowCrown = 3

// drawOverheads draws emotes, and the effects on things and people. They go on top of every layer of the map.
func (s *drawState) drawOverheads() {
	if s.detail == detailDots {
		return
	}
	for i := range s.Scene.Things {
		t := &s.Scene.Things[i]
		if frame, ok := s.art.effect(t.Effect, s.milliseconds+stagger(int(t.ID))); ok && !t.Hidden {
			// On a tall thing it plays on the top tile.
			outline := s.outlineOf(t)
			at := vec{middle(outline).x, min(middle(outline).y, float64(outline.Min.Y)+s.tile/2)}
			if s.near(at, 2) {
				s.drawCentred(frame, at, s.artZoom, white)
			}
		}
	}
	for i := range s.figures {
		f := &s.figures[i]
		frame, playing := s.art.effect(f.actor.Effect, s.milliseconds+stagger(int(f.actor.ID)))
		switch {
		case playing && f.actor.Aiming:
			s.drawAimed(f)
		case playing:
			s.drawCentred(frame, vec{float64(f.anchor.X), float64(f.body.Min.Y) + effectBelowCrown*s.artZoom}, s.artZoom, white)
		}
		// The bars have the same icons, but a rumour takes their place.
		if s.detail >= detailBars && len(s.Knowers) > 0 {
			s.drawEmote(f)
		}
	}
}

// headroom is how far above a figure its effect reaches, in any frame.
func (s *drawState) headroom(f *figure) int {
	if f.actor.Effect == "" || f.actor.Aiming {
		return 0
	}
	e := s.art.effects.get(f.actor.Effect)
	if e.Image == nil {
		return 0
	}
	top := s.art.trimmed(picture{e.Image, e.Image.Rect}).rect.Min.Y
	return round(float64(max(e.Size/2-top-effectBelowCrown, 0)) * s.artZoom)
}

// emoteZoom is a whole number, because such a small picture blurs at any other zoom.
func (s *drawState) emoteZoom() float64 { return max(math.Round(s.artZoom*0.7), 1) }

func (s *drawState) drawEmote(f *figure) {
	icon, ok := sprite.Emote(f.actor.Emotion)
	if !ok || s.art.emotes == nil {
		return
	}
	zoom := s.emoteZoom()
	at := image.Pt(f.body.Max.X+round(4*zoom), f.body.Min.Y+round(6*zoom))
	if f.actor.Facing == view.Right {
		// Put it behind the head, where it does not hide the person they are talking to.
		at.X = f.body.Min.X - round(5*zoom)
	}
	s.drawCentred(picture{s.art.emotes, icon}, vecOf(at), zoom, white)
}
