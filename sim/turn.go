package sim

import (
	"fmt"
	"sync/atomic"

	"github.com/limbic/limbic/internal/engine/state"
)

// turn keeps a callback from calling into the engine, whose state is consistent only between calls.
// A panic leaves a tick half done, so the turn then stays taken and every later call is refused.
type turn struct {
	taken bool
	// refused names the last refused method that cannot return an error, for Warnings.
	// Functions may set it from several goroutines.
	refused atomic.Pointer[string]
}

func outOfTurn(method string) error {
	err := fmt.Errorf("%s was called from a leaf, a function or the journal, or after one of them panicked, and did nothing", method)
	return kinded{err, ErrOutOfTurn}
}

// try runs the body of a method, or returns an error if another call is in progress.
func (t *turn) try(method string, call func() error) error {
	if t.taken {
		return outOfTurn(method)
	}
	t.taken = true
	err := call()
	t.taken = false
	return err
}

// take is try for a method that cannot return an error.
func (t *turn) take(method string, call func()) {
	if t.taken {
		t.refused.Store(new(method))
		return
	}
	t.taken = true
	call()
	t.taken = false
}

// read is try for a method that gives a result.
func read[T any](s *Simulation, method string, call func() (T, error)) (result T, err error) {
	err = s.turn.try(method, func() (err error) {
		result, err = call()
		return err
	})
	return result, err
}

// readAgent is read for a method about one agent.
func readAgent[T any](s *Simulation, method, agent string, call func(*state.World, *state.Actor) (T, error)) (T, error) {
	return read(s, method, func() (none T, err error) {
		a, err := s.session.World.ActorNamed(agent)
		if err != nil {
			return none, err
		}
		return call(s.session.World, a)
	})
}
