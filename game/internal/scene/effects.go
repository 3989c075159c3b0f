package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/palette"
)

const (
	// denseNeighbours is how many of the eight tiles around one must be covered for it to use the effect's dense part.
	denseNeighbours = 6
	// A riser is one copy of an effect's over part, such as a puff of smoke. Each tile has this many, and each
	// climbs riseTiles in riseMilliseconds.
	risers           = 6
	riseMilliseconds = 2800
	riseTiles        = 4.5
	// effectReach is how many tiles from its own an effect may still be seen.
	effectReach = riseTiles + 2
)

// effect is an event's effect, standing on a tile in sight.
type effect struct {
	name        string
	picture     picture
	under, over sprite.Effect
	at          vec // on the screen
	depth       float64
	// seed makes it differ from its neighbours, and stays the same while it lasts.
	seed int
}

// gatherEffects places an event's effect on each of its tiles. Each copy is shifted a little in place and time, so
// that together they look like one mass and not a grid.
func (s *drawState) gatherEffects(e *view.Marker) {
	if _, shown := s.art.effect(e.Effect, 0); !shown || s.afar {
		return
	}
	clear(s.covered)
	for _, tile := range e.Tiles {
		s.covered[tile] = true
	}
	plain, dense := s.art.effects.get(e.Effect), s.art.part(e.Effect, sprite.Dense)
	under, over := s.art.part(e.Effect, sprite.Under), s.art.part(e.Effect, sprite.Over)
	target := eventTarget(e)
	for _, tile := range e.Tiles {
		at := s.toScreen(middleOfTile(tile))
		if !s.near(at, effectReach) {
			continue
		}
		seed := stagger(stagger(tile.X*31+tile.Y*977) + tile.X)
		neighbours := s.coveredAround(tile)
		strip := plain
		if neighbours >= denseNeighbours && dense.Image != nil {
			strip = dense
		}
		if neighbours > 0 {
			at = at.plus(vec{float64(seed%7 - 3), float64(seed/7%5 - 3)}.times(s.artZoom))
		}
		next := effect{
			name: e.Effect, picture: picture{strip.Image, strip.FrameAt(s.milliseconds + seed)}, under: under,
			at: at, depth: s.depthOnTile(tile), seed: seed,
		}
		// Only the back row has risers. From a nearer row they would hide the effect behind them.
		if !s.covered[tile.Sub(image.Pt(0, 1))] {
			next.over = over
		}
		s.effects = append(s.effects, next)
		s.hits = append(s.hits, hit{Target: target, area: s.tilesOnScreen(image.Rect(0, 0, 1, 1).Add(tile))})
	}
}

// coveredAround counts the covered tiles among the eight around a covered one.
func (s *drawState) coveredAround(tile image.Point) int {
	count := -1
	for at := range pointsOf(image.Rect(-1, -1, 2, 2).Add(tile)) {
		if s.covered[at] {
			count++
		}
	}
	return count
}

// depthOnTile returns a depth that is in front of any fixture on the tile.
func (s *drawState) depthOnTile(tile image.Point) float64 {
	return max(float64((tile.Y+1)*s.m.TileHeight), s.seatDepth(tile))
}

// drawUnderEffects draws the part of each effect that lies on the floor, clipped to the map.
func (s *drawState) drawUnderEffects(canvas *ebiten.Image) {
	floor := s.tilesOnScreen(s.blocks.Bounds()).Intersect(canvas.Bounds())
	if len(s.effects) == 0 || floor.Empty() {
		return
	}
	s.painter.begin(cropped(canvas, floor), ebiten.FilterPixelated)
	for i := range s.effects {
		if e := &s.effects[i]; e.under.Image != nil {
			s.drawCentred(picture{e.under.Image, e.under.FrameAt(s.milliseconds + e.seed)}, e.at, s.artZoom, white)
		}
	}
}

// drawEffect draws an effect, with its risers swaying up behind it as if in a light wind.
func (s *drawState) drawEffect(e *effect) {
	if e.over.Image != nil {
		s.drawRisers(e)
	}
	top := e.at.minus(vec{0, s.tile})
	s.drawCentred(e.picture, e.at, s.artZoom, palette.Fade(white, max(s.opacityNearFaces(top, e.depth), 0.45)))
}

func (s *drawState) drawRisers(e *effect) {
	for n := range risers {
		clock := s.milliseconds + e.seed + n*riseMilliseconds/risers
		age := float64(clock%riseMilliseconds) / riseMilliseconds
		sway := math.Sin(4*age + float64(clock/riseMilliseconds+e.seed+2*n))
		at := e.at.plus(vec{age * (0.6*age + 0.5*sway), -age * riseTiles}.times(s.tile))
		s.drawCentred(picture{e.over.Image, e.over.FrameAlong(age)}, at, s.artZoom, palette.Fade(white, max(s.opacityNearFaces(at, e.depth), 0.15)))
	}
}

// opacityNearFaces returns the opacity for part of an effect. It is 1 in the open, and falls near the head of
// anyone whom the effect would hide.
func (s *drawState) opacityNearFaces(at vec, depth float64) float64 {
	if s.detail < detailBars {
		return 1
	}
	share := 1.0
	for i := range s.figures {
		if f := &s.figures[i]; f.depth <= depth {
			share = min(share, 1.5*(middle(s.headOf(f)).minus(at).length()/s.tile-0.6))
		}
	}
	return share
}
