package crowd

import (
	"math"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/world/grid"
)

// fastest limits a speed that is read. It is above any real one, and too small to overflow.
const fastest = 1 << 24

// Serialize writes or reads one body. A body that is read into must be absent.
func (c *Crowd) Serialize(k *codec.Coder, i int32) {
	b, s := &c.Bodies[i], &c.strides[i]
	cell := func(cell *grid.Cell) { codec.Within(k, cell, 0, c.Grid.Cells()) }
	codec.Within(k, &b.State, int(Still), int(Absent)+1)
	cell(&b.At)
	cell(&b.From)
	cell(&b.Goal)
	codec.List(k, &b.Path, cell)
	codec.Ints(k, &b.Heading.X, &b.Heading.Y)
	codec.Within(k, &s.speed, 0, fastest)
	codec.Within(k, &s.left, 0, math.MaxInt32)
	b.stepping = s.left > 0
	codec.Ints(k, &b.Gained, &b.waited, &b.shortest)
	k.Bools(&b.Passing, &b.noWay)
	if !k.Hashing {
		_, _, x, y := c.Position(i)
		wasX, wasY := float32(x), float32(y)
		k.Float32(&wasX)
		k.Float32(&wasY)
		codec.Int(k, &s.movedAt)
		if k.Reading {
			b.wasX, b.wasY = wasX, wasY
		}
	}
	if k.Filling() && b.State != Absent {
		if c.ground[b.Goal].claim == 0 {
			c.register(i)
		} else {
			k.Fail("two agents claim one tile")
		}
	}
	k.Need(c.canWalk(b.At, b.Path), "an agent's way cannot be walked")
	k.Need(b.State != Absent || len(b.Path) == 0 && !b.stepping, "an agent walks while away")
}

// SerializeClock writes or reads the crowd's tick, which is its only state outside the bodies.
func (c *Crowd) SerializeClock(k *codec.Coder) { codec.Int(k, &c.now) }
