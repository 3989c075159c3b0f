package state

import "slices"

// Token says which node of which run holds something. A new branch may start
// before the old one is halted, so only the token's owner can let go.
type Token struct{ Run, Node int32 }

// Available reports whether an agent could use a thing or room: nobody else
// has reserved it, carries it, or sits on it or is about to.
func (w *World) Available(id, agent ID) bool {
	entity, e := &w.States[id], &w.Declared[id]
	if entity.OffMap || entity.Holder != 0 && entity.Holder != agent || entity.Carrier != 0 && entity.Carrier != agent {
		return false
	}
	if e.Seat && entity.Holder != agent && entity.Carrier == 0 {
		body, claimed := w.Crowd.Claimant(w.Grid.Cell(e.Tile.Add(entity.Moved)))
		return !claimed || w.Actors[body].ID == agent
	}
	return true
}

// Reserve gives a thing or room to an agent until the token is released. One
// that is refused joins its line.
func (w *World) Reserve(id, agent ID, token Token) bool {
	if !w.Reservable(id, agent) {
		w.Queue(id, agent)
		return false
	}
	entity := &w.States[id]
	w.leaveLine(entity, agent)
	entity.Holder, entity.Tokens = agent, append(entity.Tokens, token)
	return true
}

// ReleaseAll gives up every reservation of a run.
func (w *World) ReleaseAll(run int32) {
	for id := range w.States {
		for _, token := range slices.Clone(w.States[id].Tokens) {
			if token.Run == run {
				w.Release(ID(id), token)
			}
		}
	}
}

// Release gives up a token's reservation, if it has one.
func (w *World) Release(id ID, token Token) {
	entity := &w.States[id]
	entity.Tokens = slices.DeleteFunc(entity.Tokens, func(t Token) bool { return t == token })
	if len(entity.Tokens) == 0 && entity.Holder != 0 {
		w.goToBack(entity, entity.Holder)
		entity.Holder = 0
	}
}
