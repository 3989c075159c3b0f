package history

import (
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// Probe plots one opinion, need or var through a line. There are too many to sample
// them all as they go, so it replays the line, a little at a time.
type Probe struct {
	curve  view.Curve
	viewer *Player
	// points are kept by moment, so that a change made at the line's end has that point read again.
	points map[Moment]view.Sample
}

// NewProbe makes a probe of a curve that is Replayed.
func (h *History) NewProbe(l *Line, curve view.Curve) *Probe {
	return &Probe{curve: curve, viewer: h.Player(l).Viewer(), points: map[Moment]view.Sample{}}
}

// Work fills the plot in until a deadline, and reports whether more is left.
// The moments that have checkpoints cost least, so they come first.
func (p *Probe) Work(deadline time.Time) (more bool, err error) {
	line := p.viewer.Line
	for _, step := range [...]int32{max(p.viewer.every, line.Samples.every), line.Samples.every} {
		for tick := int32(0); tick <= line.End; tick += step {
			if _, done := p.points[line.after(tick)]; done {
				continue
			}
			there, err := p.viewer.Approach(tick, deadline)
			if !there {
				return err == nil, err
			}
			p.points[line.after(tick)] = p.read()
			if time.Now().After(deadline) {
				return true, nil
			}
		}
	}
	return false, nil
}

func (p *Probe) read() view.Sample {
	if p.curve.OpinionOf != "" {
		return p.readOpinion()
	}
	value, known := snapshot.Reader{Engine: p.viewer.Engine}.Value(p.curve.Agent, p.curve.Quantity)
	return view.Sample{Time: state.Time(p.viewer.Now()), Value: value, Unknown: !known}
}

func (p *Probe) readOpinion() view.Sample {
	e := p.viewer.Engine
	point := view.Sample{Time: state.Time(e.World.Now), Mood: agents.Neutral(), Unknown: true}
	agent, of := e.World.Actor(e.Find(p.curve.Agent)), e.Find(p.curve.OpinionOf)
	var knowers float64
	var sum view.Mood
	for _, a := range e.World.Actors {
		// With no agent named, it is the mean of all who remember it.
		if p.curve.Agent == "" || a == agent {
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
		if point, done := p.points[line.after(tick)]; done {
			into = append(into, point)
		}
	}
	return into, float64(len(into)-start) / float64(line.End/line.Samples.every+1)
}
