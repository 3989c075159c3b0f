package engine_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/scenario"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func equal[T comparable](t tester, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-6 {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func sameLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("the journal has\n%q\nwant\n%q", got, want)
	}
}

// tester is a test, or one case of a property test.
type tester interface {
	fixture.T
	Errorf(format string, args ...any)
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// words gives what a template says for an agent now, such as "{self.coins}".
func words(t tester, r *fixture.Run, agent, template string) string {
	t.Helper()
	tree, err := r.Scheduler.Definitions.Compile(action.Script{Text: "say: " + strconv.Quote(template), ForAgent: true}, r.World)
	must(t, err)
	frame := r.Scheduler.NewFrame()
	frame.Self = r.ID(agent)
	return tree.Nodes[0].Args[0].Lines[0].Eval(&frame).Words(&frame)
}

// order gives an agent some steps, after which it stands still.
func order(r *fixture.Run, agent, steps string) {
	r.Must(command.Run{Agent: agent, Tree: "[{fallback: [[" + steps + ", {say: done}], {say: failed}]}, {wait: forever}]"})
}

// refused fails the test unless a scenario is refused with a message that has some words.
func refused(t *testing.T, loaded *scenario.Scenario, want string) {
	t.Helper()
	if !loaded.Problems.Failed() || !strings.Contains(loaded.Problems.Error(), want) {
		t.Errorf("the problems are %v, want an error with %q", loaded.Problems, want)
	}
}
