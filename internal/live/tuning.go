package live

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path"
	"path/filepath"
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
	if err := s.runTuned(); err != nil {
		s.tuned = before
		return err
	}
	s.report(s.status.Broken, key+" tuned")
	return nil
}

// Untune implements view.Session.
func (s *Session) Untune() error {
	clear(s.tuned)
	err := s.runTuned()
	s.report(s.status.Broken, "the numbers are those of the files again")
	return err
}

// runTuned reloads the last good files, with the tuned numbers spliced in.
func (s *Session) runTuned() error {
	running := s.written
	if spliced := s.written.Splice(s.tuned); len(spliced) > 0 {
		source, files := s.written.Source, maps.Clone(s.written.Files)
		for name, data := range spliced {
			files[name] = &fstest.MapFile{Data: data}
		}
		source.FS = files
		running = scenario.Load(source, s.written.Settings...)
	}
	if err := s.Reload(running); err != nil {
		return err
	}
	s.describe()
	return nil
}

// describe makes the setting afresh, and forgets tuning that the files have caught up with.
func (s *Session) describe() {
	version := 0
	if s.setting != nil {
		version = s.setting.Version + 1
	}
	s.setting = s.Describe()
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
			n.High = high[n.Key]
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
		return errors.New("this scenario is built in, and has no files; make a copy with limbic new")
	}
	spliced := s.written.Splice(s.tuned)
	names := slices.Sorted(maps.Keys(spliced))
	for _, name := range names {
		if now, err := os.ReadFile(s.written.Source.OnDisk(name)); err != nil || !bytes.Equal(now, s.written.Files[name].Data) {
			return fmt.Errorf("%s has changed since it last loaded, so nothing was written", path.Base(name))
		}
	}
	for _, name := range names {
		if err := replaceFile(s.written.Source.OnDisk(name), spliced[name]); err != nil {
			return fmt.Errorf("cannot write %s: %w", path.Base(name), err)
		}
	}
	return nil
}

// replaceFile writes beside a file and renames, so that a crash leaves the old or the new one whole.
func replaceFile(name string, data []byte) error {
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(name), ".limbic-*")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Chmod(info.Mode()), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), name)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}
