package sim

import (
	"errors"
	"io"

	"github.com/limbic/limbic/internal/session"
)

// Save writes the whole simulation: its state, its scenario with the map and
// art, and the seed and every change that led here. Every later release can
// Resume it, and `limbic --load` opens it in the window.
func (s *Simulation) Save(w io.Writer) error {
	if w == nil {
		return errors.New("cannot save to a nil writer")
	}
	return s.turn.try("Save", func() error { return s.session.Write(w) })
}

// Resume goes on from a save of size bytes, exactly as the saved simulation
// would have. The save has its own seed. Options.Set is applied as an edit.
// It is an error unless the scenario gets the same Leaves and Functions as it used then.
func Resume(save io.ReaderAt, size int64, o Options) (*Simulation, error) {
	if save == nil {
		return nil, errors.New("cannot resume from a nil reader")
	}
	historyOptions, err := o.forHistory()
	if err != nil {
		return nil, err
	}
	running, err := session.Resume(save, size, o.Set, historyOptions)
	if err != nil {
		return nil, err
	}
	s := follow(running, o)
	s.resumed = true
	return s, nil
}
