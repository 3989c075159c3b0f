package scene

import (
	"image"
	"image/color"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/palette"
)

// switchTime is how long a room's light takes to come on or go out, in real time, so that it does not flash at speed.
const switchTime = 400 * time.Millisecond

var (
	// personLight keeps people easy to make out, wherever they are.
	personLight = color.NRGBA{R: 248, G: 234, B: 212, A: 255}
	litPane     = color.NRGBA{R: 255, G: 232, B: 130, A: 255}
	nightPane   = color.NRGBA{R: 44, G: 54, B: 116, A: 255}
)

// light is a picture of where some light falls.
type light struct {
	picture picture
	quad    quad // on the screen
	tint    color.NRGBA
}

// withInteriors widens some tiles to take in the interiors that they touch, as someone out of sight may be lighting one.
func (s *drawState) withInteriors(tiles image.Rectangle) image.Rectangle {
	wider := tiles
	for _, block := range s.inSight {
		for i := range s.interiors.all {
			if extent := s.interiors.all[i].room.extent.Add(s.blocks.Tiles(block).Min); extent.Overlaps(tiles) {
				wider = wider.Union(extent)
			}
		}
	}
	return wider
}

// placedInterior is an interior in one block.
type placedInterior struct {
	*interior
	block int
}

// switchRoomLights turns up the light of each interior with someone awake in it, and turns down the others.
func (s *drawState) switchRoomLights(elapsed time.Duration) {
	if s.sky.night == 0 {
		clear(s.roomLights)
		return
	}
	awake := map[placedInterior]bool{}
	for i := range s.Scene.Actors {
		a := &s.Scene.Actors[i]
		block := s.blocks.Nearest(tileOf(a.At))
		if in := s.interiors.at(tileOf(a.At).Sub(s.blocks.Tiles(block).Min)); in != nil && !a.Lying {
			awake[placedInterior{in, block}] = true
		}
	}
	step := float64(elapsed) / float64(switchTime)
	for in := range awake {
		s.roomLights[in] = min(s.roomLights[in]+step, 1)
	}
	for in, level := range s.roomLights {
		switch {
		case awake[in]:
		case level > step:
			s.roomLights[in] = level - step
		default:
			delete(s.roomLights, in)
		}
	}
}

// gatherRoomLights starts the frame's lights. Pieces then add those of their bulbs and windows.
func (s *drawState) gatherRoomLights() {
	s.lights, s.halos = s.lights[:0], s.halos[:0]
	if len(s.roomLights) == 0 {
		return
	}
	for _, block := range s.inSight {
		for i := range s.interiors.all {
			in := &s.interiors.all[i]
			area := quadOf(s.tilesToPixels(in.tiles).Add(s.originOf(block))).project(s.projection)
			s.addLight(picture{in.glow, in.tiles}, area, lamplight, s.roomLights[placedInterior{in, block}])
		}
	}
}

func (s *drawState) addLight(p picture, area quad, tint color.NRGBA, strength float64) {
	if strength > 0 && area.bounds().Overlaps(s.bounds) {
		s.lights = append(s.lights, light{p, area, palette.Fade(tint, strength*s.sky.night)})
	}
}

// around is the square that reaches so many device pixels from a point.
func around(at vec, reach float64) quad {
	return quadAt(at.minus(vec{reach, reach}), vec{2 * reach, 2 * reach})
}

// lightPiece makes a lamp's bulb shine, or shows the night or a lit room in a window. t is nil for decoration.
func (s *drawState) lightPiece(f *fixture, t *view.Thing, p piece, block int) {
	shines := f.shines
	if t != nil {
		shines = t.Light > 0
	}
	if shines {
		s.lightBulb(f, p)
	}
	if f.window {
		s.lightWindow(s.m.Objects[f.object].Tile, p, block)
	}
}

func (s *drawState) lightBulb(f *fixture, p piece) {
	// Use the first frame, so that the halo stays still.
	bulb, ok := s.art.bulbOf(pictureOf(s.m, s.m.Objects[f.object].Sprite.Tile))
	if !ok {
		return
	}
	at := p.quad.at(bulb.x, bulb.y)
	s.addLight(s.art.pool, around(at, 1.2*s.tile), white, 1)
	s.halos = append(s.halos, at)
}

func (s *drawState) lightWindow(tile image.Point, p piece, block int) {
	panes := p
	panes.picture, panes.tint = s.art.panesOf(p.picture), palette.Fade(nightPane, 0.9*s.sky.night)
	if s.interiors.at(tile) == nil {
		level := s.roomLights[placedInterior{s.interiors.behind(tile), block}]
		panes.tint = palette.Fade(litPane, level*s.sky.night)
		size := vecOf(p.quad.bounds().Size()).plus(vec{1.5, 1.5}.times(s.tile))
		s.addLight(s.art.pool, quadAt(p.quad.at(0.5, 0.5).minus(size.times(0.5)), size), lamplight, level)
	}
	s.pieces = append(s.pieces, panes)
}

// gatherMovingLights adds the light of people, things and effects.
func (s *drawState) gatherMovingLights() {
	if s.sky.night == 0 || s.afar {
		return
	}
	for i := range s.figures {
		f := &s.figures[i]
		if s.detail > detailDots {
			s.addLight(s.art.pool, around(middle(f.body), 22*s.artZoom), personLight, personGlow(f.actor))
		}
		if !f.actor.Aiming {
			s.addEffectLight(f.actor.Effect, middle(f.body), int(f.actor.ID))
		}
		if load := s.loadOf(f.actor); load != nil {
			s.addThingLight(load, middle(f.body))
		}
	}
	for i := range s.Scene.Things {
		if t := &s.Scene.Things[i]; !t.Hidden && (t.Light > 0 || t.Effect != "") {
			at := middle(s.tilesOnScreen(t.Footprint))
			s.addThingLight(t, at)
			s.addEffectLight(t.Effect, at, int(t.ID))
		}
	}
	for i := range s.effects {
		e := &s.effects[i]
		s.addEffectLight(e.name, e.at, e.seed)
	}
}

func personGlow(a *view.Actor) float64 {
	if a.Lying {
		return 0.3
	}
	return 0.55
}

func (s *drawState) addThingLight(t *view.Thing, at vec) {
	if t.Light > 0 {
		s.addLight(s.art.pool, around(at, min(t.Light, widestLight)*s.tile), lamplight, 1)
	}
}

func (s *drawState) addEffectLight(effect string, at vec, seed int) {
	if effect == "" {
		return
	}
	if strip := s.art.part(effect, sprite.Light); strip.Image != nil {
		frame := picture{strip.Image, strip.FrameAt(s.milliseconds + stagger(seed))}
		s.addLight(frame, around(at, float64(strip.Size)/2*s.tile/sprite.LightGrain), white, 1)
	}
}
