package sim

import (
	"fmt"
	"sync/atomic"
)

// turn lets one call at a time into the engine, whose state is whole only between calls.
// It is not given back after a panic, which leaves a tick half done.
type turn struct {
	taken bool
	// refused names a method that had no error to give. Functions may set it from several goroutines.
	refused atomic.Pointer[string]
}

func outOfTurn(method string) error {
	return fmt.Errorf("%s was called from a leaf, a function or the journal, or after one of them panicked, and did nothing", method)
}

// try makes the call of a method that can give an error.
func (t *turn) try(method string, call func() error) error {
	if t.taken {
		return outOfTurn(method)
	}
	t.taken = true
	err := call()
	t.taken = false
	return err
}

// take is try for a method that cannot.
func (t *turn) take(method string, call func()) {
	if t.taken {
		t.refused.Store(new(method))
		return
	}
	t.taken = true
	call()
	t.taken = false
}
