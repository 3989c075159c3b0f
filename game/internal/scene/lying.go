package scene

import (
	"image"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

// sleeper is a way of showing one person lying down.
type sleeper struct {
	sheet           *image.NRGBA
	inBed, eyesShut bool
}

// lyingPicture returns a figure as it lies, with its head at the top if it is in bed.
func (a *art) lyingPicture(f *figure) picture {
	key := sleeper{f.person.Image, f.actor.InBed, f.actor.Speech == ""}
	made, ok := a.sleepers[key]
	if !ok {
		if key.inBed {
			made = f.person.InBed(key.eyesShut)
		} else {
			made = f.person.OnSide(key.eyesShut)
		}
		a.sleepers[key] = made
	}
	return picture{made, made.Rect}
}

// lyingQuad is where the picture of someone who lies goes on the screen.
func (s *drawState) lyingQuad(f *figure) quad {
	if !f.actor.InBed {
		size := vec{sprite.FrameHeight, sprite.FrameWidth}.times(s.artZoom)
		return quadAt(vecOf(f.anchor).minus(vec{size.x / 2, size.y * 0.8}), size)
	}
	// A sleeper must fit the bed, so is never larger than life.
	zoom := s.tile / artTile
	centre := s.projection.toScreen(f.feet).minus(vec{0, s.tile / 2})
	q := quadAt(vec{-sprite.FrameWidth / 2, artTile/2 - sprite.FrameHeight}.times(zoom), vec{sprite.FrameWidth, sprite.FrameHeight}.times(zoom))
	// The feet point the way that the bed faces.
	feet := ahead[f.actor.Facing]
	for i, corner := range q {
		q[i] = centre.plus(feet.times(corner.y)).minus(feet.across().times(corner.x))
	}
	return q
}

// ahead is the direction of each facing.
var ahead = [...]vec{view.Down: {0, 1}, view.Left: {-1, 0}, view.Right: {1, 0}, view.Up: {0, -1}}

// lyingBody is the part of the screen that someone who lies covers.
func (s *drawState) lyingBody(f *figure) image.Rectangle {
	return s.usedPart(s.art.lyingPicture(f), s.lyingQuad(f)).bounds()
}
