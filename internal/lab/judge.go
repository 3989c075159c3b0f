package lab

import (
	"cmp"
	"math"
	"slices"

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
	// The remaining fields are for checks. Judged is the measure, minus the control's on the same seed if there is one.
	Judged Estimate
	Holds  bool
	// Unclear is the reason, if the runs neither support the claim nor refute it.
	Unclear string
	// Worst is the first seed with a fault, or else the one that goes most against the claim.
	Worst uint64
}

// Line is a value, with an estimate for each point of its series, or only one.
type Line struct {
	Name   string
	Points []Estimate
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
			a.countFaults(runs, p)
			if a.Bounds != nil {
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
			e.BySeed = append(e.BySeed, x)
			if x == nil {
				e.Missing = cmp.Or(e.Missing, reading.Missing)
			}
		}
	}
	interval := ofMean
	if line.yesOrNo() {
		interval = ofChance
	}
	for i := range line.Points {
		line.Points[i].summarize(interval)
	}
	return line
}

func (a *Answer) countFaults(runs Runs, p *Plan) {
	for seed := range p.Seeds {
		fault := ""
		for _, v := range a.Values {
			fault = cmp.Or(fault, runs[Job{v.Trial, seed}][v.Measure].Fault)
		}
		if fault == "" {
			continue
		}
		if a.Faulty == 0 {
			a.Fault, a.Worst = fault, p.FirstSeed+uint64(seed)
		}
		a.Faulty++
	}
}

func (a *Answer) judge(firstSeed uint64) {
	a.Judged = a.Lines[0].Points[0]
	if a.HasControl() {
		a.Judged = difference(a.Lines[0], a.Lines[1])
	}
	a.Judged.snapTo(a.Bounds)
	e, b := &a.Judged, a.Bounds
	enough := e.Known() && 2*e.Seeds > len(e.BySeed)
	switch {
	case a.Faulty > 0:
		a.Unclear = "the scenario did not run as it is written"
		return
	case !enough:
		a.Unclear = "too few seeds gave a value"
	case intervalHolds(e, b):
		a.Holds = true
	case within(slices.Min(e.Values()), slices.Max(e.Values()), b):
		a.Unclear = "no seed goes against it, but there are too few to show it"
	}
	a.Worst = firstSeed + uint64(worstSeed(e, b, enough))
}

// snapTo moves the values that miss a bound only by a rounding error onto that bound.
func (e *Estimate) snapTo(b *scenario.Bounds) {
	e.BySeed = slices.Clone(e.BySeed) // the answer's Lines keep the readings as they were
	snapped := false
	for seed, x := range e.BySeed {
		for _, bound := range []float64{b.Low, b.High} {
			if x != nil && isRoundingOf(*x, bound) {
				e.BySeed[seed] = &bound
				snapped = true
			}
		}
	}
	if snapped {
		e.summarize(ofMean)
	}
}

// isRoundingOf reports whether x differs from a bound, but only by what rounding can do. Minds keep opinions as
// float32, so one that is set to 0.9 reads 0.89999998. Whole numbers are exact, and a tiny bound gets a tinier margin.
func isRoundingOf(x, bound float64) bool {
	size := math.Abs(bound)
	margin := min(1e-7*max(size, 1), 1e-4*size)
	return x != bound && x != math.Trunc(x) && math.Abs(x-bound) <= margin
}

// difference subtracts the control from the measure, seed by seed.
func difference(measure, control Line) Estimate {
	m, c := &measure.Points[0], &control.Points[0]
	e := Estimate{BySeed: make([]*float64, len(m.BySeed)), Missing: cmp.Or(m.Missing, c.Missing)}
	for seed, x := range m.BySeed {
		if y := c.BySeed[seed]; x != nil && y != nil {
			e.BySeed[seed] = new(*x - *y)
		}
	}
	if measure.yesOrNo() && control.yesOrNo() {
		e.summarize(ofPairedChances)
	} else {
		e.summarize(ofMean)
	}
	return e
}

// intervalHolds reports whether an interval is within bounds. No number of seeds can shrink an interval to a point,
// so a bound that is exactly what every seed gave also counts as met: it claims "in every run".
func intervalHolds(e *Estimate, b *scenario.Bounds) bool {
	low, high := e.Low, e.High
	if e.Constant && e.Mean == b.Low {
		low = e.Mean
	}
	if e.Constant && e.Mean == b.High {
		high = e.Mean
	}
	return within(low, high, b)
}

func within(low, high float64, b *scenario.Bounds) bool {
	if b.Strict {
		return low > b.Low && high < b.High
	}
	return low >= b.Low && high <= b.High
}

// worstSeed gives the index of the seed that is furthest out of bounds.
// If too few seeds gave a value, it gives the first that gave none.
func worstSeed(e *Estimate, b *scenario.Bounds, enough bool) (worst int) {
	furthest := math.Inf(-1)
	for seed, x := range e.BySeed {
		beyond := -math.MaxFloat64
		if x != nil {
			beyond = max(b.Low-*x, *x-b.High)
		} else if !enough {
			beyond = math.Inf(1)
		}
		if beyond > furthest {
			furthest, worst = beyond, seed
		}
	}
	return worst
}

// HasControl reports whether the answer is to a check that compares its measure with a control.
func (a *Answer) HasControl() bool { return a.Bounds != nil && len(a.Lines) > 1 }

// Unexpected reports whether a check has not held, or has not clearly failed with its cause removed.
func (r *Results) Unexpected(a *Answer) bool {
	return a.Bounds != nil && (a.Holds == r.Without || a.Unclear != "")
}

// Fine reports whether every check came out as it should.
func (r *Results) Fine() bool {
	return !slices.ContainsFunc(r.Answers, func(a Answer) bool { return r.Unexpected(&a) })
}
