package history

import (
	"cmp"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Line is one way that a run went. What it says of a tick before End never changes.
type Line struct {
	Name string
	// Parent is the line that it left at From, and Change the first thing then done differently.
	Parent *Line
	Change string
	// End is as far as it has been played.
	From, End int32

	First *Edition
	// Changes are in order. In a branch some can lie beyond End.
	Changes     []Change
	Checkpoints []*Checkpoint
	Marks       []view.Mark
	Samples     *Samples
	// stowed are checkpoints from a file, kept while history is off only so that the next save has them too.
	stowed []*Checkpoint
}

// Change is a command or an edit, made after a tick.
type Change struct {
	Tick int32
	// Command is nil for an edit, which goes on under Edition.
	Command command.Command
	Edition *Edition
	// Note, if any, goes into the journal.
	Note string
	// refused says that it gave an error when it was last made.
	refused bool
}

// Moment is a tick, and how many changes have been made by then.
type Moment struct {
	Tick    int32
	Applied int
}

func (m Moment) compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.Tick, other.Tick), cmp.Compare(m.Applied, other.Applied))
}

// after gives the moment when all of a tick's changes have been made.
func (l *Line) after(tick int32) Moment {
	applied, _ := slices.BinarySearchFunc(l.Changes, tick+1, func(c Change, tick int32) int { return cmp.Compare(c.Tick, tick) })
	return Moment{tick, applied}
}

// find gives where a checkpoint at a moment is, or would go.
func (l *Line) find(m Moment) (index int, found bool) {
	return slices.BinarySearchFunc(l.Checkpoints, m, func(c *Checkpoint, m Moment) int { return c.compare(m) })
}

// before gives the last checkpoint up to a moment, or nil.
func (l *Line) before(m Moment) *Checkpoint {
	i, found := l.find(m)
	if found {
		return l.Checkpoints[i]
	}
	if i > 0 {
		return l.Checkpoints[i-1]
	}
	return nil
}

// EditionAt gives the files that run once so many changes have been made.
func (l *Line) EditionAt(applied int) *Edition {
	for _, c := range slices.Backward(l.Changes[:applied]) {
		if c.Command == nil {
			return c.Edition
		}
	}
	return l.First
}

// Shared gives the last tick up to which two lines of one history are the same, its changes aside.
func Shared(a, b *Line) int32 {
	// Find the nearest common ancestor. They share its past up to the earliest fork on the way there.
	forkOfA := state.LastTick
	for ancestorOfA := a; ancestorOfA != nil; ancestorOfA = ancestorOfA.Parent {
		forkOfB := state.LastTick
		for ancestorOfB := b; ancestorOfB != nil; ancestorOfB = ancestorOfB.Parent {
			if ancestorOfA == ancestorOfB {
				return min(forkOfA, forkOfB)
			}
			forkOfB = min(forkOfB, ancestorOfB.From)
		}
		forkOfA = min(forkOfA, ancestorOfA.From)
	}
	return 0
}

func ticksOf(d time.Duration) int32 { return state.Ticks(d.Seconds()) }
