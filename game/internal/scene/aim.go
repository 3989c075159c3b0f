package scene

import (
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

const (
	throwMilliseconds = 620
	// A jet has jetDensity particles to a tile, and each moves up to the next one's place in jetMilliseconds.
	jetDensity      = 4
	jetMilliseconds = 70
	mostInJet       = 64
)

// arc is a curved flight across the screen. At its middle it is height above the straight line.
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

// nozzleShift is the offset from the middle of a held thing to its front, for each facing.
var nozzleShift = [...]vec{view.Down: {0, 2}, view.Left: {-4, -1}, view.Right: {4, -1}, view.Up: {2, -6}}

func (s *drawState) arcOf(f *figure) arc {
	hand, _ := sprite.Hand(s.pose(f.actor))
	if f.actor.Carries != 0 {
		hand = s.loadPlace(f.actor)
	}
	from, to := s.inFrame(f, hand).plus(nozzleShift[f.actor.Facing].times(s.artZoom)), s.toScreen(f.actor.Aim)
	return arc{from, to, math.Abs(to.x-from.x) * 0.16}
}

// drawAimed draws an effect flying from a figure's hands to its target, and playing where it lands.
func (s *drawState) drawAimed(f *figure) {
	name := f.actor.Effect
	flight := s.arcOf(f)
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

// drawFlying rotates a picture, which is drawn pointing right, to point along its flight. It mirrors one that
// flies left, so that it is not upside down.
func (s *drawState) drawFlying(strip sprite.Effect, flight arc, along float64) {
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
