package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/sprite"
	"github.com/limbic/limbic/internal/view"
)

const (
	// denseNeighbours is how many of the eight tiles around must be covered for the dense part.
	denseNeighbours = 6
	// What rises from a tile takes this long to climb so many tiles.
	riseMilliseconds = 2800
	riseTiles        = 4.5
	// effectReach is how many tiles from its own an effect may still be seen.
	effectReach = riseTiles + 2
)

// effect is an event's effect, standing on a tile in sight.
type effect struct {
	picture     picture
	under, over sprite.Effect
	at          vec // on the screen
	depth       float64
	// seed makes it differ from its neighbours, and stays the same while it lasts.
	seed int
	// risers is how many of the over part are in the air at once.
	risers int
}

// gatherEffects staggers and nudges the tiles of an event, so that they read as one mass and not as a grid.
func (s *shot) gatherEffects(e *view.Marker) {
	if _, shown := s.art.effect(e.Effect, 0); !shown {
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
		seed, neighbours, strip := stagger(stagger(tile.X*31+tile.Y*977)+tile.X), s.coveredAround(tile), plain
		if neighbours >= denseNeighbours && dense.Image != nil {
			strip = dense
		}
		if neighbours > 0 {
			at = at.plus(vec{float64(seed%7 - 3), float64(seed/7%5 - 3)}.times(s.artZoom))
		}
		s.effects = append(s.effects, effect{
			picture: picture{strip.Image, strip.FrameAt(s.milliseconds + seed)}, under: under, over: over,
			at: at, depth: s.depthOnTile(tile), seed: seed, risers: max(4-neighbours, 1),
		})
		s.hits = append(s.hits, hit{Target: target, area: s.tilesOnScreen(image.Rect(0, 0, 1, 1).Add(tile))})
	}
}

// coveredAround counts the covered tiles among the eight around a covered one.
func (s *shot) coveredAround(tile image.Point) int {
	count := -1
	for at := range pointsOf(image.Rect(-1, -1, 2, 2).Add(tile)) {
		if s.covered[at] {
			count++
		}
	}
	return count
}

// depthOnTile is in front of whatever fixture stands on a tile.
func (s *shot) depthOnTile(tile image.Point) float64 {
	depth := float64((tile.Y + 1) * s.m.TileHeight)
	if tile.In(s.rooms.tiles) {
		return max(depth, s.stage.seatDepth[tile.Y*s.m.Width+tile.X])
	}
	return depth
}

func (s *shot) drawUnderEffects() {
	for i := range s.effects {
		if e := &s.effects[i]; e.under.Image != nil {
			s.drawCentred(picture{e.under.Image, e.under.FrameAt(s.milliseconds + e.seed)}, e.at, s.artZoom, white)
		}
	}
}

// drawOverEffects lets each tile's over part rise, sway and lean with a light wind.
func (s *shot) drawOverEffects() {
	for i := range s.effects {
		e := &s.effects[i]
		if e.over.Image == nil {
			continue
		}
		for n := range e.risers {
			clock := s.milliseconds + e.seed + n*riseMilliseconds/e.risers
			age := float64(clock%riseMilliseconds) / riseMilliseconds
			sway := math.Sin(4*age + float64(clock/riseMilliseconds+e.seed+2*n))
			at := e.at.plus(vec{age * (0.6*age + 0.35*sway), -age * riseTiles}.times(s.tile))
			s.drawCentred(picture{e.over.Image, e.over.FrameAlong(age)}, at, s.artZoom, white)
		}
	}
}
