package model

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// Rumour is who knows the chosen memory.
type Rumour struct {
	// Of is the memory as it was last seen. It is kept because the agent who is selected now may not have it.
	Of      view.Vertex
	Knowers []view.Knower
	// Versions is empty unless someone can be wrong about it.
	Versions []view.Version
	// Chain leads from the first teller who still knows it to the selected agent.
	Chain []view.Knower
	// asked names the memory that Knowers were read for, and wait is how many more reads will reuse them.
	asked string
	wait  int
}

// askedPerRead limits the cost in a crowd. Finding the knowers searches everyone's memory, so for each further
// askedPerRead people, one more read reuses the last result.
const askedPerRead = 1000

// ReadRumour refreshes who knows the chosen memory, and drops one that everyone has forgotten.
func (s *State) ReadRumour() {
	r := &s.Rumour
	r.Chain = r.Chain[:0]
	if wanted := s.Explaining.wanted; wanted.Topic == view.WhyOpinion && wanted.About != s.Remembered {
		s.DropQuestion()
	}
	if s.Remembered == "" {
		r.Knowers = r.Knowers[:0]
		r.Versions = nil
		r.asked = ""
		return
	}
	if v := s.RememberedVertex(); v != nil {
		r.Of = *v
	}
	r.wait--
	if r.wait < 0 || r.asked != s.Remembered {
		r.Knowers = s.Session.Knowers(s.Remembered, r.Knowers[:0])
		r.Versions = s.Session.Versions(s.Remembered)
		r.asked = s.Remembered
		r.wait = s.People() / askedPerRead
	}
	if len(r.Knowers) == 0 {
		s.Remembered = ""
	}
	r.traceChain(s.Agent())
}

// traceChain fills Chain by following the tellers back from an agent.
func (r *Rumour) traceChain(agent view.ID) {
	for r.Knows(agent) && !r.OnChain(agent) {
		knower := r.Knowers[indexOf(r.Knowers, agent)]
		// This teller forgot it and learnt it again after telling it, so their present source is not part of the chain.
		if n := len(r.Chain); n > 0 && knower.Since > r.Chain[n-1].Since {
			break
		}
		r.Chain = append(r.Chain, knower)
		agent = knower.From
	}
	slices.Reverse(r.Chain)
}

func indexOf(knowers []view.Knower, agent view.ID) int {
	return slices.IndexFunc(knowers, func(k view.Knower) bool { return k.Agent == agent })
}

// Knows reports whether an agent is among the Knowers.
func (r *Rumour) Knows(agent view.ID) bool { return indexOf(r.Knowers, agent) >= 0 }

// InventedBy reports whether the memory is of a deed that an agent made up.
func (r *Rumour) InventedBy(agent view.ID) bool {
	return agent != 0 && len(r.Versions) > 0 && r.Versions[0].Truth == view.Invented && r.Versions[0].Origins[0].By == agent
}

// OnChain reports whether the memory reached the selected agent through an agent.
func (r *Rumour) OnChain(agent view.ID) bool { return indexOf(r.Chain, agent) >= 0 }

// KnowerRow is a knower, and their depth in the tree of who told whom.
type KnowerRow struct {
	view.Knower
	Depth int
}

// Tree lists every knower once, each under their teller.
func (r *Rumour) Tree() []KnowerRow {
	rows := make([]KnowerRow, 0, len(r.Knowers))
	listed := map[view.ID]bool{}
	knows := map[view.ID]bool{}
	listeners := map[view.ID][]view.Knower{}
	for _, k := range r.Knowers {
		knows[k.Agent] = true
		listeners[k.From] = append(listeners[k.From], k)
	}
	var list func(k view.Knower, depth int)
	list = func(k view.Knower, depth int) {
		if listed[k.Agent] {
			return
		}
		listed[k.Agent] = true
		rows = append(rows, KnowerRow{k, depth})
		for _, listener := range listeners[k.Agent] {
			list(listener, depth+1)
		}
	}
	for _, k := range r.Knowers {
		if !knows[k.From] {
			list(k, 0)
		}
	}
	// Anyone still unlisted is in, or was told by, a circle of tellers.
	for _, k := range r.Knowers {
		list(k, 0)
	}
	return rows
}

// Told counts those who have it at second hand.
func Told(knowers []view.Knower) int {
	told := 0
	for _, k := range knowers {
		if k.From != 0 {
			told++
		}
	}
	return told
}
