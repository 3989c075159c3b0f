package scene

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// dotLayer caches the picture of everyone as dots. From afar they move so slowly that, while the camera is still,
// they are read and drawn only every few frames.
type dotLayer struct {
	texture *ebiten.Image
	dots    []view.Dot
	// projection, bounds and now are what it was last drawn with, and age is how many frames ago that was.
	projection projection
	bounds     image.Rectangle
	now        time.Duration
	age        int
	// taken marks the cells of the screen that already have a dot. It is used only in a dense crowd.
	taken []bool
}

func (d *dotLayer) dispose() {
	if d.texture != nil {
		d.texture.Deallocate()
	}
	*d = dotLayer{}
}

// gatherDots reads the people on some tiles if the cached layer is out of date. Otherwise it reads only the few
// whom readScene always includes.
func (s *drawState) gatherDots(tiles image.Rectangle) {
	const keptFrames, keptFor = 3, time.Second
	d := &s.dots
	d.age++
	if d.age < keptFrames && d.projection == s.projection && d.bounds == s.bounds && (s.Scene.Now-d.now).Abs() < keptFor {
		s.readScene(image.Rectangle{})
		return
	}
	s.readScene(tiles)
	if !s.Blind {
		// Swap the buffers, so that the next read does not overwrite the dots that are kept.
		d.dots, s.seen.Dots = s.seen.Dots, d.dots
	}
	d.projection = s.projection
	d.bounds = s.bounds
	d.now = s.Scene.Now
	d.age = 0
}

func (s *drawState) drawDots(canvas *ebiten.Image) {
	d := &s.dots
	if !s.afar {
		return
	}
	if d.texture != nil && d.texture.Bounds().Size() != s.bounds.Size() {
		d.texture.Deallocate()
		d.texture = nil
	}
	if d.texture == nil {
		d.texture = newTexture(s.bounds.Dx(), s.bounds.Dy())
	}
	if d.age == 0 {
		d.texture.Clear()
		s.ink.begin(d.texture, ebiten.FilterNearest)
		s.paintDots()
		s.ink.begin(canvas, ebiten.FilterNearest)
	}
	tint := white
	if len(s.Knowers) > 0 {
		tint = palette.Fade(white, 0.3)
	}
	s.ink.add(patch{d.texture, d.texture.Bounds()}, quadOf(s.bounds), tint)
}

func (s *drawState) paintDots() {
	d := &s.dots
	scale := s.camera.uiScale
	side := s.sized(1.9, 2, 7)
	if s.tile >= 0.8*scale {
		side = max(side, s.ink.px(3))
	} else if s.tile < 0.3*scale {
		side = s.ink.px(1)
	}
	spot := s.ink.spot(side)
	area := d.texture.Bounds()
	across := s.camera.tile.times(s.projection.zoom)
	origin := vecOf(s.projection.origin.Sub(s.bounds.Min))
	toCorner := spot.rect.Size().Div(4)
	// In a dense crowd most dots would be hidden, so draw only one in each cell.
	grain := side + 1
	columns := area.Dx()/grain + 1
	dense := len(d.dots)*grain*grain*4 > area.Dx()*area.Dy()
	if dense {
		d.taken = append(d.taken[:0], make([]bool, columns*(area.Dy()/grain+1))...)
	}
	for i := range d.dots {
		dot := &d.dots[i]
		at := image.Pt(int(dot.At.X*across.x+origin.x), int(dot.At.Y*across.y+origin.y))
		if dense && at.In(area) {
			place := at.Y/grain*columns + at.X/grain
			if d.taken[place] {
				continue
			}
			d.taken[place] = true
		}
		s.ink.addCorner(spot, at.Sub(toCorner), dotColor(dot.Mood))
	}
}

// dotColor is a mood's colour made lighter, to stand out on the dimmed map.
func dotColor(mood view.Mood) color.NRGBA {
	c := palette.Mood(mood)
	lighten := func(x uint8) uint8 { return uint8(min(int(x)*5/4, 255)) }
	return color.NRGBA{R: lighten(c.R), G: lighten(c.G), B: lighten(c.B), A: 255}
}

// spot returns a white disc with a dark rim, to be tinted when drawn. It fills only the top left quarter of its
// patch, so that addCorner's triangle covers it.
func (k *ink) spot(side int) patch {
	found, ok := k.spots[side]
	if !ok {
		rim := k.px(1)
		half := float64(side)/2 + float64(rim)
		found = k.atlas.paint(image.Pt(side+2*rim, side+2*rim).Mul(2), func(x, y int) color.NRGBA {
			outside := vec{float64(x) + 0.5 - half, float64(y) + 0.5 - half}.length() - float64(side)/2
			core := clamp(0.75-outside, 0, 1)
			alpha := max(core, min(0.15*float64(side)/k.scale+0.1, 0.85)*clamp(float64(rim)+0.4-outside, 0, 1))
			light := uint8(255 * core / max(alpha, 0.01))
			return color.NRGBA{R: light, G: light, B: light, A: uint8(255 * alpha)}
		})
		k.spots[side] = found
	}
	return found
}

// pickDot finds the dot nearest a point, if one is close enough to be meant.
func (v *View) pickDot(p image.Point) Target {
	at := v.projection.toMap(vecOf(p))
	reach := 5 * v.camera.uiScale / v.projection.zoom
	var nearest Target
	least := reach * reach
	for i := range v.dots.dots {
		dot := &v.dots.dots[i]
		way := v.inPixels(dot.At).minus(at)
		if squared := way.x*way.x + way.y*way.y; squared < least {
			nearest, least = Target{ID: dot.ID, Kind: view.KindAgent}, squared
		}
	}
	return nearest
}
