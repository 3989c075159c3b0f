package history

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
)

// Apart makes a viewer of this player's line as it stands, which shares nothing that changes and so can
// be given to another goroutine. Its replays stop with an error once the context is done.
func (p *Player) Apart(ctx context.Context) *Player {
	h := &History{Options: p.Options, Seed: p.Seed, Off: p.Off, every: p.every, recordedTo: p.recordedTo}
	// One core is left to the run.
	h.Workers = max(h.Workers-1, 1)
	h.interrupt = ctx.Err
	if runtime.GOOS == "js" {
		h.interrupt = sharingTheThread(ctx)
	}
	copies := map[*Edition]*Edition{nil: nil}
	copyOf := func(e *Edition) *Edition {
		if _, copied := copies[e]; !copied {
			copies[e] = new(*e)
		}
		return copies[e]
	}
	line := &Line{End: p.Line.End, First: copyOf(p.Line.First), Changes: slices.Clone(p.Line.Changes)}
	for i := range line.Changes {
		line.Changes[i].Edition = copyOf(line.Changes[i].Edition)
	}
	for _, c := range p.Line.Checkpoints {
		line.Checkpoints = append(line.Checkpoints, new(*c))
	}
	return h.Player(line).Viewer()
}

// sharingTheThread is ctx.Err for a browser, which draws a frame only while every goroutine sleeps.
func sharingTheThread(ctx context.Context) func() error {
	const turn = 10 * time.Millisecond
	woke := time.Now()
	return func() error {
		if time.Since(woke) > turn {
			time.Sleep(time.Millisecond)
			woke = time.Now()
		}
		return ctx.Err()
	}
}

// Replaying gives the moment that a replay under way has reached, or zero. Any goroutine may call it.
func (h *History) Replaying() time.Duration { return state.Time(h.replaying.Load()) }

// playTo steps up to a tick, unless a deadline that is not zero passes first.
func (p *Player) playTo(tick int32, deadline time.Time) error {
	defer p.replaying.Store(0)
	for p.Now() < tick {
		if err := p.interrupted(); err != nil {
			return err
		}
		// Step even when overdue, so that every call makes progress.
		overdue := !deadline.IsZero() && p.Overdue(deadline)
		p.Step()
		p.replaying.Store(p.Now())
		if overdue {
			break
		}
	}
	return nil
}

func (h *History) interrupted() error {
	if h.interrupt == nil {
		return nil
	}
	return h.interrupt()
}
