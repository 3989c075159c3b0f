package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// fakeExplainer is a fakeSession whose explanation has a number in it, and two steps with follow-up questions.
type fakeExplainer struct {
	*fakeSession
	figure      int
	asked       map[view.Question]int
	breakpoints []view.Breakpoint
}

var (
	aboutNow  = view.Question{Topic: view.WhyOpinion, Agent: "Ben", About: "now"}
	aboutThen = view.Question{Topic: view.WhyOpinion, Agent: "Ben", About: "then", At: time.Second}
	aboutAda  = view.Question{Agent: "Ada"}
)

func (o *fakeExplainer) Breakpoints() []view.Breakpoint { return o.breakpoints }
func (o *fakeExplainer) ClearBreakpoint(i int)          { o.breakpoints = slices.Delete(o.breakpoints, i, i+1) }

func (o *fakeExplainer) SetBreakpoint(b view.Breakpoint) error {
	o.breakpoints = append(o.breakpoints, b)
	return nil
}

func (o *fakeExplainer) Why(q view.Question) (view.Explanation, error) {
	o.asked[q]++
	steps := []view.Step{{Text: fmt.Sprint("now ", o.figure), More: &aboutNow}, {Text: "then", More: &aboutThen}}
	switch q {
	case aboutNow:
		steps = []view.Step{{Text: "because"}}
	case aboutThen:
		return view.Explanation{}, errors.New("lost")
	}
	return view.Explanation{Sections: []view.Step{{Text: "Title", Steps: steps}}}, nil
}

func openExplainer() (*State, *fakeExplainer) {
	s, o := &State{}, &fakeExplainer{fakeSession: &fakeSession{names: []string{"Ada", "Ben"}}, asked: map[view.Question]int{}}
	s.Open(o, "")
	s.Select(1)
	s.ReadWhy(0, false)
	return s, o
}

// watch lets real and simulated time pass, and returns the outline at the end as text.
func watch(s *State, span time.Duration, reading bool) string {
	const pass = 50 * time.Millisecond
	var rows []string
	for range span / pass {
		s.Scene.Now += view.Tick
		s.ReadWhy(pass, reading)
		rows = nil
		for _, row := range s.Outline() {
			rows = append(rows, strings.Repeat(">", row.Depth)+row.Text)
		}
	}
	return strings.Join(rows, " ")
}

func TestWhatIsUnfoldedIsAskedOnceAndStaysOpen(t *testing.T) {
	s, o := openExplainer()
	expect := func(outline string, now, then int) {
		t.Helper()
		got := watch(s, 3*time.Second, false)
		if got != outline || o.asked[aboutNow] != now || o.asked[aboutThen] != then {
			t.Errorf("got %q after asking %v; want %q, %d about now and %d about then", got, o.asked, outline, now, then)
		}
	}
	expect("Title >now 0 >then", 0, 0)
	for _, row := range s.Outline()[1:] {
		s.Fold(row)
	}
	expect("Title >now 0 >>because >then >>lost", 1, 1)
	o.figure = 12
	expect("Title >now 12 >>because >then >>lost", 2, 1)
	s.Past.Jumps++
	expect("Title >now 12 >>because >then >>lost", 3, 2)
	s.Fold(s.Outline()[0])
	s.Past.Jumps++
	expect("Title", 3, 2)
}

func TestRunningTimeIsAskedAboutSeldomAndNotWhileReading(t *testing.T) {
	s, o := openExplainer()
	watch(s, 3*time.Second, false)
	if o.asked[aboutAda] < 6 || o.asked[aboutAda] > 12 {
		t.Errorf("asked %d times in 3 s", o.asked[aboutAda])
	}
	o.figure = 1
	got := watch(s, time.Second, true)
	if got != "Title >now 0 >then" || !s.Explaining.Held {
		t.Errorf("while reading: got %q, held: %v", got, s.Explaining.Held)
	}
	s.Paused = true
	for o.figure = 1; o.figure < 3; o.figure++ {
		got = watch(s, view.Tick, true)
		if !strings.Contains(got, fmt.Sprint(o.figure)) || s.Explaining.Held {
			t.Errorf("after a single step: got %q, held: %v", got, s.Explaining.Held)
		}
	}
}

func TestAQuestionLastsWhileItsSubjectIsChosen(t *testing.T) {
	s, _ := openExplainer()
	expect := func(want view.Topic) {
		t.Helper()
		if got := s.Question(); got.Topic != want || got.Agent != s.Subject.Name {
			t.Errorf("on tab %s with %s the question is %+v, want topic %d", s.Tab, s.Subject.Name, got, want)
		}
	}
	s.AskWhyNot("Rest")
	expect(view.WhyNot)
	s.Tab = Mind
	expect(view.WhyThis)
	s.Tab = Why
	s.Select(2)
	expect(view.WhyThis)
	s.Remembered = "Ada"
	s.AskOrigin()
	expect(view.WhyOpinion)
	s.Remembered = ""
	s.ReadRumour()
	expect(view.WhyThis)
}

func TestTopChancesKeepTheChosenTheAskedAndTheDropped(t *testing.T) {
	chances := []view.Chance{{Rule: "a"}, {Rule: "b"}, {Rule: "c", Dropped: "no"}, {Rule: "d"}, {Rule: "e", Chosen: true}}
	for limit, want := range map[int]string{2: "de", 3: "cde", 4: "acde", 9: "abcde"} {
		got := ""
		for _, chance := range TopChances(chances, limit, "d") {
			got += chance.Rule
		}
		if got != want {
			t.Errorf("the top %d are %q, want %q", limit, got, want)
		}
	}
}

func TestTheDroppedLeaveTheirShareToTheRest(t *testing.T) {
	chances := []view.Chance{{Share: 0.5, Dropped: "no"}, {Share: 0.375}, {Share: 0.125}}
	for i, want := range []float64{0.5, 0.75, 0.25} {
		if got := LastShare(chances[i], chances); got != want {
			t.Errorf("rule %d ends with %v, want %v", i, got, want)
		}
	}
}

func TestALinkToWhatIsGoneSaysSo(t *testing.T) {
	s, _ := openExplainer()
	s.ShowAgent(view.Step{Agent: "Cleo"})
	if s.Subject.Name != "Ada" || !strings.Contains(s.Toast.Text, "no longer") {
		t.Errorf("%s is selected, and the toast is %q", s.Subject.Name, s.Toast.Text)
	}
	s.ShowMemory(view.Step{Agent: "Ben", Memory: "forgotten"})
	if s.Subject.Name != "Ben" || s.Remembered != "" || !strings.Contains(s.Toast.Text, "not remember") {
		t.Errorf("%s is selected with %q, and the toast is %q", s.Subject.Name, s.Remembered, s.Toast.Text)
	}
}

func TestTogglingClearsOnlyWhatWouldStopTheSelectedAgent(t *testing.T) {
	s, o := openExplainer()
	expect := func(agents ...string) {
		t.Helper()
		s.BreakScope().Toggle(view.OnRule, "Rest")
		if !slices.EqualFunc(o.breakpoints, agents, func(b view.Breakpoint, agent string) bool { return b.Agent == agent }) {
			t.Errorf("the breakpoints are %+v, want them for %q", o.breakpoints, agents)
		}
	}
	expect("Ada")
	s.Select(2)
	s.Explaining.BreakForAnyone = true
	expect("Ada", "")
	expect("Ada")
	expect("Ada", "")
	s.Select(1)
	expect()
}

func TestAHitPausesAndShowsWhoReachedIt(t *testing.T) {
	s, _ := openExplainer()
	s.StopAt(view.Hit{Agent: "Ben", Text: "Ben rests."})
	if !s.Paused || s.Subject.Name != "Ben" || s.Requests.Reveal != s.Selected || s.Toast.Text != "Breakpoint: Ben rests." {
		t.Errorf("paused: %v, on %s, revealing %d, saying %q", s.Paused, s.Subject.Name, s.Requests.Reveal, s.Toast.Text)
	}
	s.StopAt(view.Hit{Text: "It is noon."})
	if s.Subject.Name != "Ben" {
		t.Errorf("a hit by nobody selected %q", s.Subject.Name)
	}
}
