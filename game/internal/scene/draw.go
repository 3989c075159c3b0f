package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// drawState holds what is needed while one frame is laid out and drawn.
type drawState struct {
	*View
	Frame
	bounds image.Rectangle
	// tile is the size of a tile in device pixels, and artZoom the size of one pixel of a person's sprite.
	tile, artZoom float64
	detail        detail
	// afar is set when a repeated map is zoomed out so far that it is drawn from the mipmap, without things.
	afar bool
	// milliseconds is the simulated time, which drives all animation.
	milliseconds int
	sky          sky
}

// compose works out what is where. It draws nothing, and needs no display.
func (v *View) compose(f Frame, elapsed time.Duration) *drawState {
	if f.Scene == nil {
		f.Scene = &view.Scene{}
	}
	f.Blend = clamp(f.Blend, 0, 1)
	s := &drawState{View: v, Frame: f, bounds: v.camera.bounds}
	s.milliseconds = max(int((f.Scene.Now - time.Duration((1-f.Blend)*float64(view.Tick))).Milliseconds()), 0)
	s.sky = skyAt(v.clock + f.Scene.Now)
	s.moveCamera(elapsed)
	v.projection = v.camera.projection()
	s.tile = v.camera.tile.x * v.projection.zoom
	s.artZoom = s.tile / artTile
	tiles := v.tilesIn(s.bounds, v.projection)
	s.afar = v.Afar()
	v.inSight = slices.AppendSeq(v.inSight[:0], v.blocksUnder(tiles))
	switch {
	case s.afar:
		s.gatherDots(tiles)
	case s.sky.night > 0:
		s.readScene(s.withInteriors(tiles))
	default:
		s.readScene(tiles)
	}
	if cmp.Or(v.blocks.Each, len(f.Scene.Actors)) <= fewPeople {
		s.artZoom = max(s.artZoom, min(leastArtZoom*v.camera.uiScale, 2*s.artZoom))
	}

	v.hits = v.hits[:0]
	s.gatherRooms()
	s.gatherFigures()
	s.gatherField()
	s.gatherFog(elapsed)
	s.gatherGhosts()
	s.switchRoomLights(elapsed)
	s.gatherRoomLights()
	s.gatherPieces()
	s.gatherEvents()
	s.gatherMovingLights()
	s.gatherMarkers()
	s.gatherArrows()
	s.sortByDepth()
	return s
}

// draw paints the frame from back to front.
func (s *drawState) draw(canvas *ebiten.Image) {
	s.ink.prepare(s.camera.uiScale)
	s.occupied.reset()
	s.fadeSunlight()
	s.drawFloor(canvas)
	for i, group := range s.layers.groups {
		s.painter.begin(canvas, ebiten.FilterPixelated)
		if i > 0 && !s.afar {
			group.backdrop.draw(&s.painter, s.projection, s.originsIn(s.bounds, s.projection), s.milliseconds)
		}
		if i == s.layers.actorGroup {
			s.drawUnderEffects(canvas)
			s.drawField(canvas)
			s.ink.begin(canvas, ebiten.FilterNearest)
			s.drawBareThings()
			if !s.sky.tints() {
				s.drawFloorMarks()
			}
			s.drawArrows(true)
			s.drawValues(true)
			s.drawRings()
			s.painter.begin(canvas, ebiten.FilterPixelated)
			s.drawByDepth()
			continue
		}
		for _, p := range s.pieces {
			if p.group == i {
				s.painter.draw(p.picture, p.quad, p.tint)
			}
		}
	}
	s.painter.begin(canvas, ebiten.FilterPixelated)
	s.drawThrough()
	s.drawLighting(canvas)
	s.drawFog(canvas)
	s.ink.begin(canvas, ebiten.FilterNearest)
	if s.sky.tints() {
		s.drawFloorMarks()
	}
	s.drawArrows(false)
	s.painter.begin(canvas, ebiten.FilterPixelated)
	s.drawOverheads()

	s.ink.begin(canvas, ebiten.FilterNearest)
	s.drawRipples(false)
	s.drawEdge()
	s.dimWorld()
	s.drawDots(canvas)
	s.drawBeacons()
	s.drawBlockNames()
	s.drawValues(false)
	s.drawRoomLabels()
	s.drawMemory()
	s.drawGhostLinks()
	s.drawThingBrackets()
	s.drawEventPins()
	s.drawBadges()
	s.drawGhostNames()
	s.placeTreeCards()
	s.drawMemoryLabels()
	s.drawTreeCards()
	origins := s.placeOrigins()
	s.drawBubbles(slices.Concat(s.drawLeaders(origins), s.drawExpressions(), s.cardAreas()))
	s.drawOrigins(origins)
	if s.Placement != nil {
		s.drawPlacement(canvas)
	} else {
		s.drawHoverLabel()
	}
	s.ink.flush()
}

func (s *drawState) backgroundColor() color.NRGBA {
	own := s.m.Background
	own.A = 255
	return palette.Mix(palette.Background, own, float64(s.m.Background.A)/255)
}
