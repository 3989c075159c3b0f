package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/session/view"
)

// These are in interface pixels, which uiScale turns into device pixels.
const (
	fitMargin   = 4
	largestTile = 192
	closeUpTile = 48
	streetTile  = 20
	// roomTile is large enough for names to show, and small enough to see the room around them.
	roomTile     = 28
	revealMargin = 40
	// sceneTile is large enough for faces and speech, and shows a few people together.
	sceneTile = 36
	// playingTile doubles the art's pixels exactly.
	playingTile = 32
	// playingFloor is the room below the map for the player's cards, so that they never hide the player.
	playingFloor = 110
)

// glideSeconds is how long a glide takes to cover two thirds of its way.
const glideSeconds = 0.09

// gentleSlowness is the camera's slowness in a glide that the user did not ask for.
const gentleSlowness = 2

// camera maps between map pixels and device pixels.
type camera struct {
	bounds  image.Rectangle
	uiScale float64
	// extent and tile are the sizes of the map and of one tile, in map pixels.
	extent, tile vec
	// headroom is how many of them its walls rise above it.
	headroom float64

	centre vec
	zoom   float64
	fitted bool

	// lag is how far the camera still is from its goal. It decays however the goal moves, so that someone who is
	// followed ends up perfectly still on the screen.
	lag     vec
	zoomLag float64 // a logarithm
	// slowness is the share of extra time that a glide takes when it zooms a long way.
	slowness float64
}

func (c *camera) fitZoom() float64 {
	room := vecOf(c.bounds.Size()).minus(vec{2, 2}.times(fitMargin * c.uiScale))
	room.x -= c.rail()
	return min(max(room.x, 1)/c.extent.x, max(room.y, 1)/(c.extent.y+c.headroom), c.zoomFor(largestTile))
}

// rail is the width that a fitted map leaves free for the window's buttons.
func (c *camera) rail() float64 { return view.RailWidth * c.uiScale }

func (c *camera) zoomFor(tilePixels float64) float64 { return tilePixels * c.uiScale / c.tile.x }

func (c *camera) allowed(zoom float64) float64 {
	return clamp(zoom, c.fitZoom()/3, c.zoomFor(largestTile))
}

func (c *camera) fit() {
	c.fitted = true
	c.lag, c.zoomLag = vec{}, 0
	c.constrain()
}

// constrain fits the camera again if it is fitted, and otherwise keeps its zoom in range and some of the map in sight.
func (c *camera) constrain() {
	if c.fitted {
		c.centre = c.extent.minus(vec{0, c.headroom}).times(0.5)
		c.zoom = c.fitZoom()
		c.centre.x += c.rail() / 2 / c.zoom
	}
	c.zoom = c.allowed(c.zoom)
	c.centre = vec{clamp(c.centre.x, 0, c.extent.x), clamp(c.centre.y, 0, c.extent.y)}
}

func (c *camera) resize(bounds image.Rectangle, uiScale float64) {
	c.zoom *= uiScale / c.uiScale
	c.bounds = bounds
	c.uiScale = uiScale
	c.constrain()
}

func (c *camera) pan(by vec) {
	c.fitted = false
	c.centre = c.centre.minus(by.times(1 / c.zoom))
	c.constrain()
}

func (c *camera) zoomAt(p vec, factor float64) {
	c.fitted = false
	c.zoomLag = 0
	arm := p.minus(middle(c.bounds))
	pivot := c.centre.plus(arm.times(1 / c.zoom))
	c.zoom = c.allowed(c.zoom * factor)
	c.centre = pivot.minus(arm.times(1 / c.zoom))
	c.constrain()
}

// framing returns the centre nearest to goal that shows as little as possible beyond the map's edge at the given zoom.
func (c *camera) framing(goal vec, zoom float64) vec {
	half := vecOf(c.bounds.Size()).times(0.5 / zoom)
	within := func(x, half, extent float64) float64 {
		return clamp(x, min(half, extent/2), max(extent-half, extent/2))
	}
	return vec{within(goal.x, half.x, c.extent.x+c.rail()/zoom), within(goal.y, half.y, c.extent.y)}
}

// looseFraming is framing with room below the map, and with the goal above the middle to match.
func (c *camera) looseFraming(goal vec, zoom float64) vec {
	roomier, floor := *c, playingFloor*c.uiScale/zoom
	roomier.extent.y += floor
	return roomier.framing(goal.plus(vec{c.rail() / zoom, floor}.times(0.5)), zoom)
}

// shows reports whether a point of the map is in sight, and not at the very edge.
func (c *camera) shows(p vec) bool {
	inner := c.bounds.Inset(round(revealMargin * c.uiScale))
	return c.fitted || c.projection().toScreen(p).rounded().In(inner)
}

// aim starts a glide from where the camera is.
func (c *camera) aim(goal vec, zoom float64) {
	c.fitted = false
	c.lag = c.centre.minus(goal)
	c.zoomLag = math.Log(c.zoom / c.allowed(zoom))
	c.slowness = clamp(math.Abs(c.zoomLag)/2-1, 0, 2)
}

// glide moves the camera toward a goal for some seconds, and reports whether it has arrived.
func (c *camera) glide(goal vec, seconds float64) bool {
	keep := math.Exp(-seconds / (glideSeconds * (1 + c.slowness)))
	if c.lag.length()*c.zoom < 0.5 && math.Abs(c.zoomLag) < 0.001 {
		keep = 0
	}
	growth := math.Exp(c.zoomLag * (keep - 1))
	c.zoom *= growth
	// Shrink the lag in screen pixels rather than map pixels. Otherwise zooming in would swing the goal out of sight.
	c.lag = c.lag.times(keep / max(growth, 1))
	c.zoomLag *= keep
	c.centre = goal.plus(c.lag)
	c.constrain()
	return keep == 0
}

// projection returns the camera's current projection. Its origin is a whole device pixel, so that panning slides
// the picture without resampling it.
func (c *camera) projection() projection {
	return projection{origin: middle(c.bounds).minus(c.centre.times(c.zoom)).rounded(), zoom: c.zoom}
}

// projection converts between map pixels and the pixels of a picture. origin is where the map's top left corner is
// on the picture.
type projection struct {
	origin image.Point
	zoom   float64
}

func (proj projection) toScreen(p vec) vec { return p.times(proj.zoom).plus(vecOf(proj.origin)) }

func (proj projection) toMap(p vec) vec { return p.minus(vecOf(proj.origin)).times(1 / proj.zoom) }

// visible returns the map pixels that show in a rectangle of the picture.
func (proj projection) visible(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: proj.toMap(vecOf(r.Min)).rounded(), Max: proj.toMap(vecOf(r.Max)).rounded()}.Inset(-1)
}
