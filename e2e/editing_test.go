package e2e

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/ui/palette"
)

func TestTuneANumberAndWriteItBack(t *testing.T) {
	path := filepath.Join(copyOffice(t), "rules.yaml")
	// Enough rules to scroll through.
	original := rig.ReadFile(t, path)
	for i := range 30 {
		original = strings.Replace(original, "\n  RevisitRoom:", "\n  Spare"+strconv.Itoa(i)+": {do: [{wait: 1s}]}\n  RevisitRoom:", 1)
	}
	if err := os.WriteFile(path, []byte(original), 0o600); err != nil {
		t.Fatal(err)
	}
	w := openWindow(t, filepath.Dir(path), "--paused", "--select", "Ada")
	w.wheel(rig.Middle(w.find("world")), 2)
	w.click("tab/Debug")
	w.click("tuning/open")
	w.click("tune/Wander")
	w.wheel(rig.Middle(w.find("tuning/rules")), -2)
	w.until("the rules to scroll", func(r report) bool { return !r.Shows("tune/Wander") })
	const slider = "number/Wander rest/track"
	track, before := w.find(slider), w.settle()
	if before.Shows("tuning/write") || before.Shows("tuning/revert") {
		t.Error("with nothing tuned, it offers to write back or revert")
	}
	tuned := func(r report) bool { return r.Status.Unsaved == 1 && r.Shows("tuning/write") }
	saved := func(r report) bool { return r.Status.Unsaved == 0 && !r.Shows("tuning/write") }

	w.drag(rig.Along(track, 0.9))
	w.until("a click to tune", tuned)
	w.click("tuning/revert")
	w.until("the tuning to be forgotten", saved)

	w.drag(rig.Along(track, 0.4), rig.Along(track, 0.6), rig.Along(track, 0.8))
	w.until("a drag to tune", tuned)
	after := w.settle()
	if after.Selected != "Ada" || !maps.Equal(after.Actors, before.Actors) || !slices.Equal(after.Named("tune/"), before.Named("tune/")) {
		t.Errorf("the selection, camera or scroll moved:\n%v %v\n%s %v %v", before.Actors, before.Named("tune/"), after.Selected, after.Actors, after.Named("tune/"))
	}
	if at := rig.Along(track, 0.6); !alike(w.look().At(at.X, at.Y), palette.Emotion("happiness")) {
		t.Error("the slider is not marked as tuned")
	}
	if rig.ReadFile(t, path) != original {
		t.Error("the file changed before it was written back")
	}

	w.click("tuning/write")
	w.until("the file to catch up", saved)
	at := regexp.MustCompile(`(?s)\n  Wander:.*?rest: ([\d.]+)`).FindStringSubmatchIndex(original)
	written := rig.ReadFile(t, path)
	number := strings.TrimSuffix(strings.TrimPrefix(written, original[:at[2]]), original[at[3]:])
	if value, err := strconv.ParseFloat(number, 64); err != nil || math.Abs(value-0.8) > 0.02 {
		t.Errorf("want only Wander's rest changed, to about 0.8; in its place is %q", number)
	}
}

func TestSavingTheMapOrItsArtShows(t *testing.T) {
	folder := copyOffice(t)
	w := openWindow(t, folder, "--paused")
	world := w.find("world")
	saveAndSee := func(path, content string, want color.Color) {
		t.Helper()
		if share(w.look(), world, want) > 0.001 {
			t.Fatalf("the world has %v before %s is saved", want, path)
		}
		serial := w.last.Status.Serial
		replaceFile(t, path, content)
		w.until(path+" to reload", func(r report) bool { return r.Status.Serial > serial })
		if got := share(w.look(), world, want); got < 0.1 {
			t.Errorf("after saving %s, %.1f%% of the world is %v; the status is %+v", path, 100*got, want, w.last.Status)
		}
	}

	sheet := filepath.Join(folder, "../../assets/tiles/interior.png")
	size, err := png.DecodeConfig(strings.NewReader(rig.ReadFile(t, sheet)))
	if err != nil {
		t.Fatal(err)
	}
	magenta, plain := color.RGBA{R: 255, B: 255, A: 255}, image.NewRGBA(image.Rect(0, 0, size.Width, size.Height))
	draw.Draw(plain, plain.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, plain); err != nil {
		t.Fatal(err)
	}
	saveAndSee(sheet, encoded.String(), magenta)

	office := filepath.Join(folder, "../../maps/office.tmx")
	tinted := strings.Replace(rig.ReadFile(t, office), `name="floor"`, `name="floor" tintcolor="#0000ff"`, 1)
	saveAndSee(office, tinted, color.RGBA{B: 255, A: 255})
}

// replaceFile saves in one step, so that the window never finds the file half written.
func replaceFile(t *testing.T, path, content string) {
	t.Helper()
	draft := filepath.Join(t.TempDir(), "draft")
	if err := errors.Join(os.WriteFile(draft, []byte(content), 0o600), os.Rename(draft, path)); err != nil {
		t.Fatal(err)
	}
}
