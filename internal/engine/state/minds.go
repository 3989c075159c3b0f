package state

import (
	"github.com/limbic/limbic/agents"
)

// Peek gives an actor's mind to read. While minds think, only its own actor may.
func (w *World) Peek(a *Actor) *agents.Mind {
	if a.backlog != nil {
		w.catchUp(a)
	}
	return a.mind
}

// Mind gives an actor's mind to change. While minds think, only its own actor may.
func (w *World) Mind(a *Actor) *agents.Mind {
	if !w.thinking && !a.touched {
		a.touched = true
		w.touched = append(w.touched, a.Index)
	}
	mind := w.Peek(a)
	mind.Clock = w.Now
	return mind
}

// BeginThinking lets minds read each other's moods as they are now, until EndThinking.
func (w *World) BeginThinking() {
	for _, i := range w.touched {
		if a := w.slots[i]; a != nil {
			a.published, a.touched = a.mind.Mood(), false
		}
	}
	w.touched, w.thinking = w.touched[:0], true
}

// EndThinking lets anyone read and change any mind again.
func (w *World) EndThinking() { w.thinking, w.Deeds = false, w.Deeds[:0] }

// Thinking reports whether minds are at work in parallel, when no scratch space can be shared.
func (w *World) Thinking() bool { return w.thinking }

// Alert makes an actor's mind work on the next tick.
func (w *World) Alert(a *Actor) { w.ThinkAt[a.Index] = min(w.ThinkAt[a.Index], w.Now+1) }

// Published gives the mood that an actor had when minds began to think.
func (w *World) Published(a *Actor) agents.Mood { return a.published }
