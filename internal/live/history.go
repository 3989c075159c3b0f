package live

import (
	"math"

	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// mostSamples is when a history is thinned to every other sample.
const mostSamples = 480

// history keeps each agent's mood through the run, by name. It is not part of
// the simulated state.
type history struct {
	// every is the ticks between samples, and taken how many there are.
	every, taken int32
	tracks       map[string][]sample
}

// sample holds the four axes and half the productivity, as shares of 65535.
type sample [5]uint16

func (h *history) sample(s *stage.Stage) {
	if h.tracks == nil {
		h.every, h.tracks = stage.TicksPerSecond, map[string][]sample{}
	}
	if s.Now < h.taken*h.every {
		return
	}
	for i := range s.Actors {
		mind, name := s.Peek(&s.Actors[i]), s.NameOf(s.Actors[i].ID)
		mood := mind.Mood()
		var now sample
		for k, x := range [...]float64{mood[0], mood[1], mood[2], mood[3], mind.Productivity() / 2} {
			now[k] = uint16(math.Round(x * math.MaxUint16))
		}
		// A latecomer has always been as it is now.
		track := h.tracks[name]
		for len(track) <= int(h.taken) {
			track = append(track, now)
		}
		h.tracks[name] = track
	}
	if h.taken++; h.taken == mostSamples {
		h.thin()
	}
}

func (h *history) thin() {
	for name, track := range h.tracks {
		for i := range len(track) / 2 {
			track[i] = track[2*i]
		}
		h.tracks[name] = track[:len(track)/2]
	}
	h.every, h.taken = 2*h.every, h.taken/2
}

func (h *history) of(name string, into []view.Sample) []view.Sample {
	for i, s := range h.tracks[name] {
		shown := view.Sample{Time: stage.Time(int32(i) * h.every), Productivity: 2 * float64(s[4]) / math.MaxUint16}
		for axis := range shown.Mood {
			shown.Mood[axis] = float64(s[axis]) / math.MaxUint16
		}
		into = append(into, shown)
	}
	return into
}
