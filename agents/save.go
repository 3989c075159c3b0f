package agents

import (
	"cmp"
	"fmt"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/format1"
)

// Save appends the whole mind to a buffer. Every later release can Restore it.
// It has no checksum, so Restore notices damage only if the result is not a valid mind.
func (m *Mind) Save(to []byte) []byte {
	c := codec.Writer(to)
	m.serialize(c, nil)
	return c.Written()
}

// Restore makes a mind from what [Mind.Save] gave. Under the same settings and
// rules it goes on exactly as the saved one would have; under others, as after
// a [Mind.Rebind]. rename is as for Rebind, and may be nil.
func (m *Model) Restore(saved []byte, rename func(ID) ID) (*Mind, error) {
	c, mind := codec.Reader(format1.Mind(saved)), m.NewMind(0, 0)
	mind.serialize(c, rename)
	err := c.Close()
	if err == nil {
		return mind, nil
	}
	if rename != nil {
		// If it restores without renaming, the fault is in rename and not in the data, so say that.
		asSaved, damage := m.Restore(saved, nil)
		if damage == nil {
			err = cmp.Or(asSaved.checkRenaming(rename), err)
		}
	}
	return nil, fmt.Errorf("cannot restore the mind: %w", err)
}

// Hash gives a short hash of the mind's state, for telling whether two runs agree. It is
// comparable only within one release.
func (m *Mind) Hash() string { return codec.Hash(func(c *codec.Coder) { m.serialize(c, nil) }) }
