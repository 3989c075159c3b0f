package scene

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// detail is how much is shown of each person.
type detail uint8

const (
	detailDots detail = iota
	detailFigures
	detailBars
	detailNames
)

// fewPeople can be drawn larger than life from afar, and not bury the map.
const fewPeople = 150

// leastArtZoom is how large they then stay.
const leastArtZoom = 0.85

// barsFrom is the least tile, in interface pixels, on which one person can be followed by eye.
const barsFrom = 13

// detailFor lowers the detail as tiles shrink (in interface pixels) and crowds grow.
func detailFor(tile float64, people int) detail {
	switch {
	case tile >= 17 && people <= 120:
		return detailNames
	case tile >= barsFrom && people <= 500:
		return detailBars
	case tile >= 8 && people <= 1500, tile >= 5 && people <= fewPeople:
		return detailFigures
	}
	return detailDots
}

// shot is one frame in the making.
type shot struct {
	*View
	Frame
	bounds image.Rectangle
	// tile and artZoom are the device pixels to a tile and to a pixel of a person.
	tile, artZoom float64
	detail        detail
	// afar draws a repeated map from postcards, with no things.
	afar bool
	// milliseconds is the simulated time, which drives all animation.
	milliseconds int
}

// compose works out what is where. It draws nothing, and needs no display.
func (v *View) compose(f Frame, elapsed time.Duration) *shot {
	if f.Scene == nil {
		f.Scene = &view.Scene{}
	}
	f.Blend = clamp(f.Blend, 0, 1)
	s := &shot{View: v, Frame: f, bounds: v.camera.bounds}
	s.milliseconds = max(int((f.Scene.Now - time.Duration((1-f.Blend)*float64(view.Tick))).Milliseconds()), 0)
	s.moveCamera(elapsed)
	v.lens = v.camera.lens()
	s.tile = v.camera.tile.x * v.lens.zoom
	s.artZoom = s.tile / artTile
	tiles := v.tilesIn(s.bounds, v.lens)
	s.afar, v.inSight = v.Afar(), slices.AppendSeq(v.inSight[:0], v.blocksUnder(tiles))
	if s.afar {
		s.gatherDots(tiles)
	} else {
		s.look(tiles)
	}
	if cmp.Or(v.blocks.Each, len(f.Scene.Actors)) <= fewPeople {
		s.artZoom = max(s.artZoom, min(leastArtZoom*v.camera.uiScale, 2*s.artZoom))
	}

	v.hits = v.hits[:0]
	s.gatherRooms()
	s.gatherFigures()
	s.gatherGhosts()
	s.gatherPieces()
	s.gatherEvents()
	s.gatherBeliefs()
	s.gatherArrows()
	s.lineUp()
	return s
}

// lineUp sorts all that stands among the people.
func (s *shot) lineUp() {
	s.standees = s.standees[:0]
	for i, p := range s.pieces {
		if p.storey == s.stage.peopled {
			s.standees = append(s.standees, standee{p.depth, standeeFixture, i})
		}
	}
	if s.detail > detailDots {
		for i := range s.figures {
			s.standees = append(s.standees, standee{s.figures[i].depth, standeePerson, i})
		}
		for i := range s.ghosts {
			s.standees = append(s.standees, standee{s.ghosts[i].depth, standeeGhost, i})
		}
	}
	for i, e := range s.effects {
		s.standees = append(s.standees, standee{e.depth, standeeEffect, i})
	}
	sortBackToFront(s.standees)
}

// draw lists the passes, from the back to the front.
func (s *shot) draw(canvas *ebiten.Image) {
	s.ink.prepare(s.camera.uiScale)
	s.crowding.reset()
	s.drawFloor(canvas)
	for i, level := range s.stage.storeys {
		s.painter.begin(canvas, ebiten.FilterPixelated)
		if i > 0 && !s.afar {
			level.backdrop.draw(&s.painter, s.lens, s.originsIn(s.bounds, s.lens), s.milliseconds)
		}
		if i == s.stage.peopled {
			s.drawUnderEffects(canvas)
			s.ink.begin(canvas, ebiten.FilterNearest)
			s.drawFloorMarks()
			s.painter.begin(canvas, ebiten.FilterPixelated)
			s.drawStandees()
			continue
		}
		for _, p := range s.pieces {
			if p.storey == i {
				s.painter.draw(p.picture, p.quad, p.tint)
			}
		}
	}
	s.drawOverheads()

	s.ink.begin(canvas, ebiten.FilterNearest)
	s.drawRipples(false)
	s.drawEdge()
	s.veilWorld()
	s.drawDots(canvas)
	s.drawBeacons()
	s.drawBlockNames()
	s.drawValues(false)
	s.drawRoomLabels()
	s.drawMemory()
	s.drawTethers()
	s.drawThingBrackets()
	s.drawBadges()
	s.drawGhostNames()
	s.drawEventPins()
	s.drawMemoryLabels()
	s.drawBubbles(s.drawExpressions())
	s.drawHoverLabel()
	s.ink.flush()
}

func (s *shot) drawStandees() {
	for _, next := range s.standees {
		switch next.kind {
		case standeeFixture:
			p := &s.pieces[next.index]
			s.painter.draw(p.picture, p.quad, p.tint)
		case standeeGhost:
			s.drawGhost(&s.ghosts[next.index])
		case standeePerson:
			s.drawFigure(&s.figures[next.index])
		case standeeEffect:
			s.drawEffect(&s.effects[next.index])
		}
	}
}

func (s *shot) toScreen(p view.Point) vec { return s.lens.toScreen(s.inPixels(p)) }

// groundOf turns tiles into map pixels.
func (v *View) groundOf(tiles image.Rectangle) image.Rectangle {
	w, h := v.m.TileWidth, v.m.TileHeight
	return image.Rect(tiles.Min.X*w, tiles.Min.Y*h, tiles.Max.X*w, tiles.Max.Y*h)
}

func (s *shot) tilesOnScreen(tiles image.Rectangle) image.Rectangle {
	return quadOf(s.groundOf(tiles)).through(s.lens).bounds()
}

// near reports whether a point is within so many tiles of the view.
func (s *shot) near(p vec, tiles float64) bool {
	return p.rounded().In(s.bounds.Inset(-round(tiles*s.tile) - 1))
}

// sized is a share of a tile in device pixels, held between two sizes in interface pixels.
func (s *shot) sized(share, least, most float64) int {
	return max(round(clamp(share*s.tile, least*s.camera.uiScale, most*s.camera.uiScale)), 1)
}

// cycle runs from 0 to 1 over and over.
func (s *shot) cycle(milliseconds int) float64 {
	return float64(s.milliseconds%milliseconds) / float64(milliseconds)
}

// wave swings between -1 and 1.
func (s *shot) wave(milliseconds int) float64 { return math.Sin(2 * math.Pi * s.cycle(milliseconds)) }

// stagger is a lasting offset in milliseconds, so that neighbours do not move in step.
func stagger(seed int) int { return int(uint32(seed) * 2654435761 >> 20) }

func (s *shot) backgroundColor() color.NRGBA {
	own := s.m.Background
	own.A = 255
	return palette.Mix(palette.Background, own, float64(s.m.Background.A)/255)
}
