package screen

import (
	"image"
	"math"

	"github.com/limbic/limbic/ui/internal/geom"
)

// frame divides the screen among the panels. Its rectangles are in interface units, each of which is scale device pixels.
type frame struct {
	scale                         float64
	top, inspector, bottom, world geom.Rect
}

// On a screen smaller than leastSize the panels are scaled down to fit, and on one larger than roomySize they are scaled up.
var (
	leastSize = geom.Pt(1180, 640)
	roomySize = geom.Pt(1536, 864)
)

// withoutTimeline gives the strip's room to the world.
func (f frame) withoutTimeline() frame {
	f.world, f.bottom = f.world.Union(f.bottom), geom.Rect{}
	return f
}

func newFrame(size image.Point, deviceScale float64) frame {
	const margin = 6
	width, height := float64(size.X), float64(size.Y)
	grown := math.Floor(min(width/roomySize.X, height/roomySize.Y)*4) / 4
	// Every letter and icon is drawn afresh for a new scale, so it goes in steps as a window is dragged smaller.
	fitting := math.Floor(min(width/leastSize.X, height/leastSize.Y)*16) / 16
	f := frame{scale: max(min(max(deviceScale, grown), fitting), 0.25)}

	// A screen too small even for the least scale cuts the panels off, so that none has to cope with having no room.
	r := geom.R(0, 0, max(width/f.scale, leastSize.X), max(height/f.scale, leastSize.Y))
	f.top = r.CutTop(42)
	r = r.Inset(margin, margin)
	f.inspector = r.CutRight(math.Round(geom.Clamp(r.W*0.28, 372, 440)))
	r.CutRight(margin)
	f.bottom = r.CutBottom(math.Round(geom.Clamp(r.H*0.24, 178, 210)))
	r.CutBottom(margin)
	f.world = r
	return f
}

func (f frame) worldPixels() image.Rectangle {
	pixels := func(length float64) int { return int(math.Round(length * f.scale)) }
	return image.Rect(pixels(f.world.X), pixels(f.world.Y), pixels(f.world.Right()), pixels(f.world.Bottom()))
}

// around gives the four strips of whole that lie outside hole.
func around(hole, whole image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(whole.Min.X, whole.Min.Y, whole.Max.X, hole.Min.Y),
		image.Rect(whole.Min.X, hole.Max.Y, whole.Max.X, whole.Max.Y),
		image.Rect(whole.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y),
		image.Rect(hole.Max.X, hole.Min.Y, whole.Max.X, hole.Max.Y),
	}
}
