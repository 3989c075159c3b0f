package scene

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// dotLayer is everyone from afar, as last drawn. They creep across the screen,
// so while the camera rests they are read and drawn only every few frames.
type dotLayer struct {
	texture *ebiten.Image
	dots    []view.Dot
	// lens, bounds and now are what it was drawn with, age frames ago.
	lens   lens
	bounds image.Rectangle
	now    time.Duration
	age    int
	// taken marks the places that have a dot, in a throng.
	taken []bool
}

func (d *dotLayer) dispose() {
	if d.texture != nil {
		d.texture.Deallocate()
	}
	*d = dotLayer{}
}

// gatherDots reads the people on some tiles if they are due, and otherwise only those who are singled out.
func (s *shot) gatherDots(tiles image.Rectangle) {
	const keptFrames, keptFor = 3, time.Second
	d := &s.dots
	d.age++
	if d.age < keptFrames && d.lens == s.lens && d.bounds == s.bounds && (s.Scene.Now-d.now).Abs() < keptFor {
		s.look(image.Rectangle{})
		return
	}
	s.look(tiles)
	d.dots, s.seen.Dots = s.seen.Dots, d.dots
	d.lens, d.bounds, d.now, d.age = s.lens, s.bounds, s.Scene.Now, 0
}

func (s *shot) drawDots(canvas *ebiten.Image) {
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

func (s *shot) paintDots() {
	d, scale := &s.dots, s.camera.uiScale
	side := s.sized(1.9, 2, 7)
	if s.tile >= 0.8*scale {
		side = max(side, s.ink.px(3))
	} else if s.tile < 0.3*scale {
		side = s.ink.px(1)
	}
	spot, area := s.ink.spot(side), d.texture.Bounds()
	across, origin, toCorner := s.camera.tile.times(s.lens.zoom), vecOf(s.lens.origin.Sub(s.bounds.Min)), spot.rect.Size().Div(4)
	// In a throng most would be hidden, so one to a place is enough.
	grain := side + 1
	columns, throng := area.Dx()/grain+1, len(d.dots)*grain*grain*4 > area.Dx()*area.Dy()
	if throng {
		d.taken = append(d.taken[:0], make([]bool, columns*(area.Dy()/grain+1))...)
	}
	for i := range d.dots {
		dot := &d.dots[i]
		at := image.Pt(int(dot.At.X*across.x+origin.x), int(dot.At.Y*across.y+origin.y))
		if throng && at.In(area) {
			place := at.Y/grain*columns + at.X/grain
			if d.taken[place] {
				continue
			}
			d.taken[place] = true
		}
		s.ink.addCorner(spot, at.Sub(toCorner), dotColor(dot.Mood))
	}
}

// dotColor is lighter than a mood's own, to shine on the dimmed map.
func dotColor(mood view.Mood) color.NRGBA {
	c := palette.Mood(mood)
	lighten := func(x uint8) uint8 { return uint8(min(int(x)*5/4, 255)) }
	return color.NRGBA{R: lighten(c.R), G: lighten(c.G), B: lighten(c.B), A: 255}
}

// spot is a white disc with a dark rim, which one tint colours. It fills the top left quarter of its patch.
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
	at, reach := v.lens.toMap(vecOf(p)), 5*v.camera.uiScale/v.lens.zoom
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
