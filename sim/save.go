package sim

import (
	"io"

	"github.com/limbic/limbic/internal/savefile"
)

// Save writes the whole simulation: its state, its scenario with the map and
// art, and the seed and every change that led here. Every later release can
// Resume it, and `limbic --load` opens it in the window.
func (s *Simulation) Save(w io.Writer) error { return savefile.Write(w, s.player) }

// Resume goes on from a save of size bytes, exactly as the saved simulation
// would have. The save has its own seed. Options.Set is applied as an edit.
func Resume(save io.ReaderAt, size int64, o Options) (*Simulation, error) {
	keeping, err := o.keeping()
	if err != nil {
		return nil, err
	}
	p, err := savefile.Resume(save, size, keeping)
	if err == nil {
		err = p.GoOnUnder("", o.Set)
	}
	if err != nil {
		return nil, err
	}
	return follow(p, o), nil
}
