package behavior

import "math"

// Never is the wake time of a tree that waits for something other than the clock.
const Never = math.MaxInt32

// Runner ticks trees. It keeps nothing between calls, so one serves any
// number, but its Host must not use it for another tree during a call.
type Runner struct {
	Host Host
	// Observer may be nil.
	Observer Observer

	program Program
	cells   []Cell
	now     int32
	wake    int32
}

// Tick advances a tree. While it is Running, ticking it again before wake would
// change nothing, unless something that a leaf waits for has happened.
func (r *Runner) Tick(program Program, cells []Cell, now int32) (status Status, wake int32) {
	r.program, r.cells = program, cells
	r.now, r.wake = now, Never
	if cells[0].Status != Running {
		clear(cells)
	}
	// The usual root of a tree that never sleeps is worth a short cut past tick.
	if program[0].Kind == ReactiveFallback && r.Observer == nil {
		status = r.reactive(0, Failure)
	} else {
		status = r.tick(0)
	}
	return status, r.wake
}

// Halt stops a tree. It reaches each running node once, children first.
func (r *Runner) Halt(program Program, cells []Cell) {
	r.program, r.cells = program, cells
	r.halt(0)
}

// WakeAt asks for a tick at the given time, or the next one if that has passed.
func (r *Runner) WakeAt(time int32) { r.wake = min(r.wake, max(time, r.now+1)) }

// After adds ticks to now, stopping at Never.
func After(now, ticks int32) int32 {
	if ticks == Forever {
		return Never
	}
	return int32(min(int64(now)+int64(ticks), Never))
}

func (r *Runner) tick(i int) Status {
	cell := &r.cells[i]
	if r.Observer != nil {
		r.Observer.Entering(i, cell.Status != Running)
	}
	var status Status
	switch r.program[i].Kind {
	case Leaf:
		status = r.Host.Tick(i, cell)
	case Sequence:
		status = r.inOrder(i, Success)
	case Fallback:
		status = r.inOrder(i, Failure)
	case ReactiveSequence:
		status = r.reactive(i, Success)
	case ReactiveFallback:
		status = r.reactive(i, Failure)
	case Parallel:
		status = r.parallel(i)
	case Random:
		status = r.random(i)
	case Invert:
		status = r.tick(i + 1)
		if status != Running {
			status = StatusOf(status == Failure)
		}
	case Repeat:
		status = r.loop(i, Success)
	case Retry:
		status = r.loop(i, Failure)
	case While:
		status = r.while(i)
	case Timeout:
		status = r.timeout(i)
	case Scope:
		status = r.scope(i)
	}
	cell.Status = status
	if status == Failure && r.Observer != nil {
		r.Observer.Failed(i)
	}
	return status
}

func (r *Runner) halt(i int) {
	cell := &r.cells[i]
	if cell.Status != Running {
		return
	}
	r.haltChildren(i)
	switch r.program[i].Kind {
	case Leaf:
		r.Host.Halt(i, cell)
	case Scope:
		r.Host.Close(i)
	}
	*cell = Cell{Status: Halted}
}

func (r *Runner) haltChildren(i int) {
	for child := i + 1; child < int(r.program[i].End); child = int(r.program[child].End) {
		r.halt(child)
	}
}

// resetDescendants clears the cells below a node that is about to start afresh.
func (r *Runner) resetDescendants(i int) { clear(r.cells[i+1 : r.program[i].End]) }
