package agents_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	. "github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
)

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkMindSize weighs the town's minds as they grew, with all their spare room, by emptying them.
func BenchmarkMindSize(b *testing.B) {
	for _, age := range []time.Duration{time.Hour, 4 * time.Hour, 12 * time.Hour} {
		b.Run(age.String(), func(b *testing.B) {
			for b.Loop() {
				w := fixture.Start(b, fixture.Builtin("town"), 1).For(age).World
				var minds []Mind
				for i := range w.Actors {
					mind := w.Peek(w.Actors[i])
					minds, *mind = append(minds, *mind), Mind{}
				}
				minds = slices.Clone(minds)
				full, n := liveHeap(), float64(len(minds))
				runtime.KeepAlive(minds)
				b.ReportMetric((full-liveHeap())/n, "B/mind")
				runtime.KeepAlive(w)
			}
		})
	}
}

// BenchmarkBeliefSize weighs what beliefs add to the town's minds after a day, on one seed for each turn.
func BenchmarkBeliefSize(b *testing.B) {
	var total, most, minds int
	for seed := uint64(1001); b.Loop(); seed++ {
		w := fixture.Start(b, fixture.Builtin("town"), seed).For(24 * time.Hour).World
		for _, a := range w.Actors {
			size := w.Peek(a).BeliefBytes()
			total, most, minds = total+size, max(most, size), minds+1
		}
	}
	b.ReportMetric(float64(total)/float64(minds), "B/mind")
	b.ReportMetric(float64(most), "B/largest")
}

// resident is a copy of a mind of the town, with things for it to see and hear of.
type resident struct {
	*Mind
	things []Thing // in the place where it knows most
	rule   int     // one that has participants
	deed   Deed
	story  []Memory
}

func residents(b *testing.B, n int) []resident {
	w := fixture.Start(b, fixture.Builtin("town"), 1).For(time.Hour).World
	all := make([]resident, n)
	for i := range all {
		if i >= len(w.Actors) {
			all[i] = all[i%len(w.Actors)]
		} else {
			all[i] = residentOf(w.Model, w.Peek(w.Actors[i]))
		}
		var err error
		all[i].Mind, err = w.Model.Restore(all[i].Save(nil), nil)
		if err != nil {
			b.Fatal(err)
		}
	}
	return all
}

func residentOf(model *Model, mind *Mind) resident {
	r, byPlace := resident{Mind: mind, rule: mind.Recalled().Rule}, map[ID][]Thing{}
	for memory := range mind.Memories() {
		if kind, _ := model.Describe(memory.Class); kind != EventType && kind != PlaceType {
			byPlace[memory.Place] = append(byPlace[memory.Place], memory.Thing)
			if len(byPlace[memory.Place]) > len(r.things) {
				r.things = byPlace[memory.Place]
			}
		}
	}
	r.deed = Deed{Actor: r.things[0], With: [MaxParticipants]Thing{r.things[1]}}
	r.story = mind.Recount(mind.Striking(0), nil)
	return r
}

// BenchmarkColdMinds calls on more minds in turn than the caches hold, as a city does.
func BenchmarkColdMinds(b *testing.B) {
	const minds, inView, rules = 6000, 12, 40
	town, lastDeed := residents(b, minds), ID(-1e6)
	deed := func(r *resident) Deed {
		lastDeed--
		deed := r.deed
		deed.ID, deed.Rule = lastDeed, int(-lastDeed)%rules
		return deed
	}
	first := 0
	few := &host{allows: func(rule int) bool { return (rule+first)%8 == 0 }}
	for _, c := range []struct {
		name string
		call func(r *resident, round int)
	}{
		{"Decide", func(r *resident, round int) {
			first = round % rules
			r.Decide(few)
		}},
		{"Recall", func(r *resident, _ int) { r.Recall(&Choice{Rule: r.rule}, nil) }},
		{"Striking", func(r *resident, _ int) { r.Striking(1) }},
		{"Look", func(r *resident, round int) {
			from := round % max(len(r.things)-inView, 1)
			r.Look(r.things[from:min(from+inView, len(r.things))])
		}},
		{"Witness", func(r *resident, _ int) { r.Witness(deed(r)) }},
		{"TakePart", func(r *resident, _ int) { r.TakePart(deed(r)) }},
		{"BeginAndFinish", func(r *resident, _ int) {
			choice := r.Recalled()
			r.Begin(choice)
			r.Finish(deed(r).ID, true)
		}},
		{"Learn", func(r *resident, round int) {
			r.Learn(town[round%minds].story, Cause{Way: Heard, Who: r.deed.Actor.ID})
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			// A prime stride keeps the processor from fetching the next mind early.
			for i := 0; b.Loop(); i++ {
				c.call(&town[i%minds*2503%minds], i/minds)
			}
		})
	}
}
