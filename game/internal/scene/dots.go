package scene

import (
	"image"
	"image/color"

	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/view"
)

// drawDots draws everyone from afar, in one quad each.
func (s *shot) drawDots() {
	if !s.afar {
		return
	}
	side := s.sized(1.5, 2, 6)
	if s.tile >= 0.8*s.camera.uiScale {
		side = max(side, s.ink.px(3))
	}
	spot, strength := s.ink.spot(side), 1.0
	if len(s.Knowers) > 0 {
		strength = 0.3
	}
	size := spot.rect.Size()
	across, corner := s.camera.tile.times(s.lens.zoom), vecOf(s.lens.origin).minus(vecOf(size).times(0.5))
	// Where they are too small to tell apart, one to a place is enough.
	grain := max(side/2, 1)
	columns := s.bounds.Dx()/grain + 1
	s.dotted = append(s.dotted[:0], make([]bool, columns*(s.bounds.Dy()/grain+1))...)
	for i := range s.Scene.Dots {
		dot := &s.Scene.Dots[i]
		at := vec{dot.At.X*across.x + corner.x, dot.At.Y*across.y + corner.y}.rounded()
		if own := at.Add(size.Div(2)); own.In(s.bounds) {
			taken := &s.dotted[(own.Y-s.bounds.Min.Y)/grain*columns+(own.X-s.bounds.Min.X)/grain]
			if *taken {
				continue
			}
			*taken = true
		}
		c := dotColor(dot.Mood)
		c.A = uint8(255 * strength)
		s.ink.addUpright(spot, at, c)
	}
}

// dotColor is lighter than a mood's own, to shine on the dimmed map.
func dotColor(mood view.Mood) color.NRGBA {
	c := palette.Mood(mood)
	lighten := func(x uint8) uint8 { return uint8(min(int(x)*5/4, 255)) }
	return color.NRGBA{R: lighten(c.R), G: lighten(c.G), B: lighten(c.B), A: 255}
}

// spot is a white disc with a dark rim, which one tint colours.
func (k *ink) spot(side int) patch {
	found, ok := k.spots[side]
	if !ok {
		rim := k.px(1)
		half := float64(side)/2 + float64(rim)
		found = k.atlas.paint(image.Pt(side+2*rim, side+2*rim), func(x, y int) color.NRGBA {
			outside := vec{float64(x) + 0.5 - half, float64(y) + 0.5 - half}.length() - float64(side)/2
			core := clamp(0.75-outside, 0, 1)
			alpha := max(core, 0.7*clamp(float64(rim)+0.4-outside, 0, 1))
			light := uint8(255 * core / max(alpha, 0.01))
			return color.NRGBA{R: light, G: light, B: light, A: uint8(255 * alpha)}
		})
		k.spots[side] = found
	}
	return found
}

// pickDot finds the dot nearest a point, if one is close enough to be meant.
func (v *View) pickDot(p image.Point) Target {
	at, reach := v.lens.toMap(vecOf(p)), 5*v.camera.uiScale/v.lens.zoom
	var nearest Target
	least := reach * reach
	for i := range v.seen.Dots {
		dot := &v.seen.Dots[i]
		way := v.inPixels(dot.At).minus(at)
		if squared := way.x*way.x + way.y*way.y; squared < least {
			nearest, least = Target{ID: dot.ID, Kind: view.KindAgent}, squared
		}
	}
	return nearest
}
