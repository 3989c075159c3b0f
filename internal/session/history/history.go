// Package history is the past of a run: the changes made to it from outside,
// checkpoints of its state, and its branches. Any moment is had again by
// restoring the checkpoint before it and replaying from there.
package history

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/view"
)

// DefaultBudget is the bytes that a history may take unless told otherwise.
const DefaultBudget = 512 << 20

// Options say how a run is played and kept.
type Options struct {
	// Workers changes only how fast it runs.
	Workers int
	// Extensions are given to the scenarios of a recording.
	Extensions *scenario.Extensions
	// Budget is in bytes. With none, only the changes are kept.
	Budget int64
	// Unrecorded keeps not even the changes, so that there is only the present.
	Unrecorded bool
	// Witnesses is that of the journal.
	Witnesses bool
}

// History is a run with all its branches. It is for one goroutine.
type History struct {
	Options
	Seed  uint64
	Lines []*Line
	// Off says that there are no checkpoints, only the changes. Plotting says that samples and marks are kept even so.
	Off, Plotting bool
	// Notice is the latest thing to tell the user, and Notices counts them.
	Notice  string
	Notices int
	// Departure says where a replay last failed to match a checkpoint from a file.
	Departure string
	// Leftover is time, less than a tick, that a game has asked for and the run has yet to advance by.
	Leftover time.Duration

	// unrecorded is the option, or else that of the save which the run goes on from.
	unrecorded bool
	// every is the ticks between checkpoints, and recordedTo the last tick that has one from a file.
	every, recordedTo int32
	checkpointBytes   int64
	editionBytes      int64
	thinned           bool
	forks             int
	// compiled are the editions whose scenario is loaded, the most recently used last.
	compiled []*Edition
	// replaying is the tick that a replay under way has reached, or zero.
	replaying atomic.Int32
	// interrupt, when set, is called before each tick of a replay, which an error stops.
	interrupt func() error
}

// ErrOff is the answer to going back when history is Off.
var ErrOff = errors.New("history is off, so there is no going back")

// Start begins the history of a scenario, and gives a player at its first moment.
func Start(loaded *scenario.Scenario, seed uint64, o Options) (*Player, error) {
	e, err := loaded.Start(seed, o.Workers)
	if err != nil {
		return nil, err
	}
	h := &History{Options: o, Seed: seed, Off: o.Budget <= 0 || o.Unrecorded, unrecorded: o.Unrecorded, recordedTo: -1}
	p := h.Player(h.original(h.editionOf(loaded)))
	p.take(e)
	p.record()
	return p, nil
}

func (h *History) original(first *Edition) *Line {
	h.Lines = []*Line{{Name: "Original", First: first, Samples: newSamples()}}
	return h.Lines[0]
}

func (h *History) notify(format string, args ...any) {
	h.Notice, h.Notices = fmt.Sprintf(format, args...), h.Notices+1
}

// fork makes a branch that shares a line's past up to a tick. The changes that
// are yet to come are shared too, so that only what is done differently differs.
func (h *History) fork(from *Line, tick int32) *Line {
	h.forks++
	line := &Line{
		Name: fmt.Sprint("Branch ", h.forks), Parent: from, From: tick, End: tick, First: from.First,
		Changes: slices.Clone(from.Changes), Samples: from.Samples.upTo(tick),
		Marks: slices.DeleteFunc(slices.Clone(from.Marks), func(m view.Mark) bool { return ticksOf(m.At) > tick }),
	}
	for _, c := range from.Checkpoints {
		if c.Tick <= tick {
			h.hold(line, c)
		}
	}
	h.Lines = append(h.Lines, line)
	return line
}

// Discard forgets a line. No player may go on using it.
func (h *History) Discard(line *Line) {
	for len(line.Checkpoints) > 0 {
		h.release(line, len(line.Checkpoints)-1)
	}
	h.Lines = slices.DeleteFunc(h.Lines, func(l *Line) bool { return l == line })
	// Its descendants still point to it, and Shared needs these two fields.
	*line = Line{Parent: line.Parent, From: line.From}
}
