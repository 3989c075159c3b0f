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
	// roomTile shows names, and enough round them to tell where they are.
	roomTile     = 28
	revealMargin = 40
)

// glideSeconds is how long a glide takes to cover two thirds of its way.
const glideSeconds = 0.09

// camera maps between map pixels and device pixels.
type camera struct {
	bounds  image.Rectangle
	uiScale float64
	// extent and tile are the sizes of the map and of one tile, in map pixels.
	extent, tile vec

	centre vec
	zoom   float64
	fitted bool

	// A glide is what still separates the camera from its goal. It dies away
	// whatever the goal does, so that a walker ends up dead still on screen.
	lag     vec
	zoomLag float64 // a logarithm
	// slowness is the share by which a long dive takes more time than other glides.
	slowness float64
}

func (c *camera) fitZoom() float64 {
	room := vecOf(c.bounds.Size()).minus(vec{2, 2}.times(fitMargin * c.uiScale))
	room.x -= c.rail()
	return min(max(room.x, 1)/c.extent.x, max(room.y, 1)/c.extent.y, c.zoomFor(largestTile))
}

// rail is the width that a fitted map leaves to the window's buttons.
func (c *camera) rail() float64 { return view.RailWidth * c.uiScale }

func (c *camera) zoomFor(tilePixels float64) float64 { return tilePixels * c.uiScale / c.tile.x }

func (c *camera) allowed(zoom float64) float64 {
	return clamp(zoom, c.fitZoom()/3, c.zoomFor(largestTile))
}

func (c *camera) fit() {
	c.fitted = true
	c.lag, c.zoomLag = vec{}, 0
	c.settle()
}

// settle keeps the camera fitted, or else keeps some of the map in sight.
func (c *camera) settle() {
	if c.fitted {
		c.centre, c.zoom = c.extent.times(0.5), c.fitZoom()
		c.centre.x += c.rail() / 2 / c.zoom
	}
	c.zoom = c.allowed(c.zoom)
	c.centre = vec{clamp(c.centre.x, 0, c.extent.x), clamp(c.centre.y, 0, c.extent.y)}
}

func (c *camera) resize(bounds image.Rectangle, uiScale float64) {
	c.zoom *= uiScale / c.uiScale
	c.bounds, c.uiScale = bounds, uiScale
	c.settle()
}

func (c *camera) pan(by vec) {
	c.fitted = false
	c.centre = c.centre.minus(by.times(1 / c.zoom))
	c.settle()
}

func (c *camera) zoomAt(p vec, factor float64) {
	c.fitted, c.zoomLag = false, 0
	arm := p.minus(middle(c.bounds))
	pivot := c.centre.plus(arm.times(1 / c.zoom))
	c.zoom = c.allowed(c.zoom * factor)
	c.centre = pivot.minus(arm.times(1 / c.zoom))
	c.settle()
}

// framing is the centre nearest a goal from which, at a zoom, the view shows least beyond the map.
func (c *camera) framing(goal vec, zoom float64) vec {
	half := vecOf(c.bounds.Size()).times(0.5 / zoom)
	within := func(x, half, extent float64) float64 {
		return clamp(x, min(half, extent/2), max(extent-half, extent/2))
	}
	return vec{within(goal.x, half.x, c.extent.x+c.rail()/zoom), within(goal.y, half.y, c.extent.y)}
}

// aim starts a glide from where the camera is.
func (c *camera) aim(goal vec, zoom float64) {
	c.fitted = false
	c.lag, c.zoomLag = c.centre.minus(goal), math.Log(c.zoom/c.allowed(zoom))
	c.slowness = clamp(math.Abs(c.zoomLag)/2-1, 0, 2)
}

// glide closes in on a goal, and reports whether it is there.
func (c *camera) glide(goal vec, seconds float64) bool {
	keep := math.Exp(-seconds / (glideSeconds * (1 + c.slowness)))
	if c.lag.length()*c.zoom < 0.5 && math.Abs(c.zoomLag) < 0.001 {
		keep = 0
	}
	growth := math.Exp(c.zoomLag * (keep - 1))
	c.zoom *= growth
	// The lag dies away as it looks on the screen, or a dive would swing its goal out of sight.
	c.lag, c.zoomLag = c.lag.times(keep/max(growth, 1)), c.zoomLag*keep
	c.centre = goal.plus(c.lag)
	c.settle()
	return keep == 0
}

// lens is the camera as it stands. Its origin is a whole device pixel, so that
// panning slides the picture without resampling it.
func (c *camera) lens() lens {
	return lens{origin: middle(c.bounds).minus(c.centre.times(c.zoom)).rounded(), zoom: c.zoom}
}

// lens is where the map's top left is on a picture, and how large it is there.
type lens struct {
	origin image.Point
	zoom   float64
}

func (l lens) toScreen(p vec) vec { return p.times(l.zoom).plus(vecOf(l.origin)) }

func (l lens) toMap(p vec) vec { return p.minus(vecOf(l.origin)).times(1 / l.zoom) }

// sight is the map pixels that show in a rectangle of the picture.
func (l lens) sight(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: l.toMap(vecOf(r.Min)).rounded(), Max: l.toMap(vecOf(r.Max)).rounded()}.Inset(-1)
}
