package e2e

import (
	"image"
	"image/color"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

const anger = 2

func TestWatchAndMeddleInTheOffice(t *testing.T) {
	folder := copyOffice(t)
	w := openWindow(t, folder, "--seed", "3", "--at", "5m", "--paused")
	w.find("hint")

	foldTheCard(t, w)
	w.clickActor("Ada")
	seeMemoryGraph(t, w)
	dragAnger(t, w)
	ringAPhone(t, w)
	editRules(t, w, folder)
	leaveTheChangedRun(w)
}

func leaveTheChangedRun(w *window) {
	w.click("scenario/shop")
	w.click("leaving/stay")
	w.until("the same run", func(r report) bool { return !r.Shows("leaving") && r.Selected == "Ada" })
	w.click("scenario/shop")
	w.click("leaving/leave")
	w.until("the shop with its card", func(r report) bool { return r.Scenario == "shop" && r.Shows("card") })
}

func foldTheCard(t *testing.T, w *window) {
	card, below := w.find("card"), w.find("cast")
	if card.Overlaps(w.last.Controls["world"]) || card.Overlaps(below) {
		t.Errorf("the card at %v lies over the world or the cast", card)
	}
	w.click("card/hide")
	w.until("the cast to take the card's room", func(r report) bool { return !r.Shows("card") && r.Controls["cast"].Dy() > below.Dy() })
	w.click("card/show")
	w.find("card")
}

// copyOffice copies the scenario with what its relative paths lead to.
func copyOffice(t *testing.T) (folder string) {
	root := t.TempDir()
	for _, part := range []string{"scenarios/office", "maps", "assets"} {
		if err := os.CopyFS(filepath.Join(root, part), os.DirFS(filepath.Join("..", part))); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(root, "scenarios", "office")
}

// seeMemoryGraph finds memories on the screen, each in the colour of Ada's opinion of it.
func seeMemoryGraph(t *testing.T, w *window) {
	canvas := w.find("graph")
	picture, r := w.look(), w.last
	drawn, matching := r.Named("graph/vertex/"), 0
	for _, name := range drawn {
		at := rig.Middle(r.Controls["graph/vertex/"+name])
		if at.In(canvas) && alike(picture.At(at.X, at.Y), palette.Mood(r.Opinions[name])) {
			matching++
		}
	}
	// Things are dimmed in a crowd, and labels may lie over them. Rooms never are.
	if len(drawn) < 5 || matching < 3 {
		t.Errorf("of %d memories, %d show in their opinion's colour", len(drawn), matching)
	}
	if empty := share(picture, canvas, palette.Background); empty < 0.4 || empty > 0.98 {
		t.Errorf("%.0f%% of the graph's canvas is empty", 100*empty)
	}
}

func dragAnger(t *testing.T, w *window) {
	before, track := w.settle(), w.find("mood/2/track")
	w.hold(rig.Along(track, before.Mood[anger]), rig.Along(track, 0.7), rig.Along(track, 0.9))
	if at := rig.Along(track, 0.8); !alike(w.look().At(at.X, at.Y), palette.Emotion("anger")) {
		t.Error("the slider does not follow the pointer")
	}
	if w.last.Hash != before.Hash {
		t.Error("the run has changed before the end of the drag, so the drag is more than one command")
	}
	w.letGo()
	after := w.until("anger to reach 0.9", func(r report) bool { return math.Abs(r.Mood[anger]-0.9) < 0.02 })
	want := before.Mood
	want[anger] = after.Mood[anger]
	if after.Mood != want || after.Hash == before.Hash {
		t.Errorf("the mood went from %v to %v, and the hash from %s to %s", before.Mood, after.Mood, before.Hash, after.Hash)
	}
	if at := rig.Along(track, 0.7); !alike(w.look().At(at.X, at.Y), palette.Emotion("anger")) {
		t.Error("the slider is not filled with anger's colour")
	}
}

func ringAPhone(t *testing.T, w *window) {
	w.click("tab/Debug")
	w.find("debug")
	// Ada's phone cannot ring while it is ringing already.
	for live := len(w.settle().Events); live > 0; live-- {
		controls := w.settle().Named("event/")
		w.click("event/" + controls[slices.IndexFunc(controls, func(name string) bool { return strings.HasSuffix(name, "/end") })])
		w.until("an event to end", func(r report) bool { return len(r.Events) == live-1 })
	}
	before := w.settle()
	w.click("trigger/PhoneCall")
	w.until("the call to be taken on", func(r report) bool { return strings.Contains(r.Toast, "next tick") })
	w.click("step")
	after := w.until("one tick", func(r report) bool { return r.Milliseconds == before.Milliseconds+view.Tick.Milliseconds() })
	if !slices.Contains(after.Events, "PhoneCall") {
		t.Errorf("the live events went from %v to %v", before.Events, after.Events)
	}
	w.click("tab/Events")
	if machine := w.find("machine"); share(w.look(), machine, palette.Emotion("happiness")) < 0.02 {
		t.Error("no state of the call is lit")
	}
	w.click("tab/Debug")
}

func editRules(t *testing.T, w *window, folder string) {
	path, original := ruleFile(t, folder)
	save := func(leaf string) {
		edited := strings.Replace(original, "\nrules:\n", "\nrules:\n  Stretch:\n    do: [{"+leaf+": 1s}]\n", 1)
		replaceFile(t, path, edited)
	}
	before := w.settle()
	save("wait")
	after := w.until("the new rule's button", func(r report) bool { return r.Shows("rule/Stretch") })
	if after.Status.Broken || !strings.Contains(after.Status.Message, "reloaded") {
		t.Errorf("after a good save the status is %+v", after.Status)
	}
	if after.Selected != "Ada" || after.Mood != before.Mood || !maps.Equal(after.Opinions, before.Opinions) {
		t.Errorf("the mind was not kept:\n%s %v %v\n%s %v %v", before.Selected, before.Mood, before.Opinions, after.Selected, after.Mood, after.Opinions)
	}

	w.press("space", func(r report) bool { return !r.Paused })
	save("wiat")
	broken := w.until("the error", func(r report) bool { return r.Status.Broken && r.Shows("problems") })
	above, _, _ := strings.Cut(original, "\nrules:\n")
	line := strings.Count(above, "\n") + 4
	if p := broken.Status.Problems[0]; p.Line != line || filepath.Base(p.File) != filepath.Base(path) || !strings.Contains(p.Source, "wiat") {
		t.Errorf("the problem is %+v, want it on line %d", p, line)
	}
	if picture := w.look(); share(picture, w.last.Controls["problems"], palette.Panel) < 0.3 {
		t.Error("the problems are not drawn over the world")
	}
	w.until("the old rules to run on", func(r report) bool {
		return r.Milliseconds > broken.Milliseconds+500 && r.Status.Broken && r.Shows("rule/Stretch")
	})
	save("wait")
	w.until("the error to go", func(r report) bool { return !r.Status.Broken && !r.Shows("problems") })
}

func ruleFile(t *testing.T, folder string) (path, text string) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.yaml")) // only a bad pattern fails
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if text := "\n" + string(data); strings.Contains(text, "\nrules:\n") {
			return path, text
		}
	}
	t.Fatalf("no rules in %v", paths)
	return "", ""
}

func alike(a, b color.Color) bool {
	const tolerance = 4 << 8
	near := func(x, y uint32) bool { return max(x, y)-min(x, y) <= tolerance }
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return near(ar, br) && near(ag, bg) && near(ab, bb)
}

// share is how much of r has a colour.
func share(picture image.Image, r image.Rectangle, c color.Color) float64 {
	return float64(count(r, func(x, y int) bool { return alike(picture.At(x, y), c) })) / float64(r.Dx()*r.Dy())
}

// count is how many pixels of r meet a condition.
func count(r image.Rectangle, met func(x, y int) bool) (n int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if met(x, y) {
				n++
			}
		}
	}
	return n
}
