package model

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// fakeHistory is a fakeSession that has played for a minute, and records each Seek.
type fakeHistory struct {
	fakeSession
	timeline view.Timeline
	now      time.Duration
	sought   []time.Duration
	onSeek   func() error
}

func (r *fakeHistory) Now() time.Duration           { return r.now }
func (r *fakeHistory) Timeline(into *view.Timeline) { *into = r.timeline }

func (r *fakeHistory) Scene(sight view.Sight, into *view.Scene) {
	r.fakeSession.Scene(sight, into)
	into.Now = r.now
}

func (r *fakeHistory) Seek(at time.Duration) error {
	r.now, r.sought = at, append(r.sought, at)
	r.timeline.Jumps++
	return r.onSeek()
}

func openHistory(names ...string) (*State, *fakeHistory) {
	state := &State{}
	session := &fakeHistory{fakeSession: fakeSession{names: names}, now: time.Minute, onSeek: func() error { return nil }}
	session.timeline = view.Timeline{End: time.Minute, Compared: view.NoBranch}
	state.Open(session, "")
	return state, session
}

func TestAFrameSeeksOnceToAWholeTickThatWasPlayed(t *testing.T) {
	s, session := openHistory()
	for _, frame := range []func(){
		func() { s.GoTo(time.Hour) },
		func() { s.GoTo(5 * time.Second); s.GoTo(20*time.Second + time.Millisecond) },
		func() { s.StepBack(); s.StepBack() },
		func() {},
		func() { s.Skip(-time.Hour) },
		s.StepBack,
		s.GoToEnd,
	} {
		frame()
		s.Travel()
	}
	if want := []time.Duration{20 * time.Second, 20*time.Second - 2*view.Tick, 0, time.Minute}; !slices.Equal(session.sought, want) || !s.Paused {
		t.Errorf("sought %v, want %v; paused: %v", session.sought, want, s.Paused)
	}
}

func TestGoingBackPastAnEditKeepsTheSelectionAndAnnouncesNoReload(t *testing.T) {
	s, session := openHistory("Ada", "Ben")
	s.Select(2)
	session.onSeek = func() error {
		session.names, session.setting.Version, session.status.Message = []string{"Ben"}, 1, "reloaded"
		return nil
	}
	s.GoTo(0)
	s.Travel()
	if s.Selected != 1 || s.Subject.Name != "Ben" || s.Toast.Left > 0 {
		t.Errorf("selected %d, %q, with the toast %+v", s.Selected, s.Subject.Name, s.Toast)
	}
}

func TestAVisitSelectsOnArrivalAndDropsAnEventOfTheFuture(t *testing.T) {
	s, session := openHistory("Ada", "Ben")
	session.events = []view.Marker{{ID: -1, Name: "later"}}
	s.Read()
	s.ReadEvent()
	session.events = nil
	s.Visit(time.Second, "Ben")
	s.Travel()
	if s.Subject.Name != "Ben" || s.Event.Name != "" || !s.InPast() {
		t.Errorf("selected %q and the event %q at %v", s.Subject.Name, s.Event.Name, s.Moment())
	}
}

func TestTroubleWithHistoryIsToldOnce(t *testing.T) {
	s, session := openHistory()
	session.onSeek = func() error { return errors.New("lost") }
	s.StepBack()
	s.Travel()
	if s.Toast.Text != "lost" || !s.Toast.Error {
		t.Errorf("after a failed seek the toast is %+v", s.Toast)
	}
	session.timeline.Off, session.timeline.Notice, session.timeline.Notices = true, "full", 1
	s.Read()
	if s.Toast.Text != "full" {
		t.Errorf("after a notice the toast is %+v", s.Toast)
	}
	s.Toast = Toast{}
	s.Read()
	if s.Toast.Left > 0 {
		t.Errorf("the notice came again: %+v", s.Toast)
	}
	s.StepBack()
	travelled := s.Travel()
	if travelled || s.Toast.Left <= 0 {
		t.Errorf("with history off it sought %v, and said %+v", session.sought, s.Toast)
	}
}

func TestHistoryThatWasSwitchedOffIsNotSaidToBeTooLarge(t *testing.T) {
	var p Past
	if why := p.WhyOff(); strings.Contains(why, "fit") || !strings.Contains(why, "--history 0") {
		t.Error(why)
	}
	p.Budget = 1 << 20
	if why := p.WhyOff(); !strings.Contains(why, "does not fit") {
		t.Error(why)
	}
}
