package scene

import (
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/tiled"
)

func TestTheSkyChangesSmoothlyAndLeavesTheDayAlone(t *testing.T) {
	before := skyAt(0)
	for at := time.Duration(0); at <= 48*time.Hour; at += 10 * time.Second {
		now, hour := skyAt(at), (at % (24 * time.Hour)).Hours()
		if hour >= 8 && hour <= 17 && now != daylight {
			t.Fatalf("at %v the sky is %v", at, now)
		}
		if (hour < 4 || hour > 21) && now != moonlight {
			t.Fatalf("at %v the sky is %v", at, now)
		}
		step := vec{float64(now.tint.R) - float64(before.tint.R), float64(now.tint.G) - float64(before.tint.G)}
		if step.length() > 2 || max(now.night-before.night, before.night-now.night) > 0.01 {
			t.Fatalf("at %v the sky jumps from %v to %v", at, before, now)
		}
		before = now
	}
}

// nightSetting walls the room in, but for a doorway at (10, 5).
func nightSetting() *view.Setting {
	setting := testSetting()
	setting.Clock = 0
	setting.Rooms[0].Cells = nil
	for at := range pointsOf(image.Rect(0, 0, 11, 10)) {
		if cell := at.Y*20 + at.X; at.In(image.Rect(1, 1, 10, 9)) {
			setting.Rooms[0].Cells = append(setting.Rooms[0].Cells, int32(cell))
		} else {
			setting.Map.Walls[cell] = at != image.Pt(10, 5)
		}
	}
	return setting
}

func viewOf(setting *view.Setting) *View {
	v := New(setting)
	v.SetBounds(testBounds, 1)
	return v
}

// roomLight is how strongly the one interior is lit, out of 255.
func roomLight(s *drawState) uint8 {
	for _, l := range s.lights {
		if l.picture.image == s.interiors.all[0].glow {
			return l.tint.A
		}
	}
	return 0
}

func TestARoomIsLitWhileSomeoneIsAwakeInIt(t *testing.T) {
	v, scene := viewOf(nightSetting()), &view.Scene{Actors: []view.Actor{actorAt(1, "A", 4.5, 6.5)}}
	check := func(when string, elapsed time.Duration, want uint8) {
		t.Helper()
		if got := roomLight(v.compose(Frame{Scene: scene}, elapsed)); got != want {
			t.Errorf("%s: the light is %d, want %d", when, got, want)
		}
	}
	check("coming on", switchTime/2, 128)
	check("awake", time.Hour, 255)
	scene.Actors[0].Lying = true
	check("going out", switchTime/2, 128)
	check("asleep", time.Hour, 0)
	scene.Actors[0] = actorAt(1, "A", 15.5, 6.5)
	check("out of doors", time.Hour, 0)
	scene.Actors[0], scene.Now = actorAt(1, "A", 4.5, 6.5), 12*time.Hour
	check("at noon", time.Hour, 0)
}

func TestARoomsLightLeavesOnlyByItsDoorway(t *testing.T) {
	glow := viewOf(nightSetting()).interiors.all[0].glow
	inside, doorstep, further := glow.NRGBAAt(9, 5).A, glow.NRGBAAt(11, 5).A, glow.NRGBAAt(12, 5).A
	if inside <= doorstep || doorstep <= further || further == 0 {
		t.Errorf("the light goes %d, %d, %d through the doorway", inside, doorstep, further)
	}
	if got := glow.NRGBAAt(11, 1).A; got != 0 {
		t.Errorf("behind the wall the light is %d", got)
	}
}

func TestAStreetLampLightsNoInterior(t *testing.T) {
	setting := nightSetting()
	setting.Map.Objects[bare] = tiled.Object{
		Footprint: image.Rect(11, 2, 12, 3), Tile: image.Pt(11, 2), Properties: []tiled.Property{{Name: "light", Value: "5"}},
	}
	lit := viewOf(setting).fixedLamplight()
	on := func(x, y int) uint8 { return lit.AlphaAt(x*lampGrain+lampGrain/2, y*lampGrain+lampGrain/2).A }
	if on(11, 2) != 255 || on(13, 2) == 0 || on(13, 2) == 255 || on(17, 2) != 0 || on(9, 2) != 0 {
		t.Errorf("the light is %d at the lamp, %d near it, %d beyond its reach and %d indoors", on(11, 2), on(13, 2), on(17, 2), on(9, 2))
	}
}

func TestThingsAndEffectsGiveLightOnlyAtNight(t *testing.T) {
	lantern, carrier := view.Thing{ID: 5, Object: bare, Footprint: image.Rect(15, 2, 16, 3), Light: 3}, actorAt(1, "A", 15.5, 7.5)
	carried := lantern
	carried.Hidden, carrier.Carries = true, lantern.ID
	burning := []image.Point{{15, 5}}
	for name, test := range map[string]struct {
		scene view.Scene
		want  int
	}{
		"a lantern":             {view.Scene{Things: []view.Thing{lantern}}, 1},
		"one that is gone":      {view.Scene{Things: []view.Thing{carried}}, 0},
		"one and its carrier":   {view.Scene{Things: []view.Thing{carried}, Actors: []view.Actor{carrier}}, 2},
		"an effect with light":  {view.Scene{Events: []view.Marker{{Effect: "fire", Tiles: burning}}}, 1},
		"an effect without any": {view.Scene{Events: []view.Marker{{Effect: "steam", Tiles: burning}}}, 0},
		"a lantern at noon":     {view.Scene{Things: []view.Thing{lantern}, Now: 12 * time.Hour}, 0},
	} {
		if got := len(viewOf(nightSetting()).compose(Frame{Scene: &test.scene}, 0).lights); got != test.want {
			t.Errorf("%s: %d lights, want %d", name, got, test.want)
		}
	}
}

func TestWhichRoomsOfOurMapsAreOutOfDoors(t *testing.T) {
	for file, want := range map[string][]string{
		"maps/office.tmx": nil, "maps/school.tmx": {"Street", "Yard"}, "maps/shop.tmx": {"Street"}, "maps/evacuation.tmx": {"F"},
		"examples/prison/prison.tmx": {"Road", "Yard"}, "examples/tavern/tavern.tmx": nil,
	} {
		m, problems := tiled.Load(os.DirFS(repository), file)
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		var got []string
		for _, region := range m.Regions {
			if r := shapeRoom(view.Room{Name: region.Name, Cells: region.Cells}, m.Width); !region.Area && !isIndoors(m, &r) {
				got = append(got, region.Name)
			}
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
