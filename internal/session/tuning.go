package session

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"testing/fstest"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
)

// Tune implements view.Session.
func (s *Session) Tune(key string, value float64) error {
	files := s.filesOf(s.player.Edition())
	i := slices.IndexFunc(files.Numbers, func(n scenario.Number) bool { return n.Key() == key })
	if i < 0 {
		return fmt.Errorf("there is no number %s to tune", key)
	}
	number, before := &files.Numbers[i], maps.Clone(s.tuned)
	if !(value >= number.Low && value <= number.High) {
		return fmt.Errorf("%s goes from %v to %v", key, number.Low, number.High)
	}
	value = math.Round(value*1000) / 1000
	if number.Whole {
		value = math.Round(value)
	}
	tune(s.tuned, files, key, value)
	later := s.player.LaterEdits()
	if err := s.runUnder(files, fmt.Sprintf("You tuned %s to %g", key, value)); err != nil {
		s.tuned = before
		return err
	}
	s.carryTuning(later, key, number.Value, value, before)
	s.report(s.status.Broken, key+" tuned")
	return nil
}

// tune sets a number under all its keys.
func tune(tuned map[string]float64, files *scenario.Scenario, key string, value float64) {
	i := slices.IndexFunc(files.Numbers, func(n scenario.Number) bool { return n.Key() == key })
	for k := 0; i >= 0 && k < len(files.Numbers); k++ {
		if other := &files.Numbers[k]; other.Place() == files.Numbers[i].Place() {
			tuned[other.Key()] = value
		}
	}
}

// carryTuning gives a branch the edits that its line had yet to come to, each with a number tuned, until one sets that number itself.
func (s *Session) carryTuning(later []history.Change, key string, written, value float64, before map[string]float64) {
	isCarried := true
	for _, edit := range later {
		files, tuned := s.filesOf(edit.Edition), map[string]float64{}
		maps.Copy(tuned, s.tunedIn[edit.Edition])
		isAsWritten := slices.ContainsFunc(files.Numbers, func(n scenario.Number) bool { return n.Key() == key && n.Value == written })
		isCarried = isCarried && isAsWritten && tuned[key] == before[key]
		if isCarried {
			tune(tuned, files, key, value)
		}
		if edited := with(files, tuned); !edited.Problems.Failed() {
			edition := s.player.Schedule(edit.Tick, edited, edit.Note)
			s.writtenIn[edition], s.tunedIn[edition] = files, tuned
		}
	}
}

// filesOf gives what an edition was made from. One from a save is all that there is of itself.
func (s *Session) filesOf(edition *history.Edition) *scenario.Scenario {
	if files := s.writtenIn[edition]; files != nil {
		return files
	}
	return s.player.ScenarioOf(edition)
}

// Untune implements view.Session.
func (s *Session) Untune() error {
	clear(s.tuned)
	err := s.runUnder(s.filesOf(s.player.Edition()), "You put the tuned numbers back")
	s.report(s.status.Broken, "the numbers are those of the files again")
	return err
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

// with gives a scenario with some tuned numbers spliced into its files.
func with(written *scenario.Scenario, tuned map[string]float64) *scenario.Scenario {
	spliced := written.Splice(tuned)
	if len(spliced) == 0 {
		return written
	}
	source, files := written.Source, maps.Clone(written.Files)
	for name, data := range spliced {
		files[name] = &fstest.MapFile{Data: data}
	}
	source.FS = files
	return scenario.Load(source, written.Settings...)
}

// runUnder goes on under some files and the tuned numbers. The note is for the journal.
func (s *Session) runUnder(files *scenario.Scenario, note string) error {
	if err := s.player.Reload(with(files, s.tuned), note); err != nil {
		return err
	}
	s.writtenIn[s.player.Edition()] = files
	s.describe()
	edition := s.player.Edition()
	s.latestTuned = maps.Clone(s.tuned)
	s.tunedIn[edition] = s.latestTuned
	s.follow()
	s.inquirer.Follow(s.player)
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
	pending, written := map[string]float64{}, map[string]*scenario.Number{}
	numbers := s.filesOf(s.player.Edition()).Numbers
	for i := range numbers {
		n := &numbers[i]
		written[n.Key()] = n
		if value, tuned := s.tuned[n.Key()]; tuned && value != n.Value {
			pending[n.Key()] = value
		}
	}
	s.tuned = pending
	for _, owner := range s.setting.Tunables {
		for i := range owner.Numbers {
			n := &owner.Numbers[i]
			_, n.Tuned = pending[n.Key]
			// A slider keeps its scale as it is moved.
			if was := written[n.Key]; was != nil {
				n.High, n.Whole = was.High, was.Whole
			}
		}
	}
}

// unsaved counts the places in the files that differ from what runs.
func (s *Session) unsaved() int {
	places := map[scenario.NumberPlace]bool{}
	for i := range s.written.Numbers {
		if _, tuned := s.tuned[s.written.Numbers[i].Key()]; tuned {
			places[s.written.Numbers[i].Place()] = true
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
