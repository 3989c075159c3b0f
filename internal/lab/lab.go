// Package lab tests a scenario's checks over many seeds.
package lab

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
)

// Result is how a check came out.
type Result struct {
	Check *scenario.Check
	Holds bool
	// Mean is of the measure, less the control's if there is one. Low and High are its 95% interval.
	Mean, Low, High float64
	// Trial and Control are the means of each arm alone.
	Trial, Control float64
	// Seeds counts those that gave a measure in every arm. Missing says why another gave none.
	Seeds   int
	Missing string
	// Worst is the seed that goes most against the claim.
	Worst uint64
}

// outcome is one seed of one check.
type outcome struct {
	trial, control float64
	missing        string
}

// Run tests checks on the seeds from 1 up, each run in a fresh world. The
// results do not depend on the number of workers. done is called, from any
// goroutine, as each seed of each check ends.
func Run(ctx context.Context, checks []scenario.Check, seeds, workers int, done func()) ([]Result, error) {
	outcomes := make([]outcome, len(checks)*seeds)
	var next atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := int(next.Add(1) - 1); i < len(outcomes) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				outcomes[i] = try(ctx, &checks[i/seeds], uint64(i%seeds+1))
				done()
			}
		})
	}
	group.Wait()
	results := make([]Result, len(checks))
	for i := range checks {
		results[i] = judge(&checks[i], outcomes[i*seeds:(i+1)*seeds])
	}
	return results, ctx.Err()
}

func try(ctx context.Context, check *scenario.Check, seed uint64) (o outcome) {
	value := measure(ctx, &check.Trial, check.For, seed)
	if o.trial = value.Num; value.Kind == expr.Number && check.Control != nil {
		value = measure(ctx, check.Control, check.For, seed)
		o.control = value.Num
	}
	o.missing = value.Text
	return o
}

// measure gives a number, or a failure.
func measure(ctx context.Context, arm *scenario.Arm, ticks int32, seed uint64) expr.Value {
	e, err := engine.New(arm.Scenario, seed, 1)
	if err != nil {
		return expr.Fail("%v", err)
	}
	for e.Stage.Now < ticks && ctx.Err() == nil {
		e.Run(min(ticks-e.Stage.Now, 60*stage.TicksPerSecond))
	}
	frame, draws := e.Director.NewFrame(), random.For(seed, "measure")
	if frame.Random = &draws; !arm.PerAgent {
		return arm.Value.Eval(&frame)
	}
	var values []float64
	for i := range e.Stage.Actors {
		frame.Self = e.Stage.Actors[i].ID
		counts := expr.BoolOf(true)
		if arm.Over != nil {
			counts = arm.Over.Eval(&frame)
		}
		if counts.True() {
			counts = arm.Value.Eval(&frame)
			values = append(values, counts.Num)
		}
		if counts.Kind == expr.Failed {
			return counts
		}
	}
	if len(values) == 0 {
		return expr.Fail("no agent passed over:")
	}
	return expr.NumberOf(stat.Mean(values, nil))
}

// judge takes Student's interval of the paired differences. A check needs a
// measure from at least two seeds, and from most of them.
func judge(check *scenario.Check, outcomes []outcome) Result {
	r := Result{Check: check, Worst: 1}
	var trials, controls, differences []float64
	worst := math.Inf(-1)
	for i, o := range outcomes {
		if o.missing != "" {
			r.Missing = o.missing
			continue
		}
		d := o.trial - o.control
		trials, controls, differences = append(trials, o.trial), append(controls, o.control), append(differences, d)
		if beyond := max(check.Low-d, d-check.High); beyond > worst {
			worst, r.Worst = beyond, uint64(i+1)
		}
	}
	if r.Seeds = len(differences); r.Seeds < 2 {
		return r
	}
	mean, deviation := stat.MeanStdDev(differences, nil)
	margin := float64(distuv.StudentsT{Sigma: 1, Nu: float64(r.Seeds - 1)}.Quantile(0.975) * stat.StdErr(deviation, float64(r.Seeds)))
	r.Mean, r.Low, r.High, r.Trial, r.Control = mean, mean-margin, mean+margin, stat.Mean(trials, nil), stat.Mean(controls, nil)
	inside := r.Low >= check.Low && r.High <= check.High
	r.Holds = inside && 2*r.Seeds > len(outcomes) && (!check.Strict || r.Low != check.Low && r.High != check.High)
	return r
}
