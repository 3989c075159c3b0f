package lab

import (
	"math"

	"github.com/limbic/limbic/internal/scenario"
)

// tally accumulates the statistics of a series of readings. Means, variances and the covariance use Welford's method.
type tally struct {
	n, sum, least, most float64
	meanX, meanY        float64
	xx, yy, xy          float64
}

func (t *tally) add(x, y float64) {
	t.n++
	if t.n == 1 {
		t.least, t.most = x, x
	}
	t.sum += x
	t.least, t.most = min(t.least, x), max(t.most, x)
	dx, dy := x-t.meanX, y-t.meanY
	t.meanX += dx / t.n
	t.meanY += dy / t.n
	t.xx += float64(dx * (x - t.meanX))
	t.yy += float64(dy * (y - t.meanY))
	t.xy += float64(dx * (y - t.meanY))
}

// largestReading is small enough that the squares of a million readings can be summed without overflow.
const largestReading = 1e100

func (t *tally) value(s scenario.Statistic) (x float64, missing string) {
	switch {
	case s == scenario.Sum:
		x = t.sum
	case t.n == 0:
		return 0, "there was nothing to read"
	case s == scenario.Mean:
		x = t.meanX
	case s == scenario.Min:
		x = t.least
	case s == scenario.Max:
		x = t.most
	case t.xx == 0 || t.yy == 0:
		return 0, "one side of the correlation never varied"
	default:
		x = t.xy / math.Sqrt(t.xx) / math.Sqrt(t.yy)
	}
	if math.IsNaN(x) || math.Abs(x) > largestReading {
		return 0, "the value is too large"
	}
	return x, ""
}
