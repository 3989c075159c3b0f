// Package measure runs a scenario under either way of deciding, and takes the
// measures of the smart events paper.
package measure

import (
	"fmt"
	"math"
	"path"
	"strings"

	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
)

// Decider is the part of a tick that is being compared.
type Decider interface {
	Tick()
	// Decisions counts all so far.
	Decisions() int
}

// Run is a simulation in which a Decider drives the agents. Sight, path finding
// and movement are the engine's, whoever decides.
type Run struct {
	Engine  *engine.Engine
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
	r.Engine.Stage.Now++
	r.Engine.Think()
}

func (r *Run) move() {
	r.Engine.Move()
	r.Engine.Director.FindStuck()
}

func load(builtin string, settings ...string) *scenario.Scenario {
	source := scenario.Source{FS: scenario.Embedded(), Path: path.Join("scenarios", builtin, "scenario.yaml")}
	return scenario.Load(source, settings...)
}

type smartEvents struct{ *engine.Engine }

func (e smartEvents) Tick() {
	e.Desk.Tick()
	e.ActOnProposals()
	e.Director.Tick()
}

func (e smartEvents) Decisions() int { return e.Director.LeavesBegun + e.Desk.Decisions }

// Events runs a built-in scenario as it is shipped.
func Events(builtin string) Method {
	loaded := load(builtin)
	return func(seed uint64) (*Run, error) {
		e, err := engine.New(loaded, seed, 1)
		if err != nil {
			return nil, err
		}
		return &Run{e, smartEvents{e}}, nil
	}
}

// Handwritten runs a built-in scenario with no events, primings, trees or
// routines, and leaves its agents to what build makes.
func Handwritten[D Decider](builtin string, build func(*stage.Stage) (D, error)) Method {
	loaded := load(builtin, stripping(load(builtin).Setup)...)
	return func(seed uint64) (*Run, error) {
		e, err := engine.New(loaded, seed, 1)
		if err != nil {
			return nil, err
		}
		// An agent with no routine would otherwise spend time looking for a rule.
		for i := range e.Stage.Actors {
			e.Stage.Actors[i].DecideAt = math.MaxInt32
		}
		decider, err := build(e.Stage)
		if err != nil {
			return nil, err
		}
		return &Run{e, decider}, nil
	}
}

// stripping gives the settings that leave each agent only a place to start and what it owns.
func stripping(setup *stage.Setup) []string {
	settings := []string{"events={}", "priming=[]", "trees={}"}
	name := func(id stage.ID) string { return setup.Entities[id].Name }
	for _, cast := range setup.Actors {
		var owns []string
		for _, id := range cast.Owns {
			owns = append(owns, name(id))
		}
		settings = append(settings, fmt.Sprintf("agents.%s={spawn: %s, owns: [%s]}", name(cast.ID), name(cast.Spawn), strings.Join(owns, ", ")))
	}
	return settings
}
