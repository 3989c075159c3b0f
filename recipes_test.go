package main

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/dev/manual"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/sim"
)

func said(agent, text string) sim.Entry { return sim.Entry{Kind: "say", Agent: agent, Text: text} }

func entered(agent, room string) sim.Entry { return sim.Entry{Kind: "enter", Agent: agent, Room: room} }

func did(agent, rule string) sim.Entry { return sim.Entry{Kind: "done", Agent: agent, Rule: rule} }

// outcomes has, for each recipe, what must happen in order within some time, and what must not.
var outcomes = map[string]struct {
	within        time.Duration
	happen, never []sim.Entry
}{
	"Go to bed at night": {within: 9 * time.Hour, happen: []sim.Entry{did("Lodger1", "Potter"), entered("Lodger1", "Bedroom"), did("Lodger1", "Sleep"), did("Lodger1", "Potter")}},
	"Get hungry":         {within: 10 * time.Minute, happen: []sim.Entry{did("Ann", "Idle"), did("Ann", "Cook"), did("Ann", "Idle"), did("Ann", "Cook")}},
	"Wait in line":       {within: 3 * time.Minute, happen: []sim.Entry{said("Cook1", "Next!"), said("Cook2", "Next!"), said("Cook3", "Next!")}},
	"Buy something":      {within: 2 * time.Minute, happen: []sim.Entry{{Kind: "make"}, {Kind: "make"}, said("Ann", "I have only 1 left.")}},
	"Lock a door": {
		within: time.Minute, happen: []sim.Entry{said("Burglar", "Locked!"), said("Warden", "All safe.")}, never: []sim.Entry{entered("Burglar", "Store")},
	},
	"Do something together": {within: time.Minute, happen: []sim.Entry{said("", "Shall we?"), said("", "Gladly!"), did("", "Dance")}},
	"Become friends":        {within: 5 * time.Minute, happen: []sim.Entry{did("", "Chat"), {Kind: "bond", Text: "friend", State: "start"}}},
	"Have visitors come and go": {
		within: 3 * time.Minute, happen: []sim.Entry{said("Visitor1", "Just looking."), {Kind: "remove"}, said("Visitor2", "Just looking.")},
	},
	"Raise an alarm":     {within: 3 * time.Minute, happen: []sim.Entry{said("Lodger3", "Fire!"), entered("Lodger3", "Yard"), entered("Lodger3", "Bedroom")}},
	"Question a witness": {within: time.Minute, happen: []sim.Entry{did("Cat", "Spill"), {Kind: "ask"}, said("Inspector", "So it was Cat.")}},
	"Test a claim":       {within: 5 * time.Minute, happen: []sim.Entry{did("Ann", "Sigh")}},

	"Act only when nobody is looking": {within: time.Minute, happen: []sim.Entry{said("Guard", "Time for some air."), said("Thief", "Mine now.")}},
}

func TestEachRecipeDoesWhatItSays(t *testing.T) {
	sections := manual.Sections(read(t, "docs/recipes.md"))
	if len(sections)-1 != len(outcomes) {
		t.Errorf("there are %d recipes, and %d are tested", len(sections)-1, len(outcomes))
	}
	for _, recipe := range sections[1:] {
		t.Run(recipe.Title, func(t *testing.T) {
			want := outcomes[recipe.Title]
			if want.happen == nil {
				t.Fatal("it has no outcome to test")
			}
			files := fstest.MapFS{"scenario.yaml": {Data: []byte(sections[0].Block("yaml map") + recipe.Block("yaml recipe"))}}
			r := &reader{t: t}
			var err error
			r.Simulation, err = sim.Load(files, ".", sim.Options{Seed: 1, Journal: r.note})
			r.must(err)
			r.play(want.within)
			for _, like := range want.never {
				if found := r.find(like); found != nil {
					t.Errorf("the journal has %+v", found)
				}
			}
			for _, like := range want.happen {
				r.journal = r.journal[slices.Index(r.journal, r.expect(like))+1:]
			}
			if loaded := scenario.Load(scenario.Source{FS: files, Path: "scenario.yaml"}); len(loaded.QuestionNames()) > 0 {
				testChecks(t, loaded.Source)
			}
		})
	}
}
