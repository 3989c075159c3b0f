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
	// denseNeighbours is how many of the eight tiles around must be covered for the dense part.
	denseNeighbours = 6
	// So many risers are over a tile at once, each taking this long to climb so many tiles.
	risers           = 6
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
}

// gatherEffects staggers and nudges the tiles of an event, so that they read as one mass and not as a grid.
func (s *shot) gatherEffects(e *view.Marker) {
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
		seed, neighbours, strip := stagger(stagger(tile.X*31+tile.Y*977)+tile.X), s.coveredAround(tile), plain
		if neighbours >= denseNeighbours && dense.Image != nil {
			strip = dense
		}
		if neighbours > 0 {
			at = at.plus(vec{float64(seed%7 - 3), float64(seed/7%5 - 3)}.times(s.artZoom))
		}
		next := effect{
			picture: picture{strip.Image, strip.FrameAt(s.milliseconds + seed)}, under: under,
			at: at, depth: s.depthOnTile(tile), seed: seed,
		}
		// From any nearer tile it would veil the effect itself.
		if !s.covered[tile.Sub(image.Pt(0, 1))] {
			next.over = over
		}
		s.effects = append(s.effects, next)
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
	return max(float64((tile.Y+1)*s.m.TileHeight), s.seatDepth(tile))
}

// drawUnderEffects keeps to the map, as there is no floor beyond it.
func (s *shot) drawUnderEffects(canvas *ebiten.Image) {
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

// drawEffect lets the over part rise from behind it, swaying and leaning with a light wind.
func (s *shot) drawEffect(e *effect) {
	for n := 0; n < risers && e.over.Image != nil; n++ {
		clock := s.milliseconds + e.seed + n*riseMilliseconds/risers
		age := float64(clock%riseMilliseconds) / riseMilliseconds
		sway := math.Sin(4*age + float64(clock/riseMilliseconds+e.seed+2*n))
		at := e.at.plus(vec{age * (0.6*age + 0.5*sway), -age * riseTiles}.times(s.tile))
		s.drawCentred(picture{e.over.Image, e.over.FrameAlong(age)}, at, s.artZoom, palette.Fade(white, max(s.clearOfFaces(at, e.depth), 0.15)))
	}
	top := e.at.minus(vec{0, s.tile})
	s.drawCentred(e.picture, e.at, s.artZoom, palette.Fade(white, max(s.clearOfFaces(top, e.depth), 0.45)))
}

// clearOfFaces falls from 1 as a point nears the head of anyone behind it, to thin what would hide them.
func (s *shot) clearOfFaces(at vec, depth float64) float64 {
	share := 1.0
	for i := 0; i < len(s.figures) && s.detail >= detailBars; i++ {
		if f := &s.figures[i]; f.depth <= depth {
			share = min(share, 1.5*(middle(s.headOf(f)).minus(at).length()/s.tile-0.6))
		}
	}
	return share
}
