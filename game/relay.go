package game

import (
	"sync"
	"sync/atomic"
	"time"
)

// longestWait is how long Update waits for a frame whose job is not over.
const longestWait = 20 * time.Millisecond

// relay lets a frame take longer than an Update. The frame runs on a goroutine of its own, and hands the
// window back for as long as it does a job, which is any long work on the session. Update can then return
// and the window be drawn. So the code of a frame reads as if nothing waited, and keeps its order.
type relay struct {
	// baton is held by whoever may touch the window: the frame, or else Ebitengine's goroutine.
	baton sync.Mutex
	// outcome gets the frame's error. It is nil between frames.
	outcome chan error
	// label words the job that is under way, for the user.
	label string
	job   sync.WaitGroup
	// working is set until that job is over.
	working atomic.Bool
}

func newRelay() *relay {
	r := &relay{}
	r.baton.Lock()
	return r
}

// waiting reports whether a frame has yet to end. The session is then not to be touched.
func (r *relay) waiting() bool { return r.outcome != nil }

// run goes on with the frame that is waiting, or else begins a new one. It returns when that
// frame has ended, or is in a job after longestWait. A job that has outlasted one wait gets no other.
func (r *relay) run(frame func() error) error {
	if r.working.Load() {
		return nil
	}
	if !r.waiting() {
		r.outcome = make(chan error, 1)
		go func() {
			r.baton.Lock()
			defer r.baton.Unlock()
			r.outcome <- frame()
		}()
	}
	outcome := r.outcome
	r.baton.Unlock()
	select {
	case err := <-outcome:
		r.baton.Lock()
		r.outcome = nil
		return err
	case <-time.After(longestWait):
		r.baton.Lock()
	}
	select {
	case err := <-outcome:
		r.outcome = nil
		return err
	default:
		return nil
	}
}

// do does a job, which must touch nothing of the window's but the session. Outside a frame it only calls it.
func (r *relay) do(label string, job func()) {
	if !r.waiting() {
		job()
		return
	}
	r.label = label
	r.job.Add(1)
	r.working.Store(true)
	r.baton.Unlock()
	job()
	r.working.Store(false)
	r.job.Done()
	r.baton.Lock()
	r.label = ""
}

// abandon waits for any job to end, and gives up the rest of its frame. The session is then free to use.
func (r *relay) abandon() {
	r.job.Wait()
	r.outcome = nil
}
