// Package game is Limbic's window: the loop that steps a session, and the
// input that steers the camera.
package game

import (
	"errors"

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
	// Select names who or what is selected at first.
	Select string
	// Screenshot is a PNG file to write one frame to, in place of playing.
	Screenshot string
	// Width and Height are chosen to suit the monitor when they are 0.
	Width, Height int
}

// Tab is a scenario that the top bar offers.
type Tab struct{ Name, Title string }

// ErrNoDisplay says that there is nowhere to open a window.
var ErrNoDisplay = errors.New("there is no display")

// Run shows the window until it is closed. It closes the sessions that it leaves.
func Run(o Options) error {
	defer o.Session.Close()
	if ebiten.Monitor() == nil {
		return ErrNoDisplay
	}
	return errors.New("the window is not built yet")
}
