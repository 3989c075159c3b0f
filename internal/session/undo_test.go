package session_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

func TestUndoGivesTheRunThatWouldHaveBeen(t *testing.T) {
	kitchen := kitchenOf(office(t))
	for _, act := range [][]command.Command{
		{command.Move{What: "Ada", X: kitchen.X, Y: kitchen.Y}},
		{command.Remove{What: "Ben"}},
		{command.Whisper{Agent: "Ada", Rule: "Argue", Fields: map[string]string{"actor": "Ben"}}},
		{command.SetMood{Agent: "Ada", Value: 0.8}, command.SetMood{Agent: "Ada", Value: 0.9}},
	} {
		for _, later := range []time.Duration{0, 10 * time.Minute} {
			s, plain := office(t), office(t)
			for _, own := range []*session.Session{s, plain} {
				own.Run(time.Minute)
				mustNot(t, own.Do(command.SetMood{Agent: "Gus", Value: 1}))
			}
			for _, c := range act {
				mustNot(t, s.Do(c))
			}
			s.Run(later)
			plain.Run(later)
			_, err := s.Undo()
			mustNot(t, err)
			var timeline, want view.Timeline
			s.Timeline(&timeline)
			plain.Timeline(&want)
			if s.Hash() != plain.Hash() || len(timeline.Branches) != 1 || !slices.Equal(timeline.Marks, want.Marks) {
				t.Errorf("%+v, undone %v later, leaves another run, or the timeline %+v", act, later, timeline)
			}
			mustNot(t, s.Seek(30*time.Second))
			if _, err := s.Undo(); !errors.Is(err, history.ErrNothingToUndo) {
				t.Errorf("before any act, Undo gives %v", err)
			}
		}
	}
}

func office(t *testing.T) *session.Session {
	t.Helper()
	s, err := session.Open(session.Options{Scenario: "office", Seed: 1, Budget: history.DefaultBudget})
	mustNot(t, err)
	t.Cleanup(s.Close)
	return s
}

func kitchenOf(s *session.Session) image.Point { return s.World.Entities[s.World.Find("Kitchen")].Tile }

func mustNot(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestABranchListsTheCommandsThatItInheritsAndCanDropThem(t *testing.T) {
	s := office(t)
	for _, who := range []string{"Ada", "Ben"} {
		s.Run(time.Minute)
		mustNot(t, s.Do(command.Remove{What: who}))
	}
	s.Run(time.Minute)
	mustNot(t, s.Seek(30*time.Second))
	mustNot(t, s.Branch())
	if later := s.Later(); len(later) != 2 || later[0].Text != "You removed Ada" || later[1].At != 2*time.Minute {
		t.Fatalf("to come: %+v", later)
	}
	mustNot(t, s.Drop(0))
	s.Run(3 * time.Minute)
	if s.Find("Ada") == 0 || s.Find("Ben") != 0 {
		t.Error("the branch has the wrong people")
	}
	mustNot(t, s.Switch(0))
	if s.Find("Ada") != 0 {
		t.Error("the original has changed")
	}
}

func TestAPlayedRunRewindsAndItsMovesHaveNoMarks(t *testing.T) {
	s := office(t)
	moves := []command.Command{
		command.Control{Agent: "Ada"}, command.Steer{Agent: "Ada", Y: 1}, command.Walk{Agent: "Ada", X: kitchenOf(s).X, Y: kitchenOf(s).Y}, command.Tell{Agent: "Ada", To: "Ben", About: "Desk1"},
	}
	for _, c := range moves {
		mustNot(t, s.Do(c))
		s.Run(7 * time.Second)
	}
	hash, end := s.Hash(), s.Now()
	mustNot(t, s.Seek(time.Second))
	mustNot(t, s.Seek(end))
	var timeline view.Timeline
	s.Timeline(&timeline)
	marks := slices.DeleteFunc(slices.Clone(timeline.Marks), func(m view.Mark) bool { return m.Kind != view.CommandMark })
	if s.Hash() != hash || len(marks) != 1 {
		t.Errorf("the run is another after a rewind, or has the marks %+v", marks)
	}
}

func TestAnyActsUndoneInTurnLeaveTheRunAsItWas(t *testing.T) {
	for seed := range uint64(8) {
		s, plain, draw := office(t), office(t), rand.New(rand.NewPCG(seed, 0))
		var done []string
		for len(done) < 12 {
			c := anyAct(s, draw)
			if words := s.Wording(c); s.Do(c) == nil {
				done = append(done, words)
			}
			s.Run(time.Duration(draw.IntN(2)*draw.IntN(40)) * time.Second)
		}
		for len(done) > 0 {
			if marked := actsOf(s); !slices.Equal(marked, done) {
				t.Fatalf("seed %d: the marks are %q, want %q", seed, marked, done)
			}
			words, err := s.Undo()
			mustNot(t, err)
			if want := done[len(done)-1]; words != want {
				t.Errorf("seed %d: it took back %q, want %q", seed, words, want)
			}
			done = done[:len(done)-1]
		}
		plain.Run(s.Now())
		if s.Hash() != plain.Hash() || len(actsOf(s)) > 0 {
			t.Errorf("seed %d: the run differs, or has the marks %q", seed, actsOf(s))
		}
	}
}

// anyAct draws a command of the hands, which may be refused. It favours what earlier ones have added.
func anyAct(s *session.Session, draw *rand.Rand) command.Command {
	pieces, templates, size := s.Fitting(view.Blank{}, 0), s.Templates(), s.World.Grid.Bounds().Max
	piece := pieces[min(draw.IntN(2*len(pieces)), len(pieces)-1)]
	x, y := draw.IntN(size.X), draw.IntN(size.Y)
	switch draw.IntN(5) {
	case 0:
		return command.Move{What: piece.Name, X: x, Y: y}
	case 1:
		return command.Add{Template: templates[draw.IntN(len(templates))].Name, X: x, Y: y}
	case 2:
		return command.Remove{What: piece.Name}
	case 3:
		return command.Whisper{Agent: piece.Name, Rule: "Argue"}
	}
	return command.SetVar{Name: "pages", Value: strconv.Itoa(x)}
}

func actsOf(s *session.Session) (acts []string) {
	var timeline view.Timeline
	s.Timeline(&timeline)
	for _, mark := range timeline.Marks {
		if mark.Kind == view.CommandMark {
			acts = append(acts, mark.Text)
		}
	}
	return acts
}

func TestWhyNamesActsOnThatPersonAndOnTheWorldButNotOnOthers(t *testing.T) {
	s := office(t)
	kitchen := kitchenOf(s)
	mustNot(t, s.Do(command.Move{What: "Ada", X: kitchen.X, Y: kitchen.Y}))
	for _, thing := range []string{"Plant1", "Plant2", "Plant3", "HallPrinter"} {
		mustNot(t, s.Do(command.Remove{What: thing}))
	}
	mustNot(t, s.Do(command.Whisper{Agent: "Ben", Rule: "Argue"}))
	s.Run(time.Second)
	why, err := s.Why(view.Question{Agent: "Ada"})
	mustNot(t, err)
	text := fmt.Sprint(why)
	if !strings.Contains(text, "you moved Ada") || !strings.Contains(text, "you removed the hall printer") ||
		strings.Count(text, "you removed") != 3 || strings.Contains(text, "whispered") {
		t.Errorf("Why says %s", text)
	}
}
