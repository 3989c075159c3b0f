package e2e

import (
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/session/view"
)

// reel films a window, one shot at a time.
type reel struct {
	*window
	shots []string
}

func (r *reel) shoot(action func()) {
	r.t.Helper()
	shot := filepath.Join(r.t.TempDir(), "shot.nut")
	camera := exec.CommandContext(r.t.Context(), "ffmpeg", "-f", "x11grab", "-framerate", "10", "-window_id", r.id, "-i", r.display, "-c:v", "rawvideo", shot)
	stop, err := camera.StdinPipe()
	if err != nil || camera.Start() != nil {
		r.t.Fatal("the film needs ffmpeg", err)
	}
	watch(1)
	action()
	if _, err := stop.Write([]byte("q")); err != nil || camera.Wait() != nil {
		r.t.Fatal("the filming failed", err)
	}
	r.shots = append(r.shots, shot)
}

// print joins the shots into a GIF.
func (r *reel) print(file string) {
	r.t.Helper()
	args := []string{"-y"}
	for _, shot := range r.shots {
		args = append(args, "-i", shot)
	}
	filter := fmt.Sprintf("concat=n=%d,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle", len(r.shots))
	if output, err := exec.Command("ffmpeg", append(args, "-filter_complex", filter, file)...).CombinedOutput(); err != nil {
		r.t.Fatalf("%v\n%s", err, output)
	}
}

func watch(seconds float64) { time.Sleep(time.Duration(seconds * float64(time.Second))) }

func TestPicturesThatMove(t *testing.T) {
	needPictures(t)
	film := &reel{window: openInCheckout(t, "office", "--at", "10m")}
	film.office()
	film.window = openInCheckout(t, "market", "--seed", "11")
	film.market()
	film.print(filepath.Join(picturesFolder, "limbic.gif"))
}

func (r *reel) office() {
	r.moveTo(image.Pt(860, 300))
	r.shoot(func() {
		watch(1)
		r.click("cast/Cleo")
		watch(2)
		track := r.find("mood/2/track")
		r.drag(rig.Along(track, 0.5), rig.Along(track, 0.65), rig.Along(track, 0.8), rig.Along(track, 0.97))
		r.until("her anger", func(r report) bool { return r.Mood[2] > 0.9 })
		watch(2)
		r.click("enlarge/Memory")
		watch(2)
	})
	r.pause()
}

// market cuts the long walks, in which the camera moves, since each such frame costs as much as a whole picture.
func (r *reel) market() {
	r.awaitVictim()
	r.drag(image.Pt(560, 560))
	r.settle()
	r.standStill()
	r.moveTo(image.Pt(860, 300))
	r.shoot(func() {
		for range 5 {
			r.pressAll("e")
			r.standStill()
			watch(1.2)
		}
	})
	thief := likeliestThief(r.investigate())
	r.talkTo(thief, "question")
	r.press("1", func(r report) bool { return r.Speed == 1 })
	r.pause()
	side := slices.IndexFunc(r.last.Notebook.Deeds[0].Sides, func(side view.Side) bool { return side.Blamed.Name == thief })
	r.shoot(func() {
		watch(1.5)
		r.click(fmt.Sprint("notebook/0/", side))
		watch(1)
		r.click("menu/Arrest")
		watch(1)
		r.click("prompt/yes")
		r.find("verdict")
		watch(2.5)
		for range 3 {
			r.click("verdict/next")
			watch(2)
		}
	})
}
