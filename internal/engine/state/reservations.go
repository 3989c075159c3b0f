package state

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
)

// Token says which node of which run holds something. A new branch may start
// before the old one is halted, so only the token's owner can let go.
type Token struct{ Run, Node int32 }

// Reservations says who has each thing and room to themselves, and who is waiting for it.
type Reservations struct {
	world  *World `state:"wiring"`
	claims map[ID]*claim
}

// claim is how one thing or room stands. Most have none.
type claim struct {
	// holder has reserved it, once for each of tokens.
	holder ID
	tokens []Token
	// line has those who have asked to reserve it, and those who have had it since.
	line []place
	// queue has those who stand and wait for it, the first to arrive first.
	queue []waiter
}

// unclaimed is only ever read.
var unclaimed claim

func (r *Reservations) read(id ID) *claim { return cmp.Or(r.claims[id], &unclaimed) }

func (r *Reservations) change(id ID) *claim {
	if r.claims[id] == nil {
		r.claims[id] = &claim{}
	}
	return r.claims[id]
}

// Holder gives the agent that has reserved a thing or room, or zero.
func (r *Reservations) Holder(id ID) ID { return r.read(id).holder }

// Tokens lists what holds a thing or room for its Holder.
func (r *Reservations) Tokens(id ID) []Token { return r.read(id).tokens }

// Available reports whether an agent could use a thing or room: nobody else
// has reserved it, carries it, or sits on it or is about to.
func (r *Reservations) Available(id, agent ID) bool {
	w, holder := r.world, r.Holder(id)
	entity, e := &w.States[id], w.Entities[id]
	isAnothers := func(user ID) bool { return user != 0 && user != agent }
	if !w.Exists(id) || entity.OffMap || isAnothers(holder) || isAnothers(entity.Carrier) {
		return false
	}
	if e.Seat && holder != agent && entity.Carrier == 0 {
		body, claimed := w.Crowd.Claimant(w.Grid.Cell(e.Tile.Add(entity.Moved)))
		return !claimed || w.actorIDs[body] == agent
	}
	return true
}

// Reserve gives a thing or room to an agent until the token is released. One that is refused joins its line.
func (r *Reservations) Reserve(id, agent ID, token Token) bool {
	if !r.Reservable(id, agent) {
		r.Ask(id, agent)
		return false
	}
	c := r.change(id)
	c.leaveLine(agent, r.world.Now)
	c.queue = slices.DeleteFunc(c.queue, func(w waiter) bool { return w.agent == agent })
	c.holder, c.tokens = agent, append(c.tokens, token)
	return true
}

// Release gives up a token's reservation, if it has one.
func (r *Reservations) Release(id ID, token Token) {
	c := r.claims[id]
	if c == nil {
		return
	}
	c.tokens = slices.DeleteFunc(c.tokens, func(t Token) bool { return t == token })
	if len(c.tokens) == 0 && c.holder != 0 {
		c.goToBack(c.holder, r.world.Now)
		c.holder = 0
	}
}

// ReleaseAll gives up every reservation of a run. Claims do not affect each other, so their order does not matter.
func (r *Reservations) ReleaseAll(run int32) {
	for id, c := range r.claims {
		c.queue = slices.DeleteFunc(c.queue, func(w waiter) bool { return w.token.Run == run })
		for _, token := range slices.Clone(c.tokens) {
			if token.Run == run {
				r.Release(id, token)
			}
		}
	}
}

// forget drops the claims on an entity that is going, and those that it has.
func (r *Reservations) forget(id ID) {
	delete(r.claims, id)
	if !r.world.Is(id, Agent) {
		return
	}
	for _, c := range r.claims {
		if c.holder == id {
			c.holder, c.tokens = 0, nil
		}
		c.line = slices.DeleteFunc(c.line, func(p place) bool { return p.agent == id })
		c.queue = slices.DeleteFunc(c.queue, func(w waiter) bool { return w.agent == id })
	}
}

// Serialize implements Component.
func (r *Reservations) Serialize(ar *Archive) {
	ar.Section("reservations", 1, func() {
		isHeld := func(id ID) bool { return r.Holder(id) != 0 }
		ar.EachEntity(isHeld, func(id ID) {
			c := r.change(id)
			ar.Living(&c.holder, Agent)
			codec.List(ar.Coder, &c.tokens, ar.Token)
		})
	})
	ar.Section("queues", 1, func() { r.serializeQueues(ar) })
	ar.Section("lines", 1, func() {
		hasLine := func(id ID) bool { return len(r.read(id).line) > 0 }
		ar.EachEntity(hasLine, func(id ID) {
			codec.List(ar.Coder, &r.change(id).line, func(p *place) {
				ar.Living(&p.agent, Agent)
				ar.Need(p.agent != 0, "nobody stands in a line")
				ar.Bools(&p.served)
				ar.Times(&p.askedAt)
				codec.Int(ar.Coder, &p.dueBy)
			})
		})
	})
}
