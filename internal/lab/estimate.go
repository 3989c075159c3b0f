package lab

import (
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// tail is the chance that the truth lies beyond one end of a 95% interval.
const tail = 0.025

// Estimate is a mean over seeds, with its 95% interval.
type Estimate struct {
	// BySeed is nil for a seed that gave no value, and Missing says why one did not.
	BySeed  []*float64
	Missing string
	// Seeds counts the seeds that gave a value. With fewer than two there is no estimate.
	Seeds           int
	Mean, Low, High float64
	// Constant is set if they all gave the same value.
	Constant bool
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

// RuledOut is for a Constant estimate. Other results are rarer than this rate, with 95% confidence.
func (e *Estimate) RuledOut() float64 {
	_, high := binomial(0, e.Seeds, tail)
	return high
}

// summarize works out the mean and its interval from BySeed.
func (e *Estimate) summarize(interval func(values []float64) (low, high float64)) {
	values := e.Values()
	e.Seeds = len(values)
	if !e.Known() {
		return
	}
	e.Mean = stat.Mean(values, nil)
	e.Constant = slices.Min(values) == slices.Max(values)
	if e.Constant {
		e.Mean = values[0] // exact, where the sum has rounding errors
	}
	e.Low, e.High = interval(values)
}

// yesOrNo reports whether a line is 0 or 1 wherever it has a value.
func (l Line) yesOrNo() bool {
	for _, e := range l.Points {
		if slices.ContainsFunc(e.BySeed, func(x *float64) bool { return x != nil && *x != 0 && *x != 1 }) {
			return false
		}
	}
	return true
}

// ofMean is Student's interval.
func ofMean(values []float64) (low, high float64) {
	if slices.Min(values) == slices.Max(values) {
		return values[0], values[0]
	}
	n := float64(len(values))
	mean, deviation := stat.MeanStdDev(values, nil)
	margin := float64(distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(1-tail) * stat.StdErr(deviation, n))
	return mean - margin, mean + margin
}

// ofChance is the exact interval for values that are 0 or 1. Student's has no width when the rare result never came.
func ofChance(values []float64) (low, high float64) {
	return binomial(count(values, 1), len(values), tail)
}

// ofPairedChances is an exact interval for differences of values that are 0 or 1. Their mean is the chance that a pair
// differs, times how far such pairs lean one way. Each factor gets half of the allowed error.
func ofPairedChances(differences []float64) (low, high float64) {
	up, down := count(differences, 1), count(differences, -1)
	rarest, commonest := binomial(up+down, len(differences), tail/2)
	leastUp, mostUp := binomial(up, up+down, tail/2)
	leastLean, mostLean := float64(2*leastUp)-1, float64(2*mostUp)-1
	return min(rarest*leastLean, commonest*leastLean), max(rarest*mostLean, commonest*mostLean)
}

// binomial is Clopper and Pearson's interval for a chance that came up k times in n.
func binomial(k, n int, tail float64) (low, high float64) {
	low, high = 0, 1
	if k > 0 {
		low = distuv.Beta{Alpha: float64(k), Beta: float64(n - k + 1)}.Quantile(tail)
	}
	if k < n {
		high = distuv.Beta{Alpha: float64(k + 1), Beta: float64(n - k)}.Quantile(1 - tail)
	}
	return low, high
}

func count(values []float64, x float64) (n int) {
	for _, value := range values {
		if value == x {
			n++
		}
	}
	return n
}
