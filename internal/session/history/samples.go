package history

import (
	"maps"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/format1"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

const (
	firstSampleEvery = state.TicksPerSecond
	// mostSamples is when they are thinned to every other one.
	mostSamples = 512
	// A line whose samples would take more than mostSampleBytes is thinned sooner, but at no fewer than fewestSamples.
	mostSampleBytes = 20 << 20
	fewestSamples   = 64
	// largeSampleEvery is the least step for a large cast.
	largeSampleEvery = 8 * firstSampleEvery
	sampleBytes      = 2 * len(sample{})
)

// Samples follow each agent through a line, by name, at even steps from tick zero.
type Samples struct {
	every, taken int32
	tracks       map[string][]sample
	// means caches the mean over all agents.
	means []view.Sample
}

// sample holds the four axes and half the productivity, as shares of 65535,
// and then the memories and associations.
type sample [7]uint16

func newSamples() *Samples { return &Samples{every: firstSampleEvery, tracks: map[string][]sample{}} }

func (s *Samples) size() int64 {
	return int64(len(s.tracks)*sampleBytes) * int64(max(s.most(), s.taken))
}

// most gives how many samples there can be before they are thinned.
func (s *Samples) most() int32 {
	most := mostSamples
	for most > fewestSamples && most*len(s.tracks)*sampleBytes > mostSampleBytes {
		most /= 2
	}
	return int32(most)
}

// take samples everyone, if one is due.
func (s *Samples) take(w *state.World) {
	if w.Now < s.taken*s.every {
		return
	}
	// A save that was made with history off has no samples of its past, which then reads as flat.
	for w.Now/s.every >= s.most() || len(w.Actors) > largeCast && s.every < largeSampleEvery {
		s.thin()
	}
	s.taken = w.Now/s.every + 1
	for _, a := range w.Actors {
		mind, name := w.Peek(a), w.NameOf(a.ID)
		mood := mind.Mood()
		var now sample
		for k, x := range [...]float64{mood[0], mood[1], mood[2], mood[3], mind.Productivity() / 2} {
			now[k] = uint16(math.Round(float64(x * math.MaxUint16)))
		}
		memories, associations := mind.Size()
		now[5], now[6] = uint16(memories), uint16(associations)
		// An agent who came later has no earlier samples, so fill them in with this one.
		track := s.tracks[name]
		if len(track) < len(s.means) {
			s.means = nil
		}
		for len(track) < int(s.taken) {
			track = append(track, now)
		}
		s.tracks[name] = track
	}
}

func (s *Samples) thin() {
	for name, track := range s.tracks {
		kept := (len(track) + 1) / 2
		for i := range kept {
			track[i] = track[2*i]
		}
		s.tracks[name] = track[:kept]
	}
	s.every, s.taken, s.means = 2*s.every, (s.taken+1)/2, nil
}

// upTo copies the samples as far as a tick.
func (s *Samples) upTo(tick int32) *Samples {
	own := &Samples{every: s.every, taken: min(s.taken, tick/s.every+1), tracks: map[string][]sample{}}
	for name, track := range s.tracks {
		own.tracks[name] = slices.Clone(track[:min(len(track), int(own.taken))])
	}
	return own
}

// Of appends an agent's samples, or with no name the mean of everyone's.
func (s *Samples) Of(agent string, into []view.Sample) []view.Sample {
	if agent != "" {
		return s.mean([][]sample{s.tracks[agent]}, 0, into)
	}
	if len(s.means) < int(s.taken) {
		s.means = s.mean(slices.Collect(maps.Values(s.tracks)), len(s.means), s.means)
	}
	return append(into, s.means...)
}

// mean appends the mean of some tracks, from one of their samples on.
func (s *Samples) mean(tracks [][]sample, from int, into []view.Sample) []view.Sample {
	for i := from; i < int(s.taken); i++ {
		var sums [len(sample{})]int64
		n := 0.0
		for _, track := range tracks {
			if i < len(track) {
				n++
				for k, x := range track[i] {
					sums[k] += int64(x)
				}
			}
		}
		if n == 0 {
			break
		}
		share := func(k int) float64 { return float64(sums[k]) / n / math.MaxUint16 }
		into = append(into, view.Sample{
			Time: state.Time(int32(i) * s.every), Mood: view.Mood{share(0), share(1), share(2), share(3)},
			Productivity: 2 * share(4), Memories: float64(sums[5]) / n, Associations: float64(sums[6]) / n,
		})
	}
	return into
}

// Bytes gives the samples for a file.
func (s *Samples) Bytes() []byte {
	c := codec.Writer(nil)
	c.Section("samples", 1, func() { s.serialize(c) })
	return c.Written()
}

// ReadSamples is the inverse of Bytes.
func ReadSamples(data []byte) (*Samples, error) {
	s, c := newSamples(), codec.Reader(format1.Samples(data))
	c.Section("samples", 1, func() { s.serialize(c) })
	return s, c.Close()
}

func (s *Samples) serialize(c *codec.Coder) {
	codec.Within(c, &s.every, firstSampleEvery, int(state.LastTick)/(fewestSamples/4))
	codec.Within(c, &s.taken, 0, mostSamples+1)
	c.Need(s.every%firstSampleEvery == 0, "its samples are not whole seconds apart")
	names := slices.Sorted(maps.Keys(s.tracks))
	codec.List(c, &names, func(name *string) {
		c.Texts(name)
		track := s.tracks[*name]
		codec.List(c, &track, func(one *sample) {
			for k := range one {
				codec.Int(c, &one[k])
			}
		})
		s.tracks[*name] = track
		c.Need(len(track) <= int(s.taken), "it has too many samples")
	})
}
