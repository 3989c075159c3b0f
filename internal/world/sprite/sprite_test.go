package sprite

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/assets"
)

func builtIn(t *testing.T, path string) []byte {
	t.Helper()
	data, err := assets.Files.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestBuiltInsDecode(t *testing.T) {
	heights := map[string]int{}
	for _, name := range People() {
		person, err := DecodePerson(builtIn(t, PersonPath(name)))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
		heights[name] = person.Height
	}
	if heights["child"] == 0 || heights["child"] >= heights["manager"] {
		t.Errorf("the child is %d high and the manager %d", heights["child"], heights["manager"])
	}
	for _, name := range Effects() {
		effect, err := DecodeEffect(builtIn(t, EffectPath(name)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if effect.FrameAt(0) == effect.FrameAt(effectMilliseconds) || !effect.FrameAt(-12345).In(effect.Image.Rect) {
			t.Errorf("%s does not loop within its strip", name)
		}
	}
	if !slices.Contains(Props(), "coffee") || !slices.Contains(Effects(), "ring") || slices.Contains(Props(), "ring") || slices.Contains(People(), "../props/coffee") {
		t.Error("a name is looked up in the wrong place")
	}
}

func TestPartsLieBesideTheirEffectAndAreNoEffectsThemselves(t *testing.T) {
	if got := Under.Of("art/slime.png"); got != "art/slime.under.png" {
		t.Errorf("got %s", got)
	}
	strip, err := DecodeEffect(builtIn(t, EffectPath(Jet.Of("water"))))
	if err != nil || slices.Contains(Effects(), Jet.Of("water")) {
		t.Fatalf("the jet is unreadable or listed: %v", err)
	}
	if strip.FrameAlong(0).Min.X != 0 || strip.FrameAlong(1).Max != strip.Image.Rect.Max {
		t.Error("a strip that plays once does not run from its first frame to its last")
	}
}

func TestFramesAndFacesTileTheSheet(t *testing.T) {
	used := map[image.Rectangle]bool{}
	for facing := Down; facing <= Up; facing++ {
		for action := Stand; action <= SitTalk; action++ {
			for frame := range action.Frames() {
				used[Frame(action, facing, frame)] = true
			}
		}
		for _, emotion := range Emotions {
			face, _ := Face(emotion, facing)
			used[face] = true
		}
	}
	for r := range used {
		if !r.In(image.Rect(0, 0, SheetWidth, SheetHeight)) {
			t.Errorf("%v is outside the sheet", r)
		}
	}
	if want := SheetWidth / FrameWidth * 4; len(used) != want {
		t.Errorf("%d cells are used, want %d", len(used), want)
	}
}

func TestStatePicksAction(t *testing.T) {
	for state, want := range map[State]Action{
		{}:                              Stand,
		{Pose: "sit"}:                   Sit,
		{Pose: "use", Seated: true}:     SitUse,
		{Pose: "talk", Seated: true}:    SitTalk,
		{Pose: "use", Carrying: true}:   Use,
		{Pose: "sit", Walking: true}:    Walk,
		{Walking: true, Carrying: true}: CarryWalk,
	} {
		if got := state.Action(); got != want {
			t.Errorf("%+v: got %d, want %d", state, got, want)
		}
	}
}

func TestNumberedAgentsLookDifferent(t *testing.T) {
	seen := map[string]bool{}
	for i := range Extras {
		name := DefaultPerson(fmt.Sprint("Clerk", i+1))
		if seen[name] || !slices.Contains(People(), name) {
			t.Errorf("Clerk%d gets %s, which is taken or unknown", i+1, name)
		}
		seen[name] = true
	}
}

func TestBadPicturesAreExplained(t *testing.T) {
	blank := func(w, h int) []byte {
		var data bytes.Buffer
		if err := png.Encode(&data, image.NewNRGBA(image.Rect(0, 0, w, h))); err != nil {
			t.Fatal(err)
		}
		return data.Bytes()
	}
	for want, data := range map[string][]byte{
		"not a PNG":                      []byte("hello"),
		"damaged":                        blank(64, 64)[:50],
		"at most 4096":                   blank(5000, 1),
		"is 16x24 pixels, but a person'": blank(16, 24),
		"is empty":                       blank(SheetWidth, SheetHeight),
	} {
		if _, err := DecodePerson(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := DecodeEffect(blank(40, 16)); err == nil || !strings.Contains(err.Error(), "square frames") {
		t.Errorf("got %v for a strip of 40x16", err)
	}
}
