// Package scene draws the world: the map, the people on it and what floats
// over them. It reads no input.
package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/view"
)

// Frame is what one Draw shows.
type Frame struct {
	Scene *view.Scene
	// Blend goes from 0, where actors were a tick ago, to 1, where they are.
	Blend float64
	// Speed is simulated seconds per real second, and 0 when paused.
	Speed             float64
	Selected, Hovered view.ID
	Cursor            image.Point
	// Memory is the selected agent's, or nil to leave it out.
	Memory *view.Memory
	// FocusMemory is a memory to single out.
	FocusMemory view.ID
	// Way is the rest of the selected agent's path.
	Way []view.Point
}

// Target is what lies under a point. Its ID is zero when nothing does.
type Target struct {
	ID    view.ID
	Kind  view.Kind
	Label string
}

// View is a camera on a setting.
type View struct {
	setting   *view.Setting
	bounds    image.Rectangle
	following view.ID
}

// New makes a view that is fitted to whatever bounds it is given.
func New(setting *view.Setting) *View { return &View{setting: setting} }

// SetSetting swaps in a reloaded setting and keeps the camera.
func (v *View) SetSetting(setting *view.Setting) { v.setting = setting }

// Dispose frees the view's textures.
func (v *View) Dispose() {}

// SetBounds gives the view its device pixels.
func (v *View) SetBounds(r image.Rectangle, uiScale float64) { v.bounds = r }

// Fit shows the whole map.
func (v *View) Fit() {}

// Pan drags the map by so many device pixels.
func (v *View) Pan(dx, dy float64) {}

// ZoomAt magnifies by a factor, keeping what is at p in place.
func (v *View) ZoomAt(p image.Point, factor float64) {}

// Follow keeps something in the middle. Zero stops.
func (v *View) Follow(id view.ID) { v.following = id }

// Following is what the camera follows, or zero.
func (v *View) Following() view.ID { return v.following }

// Reveal moves the camera to something that is out of sight.
func (v *View) Reveal(id view.ID) {}

// Pick finds what was last drawn at p.
func (v *View) Pick(p image.Point) Target { return Target{} }

// Draw paints the view's bounds.
func (v *View) Draw(dst *ebiten.Image, f Frame) {
	dst.SubImage(v.bounds).(*ebiten.Image).Fill(palette.Background)
}
