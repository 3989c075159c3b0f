package school

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/bench/measure"
	"github.com/limbic/limbic/internal/engine/state"
)

// work counts, for each person, the lines that they said and the events that they remember.
func work(t *testing.T, m measure.Method) (counts map[string]int, moods []agents.Mood) {
	t.Helper()
	run, err := m(1)
	if err != nil {
		t.Fatal(err)
	}
	w, counts := run.Engine.World, map[string]int{}
	w.Journal.Listen = func(e state.Entry) {
		if e.Kind == "say" {
			counts[e.Agent+" says"]++
		}
	}
	for range StoryTicks {
		run.Step()
	}
	for _, a := range w.Actors {
		for range w.Peek(a).Remembered(agents.EventType) {
			counts[w.NameOf(a.ID)+" remembers"]++
		}
		moods = append(moods, w.Peek(a).Mood())
	}
	return counts, moods
}

func TestInPlainSchoolsBothWaysDoTheSameWork(t *testing.T) {
	const people = 18
	plain := Plain(people)
	machines, events := measure.Handwritten(plain, New), measure.Events(plain)
	gaps, err := measure.Gaps(machines.Seeded(1), events.Seeded(1), StoryTicks)
	if err != nil || len(gaps) != people {
		t.Fatalf("%d agents, error %v", len(gaps), err)
	}
	for _, g := range gaps {
		if !g.WithinPaper() {
			t.Errorf("the paths part: %+v", g)
		}
	}
	byMachines, machineMoods := work(t, machines)
	byEvents, eventMoods := work(t, events)
	if !maps.Equal(byMachines, byEvents) || byEvents["Block3/Teacher remembers"] != 1 {
		t.Errorf("machines: %v\nevents: %v", byMachines, byEvents)
	}
	if !slices.Equal(machineMoods, eventMoods) {
		t.Errorf("the moods differ:\n%v\n%v", machineMoods, eventMoods)
	}
}

// BenchmarkStory is for profiling either way by itself.
func BenchmarkStory(b *testing.B) {
	for _, people := range Sizes {
		plain := Plain(people)
		for name, method := range map[string]measure.Method{"Machines": measure.Handwritten(plain, New), "Events": measure.Events(plain)} {
			b.Run(fmt.Sprint(name, "/", people), func(b *testing.B) {
				for b.Loop() {
					run, err := method(1)
					if err != nil {
						b.Fatal(err)
					}
					for range StoryTicks {
						run.Step()
					}
				}
			})
		}
	}
}
