package model

import (
	"cmp"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/command"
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
	People Tab = "People"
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
	PeopleCanvas Canvas = "people"
)

// Requests are for the game loop to carry out and clear.
type Requests struct {
	Step, Fit, Follow bool
	// Leave asks the user first if work would be lost. LeaveAnyway is their confirmation, and goes on to State.Leaving.
	Leave       Destination
	LeaveAnyway bool
	Reveal      view.ID
	// Accompany makes the camera follow, near enough to play.
	Accompany bool
	// Block, when set, is one to fit to the window.
	Block *int
	// Save writes a new save, and ListSaves opens or closes their list.
	Save, ListSaves bool
	// Retune changes the rules' numbers. That reloads and renumbers everything, so it cannot be done while a panel
	// is being drawn.
	Retune func(view.Editor) error
	// Edit, when set, is a line to open in the user's editor.
	Edit *problem.Pos
}

// State is the window's state.
type State struct {
	Session   view.Session
	Scenarios []view.Tab
	Scenario  string
	// Patience is how long a seek or an explanation is waited for. The rest of it comes in later frames. Zero waits for all.
	Patience time.Duration

	// These are read from the session.
	Setting *view.Setting
	Scene   view.Scene
	Status  view.Status
	Subject view.Subject
	Memory  view.Memory
	// Event is the chosen event as it is, or as it ended when it is not EventLive.
	Event     view.Event
	EventLive bool
	// Groups are those running in the block in view.
	Groups []view.RunningGroup
	Rumour Rumour
	Bonds  Bonds
	// Lessons are those on show, the selected agent's first.
	Lessons []view.Lesson

	Playing    Playing
	Past       Past
	Saves      Saves
	Explaining Explaining
	Stories    Stories
	Director   Director
	Menu       Menu
	Hands      Hands
	Hints      Hints
	// Changed is set if the user has changed the run since it was opened or saved.
	Changed bool
	// Leaving is where the user has asked to go from a Changed run.
	Leaving Destination
	// Typing is set while a text field has the keyboard, which turns the shortcuts off.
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
	// CardFolded shrinks the scenario's card to one line.
	CardFolded bool
	// EverSelected is set once an agent has been selected, and hides the hint to click someone.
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
	pending      pendingEvent
}

// Open resets the state for a new session. It keeps the user's preferences, such as the tab.
func (s *State) Open(session view.Session, scenario string) {
	s.restoreOverlay()
	*s = State{
		Session: session, Scenario: scenario, Scenarios: s.Scenarios, Patience: s.Patience,
		Tab: cmp.Or(s.Tab, Mind), MemoryOverlay: s.MemoryOverlay, version: session.Setting().Version,
		Past: Past{HideGhosts: s.Past.HideGhosts}, Saves: Saves{Offered: s.Saves.Offered, Folder: s.Saves.Folder},
	}
	s.Read()
	// A crowd's journal goes by too fast to read.
	s.Stories.Shown = s.HasStories() && s.Crowded()
	s.beginPlaying()
}

// Read copies from the session what is needed on every frame.
func (s *State) Read() {
	s.Setting = s.Session.Setting()
	reloaded := s.Setting.Version != s.version
	if reloaded && !s.Past.travelled {
		// Show a toast too, since the top bar would not change when the same file is saved twice.
		s.ShowMessage(s.Session.Status().Message)
	}
	s.version = s.Setting.Version
	s.Past.travelled = false
	jumped := s.readPast()
	if reloaded || jumped {
		s.Selected = 0
		s.Focus = 0
		s.Hands.LetGo()
		if s.selectedName != "" {
			s.Selected = s.Session.Find(s.selectedName)
		}
	}
	s.Session.Scene(view.Sight{}, &s.Scene)
	if !s.HasHands() {
		s.Hands = Hands{}
	}
	if !s.HasBonds() {
		s.closePeople()
	}
	s.readStatus()
	s.readPlay()
	s.readSelected()
}

// readStatus reads how the files stand. It opens the list of problems when there are new errors, and closes it
// when a refused save has been fixed.
func (s *State) readStatus() {
	status := s.Session.Status()
	if status.Serial != s.Status.Serial || s.Status.Message != status.Message {
		fresh := status.Broken || status.Problems.Failed() && !s.Status.Problems.Failed()
		s.ShowProblems = fresh || s.ShowProblems && !s.Status.Broken
	}
	s.Status = status
	s.ShowProblems = s.ShowProblems && len(status.Problems) > 0
}

// Do sends a command, and shows why when it is refused.
func (s *State) Do(command command.Command) (done bool) {
	if err := s.Session.Do(command); err != nil {
		s.ShowError(err)
		return false
	}
	s.Changed = true
	if verdict := s.Playing.Verdict; verdict != nil {
		verdict.untouched = false
	}
	return true
}

// Escape closes whatever is uppermost.
func (s *State) Escape() {
	switch {
	case s.Asking():
		s.Stay()
	case s.MenuOpen():
		s.CloseMenu()
	case s.Help:
		s.Help = false
	case s.Saves.Open || s.Past.Picking:
		s.Saves.Open, s.Past.Picking = false, false
	case s.Enlarged != NoCanvas:
		s.Enlarged = NoCanvas
	case s.Hands.Busy():
		s.Hands.LetGo()
	case s.Hands.Tool != SelectTool:
		s.Take(SelectTool)
	case s.ShowProblems:
		s.ShowProblems = false
	case s.VerdictShown():
		s.CloseVerdict()
	case s.Remembered != "":
		s.Remembered = ""
	default:
		s.Select(0)
	}
}

// Crowded reports whether there are too many people to follow each one.
func (s *State) Crowded() bool { return s.People() > 30 }
