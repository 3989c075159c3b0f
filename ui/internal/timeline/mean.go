package timeline

import (
	"maps"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/view"
)

// mean averages histories moment by moment. They need not cover the same
// time, as an agent can join on a reload.
type mean struct{ sums map[time.Duration]sum }

type sum struct {
	mood  view.Mood
	count float64
}

func (m *mean) add(history []view.Sample) {
	if m.sums == nil {
		m.sums = map[time.Duration]sum{}
	}
	for _, sample := range history {
		total := m.sums[sample.Time]
		for axis, value := range sample.Mood {
			total.mood[axis] += value
		}
		total.count++
		m.sums[sample.Time] = total
	}
}

func (m *mean) samples() []view.Sample {
	samples := make([]view.Sample, 0, len(m.sums)+1)
	for _, at := range slices.Sorted(maps.Keys(m.sums)) {
		total := m.sums[at]
		for axis := range total.mood {
			total.mood[axis] /= total.count
		}
		samples = append(samples, view.Sample{Time: at, Mood: total.mood})
	}
	return samples
}
