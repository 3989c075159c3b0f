// Package crew shares out one short job after another among goroutines.
package crew

import "sync"

// Crew does the same work again and again. It allocates nothing after New, and
// has no goroutine between runs, so it needs no closing.
type Crew struct {
	group   sync.WaitGroup
	members []func()
}

// New makes a crew whose members each call work with their own number, from 0.
func New(size int, work func(member int)) *Crew {
	c := &Crew{}
	for i := range size {
		c.members = append(c.members, func() {
			defer c.group.Done()
			work(i)
		})
	}
	return c
}

// Run sets so many members to work, at least one and at most all, and waits for them.
func (c *Crew) Run(n int) {
	n = max(min(n, len(c.members)), 1)
	c.group.Add(n)
	for _, member := range c.members[1:n] {
		go member()
	}
	c.members[0]()
	c.group.Wait()
}
