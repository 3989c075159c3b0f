package engine

import (
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/format1"
)

// Hash covers the whole state. It is comparable within one release.
func (e *Engine) Hash() string { return codec.Hash(e.World.Serialize) }

// Save appends the whole state to a buffer, with the latest entries of the journal.
func (e *Engine) Save(to []byte, entries int) []byte {
	c := codec.Writer(to)
	e.World.Serialize(c)
	e.World.Journal.Serialize(c, entries)
	return c.Written()
}

// Restore goes on from what Save gave, under the definitions that it had then.
func Restore(d Definitions, seed uint64, workers int, saved []byte) (*Engine, error) {
	e, err := empty(d, seed, workers)
	if err != nil {
		return nil, err
	}
	saved, err = format1.State(saved, e.participantsOf)
	if err != nil {
		return nil, err
	}
	c := codec.Reader(saved)
	e.World.Serialize(c)
	e.World.Journal.Serialize(c, 0)
	if err := c.Close(); err != nil {
		return nil, err
	}
	return e, nil
}

func (e *Engine) participantsOf(rule string) int {
	for _, r := range e.World.Rules {
		if r.Name == rule {
			return len(r.With)
		}
	}
	return 0
}
