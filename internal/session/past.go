package session

import (
	"maps"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// probeKey names a plot that is had by replay.
type probeKey struct {
	line  *history.Line
	curve view.Curve
}

// mostProbes is how many such plots are kept, each with an engine of its own.
const mostProbes = 2

// Seek implements view.Session.
func (s *Session) Seek(at time.Duration) error {
	_, err := s.approach(at, time.Time{})
	return err
}

// Approach implements view.Session.
func (s *Session) Approach(at, budget time.Duration) (there bool, err error) {
	return s.approach(at, time.Now().Add(budget))
}

func (s *Session) approach(at time.Duration, deadline time.Time) (there bool, err error) {
	s.Stories() // keep those that going back would lose
	s.breakpoints.Detach()
	there, err = s.player.Approach(state.Ticks(at.Seconds()), deadline)
	s.jumped()
	return there, err
}

// Replaying implements view.Session.
func (s *Session) Replaying() time.Duration { return s.history.Replaying() }

// jumped follows the player to wherever it has gone.
func (s *Session) jumped() {
	s.jumps, s.stopped = s.jumps+1, false
	s.follow()
	s.inquirer.Follow(s.player)
	s.breakpoints.Attach(s.Engine)
}

// follow keeps up with the player, whose engine, files and line can all change.
func (s *Session) follow() {
	s.Engine = s.player.Engine
	if s.player.Line != s.line {
		left := s.line
		s.line = s.player.Line
		if s.player.Line.Parent == left {
			s.compareWith(left)
		}
	}
	if s.Scenario != s.described {
		s.tuned = maps.Clone(s.tunedIn[s.player.Edition()])
		s.describe()
		s.report(s.status.Broken, s.runningWords())
	}
	if s.compared != nil && (s.player.Off || !slices.Contains(s.player.Lines, s.compared.Line)) {
		s.compared = nil
	}
}

func (s *Session) runningWords() string {
	if s.outdated() {
		return "this moment runs under earlier files"
	}
	return "this moment runs under the latest files"
}

func (s *Session) outdated() bool { return s.writtenIn[s.player.Edition()] != s.written }

// Timeline implements view.Session.
func (s *Session) Timeline(into *view.Timeline) {
	p := s.player
	*into = view.Timeline{
		End: state.Time(p.Line.End), Jumps: s.jumps, Marks: p.Line.Marks, Branches: into.Branches[:0],
		Current: slices.Index(p.Lines, p.Line), Compared: view.NoBranch, Outdated: s.outdated(),
		Used: p.Used(), Budget: p.Budget, Off: p.Off, Plotting: p.Plotting, Notice: p.Notice, Notices: p.Notices,
	}
	for _, l := range p.Lines {
		into.Branches = append(into.Branches, view.Branch{Name: l.Name, From: state.Time(l.From), End: state.Time(l.End), Change: l.Change})
	}
	if s.compared != nil {
		into.Compared, into.Difference = slices.Index(p.Lines, s.compared.Line), s.compared.comparison.Difference
	}
}

// Plot implements view.Session.
func (s *Session) Plot(c view.Curve, into []view.Sample) (samples []view.Sample, progress float64) {
	line := s.player.Line
	// With history off there may still be samples, but there is no replay.
	sampled := s.player.Plotting && !c.Replayed()
	if s.player.Off && !sampled {
		return into, 1
	}
	if c.Compared {
		if s.compared == nil {
			return into, 1
		}
		line = s.compared.Line
	}
	if !c.Replayed() {
		return line.Samples.Of(c.Agent, into), 1
	}
	// The line already says which branch it is of.
	c.Compared = false
	key := probeKey{line, c}
	i := slices.IndexFunc(s.probes, func(p probe) bool { return p.key == key })
	if i < 0 {
		if len(s.probes) == mostProbes {
			s.probes = slices.Delete(s.probes, 0, 1)
		}
		i = len(s.probes)
		s.probes = append(s.probes, probe{key: key, Probe: s.player.NewProbe(line, c)})
	}
	s.probes[i].wanted = true
	return s.probes[i].Plot(into)
}

type probe struct {
	*history.Probe
	key probeKey
	// wanted says that it has been looked at since it was last up to date.
	wanted bool
}

// Work implements view.Session. A checkpoint that cannot be read stops the work, and shows when one seeks to it.
func (s *Session) Work(budget time.Duration) (more bool) {
	deadline := time.Now().Add(budget)
	s.inquirer.DropAbandoned()
	if s.compared != nil {
		// The ghosts get only half the budget at first. Behind a fast run they would otherwise starve the comparison.
		there := s.keepPace(deadline.Add(-budget / 2))
		more, _ = s.compared.comparison.Work(deadline)
		if !there {
			there = s.keepPace(deadline)
		}
		more = more || !there
	}
	s.probes = slices.DeleteFunc(s.probes, func(p probe) bool { return s.player.Off || !slices.Contains(s.player.Lines, p.key.line) })
	for i := range s.probes {
		if p := &s.probes[i]; p.wanted {
			p.wanted, _ = p.Work(deadline)
			more = more || p.wanted
		}
	}
	return more
}
