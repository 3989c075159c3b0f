package timeline

import (
	"time"

	"github.com/limbic/limbic/ui/internal/geom"
)

// scale lays the run's time along the width of the plot.
type scale struct {
	left, width float64
	span        time.Duration
}

// newScale covers the time up to end. It grows in steps, so that the curves mostly stand still.
func newScale(r geom.Rect, end time.Duration) scale {
	span := time.Minute
	for span < end {
		span += span / 8
	}
	return scale{r.X, r.W, span}
}

func (s scale) x(at time.Duration) float64 { return s.left + s.width*float64(at)/float64(s.span) }

func (s scale) at(x float64) time.Duration {
	return time.Duration(geom.Clamp((x-s.left)/s.width, 0, 1) * float64(s.span))
}

// roundMoments returns the moments to label on the axis, and their interval. They are round times of day, given
// the clock at the start, and are at least gap apart.
func (s scale) roundMoments(clock time.Duration, gap float64) (moments []time.Duration, every time.Duration) {
	const second, minute, hour = time.Second, time.Minute, time.Hour
	wide := func() bool { return s.x(every)-s.left >= gap }
	for _, every = range []time.Duration{10 * second, 15 * second, 30 * second, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute, hour, 2 * hour, 3 * hour} {
		if wide() {
			break
		}
	}
	for !wide() && every < s.span {
		every *= 2
	}
	for at := (every - clock%every) % every; at <= s.span; at += every {
		moments = append(moments, at)
	}
	return moments, every
}
