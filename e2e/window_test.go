package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/ui/palette"
)

func TestLookingDoesNotChangeTheRun(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "office", "--seed", "11")
	w.press("3", func(r report) bool { return r.Speed == 16 && r.Milliseconds > 20_000 })
	w.click("cast/Ben")
	w.until("Ben to be selected", func(r report) bool { return r.Selected == "Ben" })
	for _, control := range []string{"tab/Memory", "filter/events", "enlarge/Memory", "tab/Tree", "enlarge/Tree", "enlarged/close", "tab/Events", "tab/Debug", "tab/Mind", "journal/personal"} {
		w.click(control)
	}
	w.moveTo(rig.Middle(w.find("mood/0/track")))
	w.press("Tab", func(r report) bool { return r.Selected != "Ben" })
	from := w.last.Milliseconds
	w.press("4", func(r report) bool { return r.Speed == 0 && r.Milliseconds > from+120_000 })
	paused := w.pause()
	w.clickActor(slices.Min(slices.Collect(maps.Keys(paused.Actors))))
	w.press("period", func(r report) bool { return r.Milliseconds > paused.Milliseconds })
	stepped := w.settle()
	if stepped.Hash == paused.Hash {
		t.Error("a step did not change the hash")
	}

	if want := headlessHash(t, "11", stepped.Milliseconds); want != stepped.Hash {
		t.Errorf("after %d ms the window's hash is %q, and with no window it is %q", stepped.Milliseconds, stepped.Hash, want)
	}
}

// headlessHash runs the office with no window.
func headlessHash(t *testing.T, seed string, milliseconds int64) string {
	t.Helper()
	output, err := limbic(t, "", "run", "office", "--seed", seed, "--for", fmt.Sprint(milliseconds, "ms"), "--json").Output()
	if err != nil {
		t.Fatal(err)
	}
	var run struct{ Hash string }
	if err := json.Unmarshal(output, &run); err != nil {
		t.Fatal(err)
	}
	return run.Hash
}

func TestCameraHelpOpinionsAndResizing(t *testing.T) {
	w := openWindow(t, "office", "--at", "5m", "--paused")
	fitted := w.settle().Actors["Ada"]
	adaAt := func(want image.Point) func(report) bool {
		return func(r report) bool {
			at, ok := r.Actors["Ada"]
			return ok && at.Sub(want).In(image.Rect(-24, -24, 24, 24))
		}
	}
	centre := rig.Middle(w.find("world"))
	towardCentre := centre.Sub(fitted).Div(2).Add(image.Pt(60, 0))
	w.drag(centre, centre.Add(towardCentre))
	if r := w.until("the drag to pan", adaAt(fitted.Add(towardCentre))); r.Selected != "" {
		t.Errorf("a drag selected %s", r.Selected)
	}
	w.press("Home", adaAt(fitted))
	crowd := len(w.last.Actors)
	w.wheel(fitted, 8)
	w.until("a zoom that keeps Ada under the pointer", func(r report) bool {
		return len(r.Actors) < crowd && r.Actors["Ada"].Sub(fitted).In(image.Rect(-80, -80, 80, 80))
	})
	w.clickActor("Ada")
	w.press("f", func(r report) bool { return r.Following })

	w.click("tab/Memory")
	w.find("filter/rooms")
	memory := w.settle().Named("graph/vertex/")[0]
	w.click("graph/vertex/" + memory)
	w.drag(rig.Along(w.find("opinion/0/track"), 0.1))
	w.until("the opinion of "+memory+" to turn sad", func(r report) bool { return math.Abs(r.Opinions[memory][0]-0.1) < 0.02 })

	w.press("F1", func(r report) bool { return r.Shows("help/panel") })
	w.press("Escape", func(r report) bool { return !r.Shows("help/panel") && r.Shows("rumour") })
	w.press("Escape", func(r report) bool { return !r.Shows("rumour") && r.Selected == "Ada" })
	w.press("Escape", func(r report) bool { return r.Selected == "" && r.Shows("cast") })

	w.xdotool("windowsize", w.id, "1000", "600")
	resized := w.until("the new size", func(r report) bool { return r.Size == image.Pt(1000, 600) })
	if picture, inspector := w.look(), resized.Controls["inspector"]; !inspector.In(picture.Bounds()) || share(picture, inspector, palette.Panel) < 0.5 {
		t.Errorf("the inspector is not drawn at %v in %v", inspector, picture.Bounds())
	}
}

func TestScreenshotHasTheSizeAskedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "office.png")
	command := limbic(t, needDisplay(t), "office", "--at", "1m", "--select", "Ada", "--size", "1920x1080", "--screenshot", path)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size != image.Pt(1920, 1080) {
		t.Fatalf("the picture is %v", size)
	}
	panel, world := image.Rect(1500, 60, 1900, 1060), image.Rect(300, 200, 1000, 700)
	if share(picture, panel, palette.Panel) < 0.2 || share(picture, world, palette.Background)+share(picture, world, color.Black) > 0.2 {
		t.Error("the picture lacks the inspector or the world")
	}
}

func TestWithNoDisplayItPointsToRun(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does DISPLAY say whether there is a display")
	}
	command := limbic(t, "", "office")
	output, _ := command.CombinedOutput() // the exit status is checked
	if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), "display") || !strings.Contains(string(output), " run") {
		t.Errorf("it ended with %v, saying:\n%s", command.ProcessState, output)
	}
}
