package sim

import (
	"errors"
	"io/fs"

	"github.com/limbic/limbic/internal/scenario"
)

// Reload reads the scenario's files again and goes on under them, keeping every mind. After an error the old
// rules run on. A resumed simulation has only the files of its save, until [Simulation.ReloadFrom] gives it others.
func (s *Simulation) Reload() error {
	return s.turn.try("Reload", func() error {
		if s.resumed {
			return refusal(errors.New("cannot reload a resumed simulation: it runs on the files in its save; name a folder with ReloadFrom"))
		}
		return s.session.Reload()
	})
}

// ReloadFrom is Reload from a folder or a built-in name, as in [Open]. Later Reloads read that too.
// After [Resume], it is how an old save goes on under patched rules.
func (s *Simulation) ReloadFrom(name string) error {
	source, err := scenario.Locate(name)
	if err != nil {
		return err
	}
	return s.reloadFrom("ReloadFrom", source)
}

// ReloadFS is ReloadFrom for a folder within a file system, as in [Load].
func (s *Simulation) ReloadFS(fsys fs.FS, dir string) error {
	source, err := sourceIn(fsys, dir)
	if err != nil {
		return err
	}
	return s.reloadFrom("ReloadFS", source)
}

func (s *Simulation) reloadFrom(method string, source scenario.Source) error {
	return s.turn.try(method, func() error {
		err := s.session.ReloadFrom(source)
		if err == nil {
			s.resumed = false
		}
		return err
	})
}
