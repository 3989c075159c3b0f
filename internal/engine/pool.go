package engine

import (
	"runtime"
	"sync/atomic"
	"time"
)

// pool runs helpers beside the goroutine that steps the engine. It allocates nothing
// after newPool, and has no goroutine between ticks, so it needs no closing.
type pool struct {
	helpers []func()
	running atomic.Int32
}

// newPool makes a pool whose helpers each call work with their own number, from 1.
func newPool(size int, work func(worker int)) *pool {
	p := &pool{}
	for i := range size {
		p.helpers = append(p.helpers, func() {
			defer p.running.Add(-1)
			work(i + 1)
		})
	}
	return p
}

// start starts n helpers, or all if there are fewer.
func (p *pool) start(n int) {
	for _, helper := range p.helpers[:min(max(n, 0), len(p.helpers))] {
		p.running.Add(1)
		go helper()
	}
}

// wait waits for the helpers that were started.
func (p *pool) wait() { awaitZero(&p.running) }

// awaitZero does not sleep at first, because most of these waits are shorter than it takes to be woken.
// A long one means that the other worker has lost its core, and then this one gives its own up.
func awaitZero(count *atomic.Int32) {
	const mostSpins = 2000
	for spins := 0; count.Load() != 0; spins++ {
		if spins < mostSpins {
			runtime.Gosched()
		} else {
			time.Sleep(20 * time.Microsecond)
		}
	}
}

// shares hands out the numbers below a count, a few at a time, to any goroutine.
type shares struct {
	count int
	taken atomic.Int32
}

// share is how many minds a worker takes at a time, and the least that is worth waking one for.
const share = 8

func (s *shares) reset(count int) {
	s.count = count
	s.taken.Store(0)
}

// each calls work for one share after another, while there are any.
func (s *shares) each(work func(from, to int)) {
	for {
		from := int(s.taken.Add(share)) - share
		if from >= s.count {
			return
		}
		work(from, min(from+share, s.count))
	}
}
