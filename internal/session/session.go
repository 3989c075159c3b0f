// Package session is a simulation as the window has it: one that follows its files
// on disk, can go back in time and branch, and explains itself.
package session

import (
	"fmt"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/breakpoint"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// Options say what to open.
type Options struct {
	// Scenario is a folder or a built-in name, and Load a save. With both, the save goes on under the scenario's files.
	Scenario, Load string
	Seed           uint64
	// Settings are KEY=VALUE, and hold through reloads.
	Settings []string
	// At, when set, is the moment to go to before returning.
	At *time.Duration
	// Check, when it has a name, is played before that.
	Check Check
	// Drafts, when set, stand in for the disk. Scenario is then a built-in name.
	Drafts *Drafts
	// Budget is the bytes that history may take.
	Budget int64
}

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

// Tabs lists the built-in scenarios for the top bar.
func Tabs() []view.Tab {
	var tabs []view.Tab
	for _, name := range scenario.Builtins() {
		tabs = append(tabs, view.Tab{Name: name, Title: scenario.TitleOf(name)})
	}
	return tabs
}

// Open starts a scenario or loads a save. A problem.List is the error for mistakes in the files.
func Open(o Options) (*Session, error) {
	p, err := start(o)
	if err != nil {
		return nil, err
	}
	loaded := p.Engine.Scenario
	s := newSession(p, loaded, nil)
	if o.At != nil {
		tick := state.Ticks(o.At.Seconds())
		if err := p.Seek(tick); err != nil {
			return nil, err
		}
		p.RunTo(tick)
		s.follow()
	}
	switch {
	case o.Drafts != nil:
		s.watcher = watch(loaded, o.Drafts)
	case o.Scenario != "" && loaded.Source.Root != "":
		s.watcher = watch(loaded, newDisk(loaded.Source))
	}
	s.report(false, "")
	return s, nil
}

// newSession follows a player that runs under the written files with some numbers tuned.
func newSession(p *history.Player, written *scenario.Scenario, tuned map[string]float64) *Session {
	s := &Session{
		Reader: snapshot.Reader{Engine: p.Engine}, player: p, line: p.Line,
		saved: written.Problems, written: written, asked: written.Asked, writings: 1, writtenIn: map[*history.Edition]int{p.Edition(): 1},
		tuned: maps.Clone(tuned), latestTuned: maps.Clone(tuned), tunedIn: map[*history.Edition]map[string]float64{p.Edition(): maps.Clone(tuned)},
	}
	s.describe()
	s.keepDiary()
	return s
}

// Restart implements view.Session.
func (s *Session) Restart() (view.Session, error) {
	tuned := s.tuned
	if s.outdated() {
		tuned = s.latestTuned
	}
	p, err := history.Start(s.writtenWith(tuned), s.player.Seed, s.player.Options)
	if err != nil {
		return nil, err
	}
	next := newSession(p, s.written, tuned)
	next.saved, next.asked = s.saved, s.asked
	next.watcher, s.watcher = s.watcher, nil
	next.breakpoints.List = slices.Clone(s.breakpoints.List)
	next.breakpoints.Attach(next.Engine)
	next.report(s.status.Broken, "")
	return next, nil
}

func start(o Options) (p *history.Player, err error) {
	keeping := history.Options{Workers: runtime.GOMAXPROCS(0), Budget: o.Budget}
	if o.Load != "" {
		p, err = savefile.Open(o.Load, keeping)
		if err != nil {
			return nil, err
		}
		return p, p.GoOnUnder(o.Scenario, o.Settings)
	}
	if o.Drafts != nil {
		return o.Drafts.start(o, keeping)
	}
	source, err := scenario.Locate(o.Scenario)
	if err != nil {
		return nil, err
	}
	loaded := scenario.Load(source, o.Settings...)
	if o.Check.Name != "" {
		return o.Check.play(loaded, o.Seed, keeping)
	}
	return history.Start(loaded, o.Seed, keeping)
}

// Step implements view.Session.
func (s *Session) Step() {
	s.player.Step()
	s.follow()
	s.hit, s.stopped = s.breakpoints.Check(s.Engine)
}

// Do implements view.Session.
func (s *Session) Do(command view.Command) error {
	err := s.player.Do(command)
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

// Files names the files that the scenario asks for, whether they are there or not.
func (s *Session) Files() []string { return s.asked }

// Find implements view.Session.
func (s *Session) Find(name string) view.ID { return view.ID(s.Engine.Find(name)) }

// Status implements view.Session.
func (s *Session) Status() view.Status {
	if len(s.World.Journal.Faults) != s.faults {
		s.report(s.status.Broken, s.status.Message)
	}
	return s.status
}

func (s *Session) report(broken bool, message string) {
	faults := s.World.Journal.Faults
	s.faults = len(faults)
	s.Scenario.Quote(faults)
	s.status = view.Status{
		Serial: s.status.Serial + 1, Watching: s.watcher != nil, Message: message, Broken: broken, Unsaved: s.unsaved(),
		Problems: slices.Concat(s.saved, faults),
	}
}

// Refresh implements view.Session.
func (s *Session) Refresh() {
	if s.watcher == nil {
		return
	}
	select {
	case saved := <-s.watcher.saves:
		s.apply(saved)
	default:
	}
}

func (s *Session) apply(saved save) {
	names := make([]string, len(saved.changed))
	for i, name := range saved.changed {
		names[i] = path.Base(name)
	}
	what := strings.Join(names, " and ")
	if len(names) > 2 {
		what = fmt.Sprintf("%d files", len(names))
	}
	if saved.loaded == nil {
		s.report(s.status.Broken, what+" is empty; the old rules run on")
		return
	}
	before, changes := s.written, ""
	s.asked = saved.loaded.Asked
	s.saved = saved.loaded.Problems
	if !s.saved.Failed() {
		// In the past, the edits made since come in with this one.
		running := before
		if s.outdated() {
			running = s.Scenario
		}
		s.forgetTuningOfEdited(saved.loaded)
		s.written, s.writings, changes = saved.loaded, s.writings+1, saved.loaded.ChangesSince(running)
		if err := s.runTuned("You saved " + what + ": " + changes + ". Minds are kept"); err != nil {
			s.written, s.writings = before, s.writings-1
			s.saved.Errorf(problem.Pos{File: what}, "%v", err)
		}
	}
	if s.saved.Failed() {
		s.report(true, what+" has errors; the old rules run on")
		return
	}
	s.report(false, what+" reloaded: "+changes)
}

// Close implements view.Session.
func (s *Session) Close() {
	if s.watcher != nil {
		s.watcher.close()
		s.watcher = nil
	}
}

var _ view.Session = (*Session)(nil)
