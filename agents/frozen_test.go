package agents_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/agents"
)

// frozenRules are those that the frozen cat lived under.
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

// describeBeliefs adds what format 2 keeps besides.
func describeBeliefs(model *agents.Model, m *agents.Mind) []string {
	lines := describeMind(model, m)
	add := func(what string, deed agents.ID, b agents.Belief) {
		_, tags := model.Describe(b.Class)
		lines = append(lines, fmt.Sprint(what, " ", deed, tags, b.Actor, b.Anonymous, b.With, b.Place, b.Time, b.Certainty, b.Source.Way, b.Source.Who, b.TookPart))
	}
	for deed := range m.Remembered(agents.EventType) {
		belief, _ := m.Belief(deed)
		add("belief", deed, belief)
		for rival := range m.Rivals(deed) {
			add("rival", deed, rival)
		}
	}
	for e := range agents.Emotion(8) {
		for _, reason := range m.Reasons(e) {
			lines = append(lines, fmt.Sprint("reason ", e, reason.Cause.Way, reason.Cause.Who, reason.Times, reason.Amount))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestTheFrozenMindsOpenWhole(t *testing.T) {
	theft := agents.Rule{Name: "Steal", Secret: true, With: []agents.Participant{{Name: "victim", Type: "agent", Unaware: true}}}
	for _, c := range []struct {
		name     string
		rules    []agents.Rule
		describe func(*agents.Model, *agents.Mind) []string
	}{
		{"format-1/cat", frozenRules, describeMind},
		{"format-2/gossip", []agents.Rule{theft}, describeBeliefs},
	} {
		saved, err := os.ReadFile("../testdata/" + c.name + ".mind")
		if err != nil {
			t.Fatal(err)
		}
		then, err := os.ReadFile("../testdata/" + c.name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		model := newModel(t, agents.Tuned(), c.rules...)
		for _, when := range []string{"as frozen", "saved again"} {
			mind, err := model.Restore(saved, nil)
			if err != nil {
				t.Fatalf("%s, %s: %v", c.name, when, err)
			}
			if got := strings.Join(c.describe(model, mind), "\n") + "\n"; got != string(then) {
				t.Errorf("%s, %s, holds:\n%s", c.name, when, got)
			}
			saved = mind.Save(nil)
		}
	}
}
