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
	viewer    *Player
	points    map[int32]view.Sample
}

// NewProbe makes a probe of an agent's opinion of something, both by name.
func (h *History) NewProbe(l *Line, agent, of string) *Probe {
	return &Probe{agent: agent, of: of, viewer: h.Player(l).Viewer(), points: map[int32]view.Sample{}}
}

// Work fills the plot in until a deadline, and reports whether more is left.
// The moments that have checkpoints cost least, so they come first.
func (p *Probe) Work(deadline time.Time) (more bool, err error) {
	line := p.viewer.Line
	for _, step := range [...]int32{max(p.viewer.every, line.Samples.every), line.Samples.every} {
		for tick := int32(0); tick <= line.End; tick += step {
			if _, done := p.points[tick]; done {
				continue
			}
			there, err := p.viewer.Approach(tick, deadline)
			if !there {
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
	e := p.viewer.Engine
	point := view.Sample{Time: state.Time(e.World.Now), Mood: agents.Neutral(), Unknown: true}
	agent, of := e.World.Actor(e.Find(p.agent)), e.Find(p.of)
	var knowers float64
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
	if knowers == 0 {
		return point
	}
	point.Unknown = false
	for axis := range sum {
		point.Mood[axis] = sum[axis] / knowers
	}
	return point
}

// Plot appends the points so far, and gives their share of all.
func (p *Probe) Plot(into []view.Sample) (samples []view.Sample, progress float64) {
	line, start := p.viewer.Line, len(into)
	for tick := int32(0); tick <= line.End; tick += line.Samples.every {
		if point, done := p.points[tick]; done {
			into = append(into, point)
		}
	}
	return into, float64(len(into)-start) / float64(line.End/line.Samples.every+1)
}
