// Package session is a run with its files and its past. The window, the command line and package sim all stand on it.
//
//   - [Open] gives the window and the commands one that follows its files. [Start] and [Resume] are for a program's own.
//   - A [Session] implements [view.Session]: it steps, takes commands, reloads, rewinds, branches, saves and explains.
//   - Package history keeps its past, snapshot reads its present, and explain says why.
package session

import (
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/breakpoint"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// Session implements view.Session.
type Session struct {
	snapshot.Reader
	setting *view.Setting
	// described is the scenario that setting is of.
	described *scenario.Scenario
	status    view.Status
	// saved are the problems of the last save, and faults how many have come up since.
	saved  problem.List
	faults int
	// written is the last scenario that the files gave without errors, and tuned
	// the numbers that differ from it, by key.
	written *scenario.Scenario
	tuned   map[string]float64
	watcher *watcher
	// asked names the files that the last save needed, missing ones too.
	asked []string
	// writings counts the versions of written. writtenIn and tunedIn say which
	// one each edition was made of, and with what numbers; latestTuned is the last one's.
	writings    int
	writtenIn   map[*history.Edition]int
	tunedIn     map[*history.Edition]map[string]float64
	latestTuned map[string]float64

	player *history.Player
	line   *history.Line
	jumps  int
	rival  *rival
	probes []probe
	diary  diary

	breakpoints breakpoint.Set
	hit         view.Hit
	stopped     bool
}

// Step implements view.Session.
func (s *Session) Step() {
	s.player.Step()
	s.follow()
	s.hit, s.stopped = s.breakpoints.Check(s.Engine)
}

// Run advances by a simulated time. What is left over of a tick counts toward the next Run.
func (s *Session) Run(d time.Duration) {
	d = s.player.Leftover + min(max(d, 0), state.Longest)
	s.player.Leftover = d % view.Tick
	for range min(int32(d/view.Tick), state.LastTick-s.World.Now) {
		s.Step()
	}
}

// Listen gives every entry of the journal to a function as it is made, in place of the diary.
func (s *Session) Listen(listen func(state.Entry)) { s.player.Listen = listen }

// Do implements view.Session.
func (s *Session) Do(c command.Command) error {
	err := s.player.Do(c)
	s.follow()
	// The first difference may have been worded before this command, at the same moment.
	if r := s.rival; r != nil && r.comparison.Felt.Found && r.comparison.Felt.At == s.Now() {
		r.comparison = s.player.Compare(s.line, r.Line)
	}
	return err
}

// Now implements view.Session.
func (s *Session) Now() time.Duration { return state.Time(s.World.Now) }

// Setting implements view.Session.
func (s *Session) Setting() *view.Setting { return s.setting }

// Find implements view.Session.
func (s *Session) Find(name string) view.ID {
	id := s.Engine.Find(name)
	if id > 0 && !s.World.Exists(id) {
		return 0
	}
	return view.ID(id)
}

// Close implements view.Session.
func (s *Session) Close() {
	if s.watcher != nil {
		s.watcher.close()
		s.watcher = nil
	}
}

var _ view.Session = (*Session)(nil)
