package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/sprite"
)

// drawOverheads draws the effects of things and people, and emotes, which nothing may hide.
func (s *shot) drawOverheads() {
	if s.detail == detailDots {
		return
	}
	for i := range s.Scene.Things {
		t := &s.Scene.Things[i]
		if frame, ok := s.art.effect(t.Effect, s.milliseconds+stagger(int(t.ID))); ok && !t.Hidden {
			// On a tall thing it plays on the top tile.
			outline := s.outlineOf(t)
			if at := (vec{middle(outline).x, min(middle(outline).y, float64(outline.Min.Y)+s.tile/2)}); s.near(at, 2) {
				s.drawCentred(frame, at, s.artZoom, white)
			}
		}
	}
	for i := range s.figures {
		f := &s.figures[i]
		frame, playing := s.art.effect(f.actor.Effect, s.milliseconds+stagger(int(f.actor.ID)))
		switch {
		case playing && f.actor.Aiming:
			s.drawStream(f)
		case playing:
			s.drawCentred(frame, vec{float64(f.anchor.X), float64(f.body.Min.Y) + 4*s.artZoom}, s.artZoom, white)
		}
		if s.detail >= detailBars {
			s.drawEmote(f)
		}
	}
}

// drawStream sends an effect in an arc from the hands, swelling as it goes.
func (s *shot) drawStream(f *figure) {
	hand, _ := sprite.Hand(s.pose(f.actor))
	from, to := s.inFrame(f, hand), s.toScreen(f.actor.Aim)
	length := to.minus(from).length()
	count := clamp(int(4*length/s.tile), 3, 48)
	for i := range count + 1 {
		along := min((float64(i)+s.cycle(160))/float64(count), 1)
		at := from.towards(to, along).minus(vec{0, math.Sin(along*math.Pi) * length * 0.12})
		frame, _ := s.art.effect(f.actor.Effect, s.milliseconds+stagger(i))
		s.drawCentred(frame, at, s.artZoom*(0.3+0.7*along*along), palette.Fade(white, 0.9))
	}
}

func (s *shot) drawEmote(f *figure) {
	icon, ok := sprite.Emote(f.actor.Emotion)
	if !ok || s.art.emotes == nil {
		return
	}
	// Whole multiples keep so small a picture sharp.
	zoom := max(math.Round(s.artZoom*0.6), 1)
	at := image.Pt(f.body.Max.X+round(4*zoom), f.body.Min.Y+round(6*zoom))
	s.drawCentred(picture{s.art.emotes, icon}, vecOf(at), zoom, white)
}
