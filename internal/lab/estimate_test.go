package lab

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

func TestTheBinomialIntervalHasItsKnownEnds(t *testing.T) {
	for _, c := range []struct {
		k, n      int
		low, high float64
	}{
		{0, 30, 0, 1 - math.Pow(0.025, 1.0/30)},
		{30, 30, math.Pow(0.025, 1.0/30), 1},
		{1, 2, 1 - math.Sqrt(0.975), math.Sqrt(0.975)},
		{0, 1_000_000, 0, 1 - math.Pow(0.025, 1e-6)},
	} {
		if low, high := binomial(c.k, c.n, tail); math.Abs(low-c.low) > 1e-9 || math.Abs(high-c.high) > 1e-9 {
			t.Errorf("%d in %d gives %v to %v, want %v to %v", c.k, c.n, low, high, c.low, c.high)
		}
	}
}

// This sums the chances of all outcomes, so no seed comes into it.
func TestNeitherEndOfAnExactIntervalIsWrongMoreThanOnceInForty(t *testing.T) {
	const n = 30
	outcome := func(up, down int) []float64 {
		return slices.Concat(slices.Repeat([]float64{1}, up), slices.Repeat([]float64{-1}, down), make([]float64, n-up-down))
	}
	chance := func(k, n int, p float64) float64 {
		if p == 0 {
			return math.Pow(0, float64(k))
		}
		return distuv.Binomial{N: float64(n), P: p}.Prob(float64(k))
	}
	misses := func(interval func([]float64) (float64, float64), pUp, pDown float64) {
		tooLow, tooHigh, all := 0.0, 0.0, 0.0
		for up := range n + 1 {
			for down := range n + 1 - up {
				p := chance(up, n, pUp) * chance(down, n-up, pDown/(1-pUp))
				if low, high := interval(outcome(up, down)); high < pUp-pDown {
					tooLow += p
				} else if low > pUp-pDown {
					tooHigh += p
				}
				all += p
			}
		}
		if !(max(tooLow, tooHigh) <= tail && math.Abs(all-1) < 1e-9) {
			t.Errorf("with chances %v and %v, of %v it is too low in %v and too high in %v", pUp, pDown, all, tooLow, tooHigh)
		}
	}
	for _, up := range []float64{0.01, 0.05, 0.12, 0.3, 0.5, 0.69} {
		misses(ofChance, up, 0)
		for _, down := range []float64{0, 0.05, 0.3} {
			misses(ofPairedChances, up, down)
		}
	}
}
