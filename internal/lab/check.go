package lab

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
)

// Check picks the run of one of a scenario's checks or measures, as the lab makes it.
type Check struct {
	Name string
	// Control picks the control's run, and Without removes the check's cause.
	Control, Without bool
}

// Play runs it to its end. Its script's steps are recorded as commands, so they show on the timeline.
func (c *Check) Play(loaded *scenario.Scenario, seed uint64, keeping history.Options) (*history.Player, error) {
	if loaded.Problems.Failed() {
		return nil, loaded.Problems
	}
	if names := loaded.QuestionNames(); !slices.Contains(names, c.Name) {
		return nil, fmt.Errorf("--check: there is no check or measure %q%s", c.Name, message.Hint(c.Name, names))
	}
	study, problems := loaded.Study(scenario.Selection{Only: []string{c.Name}, Without: c.Without})
	switch {
	case problems.Failed():
		return nil, problems
	case len(study.Questions) == 0:
		return nil, fmt.Errorf("--without: %s does not say how to remove its cause", c.Name)
	}
	q := &study.Questions[0]
	value := q.Values[0]
	if c.Control && (q.Bounds == nil || len(q.Values) < 2) {
		return nil, fmt.Errorf("--control: %s has none", c.Name)
	} else if c.Control {
		value = q.Values[1]
	}
	trial := study.Trials[value.Trial]
	p, err := history.Start(scenario.Load(loaded.Source, slices.Concat(loaded.Settings, trial.Set)...), seed, keeping)
	if err != nil {
		return nil, err
	}
	for script := NewScript(trial, seed); script.Next() <= q.For; {
		// In the lab too, a step that is refused ends the run. Here is where to see why.
		p.RunTo(script.Next())
		if err := script.Do(p.Engine, p.Do); err != nil {
			return p, nil
		}
	}
	p.RunTo(q.For)
	return p, nil
}
