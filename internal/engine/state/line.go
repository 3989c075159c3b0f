package state

import (
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
)

// longestPause is how long someone can go without asking for a thing and still keep a place in its line,
// or without trying for a goal and still have it.
const longestPause = 60 * TicksPerSecond

// Place is an agent's place in the line for a thing or room. The line only stops
// those who have just had it from having it again before those who keep asking.
type Place struct {
	Agent ID
	// Served says that it came to this place by letting the thing go.
	Served bool
	// AskedAt is when it was last refused, or zero, and DueBy when it should have asked again.
	AskedAt, DueBy int32
}

func placeOf(line []Place, agent ID) int {
	return slices.IndexFunc(line, func(p Place) bool { return p.Agent == agent })
}

// Reservable reports whether a thing or room is Available to an agent, and it is not someone else's turn.
func (w *World) Reservable(id, agent ID) bool {
	if !w.Available(id, agent) {
		return false
	}
	line := w.States[id].Line
	own := placeOf(line, agent)
	if own < 0 || !line[own].Served {
		return true
	}
	// It is not kept for someone who could not have it, as when this agent still sits on it.
	return !slices.ContainsFunc(line[:own], func(p Place) bool { return w.Now <= p.DueBy && w.Available(id, p.Agent) })
}

// Queue notes that an agent was refused a thing or room. One refusal may be the
// end of the matter, so it counts as waiting only from the second, and for as
// long as it goes on asking at about that rate.
func (w *World) Queue(id, agent ID) {
	if agent == 0 {
		return
	}
	entity := &w.States[id]
	own := placeOf(entity.Line, agent)
	if own < 0 {
		own, entity.Line = len(entity.Line), append(entity.Line, Place{Agent: agent})
	}
	place := &entity.Line[own]
	if pause := w.Now - place.AskedAt; place.AskedAt != 0 && pause <= longestPause {
		place.DueBy = w.Now + pause + pause/2 + TicksPerSecond
	}
	place.AskedAt = w.Now
}

// leaveLine takes an agent out of a line, and with it all at the front who have stopped asking.
func (w *World) leaveLine(entity *EntityState, agent ID) {
	entity.Line = slices.DeleteFunc(entity.Line, func(p Place) bool { return p.Agent == agent })
	first := slices.IndexFunc(entity.Line, func(p Place) bool { return p.AskedAt != 0 && w.Now-p.AskedAt <= longestPause })
	if first < 0 {
		first = len(entity.Line)
	}
	entity.Line = slices.Delete(entity.Line, 0, first)
}

// goToBack puts an agent who has let a thing go behind all who have asked for it.
func (w *World) goToBack(entity *EntityState, agent ID) {
	w.leaveLine(entity, agent)
	if len(entity.Line) > 0 {
		entity.Line = append(entity.Line, Place{Agent: agent, Served: true})
	}
}

// adoptLine gives a line without those whom an edit has removed.
func (w *World) adoptLine(before []Place, rename Renaming) (line []Place) {
	for _, place := range before {
		place.Agent = rename.ID(place.Agent)
		if w.Exists(place.Agent) {
			line = append(line, place)
		}
	}
	return line
}

func (k *Archive) lines() {
	states := k.world.States
	hasLine := func(id ID) bool { return len(states[id].Line) > 0 }
	k.EachEntity(hasLine, func(id ID) {
		codec.List(k.Coder, &states[id].Line, func(p *Place) {
			k.Living(&p.Agent, Agent)
			k.Bools(&p.Served)
			k.Times(&p.AskedAt)
			codec.Int(k.Coder, &p.DueBy)
		})
	})
}
