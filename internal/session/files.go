package session

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/view"
)

// Files names the files that the scenario asks for, whether they are there or not.
func (s *Session) Files() []string { return s.asked }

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
		Problems: slices.Concat(s.problems, faults),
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
	var changes string
	s.asked = saved.loaded.Asked
	s.problems = saved.loaded.Problems
	if !s.problems.Failed() {
		// In the past, the edits made since come in with this one.
		running := s.written
		if s.outdated() {
			running = s.Scenario
		}
		changes = saved.loaded.ChangesSince(running)
		if err := s.rewrite(saved.loaded, "You saved "+what+": "+changes+". Minds are kept"); err != nil {
			s.problems.Errorf(problem.Pos{File: what}, "%v", err)
		}
	}
	if s.problems.Failed() {
		s.report(true, what+" has errors; the old rules run on")
		return
	}
	s.report(false, what+" reloaded: "+changes)
}

// Reload reads the scenario's files again now. After an error the old rules run on.
func (s *Session) Reload() error { return s.ReloadFrom(s.written.Source) }

// ReloadFrom is Reload for other files, which are the scenario's from then on.
func (s *Session) ReloadFrom(source scenario.Source) error {
	source.Extensions = s.player.Extensions
	loaded := scenario.Load(source, s.written.Settings...)
	if loaded.Problems.Failed() {
		return loaded.Problems
	}
	return s.rewrite(loaded, "")
}

// rewrite goes on under newly written files. The note is for the journal.
func (s *Session) rewrite(loaded *scenario.Scenario, note string) error {
	before := s.written
	s.forgetTuningOfEdited(loaded)
	s.written = loaded
	err := s.runUnder(s.written, note)
	if err != nil {
		s.written = before
	}
	return err
}
