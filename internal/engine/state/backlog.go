package state

import (
	"sync"

	"github.com/limbic/limbic/agents"
)

// Backlog is what a mind has been shown on this tick and has yet to take in. Taking it in reads and
// changes only that mind, so one core can do it while another goes on with the tick. Whoever asks
// the world for the mind first does it then, and so the result is the same whoever does it.
type Backlog struct {
	actor *Actor
	now   int32

	// These are taken in in this order, which is the order that a mind is shown them in.
	deeds    []agents.Deed
	looked   bool
	seen     []agents.Thing
	feelings []feeling

	lock     sync.Mutex
	finished bool
}

// feeling is one shift of a mood, or else a whole effect.
type feeling struct {
	effect agents.Effect
	raise  [1]agents.Shift
	why    agents.Cause
}

// OpenBacklog gives an actor a backlog for this tick, which starts with the deeds that it has witnessed.
// It is for while minds think, and must be followed by Finish and Close before they next do.
func (w *World) OpenBacklog(a *Actor, b *Backlog) {
	b.actor, b.now, b.finished = a, w.Now, false
	for _, deed := range a.Witnessed {
		b.deeds = append(b.deeds, w.Deeds[deed])
	}
	a.backlog, a.Witnessed = b, a.Witnessed[:0]
}

// Close takes a finished backlog from its actor.
func (b *Backlog) Close() { b.actor.backlog = nil }

// Look is [agents.Mind.Look], for later.
func (b *Backlog) Look(seen []agents.Thing) {
	if b.seen == nil {
		b.seen = make([]agents.Thing, 0, mostPeopleSeen+mostThingsSeen)
	}
	b.looked, b.seen = true, append(b.seen[:0], seen...)
}

// Feel is [agents.Mind.Feel], for later. The effect must stay as it is.
func (b *Backlog) Feel(effect agents.Effect, why agents.Cause) {
	b.feelings = append(b.feelings, feeling{effect: effect, why: why})
}

// Raise is Feel for one shift, which is left out if its emotion is by then as high as it aims.
func (b *Backlog) Raise(shift agents.Shift, why agents.Cause) {
	b.feelings = append(b.feelings, feeling{raise: [1]agents.Shift{shift}, why: why})
}

// Finish takes in all that is left, unless that has been done. Any goroutine may call it once minds have thought.
func (b *Backlog) Finish() {
	b.lock.Lock()
	defer b.lock.Unlock()
	if !b.finished {
		b.takeIn()
		b.finished, b.actor.published = true, b.actor.mind.Mood()
	}
}

func (b *Backlog) takeIn() {
	mind := b.actor.mind
	mind.Clock = b.now
	for i := range b.deeds {
		mind.Witness(b.deeds[i])
	}
	if b.looked {
		mind.Look(b.seen)
	}
	for i := range b.feelings {
		f := &b.feelings[i]
		if f.effect != nil {
			mind.Feel(f.effect, f.why)
		} else if shift := f.raise[0]; mind.Mood().Level(shift.Emotion) < shift.To {
			mind.Feel(f.raise[:], f.why)
		}
	}
	b.deeds, b.looked, b.feelings = b.deeds[:0], false, b.feelings[:0]
}

// catchUp has an actor's mind take in its backlog now.
func (w *World) catchUp(a *Actor) {
	if w.thinking {
		// Only its own worker can be asking, and that may have more to add.
		a.backlog.takeIn()
		return
	}
	a.backlog.Finish()
	a.backlog = nil
}
