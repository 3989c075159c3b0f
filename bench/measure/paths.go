package measure

import "math"

// The worst of the paper's distances, in metres, rounded up.
const (
	PaperMean    = 0.19
	PaperLargest = 1.16
)

// Gap is how far apart one agent is in two runs, in metres. A tile is a metre.
type Gap struct {
	Agent         string
	Mean, Largest float64
}

// WithinPaper reports whether it is no worse than the paper's worst.
func (g Gap) WithinPaper() bool { return g.Mean <= PaperMean && g.Largest <= PaperLargest }

// Gaps compares two runs of one cast after every tick. A tick counts for an
// agent who is on the map in both, and an agent who never is has no Gap.
func Gaps(first, second Start, ticks int) ([]Gap, error) {
	a, err := first()
	if err != nil {
		return nil, err
	}
	b, err := second()
	if err != nil {
		return nil, err
	}
	w, t := a.Engine.World, b.Engine.World
	tallies := make([]struct{ sum, largest, ticks float64 }, len(w.Actors))
	for range ticks {
		a.Step()
		b.Step()
		for i := range tallies {
			if !w.Present(w.Actors[i]) || !t.Present(t.Actors[i]) {
				continue
			}
			x, y, _, _ := w.Crowd.Position(int32(i))
			u, v, _, _ := t.Crowd.Position(int32(i))
			d, tally := math.Hypot(x-u, y-v), &tallies[i]
			tally.sum, tally.largest, tally.ticks = tally.sum+d, max(tally.largest, d), tally.ticks+1
		}
	}
	var gaps []Gap
	for i, tally := range tallies {
		if tally.ticks > 0 {
			gaps = append(gaps, Gap{w.NameOf(w.Actors[i].ID), tally.sum / tally.ticks, tally.largest})
		}
	}
	return gaps, nil
}
