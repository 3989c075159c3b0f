// Package live is a simulation as the window has it: one that follows its files
// on disk, and keeps a history of moods to plot.
package live

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/inspect"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// Options say what to open.
type Options struct {
	// Scenario is a folder or a built-in name.
	Scenario string
	Seed     uint64
	// Settings are KEY=VALUE, and hold through reloads.
	Settings []string
	// At is how far to run before returning.
	At time.Duration
}

// Session implements view.Session.
type Session struct {
	inspect.Inspector
	setting *view.Setting
	status  view.Status
	// saved are the problems of the last save, and faults how many have come up since.
	saved  problem.List
	faults int
	// written is the last scenario that the files gave without errors, and tuned
	// the numbers that differ from it, by key.
	written *scenario.Scenario
	tuned   map[string]float64
	watcher *watcher
	history history
}

// Open loads and starts a scenario. A problem.List is the error for mistakes in its files.
func Open(o Options) (*Session, error) {
	source, err := scenario.Locate(o.Scenario)
	if err != nil {
		return nil, err
	}
	loaded := scenario.Load(source, o.Settings...)
	e, err := engine.New(loaded, o.Seed, runtime.GOMAXPROCS(0))
	if err != nil {
		return nil, err
	}
	s := &Session{Inspector: inspect.Inspector{Engine: e}, saved: loaded.Problems, written: loaded}
	s.describe()
	if source.Root != "" {
		s.watcher = watch(loaded)
	}
	s.report(false, "")
	s.history.sample(e.Stage)
	for range stage.Ticks(o.At.Seconds()) {
		s.Step()
	}
	return s, nil
}

// Step implements view.Session.
func (s *Session) Step() {
	s.Engine.Step()
	s.history.sample(s.Stage)
}

// Now implements view.Session.
func (s *Session) Now() time.Duration { return stage.Time(s.Stage.Now) }

// Setting implements view.Session.
func (s *Session) Setting() *view.Setting { return s.setting }

// Find implements view.Session.
func (s *Session) Find(name string) view.ID { return view.ID(s.Engine.Find(name)) }

// History implements view.Session.
func (s *Session) History(agent view.ID, into []view.Sample) []view.Sample {
	return s.history.of(s.Stage.NameOf(stage.ID(agent)), into)
}

// Status implements view.Session.
func (s *Session) Status() view.Status {
	if len(s.Stage.Journal.Faults) != s.faults {
		s.report(s.status.Broken, s.status.Message)
	}
	return s.status
}

func (s *Session) report(broken bool, message string) {
	faults := s.Stage.Journal.Faults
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
	before := s.written
	if s.saved = saved.loaded.Problems; !s.saved.Failed() {
		s.written = saved.loaded
		if err := s.runTuned(); err != nil {
			s.written = before
			s.saved.Errorf(problem.Pos{File: what}, "%v", err)
		}
	}
	if s.saved.Failed() {
		s.report(true, what+" has errors; the old rules run on")
		return
	}
	changes := s.written.ChangesSince(before)
	s.Stage.Log(stage.Entry{Kind: "command", Text: "You saved " + what + ": " + changes + ". Minds are kept"})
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
