package sim

import (
	"errors"
	"fmt"
	"io"
	"time"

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
// would have. The save has its own seed. Options.Set is applied as an edit,
// and so are newer files by [Simulation.ReloadFrom].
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

// Rewind goes back to an earlier moment, which needs [Options.Checkpoints]. From there the run goes as it did, with
// the calls that were made later, until a new one starts a branch. The Journal is not told of the way there.
func (s *Simulation) Rewind(to time.Duration) error {
	return s.turn.try("Rewind", func() error {
		if to < 0 || to > s.Now() {
			return refusal(fmt.Errorf("cannot rewind to %v: the run is at %v", to, s.Now()))
		}
		s.rewinding = true
		defer func() { s.rewinding = false }()
		return refusal(s.session.Seek(to))
	})
}

// Recorded is false under [Options.Unrecorded], and for what goes on from such a save.
func (s *Simulation) Recorded() bool { return s.session.Recorded() }
