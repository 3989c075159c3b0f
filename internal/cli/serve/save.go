package serve

import (
	"os"

	"github.com/limbic/limbic/internal/session/savefile"
)

// save writes over a file without a copy when that holds an earlier moment of this run. An unrecorded save cannot
// show that by itself, and a game would get a copy at each autosave, so the server remembers its own files.
func (s *Server) save(p *params) (null, error) {
	if err := savefile.CheckTarget(p.Path); err != nil {
		return nil, err
	}
	store := savefile.Store
	if s.owns(p.Path) {
		store = savefile.StoreOver
	}
	note, err := store(p.Path, s.Simulation.Save)
	if note != "" {
		s.Tell(note)
	}
	if err == nil {
		s.Own(p.Path)
	}
	return nil, err
}

// Own notes that a file, as it is now, holds this run.
func (s *Server) Own(path string) {
	if info, err := os.Stat(path); err == nil && !s.Simulation.Recorded() {
		if s.files == nil {
			s.files = map[string]os.FileInfo{}
		}
		s.files[path] = info
	}
}

func (s *Server) owns(path string) bool {
	then, known := s.files[path]
	now, err := os.Stat(path)
	return known && err == nil && now.Size() == then.Size() && now.ModTime().Equal(then.ModTime())
}
