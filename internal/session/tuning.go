package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"testing/fstest"

	"github.com/limbic/limbic/internal/scenario"
)

// Tune implements view.Session.
func (s *Session) Tune(key string, value float64) error {
	i := slices.IndexFunc(s.written.Numbers, func(n scenario.Number) bool { return n.Key() == key })
	if i < 0 {
		return fmt.Errorf("there is no number %s to tune", key)
	}
	number, before := &s.written.Numbers[i], maps.Clone(s.tuned)
	if !(value >= number.Low && value <= number.High) {
		return fmt.Errorf("%s goes from %v to %v", key, number.Low, number.High)
	}
	// An alias, or a scenario placed twice, gives one number several keys.
	for k := range s.written.Numbers {
		if other := &s.written.Numbers[k]; other.Node.Pos == number.Node.Pos {
			s.tuned[other.Key()] = math.Round(value*1000) / 1000
		}
	}
	if err := s.runTuned(fmt.Sprintf("You tuned %s to %g", key, s.tuned[key]) + s.broughtIn()); err != nil {
		s.tuned = before
		return err
	}
	s.report(s.status.Broken, key+" tuned")
	return nil
}

// Untune implements view.Session.
func (s *Session) Untune() error {
	clear(s.tuned)
	err := s.runTuned("You put the tuned numbers back" + s.broughtIn())
	s.report(s.status.Broken, "the numbers are those of the files again")
	return err
}

// broughtIn names the edits that come along with a tuning. Tuning always starts from
// today's files, so at a past moment it also applies the edits made since.
func (s *Session) broughtIn() string {
	if !s.outdated() {
		return ""
	}
	return ", and brought in today's files: " + s.written.ChangesSince(s.Scenario)
}

// forgetTuningOfEdited lets a number that has been typed into a file win over its tuning. The tuning
// of past moments goes too, or Write back from one of them would undo the typing.
func (s *Session) forgetTuningOfEdited(edited *scenario.Scenario) {
	before := map[string]float64{}
	for i := range s.written.Numbers {
		before[s.written.Numbers[i].Key()] = s.written.Numbers[i].Value
	}
	for i := range edited.Numbers {
		n := &edited.Numbers[i]
		if value, known := before[n.Key()]; known && value == n.Value {
			continue
		}
		delete(s.tuned, n.Key())
		delete(s.latestTuned, n.Key())
		for _, tuned := range s.tunedIn {
			delete(tuned, n.Key())
		}
	}
}

// writtenWith gives the last good files, with some tuned numbers spliced in.
func (s *Session) writtenWith(tuned map[string]float64) *scenario.Scenario {
	spliced := s.written.Splice(tuned)
	if len(spliced) == 0 {
		return s.written
	}
	source, files := s.written.Source, maps.Clone(s.written.Files)
	for name, data := range spliced {
		files[name] = &fstest.MapFile{Data: data}
	}
	source.FS = files
	return scenario.Load(source, s.written.Settings...)
}

// runTuned goes on under the last good files and the tuned numbers. The note is for the journal.
func (s *Session) runTuned(note string) error {
	if err := s.player.Reload(s.writtenWith(s.tuned), note); err != nil {
		return err
	}
	s.describe()
	edition := s.player.Edition()
	s.latestTuned = maps.Clone(s.tuned)
	s.writtenIn[edition], s.tunedIn[edition] = s.writings, s.latestTuned
	s.follow()
	s.breakpoints.Attach(s.Engine)
	return nil
}

// describe makes the setting afresh. A tuned number that the files now have too no longer counts as tuned.
func (s *Session) describe() {
	version := 0
	if s.setting != nil {
		version = s.setting.Version + 1
	}
	s.setting, s.described = s.Describe(), s.Scenario
	s.setting.Version = version
	pending, high := map[string]float64{}, map[string]float64{}
	for i := range s.written.Numbers {
		n := &s.written.Numbers[i]
		high[n.Key()] = n.High
		if value, tuned := s.tuned[n.Key()]; tuned && value != n.Value {
			pending[n.Key()] = value
		}
	}
	s.tuned = pending
	for _, rule := range s.setting.Rules {
		for i := range rule.Numbers {
			n := &rule.Numbers[i]
			_, n.Tuned = pending[n.Key]
			n.High = cmp.Or(high[n.Key], n.High)
		}
	}
}

// unsaved counts the places in the files that differ from what runs.
func (s *Session) unsaved() int {
	places := map[string]bool{}
	for i := range s.written.Numbers {
		if _, tuned := s.tuned[s.written.Numbers[i].Key()]; tuned {
			places[s.written.Numbers[i].Node.Pos.String()] = true
		}
	}
	return len(places)
}

// WriteBack implements view.Session. The watcher then finds the files changed, like any save.
func (s *Session) WriteBack() error {
	if s.watcher == nil {
		return errors.New("this scenario is built in or comes from a save, so it has no files on disk; limbic new makes some")
	}
	spliced := s.written.Splice(s.tuned)
	names := slices.Sorted(maps.Keys(spliced))
	for _, name := range names {
		if now, err := fs.ReadFile(s.watcher.store.files(), name); err != nil || !bytes.Equal(now, s.written.Files[name].Data) {
			return fmt.Errorf("%s has changed since it last loaded, so nothing was written", path.Base(name))
		}
	}
	for _, name := range names {
		if err := s.watcher.store.write(name, spliced[name]); err != nil {
			return fmt.Errorf("cannot write %s: %w", path.Base(name), err)
		}
	}
	return nil
}
