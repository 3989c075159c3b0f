package engine

import "sync"

// pool shares out one short job after another among goroutines. It allocates nothing
// after newPool, and has no goroutine between jobs, so it needs no closing.
type pool struct {
	group   sync.WaitGroup
	workers []func()
}

// newPool makes a pool whose workers each call work with their own number, from 0.
func newPool(size int, work func(worker int)) *pool {
	p := &pool{}
	for i := range size {
		p.workers = append(p.workers, func() {
			defer p.group.Done()
			work(i)
		})
	}
	return p
}

// run starts n workers, at least one and at most all, and waits for them.
func (p *pool) run(n int) {
	n = max(min(n, len(p.workers)), 1)
	p.group.Add(n)
	for _, worker := range p.workers[1:n] {
		go worker()
	}
	p.workers[0]()
	p.group.Wait()
}
