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
	// Look reads the part of a repeated scenario that is in sight, since Scene has only its events.
	Look func(view.Sight, *view.Scene)
	// Blind says that Look may not be called now, so what it last gave is drawn again.
	Blind bool
	// Cut ends the camera's glide at once.
	Cut bool
	// Blend goes from 0, where actors were a tick ago, to 1, where they are.
	Blend float64
	// Speed is simulated seconds per real second, and 0 when paused.
	Speed             float64
	Selected, Hovered view.ID
	Cursor            image.Point
	// Player is who is played, and Unasked those whom they have yet to question, nearest first.
	Player  view.ID
	Unasked []view.ID
	// Memory is the selected agent's, or nil to leave it out.
	Memory *view.Memory
	// FocusMemory is a memory to single out.
	FocusMemory view.ID
	// Way is the rest of the selected agent's path.
	Way []view.Point
	// Knowers know the chosen memory, which came to the selected agent along Chain.
	Knowers, Chain []view.Knower
	// Versions are those of the chosen memory, if people can be wrong about it.
	Versions []view.Version
	Lessons  []view.Lesson
	// Ghosts are the agents of another branch at the same moment.
	Ghosts []view.Actor
	// Groups each get a small live tree beside their actors.
	Groups []view.RunningGroup
	// Placement is what the user's hand holds, if anything. Prospect says what a click would do to what is Hovered.
	Placement *view.Placement
	Prospect  string
}

// Target is what lies under a point. Its ID is zero when nothing does.
type Target struct {
	ID    view.ID
	Kind  view.Kind
	Label string
}

// View is a camera on a setting.
type View struct {
	m      *tiled.Map
	layers mapLayers
	rooms  rooms
	art    art

	// clock is the time of day at the start of the run.
	clock     time.Duration
	interiors interiors
	// roomLights holds how far up the light is, from 0 to 1, in each interior where it is on.
	roomLights map[placedInterior]float64
	lightmap   lightmap

	blocks   view.Blocks
	repeated bool
	mipmap   mipmap
	dots     dotLayer

	camera   camera
	goal     cameraGoal
	realTime time.Time // of the last Draw

	painter painter
	floor   floorCache
	ink     ink
	bubbles speechBubbles
	field   sightField
	fog     fog
	// cardOffsets holds where each kind of group last had its tree, from its event's spot.
	cardOffsets map[groupKind]image.Point

	// The rest is rebuilt by every Draw. It is kept for Pick, and to reuse its memory.
	projection projection
	seen       view.Scene // by Look
	inSight    []int      // blocks
	nearby     []room     // of those blocks
	hits       []hit
	figures    []figure
	ghosts     []ghost
	twins      map[string]*view.Actor
	pieces     []piece
	effects    []effect
	lights     []light
	halos      []vec                // round bulbs, on the screen
	covered    map[image.Point]bool // by the event being gathered
	drawOrder  []depthSprite
	markers    []memoryMarker
	links      []view.Edge // between markers
	cards      []TreeCard
	arrows     []view.Arrow
	things     []*view.Thing // of one block, by object
	occupied   occupancy
	// Bars keep off these.
	heads, bodies, plates occupancy
}

// New makes a view that is fitted to whatever bounds it is given.
func New(setting *view.Setting) *View {
	shared := &batch{}
	v := &View{
		camera:   camera{uiScale: 1, fitted: true},
		painter:  painter{batch: shared, uploaded: map[picture]patch{}},
		ink:      ink{batch: shared},
		occupied: occupancy{},
		heads:    occupancy{},
		bodies:   occupancy{},
		plates:   occupancy{},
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
	v.layers = newMapLayers(v.m)
	v.rooms = newRooms(setting)
	v.art = newArt(setting.Art)
	v.clock = setting.Clock
	v.interiors = newInteriors(v.m, &v.rooms)
	v.roomLights = map[placedInterior]float64{}
	v.things = make([]*view.Thing, len(v.m.Objects))
	v.bubbles = nil
	v.hits = nil
	v.cards, v.cardOffsets = nil, map[groupKind]image.Point{}
	v.goal.renumbered = true
	v.camera.tile = vecOf(image.Pt(v.m.TileWidth, v.m.TileHeight))
	v.camera.headroom = float64(v.m.Headroom * v.m.TileHeight)
	v.blocks = blocksOf(setting)
	v.repeated = setting.Blocks.Repeated()
	v.seen = view.Scene{}
	if v.repeated {
		for _, group := range v.layers.groups {
			group.backdrop.period = v.tilesToPixels(v.blocks.Tiles(0)).Size()
		}
	}
	v.camera.extent = vecOf(v.tilesToPixels(v.blocks.Bounds()).Size())
	v.camera.constrain()
}

// ClearSpeech removes the speech bubbles. Call it when time has jumped.
func (v *View) ClearSpeech() { v.bubbles = nil }

// Dispose frees the view's textures.
func (v *View) Dispose() {
	v.layers.dispose()
	v.floor.dispose()
	v.mipmap.dispose()
	v.lightmap.dispose()
	v.field.dispose()
	v.fog.dispose()
	v.dots.dispose()
	v.painter.dispose()
	v.ink.atlas.dispose()
}

// SetBounds gives the view its device pixels. It stays fitted to them until
// the camera is moved.
func (v *View) SetBounds(r image.Rectangle, uiScale float64) {
	if uiScale <= 0 || math.IsNaN(uiScale) {
		uiScale = 1
	}
	v.camera.resize(r, uiScale)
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
