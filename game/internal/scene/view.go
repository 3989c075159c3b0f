// Package scene draws the world: the map, the people on it and what floats
// over them. It reads no input.
package scene

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/tiled"
)

// Frame is what one Draw shows.
type Frame struct {
	Scene *view.Scene
	// Look reads a repeated scenario, of which Scene is too little to draw.
	Look func(view.Sight, *view.Scene)
	// Cut ends the camera's glide at once.
	Cut bool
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
	// Knowers know the chosen memory, which came to the selected agent along Chain.
	Knowers, Chain []view.Knower
	Lessons        []view.Lesson
	// Ghosts are the agents of another branch at the same moment.
	Ghosts []view.Actor
}

// Target is what lies under a point. Its ID is zero when nothing does.
type Target struct {
	ID    view.ID
	Kind  view.Kind
	Label string
}

// View is a camera on a setting.
type View struct {
	m     *tiled.Map
	stage stage
	rooms rooms
	art   art

	blocks   view.Blocks
	repeated bool
	postcard postcard
	dots     dotLayer

	camera   camera
	pursuit  pursuit
	realTime time.Time // of the last Draw

	painter painter
	floor   floor
	ink     ink
	chatter chatter

	// The rest is rebuilt by every Draw, and kept for Pick or for its memory.
	lens     lens
	seen     view.Scene // by Look
	inSight  []int      // blocks
	nearby   []room     // of those blocks
	hits     []hit
	figures  []figure
	ghosts   []ghost
	twins    map[string]*view.Actor
	pieces   []piece
	effects  []effect
	covered  map[image.Point]bool // by the event being gathered
	standees []standee
	beliefs  []belief
	arrows   []view.Arrow
	things   []*view.Thing // of one block, by object
	crowding crowding
	heads    crowding // of people, which bars should not hide
}

// New makes a view that is fitted to whatever bounds it is given.
func New(setting *view.Setting) *View {
	shared := &batch{}
	v := &View{
		camera:   camera{uiScale: 1, fitted: true},
		painter:  painter{batch: shared, uploaded: map[picture]patch{}},
		ink:      ink{batch: shared},
		crowding: crowding{},
		heads:    crowding{},
		twins:    map[string]*view.Actor{},
		covered:  map[image.Point]bool{},
	}
	v.SetSetting(setting)
	return v
}

// SetSetting swaps in a reloaded setting. It keeps the camera, and goes on
// following whatever has the same name.
func (v *View) SetSetting(setting *view.Setting) {
	v.Dispose()
	v.m = withFloor(setting.Map)
	v.stage, v.rooms, v.art = newStage(v.m), newRooms(setting), newArt(setting.Art)
	v.things = make([]*view.Thing, len(v.m.Objects))
	v.chatter, v.hits = nil, nil
	v.pursuit.renumbered = true
	v.camera.tile = vecOf(image.Pt(v.m.TileWidth, v.m.TileHeight))
	v.blocks, v.repeated, v.seen = blocksOf(setting), setting.Blocks.Repeated(), view.Scene{}
	for i := 0; i < len(v.stage.storeys) && v.repeated; i++ {
		v.stage.storeys[i].backdrop.period = v.groundOf(v.blocks.Tiles(0)).Size()
	}
	v.camera.extent = vecOf(v.groundOf(v.blocks.Bounds()).Size())
	v.camera.settle()
}

// Hush drops the speech that lingers, when time has jumped.
func (v *View) Hush() { v.chatter = nil }

// Dispose frees the view's textures.
func (v *View) Dispose() {
	v.stage.dispose()
	v.floor.dispose()
	v.postcard.dispose()
	v.dots.dispose()
	v.painter.dispose()
	v.ink.atlas.dispose()
}

// SetBounds gives the view its device pixels. It stays fitted to them until
// the camera is moved.
func (v *View) SetBounds(r image.Rectangle, uiScale float64) {
	if !(uiScale > 0) {
		uiScale = 1
	}
	v.camera.resize(r, uiScale)
}

// Fit shows the whole map, and stops following.
func (v *View) Fit() {
	v.pursuit = pursuit{}
	v.camera.fit()
}

// Pan drags the map by so many device pixels, and stops following.
func (v *View) Pan(dx, dy float64) {
	if dx != 0 || dy != 0 {
		v.pursuit = pursuit{}
		v.camera.pan(vec{dx, dy})
	}
}

// ZoomAt magnifies by a factor. What is at p stays in place, or else what is followed.
func (v *View) ZoomAt(p image.Point, factor float64) {
	if !(factor > 0) || factor == 1 || math.IsInf(factor, 1) {
		return
	}
	if v.pursuit.lasting {
		v.camera.zoomAt(middle(v.camera.bounds), factor)
		return
	}
	v.pursuit = pursuit{}
	v.camera.zoomAt(vecOf(p), factor)
}

// Dive glides down to what is at p, unless something is being followed.
func (v *View) Dive(p image.Point) {
	if v.pursuit.lasting {
		return
	}
	place, zoom := v.camera.lens().toMap(vecOf(p)), max(2*v.camera.zoom, v.camera.zoomFor(closeUpTile))
	if v.Afar() {
		zoom = v.camera.zoomFor(streetTile)
	} else if v.distant() {
		zoom = v.camera.zoomFor(roomTile)
	}
	if !v.repeated {
		place = v.camera.framing(place, zoom)
	}
	v.glideTo(place, zoom)
}

// distant reports whether people are too small to follow by eye.
func (v *View) distant() bool { return v.camera.zoom < v.camera.zoomFor(barsFrom) }

// ShowBlock glides to where a block fills the view, and stops following.
func (v *View) ShowBlock(block int) {
	ground := v.groundOf(v.blocks.Tiles(block))
	one := v.camera
	one.extent = vecOf(ground.Size())
	one.fit()
	v.glideTo(one.centre.plus(vecOf(ground.Min)), max(one.zoom, one.zoomFor(1.01*afarBelow)))
}

func (v *View) glideTo(place vec, zoom float64) {
	v.camera.aim(place, zoom)
	v.pursuit = pursuit{place: &place}
}

// Follow keeps something in the middle, closing in if the map was fitted or afar. Zero stops.
func (v *View) Follow(id view.ID) {
	if id != v.Following() {
		v.pursuit = pursuit{id: id, lasting: id != 0}
	}
}

// Following is what the camera follows, or zero.
func (v *View) Following() view.ID {
	if v.pursuit.lasting {
		return v.pursuit.id
	}
	return 0
}

// Reveal moves the camera to something if it is out of sight or too small to follow, and then stops following.
func (v *View) Reveal(id view.ID) {
	if id != v.Following() {
		v.pursuit.reveal = id
	}
}

// Draw paints the view's bounds.
func (v *View) Draw(dst *ebiten.Image, f Frame) {
	if !v.camera.bounds.Overlaps(dst.Bounds()) {
		return
	}
	now := time.Now()
	elapsed := min(now.Sub(v.realTime), 100*time.Millisecond)
	if f.Cut {
		elapsed = time.Hour
	}
	s := v.compose(f, elapsed)
	v.realTime = now
	s.draw(cropped(dst, s.bounds))
}

func (v *View) inPixels(p view.Point) vec { return vec{p.X * v.camera.tile.x, p.Y * v.camera.tile.y} }
