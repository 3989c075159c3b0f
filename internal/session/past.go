package session

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// rival is the branch that the current one is compared with.
type rival struct {
	// Player keeps to the same moment, for the ghosts.
	*history.Player
	comparison *history.Comparison
	scene      view.Scene
}

// probeKey names the plot of an opinion.
type probeKey struct {
	line      *history.Line
	agent, of string
}

// mostProbes is how many plots of opinions are kept, each with an engine of its own.
const mostProbes = 2

var errNoBranch = errors.New("there is no such branch")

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
	s.breakpoints.Detach()
	there, err = s.player.Approach(state.Ticks(at.Seconds()), deadline)
	s.jumped()
	return there, err
}

// jumped follows the player to wherever it has gone.
func (s *Session) jumped() {
	s.jumps, s.stopped = s.jumps+1, false
	s.follow()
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
	if s.rival != nil && (s.player.Off || !slices.Contains(s.player.Lines, s.rival.Line)) {
		s.rival = nil
	}
}

func (s *Session) runningWords() string {
	if s.outdated() {
		return "this moment runs under earlier files"
	}
	return "this moment runs under the latest files"
}

func (s *Session) outdated() bool { return s.writtenIn[s.player.Edition()] != s.writings }

func (s *Session) compareWith(line *history.Line) {
	s.rival = nil
	if line != nil && !s.player.Off {
		s.rival = &rival{Player: s.player.Player(line), comparison: s.player.Compare(s.line, line)}
	}
}

// keepPace brings the rival to this moment, or as near as a deadline allows.
// Past its end it plays on as it would have.
func (s *Session) keepPace(deadline time.Time) (there bool) {
	r, now := s.rival, s.player.Now()
	there, err := r.Approach(now, deadline)
	for there && r.Now() < now {
		r.Step()
		if r.Now() < now && r.Overdue(deadline) {
			return false
		}
	}
	return there || err != nil
}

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
	if s.rival != nil {
		into.Compared, into.Difference = slices.Index(p.Lines, s.rival.Line), s.rival.comparison.Difference
	}
}

// Plot implements view.Session.
func (s *Session) Plot(c view.Curve, into []view.Sample) (samples []view.Sample, progress float64) {
	line := s.player.Line
	if s.player.Off && (!s.player.Plotting || c.OpinionOf != "") || c.Compared && s.rival == nil {
		return into, 1
	} else if c.Compared {
		line = s.rival.Line
	}
	if c.OpinionOf == "" {
		return line.Samples.Of(c.Agent, into), 1
	}
	key := probeKey{line, c.Agent, c.OpinionOf}
	i := slices.IndexFunc(s.probes, func(p probe) bool { return p.key == key })
	if i < 0 {
		s.probes = slices.Delete(s.probes, 0, max(len(s.probes)+1-mostProbes, 0))
		i, s.probes = len(s.probes), append(s.probes, probe{key: key, Probe: s.player.NewProbe(line, c.Agent, c.OpinionOf)})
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
	if s.rival != nil {
		// Each has a share, or ghosts that trail a fast run would hold up the first difference for good.
		there := s.keepPace(deadline.Add(-budget / 2))
		more, _ = s.rival.comparison.Work(deadline)
		more = !there && !s.keepPace(deadline) || more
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

// Branch implements view.Session.
func (s *Session) Branch() error {
	if s.player.Off {
		return history.ErrOff
	}
	s.player.Branch()
	s.follow()
	if !s.outdated() {
		return nil
	}
	before := s.tuned
	s.tuned = maps.Clone(s.latestTuned)
	err := s.runTuned("You brought in today's files: " + s.written.ChangesSince(s.Scenario))
	if err != nil {
		s.tuned = before
	}
	s.report(s.status.Broken, s.runningWords())
	return err
}

func (s *Session) branch(index int) (*history.Line, error) {
	if index < 0 || index >= len(s.player.Lines) {
		return nil, errNoBranch
	}
	return s.player.Lines[index], nil
}

// Switch implements view.Session.
func (s *Session) Switch(branch int) error {
	line, err := s.branch(branch)
	if err != nil || line == s.line {
		return err
	}
	other := s.player.Player(line)
	if err := other.Seek(s.player.Now()); err != nil {
		return err
	}
	left := s.line
	s.player, s.line = other, line
	s.keepDiary()
	s.compareWith(left)
	s.jumped()
	return nil
}

// Compare implements view.Session.
func (s *Session) Compare(branch int) error {
	line, err := s.branch(branch)
	switch {
	case branch == view.NoBranch:
	case err != nil:
		return err
	case line == s.line:
		return errors.New("a branch cannot be compared with itself")
	}
	s.compareWith(line)
	return nil
}

// Discard implements view.Session.
func (s *Session) Discard(branch int) error {
	line, err := s.branch(branch)
	if err != nil {
		return err
	} else if line == s.line {
		return errors.New("switch to another branch before discarding this one")
	}
	s.player.Discard(line)
	s.follow()
	return nil
}

// ghostsWithin is how long Ghosts waits for the compared branch to catch up. Work does the rest.
const ghostsWithin = 4 * time.Millisecond

// Ghosts implements view.Session.
func (s *Session) Ghosts(into []view.Actor) []view.Actor {
	r := s.rival
	if r == nil || !s.keepPace(time.Now().Add(ghostsWithin)) || r.Engine == nil || r.Now() != s.player.Now() {
		return into
	}
	snapshot.Reader{Engine: r.Engine}.Scene(view.Sight{Also: s.parted(r.Engine.World)}, &r.scene)
	return append(into, r.scene.Actors...)
}

// mostGhosts is how many a repeated scenario shows.
const mostGhosts = 300

// parted lists the agents of a repeated scenario who are elsewhere on another stage. The first
// on its map is always listed, which tells a branch that is the same from one that lags.
func (s *Session) parted(other *state.World) (ids []view.ID) {
	here := s.World
	for i := 0; i < len(other.Actors) && other.Blocks.Count > 0 && len(ids) < mostGhosts; i++ {
		if a := &other.Actors[i]; other.Present(a) && (len(ids) == 0 || i >= len(here.Actors) || other.Body(a).At != here.Body(&here.Actors[i]).At) {
			ids = append(ids, view.ID(a.ID))
		}
	}
	return ids
}
