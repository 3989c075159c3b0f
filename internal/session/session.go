// Package session is a run with its files and its past. The window, the command line and package sim all stand on it.
//
//   - [Open] gives a session that reloads when its files change. [Start] and [Resume] give one that does not, for package sim.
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
	"github.com/limbic/limbic/internal/session/explain"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// Session implements view.Session.
type Session struct {
	snapshot.Reader
	setting *view.Setting
	// described is the scenario that setting was made from.
	described *scenario.Scenario
	status    view.Status
	// problems are those found when the files were last read.
	problems problem.List
	// faults is how many of the engine's run-time faults the status already lists.
	faults  int
	watcher *watcher
	// asked names the files that the scenario needed when it was last read, including missing ones.
	asked []string

	// written is the last scenario that the files gave without errors.
	written *scenario.Scenario
	// tuned holds, by key, the numbers that now differ from written.
	tuned map[string]float64
	// writtenIn and tunedIn give, for each edition, the files and the tuned numbers that it was made from.
	writtenIn map[*history.Edition]*scenario.Scenario
	tunedIn   map[*history.Edition]map[string]float64
	// latestTuned is the tuning of the newest edition.
	latestTuned map[string]float64

	// history is that of every player, and so never changes.
	history  *history.History
	player   *history.Player
	line     *history.Line
	jumps    int
	compared *comparedBranch
	probes   []probe
	diary    diary
	inquirer explain.Inquirer
	// chronicles has the stories that each branch has finished.
	chronicles map[*history.Line][]view.Story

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

// Leftover gives the time, less than a tick, that Run has been asked for and has yet to advance by.
func (s *Session) Leftover() time.Duration { return s.player.Leftover }

// Recorded reports whether what is done to the run is kept.
func (s *Session) Recorded() bool { return s.player.Recorded() }

// Listen gives every entry of the journal to a function as it is made, in place of the diary.
func (s *Session) Listen(listen func(state.Entry)) { s.player.Listen = listen }

// Do implements view.Session.
func (s *Session) Do(c command.Command) error {
	err := s.player.Do(c)
	s.follow()
	// If the branches first differ at this very moment, the command may have changed how, so compare them again.
	if other := s.compared; other != nil && other.comparison.Felt.Found && other.comparison.Felt.At == s.Now() {
		other.comparison = s.player.Compare(s.line, other.Line)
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
	s.inquirer.Stop()
	if s.watcher != nil {
		s.watcher.close()
		s.watcher = nil
	}
}

var _ view.Session = (*Session)(nil)
