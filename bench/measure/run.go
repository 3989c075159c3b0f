// Package measure runs a scenario under either way of deciding, and takes the
// measures of the smart events paper.
package measure

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// Decider is the part of a tick that is being compared.
type Decider interface {
	// Prepare comes before each Tick, and is not timed.
	Prepare()
	Tick()
	// Decisions counts all so far.
	Decisions() int
}

// Run is a simulation in which a Decider drives the agents. Sight, path finding
// and movement are the engine's, whoever decides.
type Run struct {
	Engine  *scenario.Engine
	Decider Decider
}

// Start makes a fresh run. Each one that it makes goes the same way.
type Start func() (*Run, error)

// Method is a scenario with a way of deciding.
type Method func(seed uint64) (*Run, error)

// Seeded fixes the seed.
func (m Method) Seeded(seed uint64) Start { return func() (*Run, error) { return m(seed) } }

// Step is Engine.Step with the Decider in the middle.
func (r *Run) Step() {
	r.perceive()
	r.Decider.Tick()
	r.move()
}

func (r *Run) perceive() {
	r.Engine.World.Now++
	r.Engine.Think()
	r.Decider.Prepare()
}

func (r *Run) move() {
	r.Engine.Move()
	r.Engine.World.EndTick()
}

// Builtin loads a scenario as it is shipped.
func Builtin(name string) *scenario.Scenario { return scenario.Load(scenario.BuiltIn(name)) }

type smartEvents struct{ *scenario.Engine }

func (e smartEvents) Prepare() {}

func (e smartEvents) Tick() {
	e.Events.Tick()
	e.ActOnProposals()
	e.Scheduler.Tick()
}

func (e smartEvents) Decisions() int { return e.Scheduler.StepsBegun + e.Events.Decisions }

// Events runs a scenario as it is written.
func Events(loaded *scenario.Scenario) Method {
	return func(seed uint64) (*Run, error) {
		e, err := loaded.Start(seed, 1)
		if err != nil {
			return nil, err
		}
		return &Run{e, smartEvents{e}}, nil
	}
}

// Handwritten runs a scenario with no events, primings, trees, stories or
// routines, and leaves its agents to what build makes.
func Handwritten[D Decider](written *scenario.Scenario, build func(*state.World) (D, error)) Method {
	loaded := scenario.Load(written.Source, slices.Concat(written.Settings, stripping(written.World))...)
	return func(seed uint64) (*Run, error) {
		e, err := loaded.Start(seed, 1)
		if err != nil {
			return nil, err
		}
		// An agent with no routine would otherwise spend time looking for a rule.
		for i := range e.World.Actors {
			e.World.Actors[i].DecideAt = math.MaxInt32
		}
		decider, err := build(e.World)
		if err != nil {
			return nil, err
		}
		return &Run{e, decider}, nil
	}
}

// stripping gives the settings that leave each agent only a place to start and what it owns.
func stripping(setup *state.Definitions) []string {
	settings := []string{"events={}", "priming=[]", "trees={}", "stories={}"}
	name := func(id state.ID) string { return setup.Blocks.Plain(setup.Declared[id].Name) }
	for _, character := range setup.Characters[:len(setup.Characters)/setup.Blocks.Total()] {
		var owns []string
		for _, id := range character.Owns {
			owns = append(owns, name(id))
		}
		settings = append(settings, fmt.Sprintf("agents.%s={spawn: %s, owns: [%s]}", name(character.ID), name(character.Spawn), strings.Join(owns, ", ")))
	}
	return settings
}
