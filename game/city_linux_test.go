package game

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// cityVariable makes the test binary time a city of so many agents and print
// the result, as Ebitengine runs only once in a process, and only on its main thread.
const cityVariable = "LIMBIC_TEST_CITY"

func TestMain(m *testing.M) {
	var err error
	switch agents, root := os.Getenv(cityVariable), os.Getenv(toolsVariable); {
	case agents != "":
		err = timeCity(agents)
	case root != "":
		err = timeTools(root)
	default:
		os.Exit(m.Run())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// BenchmarkCity gives the processor time that a frame of the whole city takes,
// at 1280x720 and 60 frames a second: reading the views, the panels and Draw.
// Ticks are left out, and so is the graphics driver, which has other threads.
// It gives a second figure for while the city is being dragged, when nothing drawn can be kept.
func BenchmarkCity(b *testing.B) {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		b.Skip("it needs a display")
	}
	for _, agents := range []int{2000, 10000} {
		b.Run(strconv.Itoa(agents), func(b *testing.B) {
			var resting, dragged float64
			for range b.N {
				command := exec.CommandContext(b.Context(), os.Args[0])
				command.Env, command.Stderr = append(os.Environ(), fmt.Sprint(cityVariable, "=", agents)), os.Stderr
				output, err := command.Output()
				var each [2]float64
				if err == nil {
					_, err = fmt.Sscan(string(output), &each[0], &each[1])
				}
				if err != nil {
					b.Fatal(err)
				}
				resting, dragged = resting+each[0], dragged+each[1]
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(resting/float64(b.N), "ms/frame")
			b.ReportMetric(dragged/float64(b.N), "ms/dragged-frame")
		})
	}
}

// timedWindow plays a window at normal speed, as if each frame came on time.
type timedWindow struct {
	*window
	frames int
	// spent is with the camera at rest, and then dragged.
	spent [2]time.Duration
}

const warmFrames, timedFrames = 20, 60

func timeCity(agents string) error {
	at := 10 * time.Second
	session, err := session.Open(session.Options{Scenario: "city", Seed: 1, Settings: []string{"repeat.agents=" + agents}, At: &at, Budget: history.DefaultBudget})
	if err != nil {
		return err
	}
	defer session.Close()
	w, err := newWindow(view.Window{Session: session})
	if err != nil {
		return err
	}
	timed := &timedWindow{window: w}
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(timed); err != nil {
		return err
	}
	_, err = fmt.Println(timed.spent[0].Seconds()*1000/timedFrames, timed.spent[1].Seconds()*1000/timedFrames)
	return err
}

func (w *timedWindow) Update() error {
	if w.frames == warmFrames+2*timedFrames {
		return ebiten.Termination
	}
	if w.frames%3 == 0 {
		w.step()
	}
	if w.frames >= warmFrames+timedFrames {
		w.world.Pan(float64(1-w.frames%2*2), 0)
	}
	w.pointer = view.Pointer{At: image.Pt(400, 250)}
	w.time(func() { w.respond(time.Second / 60) })
	return nil
}

func (w *timedWindow) Draw(screen *ebiten.Image) {
	w.time(func() { w.window.Draw(screen) })
	w.frames++
}

func (w *timedWindow) time(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	before := threadTime()
	work()
	if w.frames >= warmFrames {
		w.spent[(w.frames-warmFrames)/timedFrames] += threadTime() - before
	}
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // every Linux has that clock
	return time.Duration(now.Nano())
}
