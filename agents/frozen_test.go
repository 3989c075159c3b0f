package agents_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/agents"
)

// frozenRules are those that the frozen mind lived under.
var frozenRules = []agents.Rule{{
	Name:   "play",
	With:   []agents.Participant{{Type: "water"}},
	Result: agents.Effect{{Emotion: agents.Happiness, To: 0.8, By: 0.15}},
}, {
	Name:    "hide",
	Prefers: agents.Profile{{Emotion: agents.Fear, Value: 0.9}},
	With:    []agents.Participant{{Tags: []string{"shelter"}}},
	Result:  agents.Effect{{Emotion: agents.Fear, To: 0.5, By: 0.15}},
}}

// describeMind lists all that the first release could read of a mind, a line for each part.
func describeMind(model *agents.Model, m *agents.Mind) []string {
	cause := func(c agents.Cause) string {
		return fmt.Sprint(int(c.Way), c.Failed, c.Hops, c.Who, c.Rule, c.Site, c.Time)
	}
	lines := []string{fmt.Sprint("mood ", [4]float64(m.Mood()), " productivity ", m.Productivity(), " clock ", m.Clock)}
	for memory := range m.Memories() {
		kind, tags := model.Describe(memory.Class)
		lines = append(lines, fmt.Sprintln("memory", memory.ID, kind, tags, memory.Place, memory.X, memory.Y, memory.Own, memory.Visited, memory.Lost,
			memory.Actor, memory.With, [4]float64(memory.Opinion), "source", cause(memory.Source), "swayed", cause(memory.Swayed)))
	}
	for a := range m.Associations() {
		lines = append(lines, fmt.Sprintln("association", a.A, a.B, a.Weight))
	}
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	slices.Sort(lines)
	return lines
}

func TestTheFrozenMindOpensWhole(t *testing.T) {
	saved, err := os.ReadFile("../testdata/format-1/cat.mind")
	if err != nil {
		t.Fatal(err)
	}
	then, err := os.ReadFile("../testdata/format-1/cat.txt")
	if err != nil {
		t.Fatal(err)
	}
	model, err := agents.NewModel(agents.Tuned(), frozenRules)
	if err != nil {
		t.Fatal(err)
	}
	for _, when := range []string{"as frozen", "saved again"} {
		mind, err := model.Restore(saved, nil)
		if err != nil {
			t.Fatalf("%s: %v", when, err)
		}
		if got := strings.Join(describeMind(model, mind), "\n") + "\n"; got != string(then) {
			t.Errorf("%s, it holds:\n%s", when, got)
		}
		saved = mind.Save(nil)
	}
}
