package scene

import (
	"image"

	"github.com/limbic/limbic/internal/session/view"
)

// hit is an area of the screen where a click selects a target. If it has a picture, only the picture's solid pixels count.
type hit struct {
	Target
	area    image.Rectangle
	depth   float64
	picture picture
	quad    quad
}

func (h *hit) covers(p image.Point) bool {
	if !p.In(h.area) {
		return false
	}
	if h.picture.image == nil {
		return true
	}
	u, v := h.quad.shares(vecOf(p).plus(vec{0.5, 0.5}))
	inside := u >= 0 && u < 1 && v >= 0 && v < 1
	if !inside {
		return false
	}
	r := h.picture.rect
	return h.picture.image.NRGBAAt(r.Min.X+int(u*float64(r.Dx())), r.Min.Y+int(v*float64(r.Dy()))).A >= solidAlpha
}

var pickRank = [...]int{view.KindThing: 1, view.KindEvent: 2, view.KindAgent: 3}

// beats reports whether h should be picked rather than a hit that was drawn earlier. h wins a tie.
func (h *hit) beats(earlier *hit) bool {
	if h.Kind != earlier.Kind {
		return pickRank[h.Kind] > pickRank[earlier.Kind]
	}
	return h.depth >= earlier.depth
}

// Pick finds what was last drawn at p: an agent, else an event, else a thing, else a room.
func (v *View) Pick(p image.Point) Target {
	if _, onCard := v.TreeCardAt(p); onCard || !p.In(v.camera.bounds) || v.projection.zoom == 0 {
		return Target{}
	}
	var best *hit
	for i := range v.hits {
		if h := &v.hits[i]; h.covers(p) && (best == nil || h.beats(best)) {
			best = h
		}
	}
	if best != nil {
		return best.Target
	}
	if v.Afar() {
		return v.pickDot(p)
	}
	tile := v.TileAt(p)
	block := v.blocks.Nearest(tile)
	if first := v.rooms.at(tile.Sub(v.blocks.Tiles(block).Min)); first != nil {
		r := v.roomIn(first, block)
		return r.target()
	}
	return Target{}
}
