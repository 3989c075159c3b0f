package scene

import (
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

const (
	throwMilliseconds = 620
	// A jet has jetDensity pictures to a tile, and each takes the next one's place in jetMilliseconds.
	jetDensity      = 4
	jetMilliseconds = 70
	mostInJet       = 64
)

// arc is a flight across the screen, which is height above the straight line at its middle.
type arc struct {
	from, to vec
	height   float64
}

func (a arc) at(along float64) vec {
	return a.from.towards(a.to, along).minus(vec{0, 4 * along * (1 - along) * a.height})
}

// heading is a unit vector along the flight.
func (a arc) heading(along float64) vec {
	ahead := a.at(along + 0.01).minus(a.at(along))
	if ahead.length() == 0 {
		return vec{1, 0}
	}
	return ahead.times(1 / ahead.length())
}

// nozzleShift is from the middle of what is held to its front.
var nozzleShift = [...]vec{view.Down: {0, 2}, view.Left: {-4, -1}, view.Right: {4, -1}, view.Up: {2, -6}}

func (s *shot) arcOf(f *figure) arc {
	hand, _ := sprite.Hand(s.pose(f.actor))
	if f.actor.Carries != 0 {
		hand = s.loadPlace(f.actor)
	}
	from, to := s.inFrame(f, hand).plus(nozzleShift[f.actor.Facing].times(s.artZoom)), s.toScreen(f.actor.Aim)
	return arc{from, to, math.Abs(to.x-from.x) * 0.16}
}

// drawAimed sends an effect from the hands, and plays it where it lands.
func (s *shot) drawAimed(f *figure) {
	name, flight := f.actor.Effect, s.arcOf(f)
	clock := s.milliseconds + stagger(int(f.actor.ID))
	jet, thrown := s.art.part(name, sprite.Jet), s.art.part(name, sprite.Thrown)
	if thrown.Image != nil {
		s.drawFlying(thrown, flight, float64(clock%throwMilliseconds)/throwMilliseconds)
	} else {
		flight.to = flight.to.plus(flight.heading(0.5).across().times(2 * s.artZoom * s.wave(1300)))
		count := clamp(int(jetDensity*flight.to.minus(flight.from).length()/s.tile), 3, mostInJet)
		for i := range count {
			along := (float64(i) + s.cycle(jetMilliseconds)) / float64(count)
			if jet.Image != nil {
				s.drawFlying(jet, flight, along)
			} else if frame, ok := s.art.effect(name, clock+stagger(i)); ok {
				s.drawCentred(frame, flight.at(along), s.artZoom*(0.3+0.7*along*along), white)
			}
		}
	}
	if frame, ok := s.art.effect(name, clock); ok {
		s.drawCentred(frame, flight.to, s.artZoom, white)
	}
}

// drawFlying turns a picture that points right to point along its flight, with its top still up.
func (s *shot) drawFlying(strip sprite.Effect, flight arc, along float64) {
	ahead := flight.heading(along)
	down := ahead.across()
	if flight.to.x < flight.from.x {
		down = down.times(-1)
	}
	side := float64(strip.Size) * s.artZoom
	ahead, down = ahead.times(side), down.times(side)
	corner := flight.at(along).minus(ahead.plus(down).times(0.5))
	to := quad{corner, corner.plus(ahead), corner.plus(down), corner.plus(ahead).plus(down)}
	s.painter.draw(picture{strip.Image, strip.FrameAlong(along)}, to, white)
}
