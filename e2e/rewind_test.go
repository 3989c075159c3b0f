package e2e

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/base/files"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

func TestRewindBranchCompareAndSave(t *testing.T) {
	w := openWindow(t, "office", "--seed", "3", "--at", "5m", "--paused", "--select", "Ada")
	original := w.settle()

	rewind(t, w, original)
	branch(t, w, original)
	compare(t, w)
	saved := save(t, w)

	w.click("branch/Original")
	back := w.until("the original", func(r report) bool { return r.Branch == "Original" && r.Compared == "Branch 1" })
	if want := officeHash(t, back); back.Milliseconds != saved.Milliseconds || back.Hash != want || back.Hash == saved.Hash {
		t.Errorf("at %d ms the original's hash is %s, want %s; at %d ms the branch's is %s", back.Milliseconds, back.Hash, want, saved.Milliseconds, saved.Hash)
	}
	load(t, w, saved)
}

// officeHash is what the run of the test comes to with no window.
func officeHash(t *testing.T, r report) string { return headlessHash(t, "3", r.Milliseconds) }

func rewind(t *testing.T, w *window, original report) {
	played := w.find("timeline/played")
	w.drag(rig.Along(played, 0.99), rig.Along(played, 0.3), rig.Along(played, 0.6))
	past := w.settle()
	if share := float64(past.Milliseconds) / float64(original.Milliseconds); math.Abs(share-0.6) > 0.01 || !past.Shows("past") || past.End != original.End {
		t.Fatalf("the drag went to %d ms of %d, and the past shows: %v", past.Milliseconds, past.End, past.Shows("past"))
	}
	if want := officeHash(t, past); past.Hash != want {
		t.Errorf("at %d ms the hash is %s, and was %s", past.Milliseconds, past.Hash, want)
	}

	tick := view.Tick.Milliseconds()
	w.click("back")
	w.until("a tick back", func(r report) bool { return r.Milliseconds == past.Milliseconds-tick })
	back := w.press("comma", func(r report) bool { return r.Milliseconds == past.Milliseconds-2*tick })
	if want := officeHash(t, back); back.Hash != want {
		t.Errorf("two ticks back the hash is %s, and was %s", back.Hash, want)
	}
	w.press("period", func(r report) bool { return r.Milliseconds == past.Milliseconds-tick })
	w.press("period", func(r report) bool { return r.Hash == past.Hash })

	w.press("2", func(r report) bool { return r.Milliseconds > past.Milliseconds+1000 })
	if replayed := w.pause(); replayed.Hash != officeHash(t, replayed) || len(replayed.Branches) != 1 {
		t.Errorf("played again to %d ms, the run differs or has branched: %v", replayed.Milliseconds, replayed.Branches)
	}
	w.click("timeline/mark/0")
	w.until("the first mark", func(r report) bool { return r.Milliseconds < past.Milliseconds && len(r.Events) > 0 })
	w.click("past/end")
	w.until("the end as it was", func(r report) bool { return r.Hash == original.Hash && !r.Shows("past") })
}

// branch angers Ada in the past, and plays on.
func branch(t *testing.T, w *window, original report) {
	w.goToMinute(1)
	w.clickActor("Ada")
	fork := w.settle()
	w.drag(rig.Along(w.find("mood/2/track"), 0.98))
	forked := w.until("a branch", func(r report) bool { return r.Branch == "Branch 1" && r.Compared == "Original" })
	if from := forked.Branches[1].From.Milliseconds(); from != fork.Milliseconds || forked.Branches[0].End.Milliseconds() != original.End {
		t.Errorf("a slider at %d ms gave the branches %+v", fork.Milliseconds, forked.Branches)
	}
	// The plot spans the longer branch, so this also fixes how wide the curves are.
	w.runTo(5 * time.Minute)
	w.until("the branches to go differently", func(r report) bool { return r.Difference.Did.Found })
}

func compare(t *testing.T, w *window) {
	w.goToMinute(3)
	w.until("ghosts", func(r report) bool { return len(r.Ghosts) > 0 })
	haunted, r := w.look(), w.last
	if !r.Shows("plot/compared") || !r.Shows("timeline/fork/Branch 1") {
		t.Fatalf("there is no second curve or no fork among %v", r.Named(""))
	}
	w.click("ghosts")
	w.until("the ghosts to go", func(r report) bool { return len(r.Ghosts) == 0 })
	w.click("branch/Original/compare")
	w.until("the comparison to end", func(r report) bool { return r.Compared == "" && !r.Shows("plot/compared") })
	plain := w.look()
	for name, ghost := range r.Ghosts {
		if changed(haunted, plain, ghost) < 0.05 {
			t.Errorf("the ghost of %s is not drawn at %v", name, ghost)
		}
	}
	curves := r.Controls["timeline/played"]
	curves.Min.X, curves.Min.Y = r.Controls["timeline/fork/Branch 1"].Max.X, rig.Middle(curves).Y
	if pale(haunted, curves) < pale(plain, curves)+20 || share(haunted, curves, palette.Emotion("anger")) == 0 {
		t.Errorf("the plot lacks one of its two curves: it has %d pale pixels, and %d with no comparison", pale(haunted, curves), pale(plain, curves))
	}

	w.click("branch/Original/compare")
	w.press("Escape", func(r report) bool { return r.Selected == "" })
	felt := w.until("the first difference", func(r report) bool { return r.Difference.Felt.Found }).Difference.Felt
	if felt.Agent != "Ada" || (felt.At-r.Branches[1].From).Abs() > view.Tick {
		t.Errorf("the first difference is %+v, on a branch from %v", felt, r.Branches[1].From)
	}
	w.click("difference/felt")
	w.until("that moment and person", func(r report) bool { return r.Milliseconds == felt.At.Milliseconds() && r.Selected == "Ada" })
	w.press("End", func(r report) bool { return r.Milliseconds == r.End })
}

func save(t *testing.T, w *window) report {
	t.Cleanup(func() { _ = os.RemoveAll(filepath.Join(scratch, "saves")) })
	return w.press("ctrl+s", func(r report) bool { return strings.HasPrefix(r.Toast, "Saved as ") })
}

func load(t *testing.T, w *window, saved report) {
	path := filepath.Join(scratch, strings.TrimPrefix(saved.Toast, "Saved as "))
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(filepath.Join(filepath.Dir(path), "cut"+files.SaveExtension), data[:len(data)/2], 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	before := w.last
	w.click("load")
	w.click("saves/file/cut")
	refused := w.until("a message", func(r report) bool { return strings.Contains(r.Toast, "cut"+files.SaveExtension) && r.Shows("toast") })
	if refused.Hash != before.Hash || len(refused.Branches) != 2 {
		t.Errorf("a cut-off save, with the message %q, changed the run", refused.Toast)
	}
	w.press("ctrl+o", func(r report) bool { return r.Shows("saves") })
	w.click("saves/file/" + strings.TrimSuffix(filepath.Base(path), files.SaveExtension))
	w.until("the run as it was saved", func(r report) bool { return r.Hash == saved.Hash && r.Milliseconds == saved.Milliseconds })
}

// changed is how much of r differs between two pictures.
func changed(a, b image.Image, r image.Rectangle) float64 {
	return float64(count(r, func(x, y int) bool { return !alike(a.At(x, y), b.At(x, y)) })) / float64(r.Dx()*r.Dy())
}

// pale counts the pixels of r that are near white, as a dashed curve is and no emotion.
func pale(picture image.Image, r image.Rectangle) int {
	return count(r, func(x, y int) bool {
		red, green, blue, _ := picture.At(x, y).RGBA()
		return min(red, green, blue) > 0x8000
	})
}
