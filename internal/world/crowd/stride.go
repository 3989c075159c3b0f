package crowd

import (
	"github.com/limbic/limbic/internal/base/prefetch"
	"github.com/limbic/limbic/internal/world/grid"
)

// stride is all that most ticks need of a body. They lie side by side, so that
// a tick goes over thousands without waiting on memory.
type stride struct {
	speed   int32 // length per tick
	left    int32 // of the current step
	movedAt int32
	gait    gait
	// glided says that its last move stayed within one step, which leaves wasX and wasY as they were.
	glided bool
}

// gait is what Move last found a body to need. It only saves work.
type gait uint8

const (
	unsure gait = iota
	// resting needs nothing, and gliding only to go on with its step.
	resting
	gliding
)

// glide moves a body whose step does not end on this tick, and reports whether it is one.
func (s *stride) glide(now int32) bool {
	if s.gait != gliding || s.left <= s.speed {
		return false
	}
	s.left, s.movedAt, s.glided = s.left-s.speed, now, true
	return true
}

// fetchedAtOnce is how many bodies' next steps fit in the cache with ease.
const fetchedAtOnce = 64

// fetch reads what the next steps of some bodies will. It changes nothing.
func (c *Crowd) fetch(bodies []int32) {
	var next [fetchedAtOnce]grid.Cell
	sum := 0
	for _, i := range bodies {
		sum += int(c.Bodies[i].At) + int(c.Bodies[i].nextHere)
	}
	for k, i := range bodies {
		if b := &c.Bodies[i]; len(b.Path) > 0 {
			next[k] = b.next()
		}
	}
	for k, i := range bodies {
		for _, cell := range [...]grid.Cell{c.Bodies[i].At, next[k]} {
			sum += int(c.ground[cell].first) + int(c.toll[cell])
			if c.Grid.Threshold(cell) {
				sum++
			}
		}
	}
	for _, i := range bodies {
		if items := *c.Index.bucket(c.Tile(i)); len(items) > 0 {
			sum += int(items[0].number)
		}
	}
	prefetch.Done(sum)
}
