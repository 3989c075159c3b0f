package stage

import "slices"

// Token says which node of which run holds something. A new branch may start
// before the old one is halted, so only the token's owner can let go.
type Token struct{ Run, Node int32 }

// Available reports whether an agent could use a thing or room: nobody else
// has reserved it, carries it, or sits on it or is about to.
func (s *Stage) Available(id, agent ID) bool {
	state, e := &s.States[id], &s.Entities[id]
	if state.Removed || state.Holder != 0 && state.Holder != agent || state.Carrier != 0 && state.Carrier != agent {
		return false
	}
	if e.Seat && state.Holder != agent && state.Carrier == 0 {
		body, claimed := s.Crowd.Claimant(s.Grid.Cell(e.Tile.Add(state.Moved)))
		return !claimed || s.Actors[body].ID == agent
	}
	return true
}

// Reserve gives a thing or room to an agent until the token is released. One
// that is refused joins its line.
func (s *Stage) Reserve(id, agent ID, token Token) bool {
	if !s.Reservable(id, agent) {
		s.Queue(id, agent)
		return false
	}
	state := &s.States[id]
	s.leaveLine(state, agent)
	state.Holder, state.Tokens = agent, append(state.Tokens, token)
	return true
}

// ReleaseAll gives up every reservation of a run.
func (s *Stage) ReleaseAll(run int32) {
	for id := range s.States {
		for _, token := range slices.Clone(s.States[id].Tokens) {
			if token.Run == run {
				s.Release(ID(id), token)
			}
		}
	}
}

// Release gives up a token's reservation, if it has one.
func (s *Stage) Release(id ID, token Token) {
	state := &s.States[id]
	state.Tokens = slices.DeleteFunc(state.Tokens, func(t Token) bool { return t == token })
	if len(state.Tokens) == 0 && state.Holder != 0 {
		s.goToBack(state, state.Holder)
		state.Holder = 0
	}
}
