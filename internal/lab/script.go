package lab

import (
	"errors"
	"fmt"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/scenario"
)

// Script carries out a trial's interventions in one run.
type Script struct {
	steps []scenario.Intervention
	next  []int32
	draws random.Stream
}

// NewScript begins a trial's script for a seed.
func NewScript(t *scenario.Trial, seed uint64) *Script {
	s := &Script{steps: t.Script, draws: random.For(seed, "script")}
	for _, step := range t.Script {
		s.next = append(s.next, step.At)
	}
	return s
}

// Next gives the tick of the next intervention.
func (s *Script) Next() int32 {
	next := int32(behavior.Never)
	for _, tick := range s.next {
		next = min(next, tick)
	}
	return next
}

// Do passes the commands that are due to do. Setting an opinion for someone who lacks the memory is skipped.
// Any other refusal is an error, since the run is then not the one that was meant.
func (s *Script) Do(e *scenario.Engine, do func(command.Command) error) error {
	for i := range s.steps {
		step := &s.steps[i]
		if s.next[i] > e.World.Now {
			continue
		}
		s.next[i] += step.Every
		if step.Every == 0 || s.next[i] > step.Until {
			s.next[i] = behavior.Never
		}
		if err := s.doStep(e, step, do); err != nil {
			return fmt.Errorf("%s: %w", step.Pos.Brief(), err)
		}
	}
	return nil
}

func (s *Script) doStep(e *scenario.Engine, step *scenario.Intervention, do func(command.Command) error) error {
	names, err := s.agents(e, step)
	if err != nil {
		return err
	}
	for _, c := range step.Commands {
		whom := names
		if _, triggers := c.(command.Trigger); triggers && step.Agent == "" && step.Who == nil {
			whom = []string{""}
		}
		for _, agent := range whom {
			if err := doFor(agent, c, do); err != nil {
				return err
			}
		}
	}
	return nil
}

// doFor gives a command of a script its agent, and passes it to do.
func doFor(agent string, c command.Command, do func(command.Command) error) error {
	switch c := c.(type) {
	case command.SetMood:
		c.Agent = agent
		return do(c)
	case command.SetOpinion:
		c.Agent = agent
		_ = do(c) // refused only by someone who lacks the memory
		return nil
	case command.ForceRule:
		c.Agent = agent
		return do(c)
	case command.Trigger:
		c.By = agent
		return do(c)
	}
	return do(c)
}

func (s *Script) agents(e *scenario.Engine, step *scenario.Intervention) (names []string, err error) {
	if step.Agent != "" {
		return []string{step.Agent}, nil
	}
	frame := e.Scheduler.NewFrame()
	frame.Random, frame.Watching = &s.draws, true
	for _, a := range e.World.Actors {
		frame.Self = a.ID
		passes := expr.BoolOf(true)
		if step.Who != nil {
			passes = step.Who.Eval(&frame)
		}
		if passes.Kind == expr.Failed {
			return nil, errors.New(passes.Text)
		}
		if passes.True() {
			names = append(names, e.World.NameOf(frame.Self))
		}
	}
	return names, nil
}
