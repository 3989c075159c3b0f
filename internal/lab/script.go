package lab

import (
	"errors"
	"fmt"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/view"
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
func (s *Script) Do(e *engine.Engine, do func(view.Command) error) error {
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

func (s *Script) doStep(e *engine.Engine, step *scenario.Intervention, do func(view.Command) error) error {
	names, err := s.agents(e, step)
	for _, command := range step.Commands {
		whom := names
		if _, triggers := command.(view.Trigger); triggers && step.Agent == "" && step.Who == nil {
			whom = []string{""}
		}
		for i := 0; i < len(whom) && err == nil; i++ {
			switch c := command.(type) {
			case view.SetMood:
				c.Agent = whom[i]
				err = do(c)
			case view.SetOpinion:
				c.Agent = whom[i]
				_ = do(c)
			case view.ForceRule:
				c.Agent = whom[i]
				err = do(c)
			case view.Trigger:
				c.By = whom[i]
				err = do(c)
			}
		}
	}
	return err
}

func (s *Script) agents(e *engine.Engine, step *scenario.Intervention) (names []string, err error) {
	if step.Agent != "" {
		return []string{step.Agent}, nil
	}
	frame := e.Scheduler.NewFrame()
	frame.Random = &s.draws
	for i := range e.World.Actors {
		frame.Self = e.World.Actors[i].ID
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
