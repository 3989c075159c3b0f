package history

import (
	"slices"

	"github.com/klauspost/compress/s2"

	"github.com/limbic/limbic/internal/engine/state"
)

// Checkpoint is the whole state at a Moment. A branch shares its parent's checkpoints from before the fork.
type Checkpoint struct {
	Moment
	// State is nil in one that is packed. No Recording has such a one.
	State []byte
	// Recorded says that it was read from a file, and so may come from another release.
	Recorded bool
	// packed is the state in compressed pieces, and unpackedSize their length before that.
	packed       [][]byte
	unpackedSize int
	// agrees says that a replay has reached it with the same state, and departs that one reached it with another.
	agrees, departs bool
	// lines counts the lines that hold it, so that its bytes are counted once.
	lines int
}

// packBelow is how many checkpoints a budget must hold for them to be kept as they are.
// Packing takes about half as long again, which pays only where they are few.
const packBelow = 16

// pieceSize is small enough that copying a piece holds up no other goroutine.
const pieceSize = 1 << 20

// size gives the bytes that it takes in memory.
func (c *Checkpoint) size() int64 {
	size := cap(c.State)
	for _, piece := range c.packed {
		size += cap(piece)
	}
	return int64(size)
}

// stateSize gives the length of its state.
func (c *Checkpoint) stateSize() int { return len(c.State) + c.unpackedSize }

func (h *History) isWorthPacking(state []byte) bool {
	return len(state) > pieceSize && packBelow*int64(len(state)) > h.Budget
}

func (c *Checkpoint) pack(state []byte) {
	c.State, c.unpackedSize = nil, len(state)
	scratch := make([]byte, s2.MaxEncodedLen(pieceSize))
	for piece := range slices.Chunk(state, pieceSize) {
		c.packed = append(c.packed, slices.Clone(s2.Encode(scratch, piece)))
	}
}

// state gives its state, which must not be changed.
func (c *Checkpoint) state() ([]byte, error) {
	if c.packed == nil {
		return c.State, nil
	}
	state := make([]byte, c.unpackedSize)
	for i, piece := range c.packed {
		if _, err := s2.Decode(state[i*pieceSize:], piece); err != nil {
			return nil, err
		}
	}
	return state, nil
}

// checkpoint gives the present state, unpacked.
func (p *Player) checkpoint() *Checkpoint {
	// The whole journal is saved, so that it reads the same after a rewind.
	return &Checkpoint{Moment: p.moment(), State: p.Engine.Save(p.roomForState(), state.JournalLength)}
}

// roomForState gives a buffer that the present state is unlikely to outgrow, since moving a large one stalls the whole program.
func (p *Player) roomForState() []byte {
	latest := p.Line.before(p.moment())
	if latest == nil {
		return nil
	}
	// About what an agent's memory gains between two checkpoints, while it is filling.
	const growth = 4 << 10
	return make([]byte, 0, latest.stateSize()+growth*len(p.Engine.World.Actors))
}

// checkpointToKeep is checkpoint in as little memory as is worth the time.
func (p *Player) checkpointToKeep() *Checkpoint {
	if p.buffer == nil {
		p.buffer = p.roomForState()
	}
	p.buffer = p.Engine.Save(p.buffer[:0], state.JournalLength)
	c := &Checkpoint{Moment: p.moment()}
	if p.isWorthPacking(p.buffer) {
		c.pack(p.buffer)
		p.buffer = nil // the budget does not count it
	} else {
		c.State = slices.Clone(p.buffer)
	}
	return c
}
