package crowd

import (
	"github.com/limbic/limbic/internal/base/prefetch"
	"github.com/limbic/limbic/internal/world/grid"
)

// stride is the part of a body that most ticks need. Strides have a slice of their own,
// so that a tick can go over thousands of them with few cache misses.
type stride struct {
	speed   int32 // length per tick
	left    int32 // of the current step
	movedAt int32
	// gliding caches that the body has only to go on with its step. It never changes a result.
	gliding bool `state:"scratch"`
	// glided is set if its last move was by glide, which does not update the body's wasX and wasY.
	glided bool `state:"scratch"`
}

// rouse makes the next Move find out afresh what a body is doing.
func (c *Crowd) rouse(i int32) {
	c.strides[i].gliding = false
	c.astir.add(i)
}

// mayGlide reports whether a body has only to go on with a step that does not end on this tick.
func (s *stride) mayGlide() bool { return s.gliding && s.left > s.speed }

func (s *stride) glide(now int32) {
	s.left -= s.speed
	s.movedAt = now
	s.glided = true
}

// prefetchBatch is how many bodies are prefetched at a time. Their data fits in the cache with ease.
const prefetchBatch = 64

// prefetch reads ahead the data that the next steps of some bodies will need. It changes nothing.
func (c *Crowd) prefetch(bodies []int32) {
	var next [prefetchBatch]grid.Cell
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
