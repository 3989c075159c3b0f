package history

import (
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Probe plots one opinion through a line. There are too many opinions to sample
// them all as they go, so it replays the line, a little at a time.
type Probe struct {
	agent, of string
	scout     *Player
	points    map[int32]view.Sample
}

// NewProbe makes a probe of an agent's opinion of something, both by name.
func (h *History) NewProbe(l *Line, agent, of string) *Probe {
	return &Probe{agent: agent, of: of, scout: h.Player(l).Scout(), points: map[int32]view.Sample{}}
}

// Work fills the plot in until a deadline, and reports whether more is left.
// The moments that have checkpoints cost least, so they come first.
func (p *Probe) Work(deadline time.Time) (more bool, err error) {
	line := p.scout.Line
	for _, step := range [...]int32{max(p.scout.every, line.Samples.every), line.Samples.every} {
		for tick := int32(0); tick <= line.End; tick += step {
			if _, done := p.points[tick]; done {
				continue
			}
			if there, err := p.scout.Approach(tick, deadline); !there {
				return err == nil, err
			}
			p.points[tick] = p.read()
			if time.Now().After(deadline) {
				return true, nil
			}
		}
	}
	return false, nil
}

func (p *Probe) read() view.Sample {
	e := p.scout.Engine
	point := view.Sample{Time: state.Time(e.World.Now), Mood: agents.Neutral(), Unknown: true}
	agent, of, knowers := e.World.Actor(e.Find(p.agent)), e.Find(p.of), 0.0
	var sum view.Mood
	for _, a := range e.World.Actors {
		// With no agent named, it is the mean of all who remember it.
		if p.agent == "" || a == agent {
			if memory, known := e.World.Peek(a).Memory(of); known {
				knowers++
				for axis, value := range memory.Opinion {
					sum[axis] += value
				}
			}
		}
	}
	for axis := 0; axis < len(sum) && knowers > 0; axis++ {
		point.Mood[axis], point.Unknown = sum[axis]/knowers, false
	}
	return point
}

// Plot appends the points so far, and gives their share of all.
func (p *Probe) Plot(into []view.Sample) (samples []view.Sample, progress float64) {
	line, start := p.scout.Line, len(into)
	for tick := int32(0); tick <= line.End; tick += line.Samples.every {
		if point, done := p.points[tick]; done {
			into = append(into, point)
		}
	}
	return into, float64(len(into)-start) / float64(line.End/line.Samples.every+1)
}
