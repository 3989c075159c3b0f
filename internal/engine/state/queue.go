package state

import (
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
)

// waiter is an agent in a queue, with the step that keeps it there.
type waiter struct {
	agent ID
	token Token
}

// Queue lists those who stand and wait for a thing or room, the first to arrive first.
func (r *Reservations) Queue(id ID) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for _, w := range r.read(id).queue {
			if !yield(w.agent) {
				return
			}
		}
	}
}

// Queued lists the things and rooms that have a queue, in order.
func (r *Reservations) Queued() (ids []ID) {
	for id, c := range r.claims {
		if len(c.queue) > 0 {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Ahead counts those who are before an agent in a queue, or would be if it joined.
func (r *Reservations) Ahead(id, agent ID) (count int, joined bool) {
	queue := r.read(id).queue
	if i := slices.IndexFunc(queue, func(w waiter) bool { return w.agent == agent }); i >= 0 {
		return i, true
	}
	return len(queue), false
}

// Join puts an agent at the end of a queue. It stays until it reserves what the queue is for, or the token leaves.
func (r *Reservations) Join(id, agent ID, token Token) {
	c := r.change(id)
	c.queue = append(c.queue, waiter{agent, token})
}

// Leave takes a token's agent out of a queue, if it is in it.
func (r *Reservations) Leave(id ID, token Token) {
	if c := r.claims[id]; c != nil {
		c.queue = slices.DeleteFunc(c.queue, func(w waiter) bool { return w.token == token })
	}
}

func (r *Reservations) serializeQueues(ar *Archive) {
	hasQueue := func(id ID) bool { return len(r.read(id).queue) > 0 }
	ar.EachEntity(hasQueue, func(id ID) {
		codec.List(ar.Coder, &r.change(id).queue, func(w *waiter) {
			ar.Living(&w.agent, Agent)
			ar.Need(w.agent != 0, "nobody stands in a queue")
			ar.Token(&w.token)
		})
	})
}
