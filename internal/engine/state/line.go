package state

import "slices"

// LongestPause is how long someone can go without asking for a thing and still keep a place in its line,
// or without trying for a goal and still have it.
const LongestPause = 60 * TicksPerSecond

// place is an agent's place in the line for a thing or room. The line only stops
// those who have just had it from having it again before those who keep asking.
type place struct {
	agent ID
	// served says that it came to this place by letting the thing go.
	served bool
	// askedAt is when it was last refused, or zero, and dueBy when it should have asked again.
	askedAt, dueBy int32
}

func (c *claim) placeOf(agent ID) int {
	return slices.IndexFunc(c.line, func(p place) bool { return p.agent == agent })
}

// Reservable reports whether a thing or room is Available to an agent, and it is not someone else's turn.
func (r *Reservations) Reservable(id, agent ID) bool {
	if !r.Available(id, agent) {
		return false
	}
	c := r.read(id)
	if len(c.queue) > 0 {
		return c.holder == agent || c.queue[0].agent == agent
	}
	own := c.placeOf(agent)
	if own < 0 || !c.line[own].served {
		return true
	}
	// It is not kept for someone who could not have it, as when this agent still sits on it.
	return !slices.ContainsFunc(c.line[:own], func(p place) bool { return r.world.Now <= p.dueBy && r.Available(id, p.agent) })
}

// Ask notes that an agent was refused a thing or room. One refusal may be the
// end of the matter, so it counts as waiting only from the second, and for as
// long as it goes on asking at about that rate.
func (r *Reservations) Ask(id, agent ID) {
	if !r.world.Exists(id) || !r.world.Exists(agent) {
		return
	}
	c, now := r.change(id), r.world.Now
	if c.placeOf(agent) < 0 {
		c.line = append(c.line, place{agent: agent})
	}
	own := &c.line[c.placeOf(agent)]
	if pause := now - own.askedAt; own.askedAt != 0 && pause <= LongestPause {
		own.dueBy = now + pause + pause/2 + TicksPerSecond
	}
	own.askedAt = now
}

// leaveLine takes an agent out of the line, and with it all at the front who have stopped asking.
func (c *claim) leaveLine(agent ID, now int32) {
	c.line = slices.DeleteFunc(c.line, func(p place) bool { return p.agent == agent })
	first := slices.IndexFunc(c.line, func(p place) bool { return p.askedAt != 0 && now-p.askedAt <= LongestPause })
	if first < 0 {
		first = len(c.line)
	}
	c.line = slices.Delete(c.line, 0, first)
}

// goToBack puts an agent who has let the thing go behind all who have asked for it.
func (c *claim) goToBack(agent ID, now int32) {
	c.leaveLine(agent, now)
	if len(c.line) > 0 {
		c.line = append(c.line, place{agent: agent, served: true})
	}
}
