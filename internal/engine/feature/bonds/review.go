package bonds

import (
	"iter"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// An agent reviews its bonds after so many ticks for each agent of a block, but within these bounds.
const (
	ticksForEach   = state.TicksPerSecond / 2
	shortestPeriod = state.TicksPerSecond
	longestPeriod  = 30 * state.TicksPerSecond
)

func (b *bonds) period() int32 {
	w := b.world
	return int32(min(max(len(w.Actors)/w.Blocks.Total()*ticksForEach, shortestPeriod), longestPeriod))
}

// reviewersAt lists the actors whose turn it is on a tick.
func (b *bonds) reviewersAt(tick int32) iter.Seq[*state.Actor] {
	return func(yield func(*state.Actor) bool) {
		w, period := b.world, b.period()
		for slot := (tick - 1) % period; int(slot) < len(w.Crowd.Bodies); slot += period {
			if a := w.ActorAt(slot); a != nil && w.Exists(a.ID) && !yield(a) {
				return
			}
		}
	}
}

// reviewSome lets those agents review their bonds whose turn it is, and has the next preview theirs.
func (b *bonds) reviewSome() {
	w := b.world
	for a := range b.reviewersAt(w.Now) {
		if b.previews.Of(a).quietAt != w.Now {
			b.review(a)
		}
	}
	for a := range b.reviewersAt(w.Now + 1) {
		w.Alert(a)
	}
}

// review runs the tests of each kind: ends on an actor's bonds, and forms on the others whom it remembers.
func (b *bonds) review(a *state.Actor) {
	w := b.world
	b.frame.Self, b.frame.Lead, b.frame.Random, b.frame.Slots = a.ID, a.ID, &a.Random, b.other[:]
	for i := len(Of(w, a)) - 1; i >= 0; i-- {
		bond := Of(w, a)[i]
		kind := b.definitions.kindFor(a, bond.Kind)
		hasTests := kind != nil && (kind.Forms != nil || kind.Ends != nil)
		if hasTests && (!w.Exists(bond.To) || b.holds(kind.Ends, bond.To)) {
			b.remove(a, bond.Kind, bond.To)
			b.log(a, bond.Kind, bond.To, "end")
		} else {
			// Someone who started away had no room to remember them by.
			w.Introduce(a, bond.To, agents.Cause{Way: agents.Knew})
		}
	}
	kinds := b.definitions.ByEntry[a.Character.Routine].Kinds
	if !slices.ContainsFunc(kinds, func(k Kind) bool { return k.Forms != nil }) {
		return
	}
	for _, other := range b.remembered(a) {
		for _, kind := range kinds {
			if indexOf(Of(w, a), kind.Name, other) < 0 && b.holds(kind.Forms, other) && !b.holds(kind.Ends, other) {
				b.add(a, kind.Name, other)
				b.log(a, kind.Name, other, "start")
			}
		}
	}
}

// remembered lists the agents that an actor remembers and that exist, in order.
func (b *bonds) remembered(a *state.Actor) []state.ID {
	b.people = b.people[:0]
	for id := range b.world.Peek(a).Remembered(state.AgentType) {
		if b.world.Is(id, state.Agent) {
			b.people = append(b.people, id)
		}
	}
	slices.Sort(b.people)
	return b.people
}

// holds runs a test on another agent. One that is missing does not hold.
func (b *bonds) holds(test *lang.Expression, other state.ID) bool {
	b.other[0] = expr.RefOf(other)
	return test != nil && b.frame.Holds(test)
}

func (b *bonds) log(a *state.Actor, kind string, to state.ID, change string) {
	w := b.world
	w.Log(state.Entry{Kind: "bond", Agent: w.NameOf(a.ID), To: w.NameOf(to), Text: kind, State: change})
}
