package sim

import (
	"fmt"
	"sync/atomic"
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
	return fmt.Errorf("%s was called from a leaf, a function or the journal, or after one of them panicked, and did nothing", method)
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
