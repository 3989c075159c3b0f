package e2e

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
)

const picturesFolder = "../docs/pictures"

func needPictures(t *testing.T) {
	if !rig.TakingPictures() {
		t.Skip("set LIMBIC_PICTURES=1 to take the manual's pictures again")
	}
}

// openInCheckout opens the window where `go run .` would.
func openInCheckout(t *testing.T, args ...string) *window {
	needDisplay(t)
	return openProgram(t, built(t), "..", args...)
}

// scenes each wait until the window shows what the picture's caption says.
var scenes = []struct {
	name, args string
	pose       func(*window)
}{
	{"office", "office --at 10m5s --select Cleo", func(w *window) { w.playTo(607 * time.Second) }},
	{"school", "school --at 90s --select Firefighter", func(w *window) {
		w.playTo(93 * time.Second)
		w.click("tab/Events")
		w.find("machine")
	}},
	{"shop", "shop --at 53s", func(w *window) {
		w.playTo(56 * time.Second)
		w.click("tab/Events")
		w.find("group/0")
	}},
	{"evacuation", "evacuation --at 3m4s", func(w *window) {
		w.playTo(187 * time.Second)
		w.until("the Q-values", func(r report) bool { return len(r.Arrows) > 0 })
	}},
	{"dawn", "town --set clock=05:00 --at 1h18m --paused", func(w *window) { w.settle() }},
	{"town", "town --at 4h10m --paused", func(w *window) { w.settle() }},
	{"midnight", "town --set clock=22:00 --at 2h --paused", func(w *window) { w.settle() }},
	{"versions", "town --at 50m --paused --select Warden", func(w *window) {
		w.click("camera/fit")
		w.click("tab/Memory")
		w.click("striking/0")
		w.until("rival versions", func(r report) bool { return len(r.Knowers) > 10 && r.Shows("rumour/version/B") })
	}},
	{"people", "town --at 13h --paused --select Abe", func(w *window) {
		w.click("tab/People")
		w.click("enlarge/People")
		w.find("enlarged/people")
	}},
	{"stories", "town --at 5h --paused", func(w *window) {
		w.click("story/0")
		w.click("story/step/0")
		w.until("its first step", func(r report) bool { return r.Selected != "" })
	}},
	{"prison", "examples/prison --at 42s --select Guard", func(w *window) {
		w.playTo(45 * time.Second)
		w.click("camera/memory")
	}},
	{"party", "examples/party --at 35h20m --paused", func(w *window) { w.settle() }},
	{"city", "city --at 13m38s", func(w *window) { w.playTo(820 * time.Second) }},
	{"market", "market --seed 11", func(w *window) {
		w.awaitVictim()
		suspect := likeliestThief(w.investigate())
		w.talkTo(suspect, "question")
		w.pause()
	}},
	{"inn", "examples/inn --at 30m", func(w *window) {
		w.playTo(1803 * time.Second)
		w.click("page/stories")
		w.find("story/0")
	}},
	{"why", "town --at 51m32s --select Edgar", func(w *window) {
		w.click("camera/follow")
		w.playTo(51*time.Minute + 34*time.Second)
		w.click("tab/Why")
		w.click(w.firstLink("/fold"))
		w.settle()
		w.click(w.firstLink("/more"))
		w.firstLink("/agent/")
	}},
	{"hands", "town --at 20m --paused", func(w *window) {
		w.wheel(w.settle().Actors["Dora"], 5)
		w.click("hand/whisper")
		w.clickActor("Dora")
		w.clickAll("whisper/deed/0", "whisper/blank/actor", "menu/Dot")
	}},
	{"what-if", "office --at 7m --select Ada", func(w *window) {
		w.pause()
		w.goToMinute(3)
		w.drag(rig.Along(w.find("mood/2/track"), 0.95))
		w.press("3", func(r report) bool { return r.Milliseconds > 380_000 })
		w.pause()
		w.until("ghosts", func(r report) bool { return len(r.Ghosts) > 0 && r.Difference.Did.Found })
	}},
}

// playTo pauses soon after a moment. Bubbles show only what was said while the window was open.
func (w *window) playTo(moment time.Duration) {
	w.t.Helper()
	w.until("the moment", func(r report) bool { return r.Milliseconds >= moment.Milliseconds() })
	w.pause()
}

func TestPicturesForTheManual(t *testing.T) {
	needPictures(t)
	for _, scene := range scenes {
		t.Run(scene.name, func(t *testing.T) {
			w := openInCheckout(t, append(strings.Fields(scene.args), "--size", "1440x900")...)
			scene.pose(w)
			w.keepPicture(scene.name)
		})
	}
	t.Run("plan", func(t *testing.T) {
		_, sample, _ := strings.Cut(rig.ReadFile(t, "../docs/maps.md"), "```yaml\n")
		sample, _, _ = strings.Cut(sample, "```")
		file := filepath.Join(t.TempDir(), "scenario.yaml")
		if err := os.WriteFile(file, []byte("name: A plan\n"+sample), 0o600); err != nil {
			t.Fatal(err)
		}
		openInCheckout(t, file, "--at", "20s", "--paused", "--select", "CellDoor", "--size", "1280x720").keepPicture("plan")
	})
}

func (w *window) keepPicture(name string) {
	w.moveTo(image.Pt(2, 2))
	w.until("the toast to go", func(r report) bool { return r.Toast == "" })
	file, err := os.Create(filepath.Join(picturesFolder, name+".png"))
	if err != nil {
		w.t.Fatal(err)
	}
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, w.look()); err != nil || file.Close() != nil {
		w.t.Fatal("the picture was not written:", err)
	}
}
