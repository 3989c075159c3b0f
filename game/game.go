// Package game is Limbic's window: the loop that steps a session, and the
// input that steers the camera.
package game

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/view"
)

// Options say what the window shows.
type Options struct {
	Session view.Session
	// Scenario is the current tab's Name, or "" for a user's folder.
	Scenario string
	Tabs     []Tab
	// Open starts the scenario of a tab.
	Open func(name string) (view.Session, error)
	// Load opens a save, and Saves is the folder that the window lists them from and writes them to.
	Load  func(file string) (view.Session, error)
	Saves string
	// Select names who or what is selected at first.
	Select string
	// Screenshot is a PNG file to write one frame to, in place of playing.
	Screenshot string
	// Quit, once closed, closes the window.
	Quit <-chan struct{}
	// Width and Height are chosen to suit the monitor when they are 0.
	Width, Height int
}

// Tab is a scenario that the top bar offers.
type Tab struct{ Name, Title string }

// ErrNoDisplay says that there is nowhere to open a window.
var ErrNoDisplay = errors.New("there is no display")

// Run shows the window until it is closed. It closes the sessions that it leaves.
func Run(o Options) error {
	w, err := newWindow(o)
	if err != nil {
		o.Session.Close()
		return err
	}
	defer func() { w.state.Session.Close() }()

	monitor := ebiten.Monitor()
	if monitor == nil {
		return fmt.Errorf("cannot open a window: %w", ErrNoDisplay)
	}
	size := windowSize(image.Pt(o.Width, o.Height), image.Pt(monitor.Size()))
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowTitle(w.title())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if o.Screenshot != "" {
		return ebiten.RunGame(&screenshot{window: w, path: o.Screenshot, size: size})
	}
	return ebiten.RunGame(w)
}

// windowSize fills in what was not asked for with most of the monitor.
func windowSize(asked, monitor image.Point) image.Point {
	suit := func(asked, monitor, least, most int) int {
		switch {
		case asked > 0:
			return asked
		case monitor <= 0:
			return least
		}
		return min(max(monitor*9/10, least), most, monitor)
	}
	return image.Pt(suit(asked.X, monitor.X, 1280, 1920), suit(asked.Y, monitor.Y, 720, 1080))
}
