package scene

import (
	"image"
	"math"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// cameraGoal is what the camera is moving toward.
type cameraGoal struct {
	id view.ID
	// name finds it again once a reload has renumbered everything.
	name       string
	renumbered bool
	// following keeps the camera on the goal after it has arrived.
	following bool
	begun     bool
	// gentle makes the glide slow enough to see where it goes.
	gentle bool
	// framed keeps the camera from showing much beyond the map's edge.
	framed bool
	// reveal becomes the goal if the next frame finds it out of sight or too small.
	reveal view.ID
	// place, when set, is a point of the map to head for instead.
	place *vec
}

// moveCamera advances the camera toward its goal, and drops the goal once it is reached or gone.
func (s *drawState) moveCamera(elapsed time.Duration) {
	p := &s.goal
	c := &s.camera
	if p.id != 0 || p.reveal != 0 {
		s.readScene(image.Rectangle{})
	}
	s.reveal()
	if p.place != nil {
		p.reveal = 0
		arrived := c.glide(*p.place, elapsed.Seconds())
		if arrived {
			*p = cameraGoal{}
		}
		return
	}
	goal, ok := s.findID(p.id)
	if p.renumbered && p.begun {
		goal, ok = s.find(func(_ view.ID, name string) bool { return name == p.name })
	}
	if !ok {
		*p = cameraGoal{}
		return
	}
	switch {
	case p.begun:
	case p.framed:
		c.aim(c.looseFraming(goal.at, s.playingZoom()), s.playingZoom())
	case p.gentle:
		c.aim(goal.at, c.zoomFor(sceneTile))
		c.slowness = gentleSlowness
	default:
		c.aim(goal.at, s.arrivalZoom())
	}
	if p.framed {
		goal.at = c.looseFraming(goal.at, c.zoom/math.Exp(c.zoomLag))
	}
	*p = cameraGoal{id: goal.ID, name: goal.name, following: p.following, gentle: p.gentle, framed: p.framed, begun: true}
	arrived := c.glide(goal.at, elapsed.Seconds())
	if arrived && !p.following {
		*p = cameraGoal{}
	}
}

// reveal makes a goal of what Reveal asked for, if that is out of sight or too small.
func (s *drawState) reveal() {
	c := &s.camera
	found, ok := s.findID(s.goal.reveal)
	// While a rumour is on show, stay zoomed out so that all of it can be seen.
	tooSmall := s.Afar() || s.distant() && len(s.Knowers) == 0
	if !ok || !tooSmall && c.shows(found.at) {
		return
	}
	s.goal = cameraGoal{id: found.ID}
	if tooSmall && !s.repeated {
		s.glideTo(c.framing(found.at, c.zoomFor(roomTile)), c.zoomFor(roomTile))
	}
}

// arrivalZoom is the zoom at which a glide to someone ends. It stays as it is if the user has already zoomed in.
func (v *View) arrivalZoom() float64 {
	c := &v.camera
	switch {
	case v.Afar():
		return c.zoomFor(1.6 * streetTile)
	case v.distant():
		return c.zoomFor(roomTile)
	case c.fitted:
		return max(c.zoom, c.zoomFor(closeUpTile))
	}
	return c.zoom
}

// playingZoom is near enough to point at people. It stays as it is if the user has chosen one that is.
func (v *View) playingZoom() float64 {
	c := &v.camera
	if c.fitted || v.distant() {
		return max(c.zoom, c.zoomFor(playingTile))
	}
	return c.zoom
}

// Fit shows the whole map, and stops following.
func (v *View) Fit() {
	v.goal = cameraGoal{}
	v.camera.fit()
}

// Pan drags the map by so many device pixels, and stops following.
func (v *View) Pan(dx, dy float64) {
	if dx != 0 || dy != 0 {
		v.goal = cameraGoal{}
		v.camera.pan(vec{dx, dy})
	}
}

// ZoomAt magnifies by a factor around p, or around the middle while something is being followed.
func (v *View) ZoomAt(p image.Point, factor float64) {
	if factor <= 0 || factor == 1 || math.IsNaN(factor) || math.IsInf(factor, 1) {
		return
	}
	if v.goal.following {
		v.camera.zoomAt(middle(v.camera.bounds), factor)
		return
	}
	v.goal = cameraGoal{}
	v.camera.zoomAt(vecOf(p), factor)
}

// Dive glides in toward what is at p, unless something is being followed.
func (v *View) Dive(p image.Point) {
	if v.goal.following {
		return
	}
	place := v.camera.projection().toMap(vecOf(p))
	zoom := max(2*v.camera.zoom, v.camera.zoomFor(closeUpTile))
	if v.Afar() {
		zoom = v.camera.zoomFor(streetTile)
	} else if v.distant() {
		zoom = v.camera.zoomFor(roomTile)
	}
	if !v.repeated {
		place = v.camera.framing(place, zoom)
	}
	v.glideTo(place, zoom)
}

// distant reports whether people are too small to follow by eye.
func (v *View) distant() bool { return v.camera.zoom < v.camera.zoomFor(barsFrom) }

// ShowBlock glides to where a block fills the view, and stops following.
func (v *View) ShowBlock(block int) {
	ground := v.tilesToPixels(v.blocks.Tiles(block))
	one := v.camera
	one.extent = vecOf(ground.Size())
	one.fit()
	v.glideTo(one.centre.plus(vecOf(ground.Min)), max(one.zoom, one.zoomFor(1.01*afarBelow)))
}

func (v *View) glideTo(place vec, zoom float64) {
	v.camera.aim(place, zoom)
	v.goal = cameraGoal{place: &place}
}

// Follow keeps something in the middle of the view, and zooms in on it if the map was zoomed out. Zero stops following.
func (v *View) Follow(id view.ID) {
	if id != v.Following() {
		v.goal = cameraGoal{id: id, following: id != 0}
	}
}

// Accompany is Follow for someone who is played. It shows little beyond the map's edge.
func (v *View) Accompany(id view.ID) {
	if id != v.Following() || !v.goal.framed {
		v.goal = cameraGoal{id: id, following: id != 0, framed: true}
	}
}

// Following is what the camera follows, or zero.
func (v *View) Following() view.ID {
	if v.goal.following {
		return v.goal.id
	}
	return 0
}

// Reveal moves the camera to something if it is out of sight or too small to follow, and then stops following.
func (v *View) Reveal(id view.ID) {
	if id != v.Following() {
		v.goal.reveal = id
	}
}

// Track is Follow with a gentle glide, to a zoom that shows a scene.
func (v *View) Track(id view.ID) {
	if id != v.Following() || !v.goal.gentle {
		v.goal = cameraGoal{id: id, following: id != 0, gentle: true}
	}
}

// DrawBack glides gently to where the whole map, or a block of a repeated one, fills the view.
func (v *View) DrawBack(block int) {
	if v.goal.place != nil || v.camera.fitted {
		return
	}
	if v.repeated {
		v.ShowBlock(block)
	} else {
		whole := v.camera
		whole.fit()
		v.glideTo(whole.centre, whole.zoom)
	}
	v.camera.slowness = gentleSlowness
}

// Halt leaves the camera where it is.
func (v *View) Halt() { v.goal = cameraGoal{} }
