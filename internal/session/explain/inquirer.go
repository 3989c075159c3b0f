package explain

import (
	"context"
	"sync"
	"time"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// abandonedAfter is how long a question about an origin can go unasked before its replay is stopped.
const abandonedAfter = 3 * time.Second

// Inquirer answers questions without waiting for their replays, which it runs beside the run, on another goroutine.
// The zero Inquirer is ready to use.
type Inquirer struct {
	// turn lets one replay run at a time, since each has a whole world of its own.
	turn sync.Mutex
	// filling, while there is one, is the replay of what trace has missed.
	trace   *action.Trace
	filling *inquiry
	origins map[view.Question]*inquiry
}

// inquiry is one replay. Its results may be read once done is closed.
type inquiry struct {
	viewer *history.Player
	cancel context.CancelFunc
	done   chan struct{}
	asked  time.Time

	answer view.Explanation
	notes  *action.Trace
	err    error
}

// Answer is the function Answer, but waits only so long for a replay. It then gives what the present alone can
// tell, marked as Pending. Asked again once the replay is over, it gives the whole answer.
func (in *Inquirer) Answer(p *history.Player, q view.Question, patience time.Duration) (view.Explanation, error) {
	// A program's own leaves are promised that a run never calls two at once.
	if p.Off || len(p.Edition().ExtensionsUsed) > 0 {
		return Answer(p, q)
	}
	in.DropAbandoned()
	if isAboutOrigin(q) {
		return in.origin(p, q, patience)
	}
	ex, err := explainerAt(p.Engine, q.Agent)
	if err != nil {
		return view.Explanation{}, err
	}
	if err := in.watch(p, ex.actor, patience); err != nil {
		return view.Explanation{}, err
	}
	ex.pending = in.filling != nil
	x, err := ex.answer(p, q)
	if ex.pending {
		x.Pending, x.Replaying = true, in.filling.viewer.Replaying()
	}
	return x, err
}

// watch starts a trace on an actor if there is none, and fills it in once its replay is over.
func (in *Inquirer) watch(p *history.Player, a *state.Actor, patience time.Duration) error {
	trace := p.Engine.Scheduler.TraceOf(a.ID)
	if trace != in.trace {
		in.dropTrace()
	}
	if trace == nil {
		var missed stretch
		in.trace, missed = startTrace(p, a)
		in.filling = in.start(p, patience, func(i *inquiry) { i.notes, i.err = missed.replay(i.viewer) })
	}
	filled := in.filling
	if filled == nil || !filled.isDone() {
		return nil
	}
	in.filling = nil
	in.trace.Backfill(filled.notes)
	return filled.err
}

func (in *Inquirer) origin(p *history.Player, q view.Question, patience time.Duration) (view.Explanation, error) {
	i := in.origins[q]
	if i == nil {
		now := p.Now()
		i = in.start(p, patience, func(i *inquiry) { i.answer, i.err = originAt(i.viewer, now, q) })
	}
	if i.isDone() {
		delete(in.origins, q)
		return i.answer, i.err
	}
	if in.origins == nil {
		in.origins = map[view.Question]*inquiry{}
	}
	in.origins[q], i.asked = i, time.Now()
	x, err := origin(p, q, false)
	// An earlier moment may have someone whom the present lacks, so the replay has the last word.
	if err != nil {
		x = view.Explanation{Headline: "Looking back…"}
	}
	x.Pending, x.Replaying = true, i.viewer.Replaying()
	return x, nil
}

// originAt answers with a viewer that has yet to go anywhere. now is the tick at which the question was asked.
func originAt(viewer *history.Player, now int32, q view.Question) (view.Explanation, error) {
	if q.At > 0 {
		now = state.Ticks(q.At.Seconds())
	}
	if err := viewer.Seek(now); err != nil {
		return view.Explanation{}, err
	}
	return origin(viewer, q, true)
}

// start begins a replay, and gives it so long to finish.
func (in *Inquirer) start(p *history.Player, patience time.Duration, replay func(*inquiry)) *inquiry {
	ctx, cancel := context.WithCancel(context.Background())
	i := &inquiry{viewer: p.Apart(ctx), cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(i.done)
		defer cancel()
		in.turn.Lock()
		defer in.turn.Unlock()
		replay(i)
		// It may be long before the results are asked for.
		i.viewer.Engine, i.viewer.Line = nil, nil
	}()
	select {
	case <-i.done:
	case <-time.After(patience):
	}
	return i
}

func (i *inquiry) isDone() bool {
	select {
	case <-i.done:
		return true
	default:
		return false
	}
}

// DropAbandoned stops the replays for questions that are no longer being asked.
func (in *Inquirer) DropAbandoned() {
	for q, i := range in.origins {
		if time.Since(i.asked) > abandonedAfter {
			i.cancel()
			delete(in.origins, q)
		}
	}
}

// Follow stops the replays that are of no use now that a player has jumped, or its files have changed.
func (in *Inquirer) Follow(p *history.Player) {
	in.dropOrigins()
	if p.Engine.Scheduler.Trace != in.trace {
		in.dropTrace()
	}
}

// Stop stops all replays.
func (in *Inquirer) Stop() {
	in.dropOrigins()
	in.dropTrace()
}

func (in *Inquirer) dropOrigins() {
	for _, i := range in.origins {
		i.cancel()
	}
	clear(in.origins)
}

func (in *Inquirer) dropTrace() {
	if in.filling != nil {
		in.filling.cancel()
	}
	in.trace, in.filling = nil, nil
}
