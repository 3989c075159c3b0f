// Package screen lays the panels out round the world, and paints them when they are due.
package screen

import (
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/chrome"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/hands"
	"github.com/limbic/limbic/ui/internal/inspector"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/play"
	"github.com/limbic/limbic/ui/internal/timeline"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// repaintEvery is how often the panels are painted while nobody touches them.
const repaintEvery = 66 * time.Millisecond

// maxDirty is how many changed areas are tracked before the whole layer counts as changed.
const maxDirty = 256

// Panels paints into a layer of its own, and copies from it to the screen
// only what has changed or lies over the world.
type Panels struct {
	state         *model.State
	kit           *kit.Context
	frame         frame
	layer, screen *ebiten.Image

	session   view.Session
	inspector *inspector.Inspector
	casebook  play.Casebook
	strip     timeline.Strip
	saves     chrome.Saves
	problems  chrome.Problems
	menu      chrome.Menu
	palette   hands.Palette
	whisper   hands.Whisper
	editor    hands.Editor
	waitCard  waitCard

	cursor image.Point
	age    time.Duration
	stale  bool
	// floating and passive are the kit's, as the last whole pass left them.
	floating, passive []image.Rectangle
	// dirty lists the parts of the layer that have changed since they were last copied to the screen.
	dirty []image.Rectangle
}

// New makes the panels of a state.
func New(state *model.State) (*Panels, error) {
	context, err := kit.New()
	if err != nil {
		return nil, err
	}
	return &Panels{state: state, kit: context, waitCard: waitCard{painter: paint.New()}}, nil
}

// Resize lays the panels out on a screen of a size in device pixels.
func (p *Panels) Resize(size image.Point, deviceScale float64) {
	frame := newFrame(size, deviceScale)
	if p.state.Immersed() {
		frame = frame.withoutTimeline()
	}
	if frame == p.frame && size == p.layer.Bounds().Size() {
		return
	}
	if p.layer != nil {
		p.layer.Deallocate()
	}
	p.layer = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	p.frame = frame
	p.stale = true
}

// World is the part of the screen that is left for the world, and the scale of the panels.
func (p *Panels) World() (bounds image.Rectangle, scale float64) {
	return p.frame.worldPixels(), p.frame.scale
}

// HidesWorld reports whether none of the world can be seen.
func (p *Panels) HidesWorld() bool { return slices.Contains(p.floating, p.frame.worldPixels()) }

// Covers reports whether a point is on the panels rather than on the world. An open menu or box of a var covers
// everything, so that the click which closes it does nothing else there.
func (p *Panels) Covers(at image.Point) bool {
	return p.state.MenuOpen() || p.state.Hands.Edit != nil || !at.In(p.frame.worldPixels()) || slices.ContainsFunc(p.floating, at.In)
}

// Clickable reports whether the pointer is on a control.
func (p *Panels) Clickable() bool { return p.kit.Clickable }

// Controls gives where each visible control is, by name. It is shared.
func (p *Panels) Controls() map[string]image.Rectangle { return p.kit.Named }

// Invalidate makes the next Update paint.
func (p *Panels) Invalidate() { p.stale = true }

// Type gives a stroke to the field that has the keyboard, in the next Update.
func (p *Panels) Type(stroke view.Stroke) {
	p.kit.Strokes = append(p.kit.Strokes, stroke)
	p.stale = true
}

// Update handles the pointer and paints the panels when they are due.
func (p *Panels) Update(pointer view.Pointer, elapsed time.Duration) {
	p.age += elapsed
	// Do not count a stall, such as a large scenario opening, against the time for reading a toast or the hint.
	reading := min(elapsed, 250*time.Millisecond)
	p.state.Toast.Left = max(p.state.Toast.Left-reading, 0)
	p.state.Watched += reading
	moved := pointer.At != p.cursor && (p.Covers(pointer.At) || p.Covers(p.cursor))
	touched := pointer.Pressed || pointer.RightPressed || pointer.Released || pointer.Wheel != 0 && p.Covers(pointer.At)
	p.cursor = pointer.At
	if !p.stale && !moved && !touched && p.age < repaintEvery {
		return
	}
	if p.session != p.state.Session {
		p.session = p.state.Session
		p.inspector = inspector.New(p.state)
		p.casebook = play.Casebook{}
		p.strip = timeline.Strip{}
		p.problems = chrome.Problems{}
	}
	p.state.ReadRumour()
	p.state.ReadLessons()
	wasHidden := p.HidesWorld()
	changed := p.kit.Pass(p.layer, p.frame.scale, pointer, p.age, p.paint)
	p.floating, p.passive = append(p.floating[:0], p.kit.Floating...), append(p.passive[:0], p.kit.Passive...)
	p.dirty = append(p.dirty, changed...)
	// A minimised window may be updated without being drawn, so the list must not grow for ever.
	if wasHidden != p.HidesWorld() || len(p.dirty) > maxDirty {
		p.dirty = append(p.dirty[:0], p.layer.Bounds())
	}
	p.age = 0
	p.stale = p.kit.NeedsRedraw
}

func (p *Panels) paint() {
	c := p.kit
	s := p.state
	f := p.frame
	enlarged := s.Enlarged != model.NoCanvas
	c.Wipe(c.Clip(), palette.Background)
	if !enlarged {
		c.Wipe(f.world, color.NRGBA{})
	}
	c.Name("world", f.world)

	c.Covered = p.menu.Area.Union(p.editor.Area)
	chrome.TopBar(c, s, f.top)
	if s.Playing.Casebook.Open {
		p.casebook.Draw(c, s, f.inspector)
	} else {
		p.inspector.Draw(c, f.inspector)
	}
	if !f.bottom.Empty() {
		p.strip.Draw(c, s, f.bottom)
	}
	p.paintOverWorld(f.world, enlarged)
	c.Covered = geom.Rect{}
	p.menu.Draw(c, s)
	p.editor.Draw(c, s)
	s.Typing = c.Typing()
}

func (p *Panels) paintOverWorld(world geom.Rect, enlarged bool) {
	c := p.kit
	s := p.state
	if enlarged {
		c.Float(world)
	}
	chrome.Leaving(c, s, &world)
	if s.Help {
		chrome.Help(c, s, world)
		return
	}
	if s.ShowProblems {
		p.problems.Draw(c, s, &world)
	}
	if enlarged {
		// The plot's list stays open if it was opened in this pass, which has closed the canvas.
		s.Saves.Open, s.Past.Picking = false, s.Past.Picking && s.Enlarged == model.NoCanvas
		p.inspector.DrawEnlarged(c, world)
	} else {
		chrome.Rail(c, s, &world)
		if s.InPast() || s.Past.Replaying() || s.Past.Outdated || len(s.Past.Branches) > 1 {
			chrome.PastBanner(c, s, world)
		} else {
			chrome.Hint(c, s, world)
		}
		play.OverWorld(c, s, &world)
		chrome.Caption(c, s, &world)
		if !s.VerdictShown() {
			chrome.RumourLegend(c, s, &world)
		}
		chrome.Guide(c, s, world)
		p.palette.Draw(c, s, world)
		p.whisper.Draw(c, s, world)
		p.saves.Draw(c, s, world)
	}
	chrome.Toast(c, s, world)
	if !p.frame.bottom.Empty() {
		p.strip.DrawOverWorld(c, s, world)
	}
}

// Changed reports whether Draw has anything new to put on a screen.
func (p *Panels) Changed(screen *ebiten.Image) bool { return screen != p.screen || len(p.dirty) > 0 }

// Draw puts the panels on a screen that already has the world on it. The screen must not be cleared between frames.
func (p *Panels) Draw(screen *ebiten.Image) {
	if screen != p.screen {
		p.screen = screen
		p.dirty = append(p.dirty[:0], p.layer.Bounds())
	}
	world := p.frame.worldPixels()
	hidden := p.HidesWorld()
	for _, changed := range p.dirty {
		if hidden {
			p.copy(screen, changed, ebiten.BlendCopy)
			continue
		}
		for _, side := range around(world, screen.Bounds()) {
			p.copy(screen, side.Intersect(changed), ebiten.BlendCopy)
		}
	}
	p.dirty = p.dirty[:0]
	if hidden {
		return
	}
	for _, r := range slices.Concat(p.floating, p.passive) {
		p.copy(screen, r.Intersect(world), ebiten.BlendSourceOver)
	}
}

func (p *Panels) copy(screen *ebiten.Image, r image.Rectangle, blend ebiten.Blend) {
	if r.Empty() {
		return
	}
	op := ebiten.DrawImageOptions{Blend: blend}
	op.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
	screen.DrawImage(p.layer.SubImage(r).(*ebiten.Image), &op)
}
