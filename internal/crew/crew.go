// Package crew shares out one short job after another among goroutines.
package crew

import "sync"

// Crew runs jobs. The zero Crew is ready to use, by one goroutine at a time.
type Crew struct{ group sync.WaitGroup }

// Run calls work with 0, and with up to n-1 at the same time, and waits for those calls.
func (c *Crew) Run(n int, work func(member int)) {
	for i := 1; i < n; i++ {
		c.group.Go(func() { work(i) })
	}
	work(0)
	c.group.Wait()
}
