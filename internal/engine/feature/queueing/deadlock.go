package queueing

import (
	"fmt"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
)

// findDeadlocks reports, once a minute, those in a queue that cannot move because its holders wait for each other.
func findDeadlocks(s *action.Scheduler) {
	w, queues := s.World, &s.World.Reservations
	if w.Now%walking.StuckAfter != 0 {
		return
	}
	queued := queues.Queued()
	if len(queued) < 2 {
		return
	}
	// waitsFor has those who have stood in a queue for a minute.
	waitsFor := map[state.ID]state.ID{}
	for _, id := range queued {
		for waiter := range queues.Queue(id) {
			if w.Now-w.Body(w.Actor(waiter)).Gained >= walking.StuckAfter {
				waitsFor[waiter] = id
			}
		}
	}
	for _, id := range queued {
		// A chain of holders that is longer than the number of queues goes round in a circle.
		last := id
		for i := 0; i < len(queued) && last != 0; i++ {
			last = waitsFor[queues.Holder(last)]
		}
		if last == 0 {
			continue
		}
		holder := queues.Holder(id)
		next := waitsFor[holder]
		reason := fmt.Sprintf("%s has %s and waits for %s, which %s has", w.The(holder), w.The(id), w.The(next), w.The(queues.Holder(next)))
		for waiter := range queues.Queue(id) {
			if waitsFor[waiter] == id {
				walking.ReportStuck(s, w.Actor(waiter), id, reason)
			}
		}
	}
}
