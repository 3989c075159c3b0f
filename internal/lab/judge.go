package lab

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/limbic/limbic/internal/scenario"
)

// Results are the answers of a whole batch: each question in turn, for each cell.
type Results struct {
	*Plan
	Answers []Answer
}

// Answer is how a question came out in one cell.
type Answer struct {
	*scenario.Question
	Cell *Cell
	// Lines follow the question's Values.
	Lines []Line
	// Faulty counts the seeds on which the scenario itself met a problem, and Fault is the first such.
	Faulty int
	Fault  string
	// The rest is for a check. Judged is its measure, less the control's on the same seed if it has one.
	Judged Estimate
	Holds  bool
	// Worst is the seed that goes most against the claim.
	Worst uint64
}

// Line is a value, with an estimate for each point of its series, or only one.
type Line struct {
	Name   string
	Points []Estimate
}

// Estimate is a mean over seeds, with Student's 95% interval.
type Estimate struct {
	// BySeed is nil for a seed that gave no value, and Missing says why one did not.
	BySeed  []*float64
	Missing string
	// Seeds counts the others. With fewer than two there is no estimate.
	Seeds           int
	Mean, Low, High float64
}

// Known reports whether there were enough seeds for an interval.
func (e *Estimate) Known() bool { return e.Seeds >= 2 }

// Values lists what the seeds gave.
func (e *Estimate) Values() (values []float64) {
	for _, x := range e.BySeed {
		if x != nil {
			values = append(values, *x)
		}
	}
	return values
}

func (e *Estimate) settle() {
	values := e.Values()
	if e.Seeds = len(values); !e.Known() {
		return
	}
	// Summing would blur a value that every seed gives exactly.
	if slices.Min(values) == slices.Max(values) {
		e.Mean, e.Low, e.High = values[0], values[0], values[0]
		return
	}
	mean, deviation := stat.MeanStdDev(values, nil)
	margin := float64(distuv.StudentsT{Sigma: 1, Nu: float64(e.Seeds - 1)}.Quantile(0.975) * stat.StdErr(deviation, float64(e.Seeds)))
	e.Mean, e.Low, e.High = mean, mean-margin, mean+margin
}

// Judge answers the questions from all of a plan's runs.
func (p *Plan) Judge(runs Runs) *Results {
	r := &Results{Plan: p}
	for i := range p.Cells {
		cell := &p.Cells[i]
		for k := range cell.Questions {
			a := Answer{Question: &cell.Questions[k], Cell: cell}
			for _, v := range a.Values {
				a.Lines = append(a.Lines, p.line(v, runs))
			}
			if a.countFaults(runs, p.Seeds); a.Bounds != nil {
				a.judge(p.FirstSeed)
			}
			r.Answers = append(r.Answers, a)
		}
	}
	order := func(a Answer) int {
		return slices.IndexFunc(p.Cells[0].Questions, func(q scenario.Question) bool { return q.Name == a.Name })
	}
	slices.SortStableFunc(r.Answers, func(a, b Answer) int { return cmp.Compare(order(a), order(b)) })
	return r
}

func (p *Plan) line(v scenario.Value, runs Runs) Line {
	line := Line{Name: v.Name, Points: make([]Estimate, p.Points[v.Trial][v.Measure])}
	for seed := range p.Seeds {
		reading := runs[Job{v.Trial, seed}][v.Measure]
		for i, x := range reading.Points {
			e := &line.Points[i]
			if e.BySeed = append(e.BySeed, x); x == nil {
				e.Missing = cmp.Or(e.Missing, reading.Missing)
			}
		}
	}
	for i := range line.Points {
		line.Points[i].settle()
	}
	return line
}

func (a *Answer) countFaults(runs Runs, seeds int) {
	for seed := range seeds {
		for _, v := range a.Values {
			if fault := runs[Job{v.Trial, seed}][v.Measure].Fault; fault != "" {
				a.Faulty, a.Fault = a.Faulty+1, cmp.Or(a.Fault, fault)
				break
			}
		}
	}
}

// judge needs a value from at least two seeds, and from most of them.
func (a *Answer) judge(firstSeed uint64) {
	e, b := &a.Judged, a.Bounds
	if *e = a.Lines[0].Points[0]; a.HasControl() {
		measure, control := *e, &a.Lines[1].Points[0]
		*e = Estimate{BySeed: make([]*float64, len(measure.BySeed)), Missing: cmp.Or(measure.Missing, control.Missing)}
		for seed, x := range measure.BySeed {
			if y := control.BySeed[seed]; x != nil && y != nil {
				e.BySeed[seed] = new(*x - *y)
			}
		}
		e.settle()
	}
	enough, worst := e.Known() && 2*e.Seeds > len(e.BySeed), math.Inf(-1)
	a.Holds = enough && e.Low >= b.Low && e.High <= b.High && (!b.Strict || e.Low != b.Low && e.High != b.High)
	for seed, x := range e.BySeed {
		beyond := -math.MaxFloat64
		if x != nil {
			beyond = max(b.Low-*x, *x-b.High)
		} else if !enough {
			beyond = math.Inf(1)
		}
		if beyond > worst {
			worst, a.Worst = beyond, firstSeed+uint64(seed)
		}
	}
}

// HasControl reports whether it is a check that compares.
func (a *Answer) HasControl() bool { return a.Bounds != nil && len(a.Lines) > 1 }

// Unexpected reports whether a check has failed, or has held with its cause removed.
func (r *Results) Unexpected(a *Answer) bool { return a.Bounds != nil && a.Holds == r.Without }

// Fine reports whether every check came out as it should.
func (r *Results) Fine() bool {
	return !slices.ContainsFunc(r.Answers, func(a Answer) bool { return r.Unexpected(&a) })
}
