package scene

import (
	"image"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

// doorParts composes a door with a solid tile at each of jambs, and lists the parts that show.
func doorParts(door view.Thing, jambs []image.Point, actors ...view.Actor) (parts []sprite.DoorPart) {
	setting := testSetting()
	for _, at := range jambs {
		setting.Map.Solid[at.Y*setting.Map.Width+at.X] = true
	}
	s := viewOf(setting).compose(Frame{Scene: &view.Scene{Things: []view.Thing{door}, Actors: actors}}, 0)
	for _, p := range s.pieces {
		if p.picture.image == s.art.doors {
			parts = append(parts, sprite.DoorPart(p.picture.rect.Min.X/sprite.DoorPartWidth))
		}
	}
	return parts
}

func TestADoorIsOpenShutOrLocked(t *testing.T) {
	walker := func(x, y float64, facing view.Facing) []view.Actor {
		a := actorAt(1, "A", x, y)
		a.Walking, a.Facing = true, facing
		return []view.Actor{a}
	}
	shut, open := []sprite.DoorPart{sprite.LowLeaf}, []sprite.DoorPart{sprite.LowLeafOpen}
	locked := []sprite.DoorPart{sprite.LowLeaf, sprite.Padlock}
	for name, test := range map[string]struct {
		locked bool
		actors []view.Actor
		want   []sprite.DoorPart
	}{
		"alone":                   {false, nil, shut},
		"stood in":                {false, []view.Actor{actorAt(1, "A", 14.5, 5.5)}, open},
		"stood before":            {false, []view.Actor{actorAt(1, "A", 14.5, 4.5)}, shut},
		"walked up to":            {false, walker(14.5, 6.5, view.Up), open},
		"walked past":             {false, walker(14.5, 6.5, view.Left), shut},
		"locked and walked up to": {true, walker(14.5, 6.5, view.Up), locked},
		"locked and stepped into": {true, walker(14.5, 6.3, view.Up), open},
	} {
		door := view.Thing{ID: 5, Object: bare, Footprint: image.Rect(14, 5, 15, 6), Door: &view.Door{Locked: test.locked}}
		if got := doorParts(door, []image.Point{{13, 5}, {15, 5}}, test.actors...); !slices.Equal(got, test.want) {
			t.Errorf("%s: got the parts %v, want %v", name, got, test.want)
		}
	}
}

func TestADoorLiesAlongItsWallWhateverItsShape(t *testing.T) {
	door := view.Thing{ID: 5, Object: bare, Footprint: image.Rect(14, 4, 16, 7), Door: &view.Door{}}
	if got := doorParts(door, []image.Point{{13, 5}, {16, 5}}); !slices.Equal(got, slices.Repeat([]sprite.DoorPart{sprite.TallLeaf}, 2)) {
		t.Errorf("in a wall across the map it has the parts %v", got)
	}
	if got := doorParts(door, []image.Point{{15, 3}, {15, 7}}); !slices.Equal(got, slices.Repeat([]sprite.DoorPart{sprite.LeafEdge}, 3)) {
		t.Errorf("in a wall down the map it has the parts %v", got)
	}
}

func TestADoorsOwnTileShowsUnlessItIsOpenAndItCanAlwaysBePicked(t *testing.T) {
	for want, actors := range map[int][]view.Actor{3: nil, 2: {actorAt(1, "A", 3.3, 3.5)}} {
		v, things := testView(), testThings()
		things[chair].Door = &view.Door{}
		s := v.compose(Frame{Scene: &view.Scene{Things: things, Actors: actors}}, 0)
		if len(s.pieces) != want {
			t.Errorf("with %d people in it there are %d pieces, want %d", len(actors), len(s.pieces), want)
		}
		if got := v.Pick(s.toScreen(view.Point{X: 2.2, Y: 3.5}).rounded()); got.ID != things[chair].ID {
			t.Errorf("with %d people in it, picked %+v", len(actors), got)
		}
	}
}

func TestAThingThatNoMapHasIsItsPropOrElseAParcel(t *testing.T) {
	for name, want := range map[string]string{"loaf": "loaf", "": "parcel", "missing.png": "parcel"} {
		v, thing := testView(), view.Thing{ID: 5, Object: view.NoObject, Made: true, Sprite: name, Footprint: image.Rect(14, 5, 15, 6)}
		s := v.compose(Frame{Scene: &view.Scene{Things: []view.Thing{thing}}}, 0)
		if s.pieces[0].picture.image != s.art.props.get(want) {
			t.Errorf("%q is not drawn as a %s", name, want)
		}
		if got := v.Pick(middle(s.outlineOf(&thing)).rounded()); got.ID != thing.ID {
			t.Errorf("%q: picked %+v", name, got)
		}
	}
}

func TestWhatStoodOnFurnitureComesDownToTheFloor(t *testing.T) {
	setting := testSetting()
	m := setting.Map
	m.Objects[cup].Tile = image.Pt(5, 3)
	m.Solid[3*m.Width+5], m.Solid[3*m.Width+15] = true, true
	s := viewOf(setting).compose(Frame{}, 0)
	// height is how many map pixels the cup is above the bottom of its tile, once moved to the right.
	height := func(by int) float64 {
		moved := image.Pt(by, 0)
		thing := view.Thing{Object: cup, Made: true, Moved: moved, Footprint: m.Objects[cup].Footprint.Add(moved)}
		return float64(s.tilesOnScreen(thing.Footprint).Max.Y-s.outlineOf(&thing).Max.Y) / s.projection.zoom
	}
	if home, floor, other := height(0), height(5), height(10); home != 8 || floor != 3 || other != 8 {
		t.Errorf("it is %v pixels up at home, %v on the floor and %v on other furniture", home, floor, other)
	}
}

func TestOnlyASightOfOnesOwnIsShown(t *testing.T) {
	for _, own := range []bool{false, true} {
		viewer := actorAt(1, "A", 4.5, 6.5)
		viewer.OwnSight = own
		look := func(sight view.Sight, into *view.Scene) {
			if sight.Viewer == viewer.ID {
				into.Visible = []image.Point{{4, 6}, {5, 7}}
			}
		}
		mask := testView().compose(Frame{Scene: &view.Scene{Actors: []view.Actor{viewer}}, Selected: viewer.ID, Look: look}, 0).field.mask
		if shown := mask != nil && mask.AlphaAt(5, 7).A > 0 && mask.AlphaAt(5, 6).A == 0; shown != own {
			t.Errorf("own sight %t: shown %t", own, shown)
		}
	}
}
