// Package model is what the panels and the game loop share: the session, what
// was last read from it, and what the user has chosen.
package model

import (
	"cmp"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// Tab names a tab of the inspector. The inspector's table of pages decides which tabs there are.
type Tab string

// The built-in tabs.
const (
	Mind   Tab = "Mind"
	Why    Tab = "Why"
	Memory Tab = "Memory"
	Tree   Tab = "Tree"
	Events Tab = "Events"
	Debug  Tab = "Debug"
)

// Canvas names a drawing that can be enlarged over the world.
type Canvas string

// The built-in canvases.
const (
	NoCanvas     Canvas = ""
	MemoryCanvas Canvas = "memory"
	TreeCanvas   Canvas = "tree"
	GroupCanvas  Canvas = "group"
	WhyCanvas    Canvas = "why"
)

// Speeds are simulated seconds per real second. Zero is as fast as possible.
var Speeds = [...]float64{1, 4, 16, 0}

// Requests are for the game loop to carry out and clear.
type Requests struct {
	Step, Fit, Follow bool
	// Leave asks first if work would be lost, and LeaveAnyway is the answer that goes on to State.Leaving.
	Leave       Destination
	LeaveAnyway bool
	Reveal      view.ID
	// Block, when set, is one to fit to the window.
	Block *int
	// Save writes a new save, and ListSaves opens or closes their list.
	Save, ListSaves bool
	// Retune reloads, which renumbers everything, so it waits until no panel is half drawn.
	Retune func(view.Session) error
}

// State is the window's state.
type State struct {
	Session   view.Session
	Scenarios []view.Tab
	Scenario  string

	// These are read from the session.
	Setting *view.Setting
	Scene   view.Scene
	Status  view.Status
	Subject view.Subject
	Memory  view.Memory
	// Event is the chosen event as it is, or as it ended when it is not EventLive.
	Event     view.Event
	EventLive bool
	Rumour    Rumour
	// Lessons are those on show, the selected agent's first.
	Lessons []view.Lesson

	Past       Past
	Saves      Saves
	Explaining Explaining
	// Changed says that the user has meddled with the run since it was opened or saved.
	Changed bool
	// Leaving is where the user has asked to go from a Changed run.
	Leaving Destination
	// Typing says that a text field has the keyboard, which then steers nothing else.
	Typing bool

	Selected view.ID
	// InView is the block at the middle of the camera, and Afar says that people are only dots there.
	InView int
	Afar   bool
	// Remembered names the chosen memory, which outlasts the selection, and
	// Focus is the memory to single out in the world.
	Remembered string
	Focus      view.ID
	// Group indexes the group whose tree GroupCanvas shows.
	Group int

	Paused bool
	Speed  int // indexes Speeds
	// Rate is the speed that is really being reached.
	Rate float64

	Tab                            Tab
	Enlarged                       Canvas
	Help, MemoryOverlay, Following bool
	// CardFolded leaves one line of the scenario's card.
	CardFolded bool
	// EverSelected retires the hint to click someone.
	EverSelected bool
	// Watched is the real time for which this run has been on show.
	Watched time.Duration
	// ShowProblems opens the list of Status.Problems.
	ShowProblems bool
	Toast        Toast
	Requests     Requests

	selectedName string
	version      int
	allLessons   []view.Lesson
	spareEvent   view.Event
	awaited      awaited
}

// Toast is a passing message.
type Toast struct {
	Text  string
	Error bool
	Left  time.Duration
}

// Open starts over on a session. How the user likes to watch is kept.
func (s *State) Open(session view.Session, scenario string) {
	*s = State{
		Session: session, Scenario: scenario, Scenarios: s.Scenarios,
		Speed: s.Speed, Tab: cmp.Or(s.Tab, Mind), MemoryOverlay: s.MemoryOverlay, version: session.Setting().Version,
		Past: Past{HideGhosts: s.Past.HideGhosts}, Saves: Saves{Offered: s.Saves.Offered, Folder: s.Saves.Folder},
	}
	s.Read()
}

// Read copies from the session what is needed on every frame.
func (s *State) Read() {
	s.Setting = s.Session.Setting()
	reloaded := s.Setting.Version != s.version
	if reloaded && !s.Past.travelled {
		// The top bar alone would look the same after a second save.
		s.Say(s.Session.Status().Message)
	}
	s.version, s.Past.travelled = s.Setting.Version, false
	if jumped := s.readPast(); reloaded || jumped {
		s.Selected, s.Focus = 0, 0
		if s.selectedName != "" {
			s.Selected = s.Session.Find(s.selectedName)
		}
	}
	s.Session.Scene(view.Sight{}, &s.Scene)
	s.readStatus()
	s.readSelected()
}

func (s *State) readStatus() {
	status := s.Session.Status()
	if status.Serial != s.Status.Serial || s.Status.Message != status.Message {
		fresh := status.Broken || status.Problems.Failed() && !s.Status.Problems.Failed()
		s.ShowProblems = fresh || s.ShowProblems && !s.Status.Broken
	}
	s.Status = status
	s.ShowProblems = s.ShowProblems && len(status.Problems) > 0
}

func (s *State) readSelected() {
	if s.Selected == 0 || !s.Session.Subject(s.Selected, &s.Subject) {
		s.Selected, s.selectedName, s.Subject = 0, "", view.Subject{}
	}
	if s.Agent() != 0 {
		s.Session.Memory(s.Selected, &s.Memory)
		return
	}
	s.Memory = view.Memory{}
	if s.Enlarged != GroupCanvas {
		s.Enlarged = NoCanvas
	}
}

// Do sends a command, and shows why when it is refused.
func (s *State) Do(command view.Command) (done bool) {
	if err := s.Session.Do(command); err != nil {
		s.Complain(err)
		return false
	}
	s.Changed = true
	return true
}

// Say shows a toast.
func (s *State) Say(text string) { s.Toast = Toast{Text: text, Left: 3 * time.Second} }

// Complain shows an error as a toast.
func (s *State) Complain(err error) {
	s.Toast = Toast{Text: err.Error(), Error: true, Left: readingTime(err.Error())}
}

func readingTime(text string) time.Duration {
	return max(7*time.Second, time.Duration(len(text))*60*time.Millisecond)
}

// Escape closes whatever is uppermost.
func (s *State) Escape() {
	switch {
	case s.Asking():
		s.Stay()
	case s.Help:
		s.Help = false
	case s.Saves.Open || s.Past.Picking:
		s.Saves.Open, s.Past.Picking = false, false
	case s.Enlarged != NoCanvas:
		s.Enlarged = NoCanvas
	case s.ShowProblems:
		s.ShowProblems = false
	case s.Remembered != "":
		s.Remembered = ""
	default:
		s.Select(0)
	}
}

// Crowded reports whether there are too many people to follow each one.
func (s *State) Crowded() bool { return s.People() > 30 }

// SetSpeed runs at one of Speeds.
func (s *State) SetSpeed(index int) { s.Speed, s.Paused = index, false }

// Step pauses and asks for one tick.
func (s *State) Step() { s.Paused, s.Requests.Step = true, true }

// Pace is the simulated seconds wanted each real second, and 0 for as many as possible.
func (s *State) Pace() float64 { return Speeds[s.Speed] }
