package session

import (
	"io"
	"maps"
	"runtime"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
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
	// Play, when set, starts the run in its own way, as the lab does for a check.
	Play func(*scenario.Scenario, uint64, history.Options) (*history.Player, error)
	// Drafts, when set, stand in for the disk. Scenario is then a built-in name.
	Drafts *Drafts
	// Capacity limits the worlds that Drafts can make.
	Capacity scenario.Capacity
	// Budget is the bytes that history may take.
	Budget int64
	// Extensions may be nil.
	Extensions *scenario.Extensions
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
	s.keepDiary()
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

func start(o Options) (p *history.Player, err error) {
	historyOptions := history.Options{Workers: runtime.GOMAXPROCS(0), Budget: o.Budget, Extensions: o.Extensions}
	if o.Load != "" {
		p, err = savefile.Open(o.Load, historyOptions)
		if err != nil {
			return nil, err
		}
		return p, p.GoOnUnder(o.Scenario, o.Settings)
	}
	if o.Drafts != nil {
		return o.Drafts.start(o, historyOptions)
	}
	source, err := scenario.Locate(o.Scenario)
	if err != nil {
		return nil, err
	}
	source.Extensions = o.Extensions
	loaded := scenario.Load(source, o.Settings...)
	if o.Play != nil {
		return o.Play(loaded, o.Seed, historyOptions)
	}
	return history.Start(loaded, o.Seed, historyOptions)
}

// Start begins a loaded scenario. It reloads only when told to.
func Start(loaded *scenario.Scenario, seed uint64, historyOptions history.Options) (*Session, error) {
	p, err := history.Start(loaded, seed, historyOptions)
	if err != nil {
		return nil, err
	}
	return newSession(p, loaded, nil), nil
}

// Resume goes on from a save, with further settings if there are any.
func Resume(save io.ReaderAt, size int64, settings []string, historyOptions history.Options) (*Session, error) {
	p, err := savefile.Resume(save, size, historyOptions)
	if err != nil {
		return nil, err
	}
	if err := p.GoOnUnder("", settings); err != nil {
		return nil, err
	}
	return newSession(p, p.Engine.Scenario, nil), nil
}

// newSession follows a player that runs under the written files with some numbers tuned.
func newSession(p *history.Player, written *scenario.Scenario, tuned map[string]float64) *Session {
	s := &Session{
		Reader: snapshot.Reader{Engine: p.Engine}, history: p.History, player: p, line: p.Line,
		problems: written.Problems, asked: written.Asked, written: written,
		tuned: maps.Clone(tuned), latestTuned: maps.Clone(tuned),
		writtenIn: map[*history.Edition]*scenario.Scenario{p.Edition(): written},
		tunedIn:   map[*history.Edition]map[string]float64{p.Edition(): maps.Clone(tuned)},
	}
	s.describe()
	return s
}

// Restart implements view.Session.
func (s *Session) Restart() (view.Session, error) { return s.restart(s.player.Seed) }

// Again implements view.Session.
func (s *Session) Again() (view.Session, error) { return s.restart(s.player.Seed + 1) }

func (s *Session) restart(seed uint64) (view.Session, error) {
	tuned := s.tuned
	if s.outdated() {
		tuned = s.latestTuned
	}
	p, err := history.Start(with(s.written, tuned), seed, s.player.Options)
	if err != nil {
		return nil, err
	}
	next := newSession(p, s.written, tuned)
	next.keepDiary()
	next.problems, next.asked = s.problems, s.asked
	// The new session takes over the watcher, so closing this one must not stop it.
	next.watcher = s.watcher
	s.watcher = nil
	next.breakpoints.List = slices.Clone(s.breakpoints.List)
	next.breakpoints.Attach(next.Engine)
	next.report(s.status.Broken, "")
	return next, nil
}
