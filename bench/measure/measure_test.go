package measure

import (
	"math"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
)

func started(t *testing.T, m Method) *Run {
	t.Helper()
	run, err := m(1)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestTheComposedStepIsTheEngines(t *testing.T) {
	for _, name := range []string{"school", "shop", "office"} {
		method := Events(Builtin(name))
		composed, plain := started(t, method), started(t, method).Engine
		for range 12 {
			for range 500 {
				composed.Step()
				plain.Step()
			}
			if composed.Engine.Hash() != plain.Hash() {
				t.Fatalf("%s: the hashes differ by tick %d", name, plain.World.Now)
			}
		}
	}
}

type nobody struct{}

func (nobody) Prepare()       {}
func (nobody) Tick()          {}
func (nobody) Decisions() int { return 0 }

func TestNothingButTheDeciderDrivesAHandwrittenRun(t *testing.T) {
	run := started(t, Handwritten(Builtin("school"), func(*state.World) (nobody, error) { return nobody{}, nil }))
	e := run.Engine
	for range 60 * state.TicksPerSecond {
		// Even the engine's own step finds nothing to do.
		e.Step()
	}
	if n := (smartEvents{e}).Decisions(); n != 0 || len(e.Scheduler.Runs) != 0 {
		t.Errorf("the engine made %d decisions and %d runs, want none", n, len(e.Scheduler.Runs))
	}
}

func TestCostTakesMediansAndLeavesOutTheClock(t *testing.T) {
	const us = time.Microsecond
	s := samples{
		deciding:  [][]time.Duration{{3 * us, 9 * us}, {500 * us, 7 * us}, {3 * us, 8 * us}},
		idle:      [][]time.Duration{{us, us}, {us, 90 * us}, {us, us}},
		whole:     []time.Duration{time.Second, time.Hour, time.Millisecond},
		decisions: []int{1, 4},
	}
	want := Cost{MeanTime: 4.5, MaxTime: 7, Clock: 1, MeanDecisions: 2.5, MaxDecisions: 4, Decisions: 5, TicksPerSecond: 2}
	if got := s.cost(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// teleporter moves the first agent to where the second starts, on the given tick.
type teleporter struct {
	nobody
	world *state.World
	at    int32
}

func (p teleporter) Tick() {
	if w := p.world; w.Now == p.at {
		cell := w.Crowd.Bodies[1].At
		w.Crowd.Remove(1)
		w.Crowd.Remove(0)
		w.Crowd.Place(0, cell)
	}
}

func TestGapsAreInTilesAndAveragedOverTicks(t *testing.T) {
	jumping := func(at int32) Method {
		return Handwritten(Builtin("school"), func(w *state.World) (teleporter, error) { return teleporter{world: w, at: at}, nil })
	}
	still := jumping(0)
	bodies := started(t, still).Engine.World.Crowd
	d := bodies.Tile(0).Sub(bodies.Tile(1))
	apart := math.Hypot(float64(d.X), float64(d.Y))

	gaps, err := Gaps(still.Seeded(1), jumping(4).Seeded(1), 4)
	if err != nil {
		t.Fatal(err)
	}
	if gaps[0].Largest != apart || gaps[0].Mean != apart/4 || gaps[1].Largest != 0 {
		t.Errorf("got %v; want %v on one tick in four, and nothing for the agent who left", gaps[:2], apart)
	}
}
