package e2e

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
)

func TestZoomingFromTheWholeCityToOneMemory(t *testing.T) {
	// Five blocks, in rows of three.
	w := openWindow(t, "city", "--agents", "260", "--at", "20s", "--paused")
	whole := w.settle()
	world := whole.Controls["world"]
	if !whole.Afar || !whole.Shows("block/2") {
		t.Fatalf("it opens with Afar %v, and lists the blocks %v", whole.Afar, whole.Named("block/"))
	}
	spot := func(x, y int) image.Point { return world.Min.Add(image.Pt(world.Dx()*x/100, world.Dy()*y/100)) }
	patch := func(at image.Point) image.Rectangle { return image.Rectangle{Min: at, Max: at}.Inset(-40) }
	picture := w.look()
	if built, empty := brightness(picture, patch(spot(50, 70))), brightness(picture, patch(spot(84, 70))); built < 2*empty {
		t.Errorf("the fifth block has a brightness of %.2f, and the empty slot beside it %.2f", built, empty)
	}

	// The wheel leads down to the fourth block, and a double click to one of its people.
	w.wheel(spot(17, 72), 3)
	r := w.until("the people of the fourth block", func(r report) bool { return !r.Afar && r.Block == 3 && r.Shows("block/4") })
	r = w.untilStill(r)
	names := slices.Sorted(maps.Keys(r.Actors))
	i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "Block4/") })
	if i < 0 {
		t.Fatalf("nobody of the fourth block is among %v", names)
	}
	name := names[i]
	w.doubleClick(r.Actors[name])
	w.until(name+" to be close up", func(r report) bool {
		return r.Selected == name && r.Actors[name].In(patch(rig.Middle(world)).Inset(-30)) && len(r.Actors) < len(names)
	})

	w.click("tab/Memory")
	r = w.until("their memory", func(r report) bool { return r.Shows("graph") && r.Shows("striking/0") })
	if !slices.ContainsFunc(slices.Collect(maps.Keys(r.Opinions)), func(of string) bool { return strings.HasPrefix(of, "Block4/") }) {
		t.Errorf("%s remembers nothing of their block: %v", name, r.Opinions)
	}
	w.click("tab/Events")
	for _, kind := range w.until("the triggers", func(r report) bool { return len(r.Named("trigger/")) > 0 }).Named("trigger/") {
		if !strings.HasPrefix(kind, "Block4/") {
			t.Errorf("%s is offered in the fourth block", kind)
		}
	}
	w.click("camera/fit")
	r = w.until("the whole city", func(r report) bool { return r.Afar })
	if r.Hash != whole.Hash {
		t.Errorf("looking changed the hash from %s to %s", whole.Hash, r.Hash)
	}
}

// untilStill waits for the camera of a paused window to come to rest.
func (w *window) untilStill(last report) report {
	w.t.Helper()
	return w.until("the camera to rest", func(r report) bool {
		still := maps.Equal(r.Actors, last.Actors)
		last = r
		return still
	})
}
