package crowd

import (
	"math"

	"github.com/limbic/limbic/internal/codec"
	"github.com/limbic/limbic/world"
)

// fastest is more than any speed, and little enough not to overflow.
const fastest = 1 << 24

// Keep lists one body. One that is read must be absent.
func (c *Crowd) Keep(k *codec.Coder, i int32) {
	b := &c.Bodies[i]
	cell := func(cell *world.Cell) { codec.Within(k, cell, 0, c.Grid.Cells()) }
	codec.Within(k, &b.State, int(Still), int(Absent)+1)
	cell(&b.At)
	cell(&b.From)
	cell(&b.Goal)
	codec.List(k, &b.Path, cell)
	codec.Ints(k, &b.Heading.X, &b.Heading.Y)
	codec.Within(k, &b.speed, 0, fastest)
	codec.Within(k, &b.left, 0, math.MaxInt32)
	codec.Ints(k, &b.Gained, &b.waited, &b.shortest)
	if k.Bools(&b.Passing, &b.noWay); !k.Hashing {
		k.Float32(&b.wasX)
		k.Float32(&b.wasY)
		codec.Int(k, &b.movedAt)
	}
	if k.Filling() && b.State != Absent && k.Need(c.claim[b.Goal] == 0, "two agents claim one tile") {
		c.list(i)
	}
	k.Need(c.canWalk(b.At, b.Path), "an agent's way cannot be walked")
	k.Need(b.State != Absent || len(b.Path) == 0 && b.left == 0, "an agent walks while away")
}

// KeepClock lists what belongs to no body.
func (c *Crowd) KeepClock(k *codec.Coder) { codec.Int(k, &c.now) }
