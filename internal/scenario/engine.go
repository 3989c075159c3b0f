package scenario

import (
	"github.com/limbic/limbic/internal/engine"
)

// Engine is a running engine together with the scenario that it runs.
type Engine struct {
	*engine.Engine
	Scenario *Scenario
}

// Start runs the scenario from its beginning. If it has errors, they are the error.
func (s *Scenario) Start(seed uint64, workers int) (*Engine, error) {
	if s.Problems.Failed() {
		return nil, s.Problems
	}
	return s.running(engine.New(s.Definitions, seed, workers))
}

// Restore goes on from what Engine.Save gave under this scenario.
func (s *Scenario) Restore(seed uint64, workers int, saved []byte) (*Engine, error) {
	if s.Problems.Failed() {
		return nil, s.Problems
	}
	return s.running(engine.Restore(s.Definitions, seed, workers, saved))
}

func (s *Scenario) running(e *engine.Engine, err error) (*Engine, error) {
	if err != nil {
		return nil, err
	}
	return &Engine{e, s}, nil
}

// Reload goes on under an edited scenario. One with errors changes nothing.
func (e *Engine) Reload(edited *Scenario) error {
	if edited.Problems.Failed() {
		return edited.Problems
	}
	if err := e.Engine.Reload(edited.Definitions); err != nil {
		return err
	}
	e.Scenario = edited
	return nil
}
