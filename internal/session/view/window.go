package view

import (
	"errors"
	"image"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
)

// Window says what the window shows.
type Window struct {
	Session Session
	// Scenario is the current tab's Name, or "" for a user's folder.
	Scenario string
	Tabs     []Tab
	// Open starts the scenario of a tab.
	Open func(name string) (Session, error)
	// Load opens a save, and Saves is the folder that the window lists them from and writes them to.
	// Without them it offers no saves.
	Load  func(file string) (Session, error)
	Saves string
	// Save, if set, is the file that the first run is saved to when it is left, or when the window closes.
	Save string
	// Tell, if set, is given sentences that must outlast the window, such as where a run has been saved.
	Tell func(string)
	// Edit opens a line of one of the scenario's files for the user to change. It does not wait.
	Edit func(at problem.Pos) error
	// Unsaved, if set, is told whenever it changes whether leaving would lose work.
	Unsaved func(bool)
	// Paused holds the run until the user resumes it.
	Paused bool
	// Director starts with the Director on.
	Director bool
	// Select names who or what is selected at first.
	Select string
	// Screenshot is a PNG file to write one frame to, in place of playing.
	Screenshot string
	// Quit, once closed, closes the window without a question. A changed run is then saved in Saves.
	Quit <-chan struct{}
	// Width and Height are chosen to suit the monitor when they are 0.
	Width, Height int
	// Report, if set, is given a WindowReport as JSON several times a second.
	Report func(json []byte) error
}

// Wait is long work that the user is waiting for.
type Wait struct {
	Label string
	// For is how long it has taken so far, and Replaying the moment that its replay has reached, or zero.
	For, Replaying time.Duration
}

// RailWidth is the strip at the right of the world where the window's buttons stand, in interface pixels.
const RailWidth = 74

// Tab is a scenario that the top bar offers.
type Tab struct{ Name, Title string }

// ErrNoDisplay says that there is nowhere to open a window.
var ErrNoDisplay = errors.New("there is no display")

// Pointer is the mouse during one frame. A press and its release never share a frame.
type Pointer struct {
	At                      image.Point // in device pixels
	Down, Pressed, Released bool
	// RightPressed is the first frame of a press of the right button.
	RightPressed bool
	Wheel        float64
}
