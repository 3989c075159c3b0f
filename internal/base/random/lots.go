package random

import "slices"

// Lots decides who goes first within one tick, by drawing lots. An agent's lot depends only on the seed,
// the tick and the agent's number. So nothing needs saving, and the order of two agents does not
// depend on who else is there.
type Lots uint64

// Lottery holds the lots of all the ticks of a run.
type Lottery uint64

// NewLottery derives a run's lottery from its seed.
func NewLottery(seed uint64) Lottery { return Lottery(For(seed, "lots")) }

// At gives the lots of a tick.
func (l Lottery) At(tick int32) Lots {
	s := Stream(l) + Stream(tick)
	return Lots(s.Uint64())
}

// Of gives an agent's lot. The lowest goes first, and no two are equal.
func (l Lots) Of(who int32) uint64 {
	s := Stream(l) + Stream(who)
	return s.Uint64()<<32 | uint64(who)
}

// Turns is scratch space for putting agents in the order of their lots.
type Turns struct{ drawn []uint64 }

// Sort puts agents in the order of their lots.
func (t *Turns) Sort(agents []int32, lots Lots) {
	if len(agents) < 2 {
		return
	}
	t.drawn = t.drawn[:0]
	for _, who := range agents {
		t.drawn = append(t.drawn, lots.Of(who))
	}
	slices.Sort(t.drawn)
	for i, lot := range t.drawn {
		agents[i] = int32(lot) // the low half of a lot is its owner
	}
}
