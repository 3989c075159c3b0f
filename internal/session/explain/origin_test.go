package explain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

func TestADraggedOpinionIsPutDownToTheDrag(t *testing.T) {
	const yaml = `
agents: {Ann: {spawn: West, do: [{wait: 1s}, {feel: {fear: {to: 1, by: 0.4}}, about: Stool}, {wait: forever}]}}`
	fear, happiness := agents.Fear.Axis(), agents.Happiness.Axis()
	for want, drags := range map[string][]command.SetOpinion{
		"you stepped in. Ann's fear toward Stool went from 0.90 to 1.00.":      {{Axis: fear, Value: 0.05}, {Axis: fear, Value: 0}},
		"you stepped in. Ann's fear toward Stool went from 0.90 to 0.70.":      {{Axis: fear, Value: 0.3}},
		"you stepped in. Ann's anger toward Stool went from 0.10 to 0.60.":     {{Axis: fear, Value: 0.6}},
		"you stepped in. Ann's happiness toward Stool went from 0.50 to 1.00.": {{Axis: happiness, Value: 1}},
		"you stepped in. [": {{Axis: fear, Value: 0.5}},
		// The strongest emotion is still what the routine made it.
		"their routine. Ann's fear toward Stool went from 0.50 to 0.90.": {{Axis: happiness, Value: 0.6}},
	} {
		p := after(t, 5, yaml)
		for _, drag := range drags {
			drag.Agent, drag.Of = "Ann", "Stool"
			do(t, p, drag)
		}
		for range 2 {
			says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Ann", About: "Stool"}, want)
			p.RunTo(p.Now() + state.Ticks(10))
		}
	}
}

func TestANewsChainAndAnOpinionsAreBothToldWhereTheyPart(t *testing.T) {
	p := after(t, 200, `
mind: {sight_effect: 0}
agents:
  Ann: {spawn: West, knows: {Sign: {fear: 0.6}}, do: [{wait: 5s}, {tell: Cy, about: Sign}, {wait: forever}]}
  Bob: {spawn: South, knows: {Sign: {fear: 1}}, do: [{wait: 1m}, {tell: Cy, about: Sign}, {wait: forever}]}
  Cy: {spawn: East, do: {wait: forever}}`)
	x := says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Cy", About: "Sign"}, "How Cy came to know of it", "What made the opinion")
	if len(x.Sections) != 2 || x.Sections[0].Steps[1].Agent != "Ann" || x.Sections[1].Steps[1].Agent != "Bob" {
		t.Errorf("the chains are %+v", x.Sections)
	}
}

// tellers lists whom a memory reached an agent through, from the agent back, as far as Who knows can tell.
func tellers(w *state.World, knowers []view.Knower, k view.Knower) (names []string) {
	for {
		names = append(names, w.NameOf(state.ID(k.Agent)))
		i := slices.IndexFunc(knowers, func(teller view.Knower) bool { return teller.Agent == k.From && teller.Since < k.Since })
		if i < 0 {
			return names
		}
		k = knowers[i]
	}
}

func TestWhoKnowsAndWhereItCameFromAgreeOnTheChain(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a long run")
	}
	// Without news they tell each other the same things again.
	p := start(t, fixture.Builtin("town", "place.School.with.events.Fire.start=3m", "mind.news=false"), history.DefaultBudget)
	p.RunTo(state.Ticks(1800))
	w, asked := p.Engine.World, 0
	for i := range w.Actors {
		for memory := range w.Peek(w.Actors[i]).Memories() {
			// They could part only where a later step outweighed the first telling.
			if asked == 6 || memory.Source.Hops == 0 || memory.Swayed.Way == agents.Never || memory.Swayed == memory.Source {
				continue
			}
			asked++
			key := w.KeyOf(memory.ID)
			knowers := snapshot.Reader{Engine: p.Engine}.Knowers(key, nil)
			own := slices.IndexFunc(knowers, func(k view.Knower) bool { return k.Agent == view.ID(w.Actors[i].ID) })
			want := tellers(w, knowers, knowers[own])
			var got []string
			sections := answer(t, p, view.Question{Topic: view.WhyOpinion, Agent: want[0], About: key}).Sections
			// A deed's chain comes after how sure they are of it.
			sections = slices.DeleteFunc(sections, func(s view.Step) bool { return strings.HasPrefix(s.Text, "How sure") })
			for _, step := range sections[0].Steps {
				got = append(got, step.Agent)
			}
			if !slices.Equal(got[:min(len(got), len(want))], want) {
				t.Errorf("%s came by %v, and Who knows has %v", key, got, want)
			}
		}
	}
	if asked == 0 {
		t.Error("nobody heard anything twice")
	}
}
