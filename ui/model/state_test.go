package model

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/session/view"
)

// fakeSession is a session of agents whose IDs are their places in a list.
type fakeSession struct {
	view.Session
	names   []string
	setting view.Setting
	status  view.Status
	events  []view.Marker
	// followed is the event that was last described.
	followed view.Event
}

func (t *fakeSession) Setting() *view.Setting       { return &t.setting }
func (t *fakeSession) Status() view.Status          { return t.status }
func (t *fakeSession) Find(name string) view.ID     { return view.ID(slices.Index(t.names, name) + 1) }
func (t *fakeSession) Memory(view.ID, *view.Memory) {}
func (t *fakeSession) Do(command.Command) error     { return errors.New("not now") }

func (t *fakeSession) Timeline(*view.Timeline) {}
func (t *fakeSession) Play() view.Play         { return view.Play{} }

func (t *fakeSession) Scene(_ view.Sight, into *view.Scene) {
	*into = view.Scene{Events: t.events}
	for _, name := range t.names {
		into.Actors = append(into.Actors, view.Actor{ID: t.Find(name), Name: name})
	}
}

func (t *fakeSession) Subject(id view.ID, into *view.Subject) bool {
	*into = view.Subject{ID: id, Kind: view.KindAgent, Name: t.names[id-1]}
	return true
}

func (t *fakeSession) Event(id view.ID, into *view.Event) bool {
	t.followed.Ended = true
	for _, marker := range t.events {
		if marker.ID == id {
			t.followed = view.Event{ID: id, Name: marker.Name}
		}
	}
	*into = t.followed
	return into.ID == id
}

func open(names ...string) (*State, *fakeSession) {
	state, session := &State{}, &fakeSession{names: names}
	state.Open(session, "")
	return state, session
}

func TestSelectionIsKeptByNameAcrossReloads(t *testing.T) {
	s, session := open("Ada", "Ben")
	s.Select(2)
	session.names, session.setting.Version = []string{"Ben", "Cleo"}, 1
	s.Read()
	if s.Selected != 1 || s.Subject.Name != "Ben" {
		t.Errorf("selected %d, %q, want Ben at his new ID", s.Selected, s.Subject.Name)
	}
	session.names, session.setting.Version, s.Enlarged = []string{"Cleo"}, 2, MemoryCanvas
	s.Read()
	if s.Selected != 0 || s.Enlarged != NoCanvas {
		t.Errorf("Ben is gone, but %d is selected and canvas %q is open", s.Selected, s.Enlarged)
	}
}

func TestSelectNextGoesRoundBothWays(t *testing.T) {
	s, _ := open("Ada", "Ben", "Cleo")
	var visited []string
	for _, step := range []int{-1, 1, 1, -1, -1} {
		s.SelectNext(step)
		visited = append(visited, s.Subject.Name)
	}
	if want := []string{"Cleo", "Ada", "Ben", "Ada", "Cleo"}; !slices.Equal(visited, want) {
		t.Errorf("visited %v, want %v", visited, want)
	}
}

func TestProblemsOpenOnEachBrokenSaveAndCloseOnAGoodOne(t *testing.T) {
	s, session := open()
	expect := func(status view.Status, want bool) {
		t.Helper()
		session.status = status
		s.Read()
		if s.ShowProblems != want {
			t.Errorf("with %+v the list shows: %v", status, s.ShowProblems)
		}
	}
	mistake := problem.List{{Message: "wrong"}}
	expect(view.Status{Serial: 1, Broken: true, Problems: mistake}, true)
	s.Escape()
	expect(session.status, false)
	expect(view.Status{Serial: 2, Broken: true, Problems: mistake}, true)
	expect(view.Status{Serial: 3, Problems: problem.List{{Warning: true}}}, false)
}

func TestAnEndedEventStaysInViewUntilAnotherStarts(t *testing.T) {
	s, session := open()
	expect := func(name string, live bool, events ...view.Marker) {
		t.Helper()
		session.events = events
		s.Read()
		s.ReadEvent()
		if s.Event.Name != name || s.EventLive != live {
			t.Errorf("got %q, live: %v; want %q, %v", s.Event.Name, s.EventLive, name, live)
		}
	}
	mild, urgent := view.Marker{ID: -1, Name: "mild", Level: 1}, view.Marker{ID: -2, Name: "urgent", Level: 3}
	expect("urgent", true, mild, urgent)
	expect("urgent", false)
	if !s.Event.Ended {
		t.Error("it is shown as it was last seen, and not as it ended")
	}
	expect("mild", true, mild)
	session.followed = view.Event{} // as after a reload that drops it
	expect("", false)
}

func TestTriggersAimAtTheSelection(t *testing.T) {
	s, _ := open("Ada", "Ben")
	several := view.EventKind{Name: "E", Places: []view.Place{{Name: "a"}, {Name: "b", Owner: "Ben"}}}
	for _, c := range []struct {
		selected view.ID
		kind     view.EventKind
		want     command.Trigger
	}{
		{0, several, command.Trigger{Event: "E"}},
		{1, several, command.Trigger{Event: "E"}},
		{2, several, command.Trigger{Event: "E", At: "b"}},
		{1, view.EventKind{Name: "E"}, command.Trigger{Event: "E", At: "Ada", By: "Ada"}},
	} {
		s.Select(c.selected)
		if got, _ := s.TriggerFor(c.kind); !reflect.DeepEqual(got, c.want) {
			t.Errorf("with %d selected: got %+v, want %+v", c.selected, got, c.want)
		}
	}
}

func TestARefusedCommandBecomesAToast(t *testing.T) {
	s, _ := open()
	done := s.Do(command.End{})
	if done || s.Toast.Text != "not now" || !s.Toast.Error || s.Toast.Left <= 0 {
		t.Errorf("the toast is %+v", s.Toast)
	}
}

func TestAChangedRunIsNeverLeftWithoutAnAnswer(t *testing.T) {
	var s State
	s.Open(&fakeSession{}, "")
	everywhere := []Destination{{Scenario: "here"}, {Save: "there"}, {Restart: true}, {Quit: true}}
	s.Do(command.SetMood{})
	allowed := s.RequestLeave(everywhere[0])
	if !allowed {
		t.Error("a refused command counts as a change")
	}
	s.Changed = true
	for _, to := range everywhere {
		for range 2 {
			allowed = s.RequestLeave(to)
			if allowed || s.Leaving != to {
				t.Errorf("it was left for %+v without an answer", to)
			}
		}
	}
	s.Escape()
	if s.Asking() {
		t.Error("Esc does not drop the question")
	}
	s.Saves.Target = "day.limbic"
	allowed = s.RequestLeave(Destination{Quit: true})
	if !allowed {
		t.Error("it asks about a run that will be saved")
	}
	s.Status.Unsaved = 1
	mayQuit := s.RequestLeave(Destination{Quit: true})
	mayRestart := s.RequestLeave(Destination{Restart: true})
	if mayQuit || !mayRestart {
		t.Error("tuned numbers are lost by closing, and only a restart keeps them")
	}
}
