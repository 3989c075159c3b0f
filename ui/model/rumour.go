package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// Rumour is who knows the chosen memory.
type Rumour struct {
	// Of is the memory as it was last seen, since the selection may not share it.
	Of      view.Vertex
	Knowers []view.Knower
	// Chain leads from the first teller who still knows it to the selected agent.
	Chain []view.Knower
	// asked is the memory that Knowers are of, and wait how many reads they are still good for.
	asked string
	wait  int
}

// askedPerRead is how many people are asked for each read, on average.
const askedPerRead = 1000

// ReadRumour refreshes who knows the chosen memory, and drops one that everyone has forgotten.
func (s *State) ReadRumour() {
	r := &s.Rumour
	r.Chain = r.Chain[:0]
	if wanted := s.Explaining.wanted; wanted.Topic == view.WhyOpinion && wanted.About != s.Remembered {
		s.DropQuestion()
	}
	if s.Remembered == "" {
		r.Knowers, r.asked = r.Knowers[:0], ""
		return
	}
	if v := s.RememberedVertex(); v != nil {
		r.Of = *v
	}
	r.wait--
	if r.wait < 0 || r.asked != s.Remembered {
		r.Knowers, r.asked, r.wait = s.Session.Knowers(s.Remembered, r.Knowers[:0]), s.Remembered, s.People()/askedPerRead
	}
	if len(r.Knowers) == 0 {
		s.Remembered = ""
	}
	for i := indexOf(r.Knowers, s.Agent()); i >= 0 && !r.OnChain(r.Knowers[i].Agent); i = indexOf(r.Knowers, r.Knowers[i].From) {
		// A teller who has learnt it anew since no longer knows how they had it then.
		if n := len(r.Chain); n > 0 && r.Knowers[i].Since > r.Chain[n-1].Since {
			break
		}
		r.Chain = append(r.Chain, r.Knowers[i])
	}
	slices.Reverse(r.Chain)
}

func indexOf(knowers []view.Knower, agent view.ID) int {
	return slices.IndexFunc(knowers, func(k view.Knower) bool { return k.Agent == agent })
}

// Knows reports whether an agent is among the Knowers.
func (r *Rumour) Knows(agent view.ID) bool { return indexOf(r.Knowers, agent) >= 0 }

// OnChain reports whether the memory reached the selected agent through an agent.
func (r *Rumour) OnChain(agent view.ID) bool { return indexOf(r.Chain, agent) >= 0 }

// Branch is a knower and how many listed tellers lead to them.
type Branch struct {
	view.Knower
	Depth int
}

// Tree lists every knower once, each under their teller.
func (r *Rumour) Tree() []Branch {
	branches, listed := make([]Branch, 0, len(r.Knowers)), map[view.ID]bool{}
	knows, listeners := map[view.ID]bool{}, map[view.ID][]view.Knower{}
	for _, k := range r.Knowers {
		knows[k.Agent], listeners[k.From] = true, append(listeners[k.From], k)
	}
	var list func(k view.Knower, depth int)
	list = func(k view.Knower, depth int) {
		if listed[k.Agent] {
			return
		}
		listed[k.Agent], branches = true, append(branches, Branch{k, depth})
		for _, listener := range listeners[k.Agent] {
			list(listener, depth+1)
		}
	}
	for _, k := range r.Knowers {
		if !knows[k.From] {
			list(k, 0)
		}
	}
	for _, inLoop := range r.Knowers {
		list(inLoop, 0)
	}
	return branches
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

// Striking is a memory worth a look.
type Striking struct {
	view.Vertex
	Knowers int
	score   float64
}

// MostStriking gives the selected agent's memories that are most felt and most talked of in their block.
func (s *State) MostStriking(limit int) []Striking {
	// Asking who knows a memory asks everyone, so only the most felt are asked about.
	const asked, leastFelt = 60, 0.02
	var found []Striking
	for _, v := range s.Memory.Vertices {
		score := leastFelt
		for _, value := range v.Opinion {
			score = max(score, math.Abs(value-0.5))
		}
		if v.Kind != view.KindEvent {
			score /= 4
		}
		found = append(found, Striking{Vertex: v, score: score})
	}
	byScore := func(a, b Striking) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.Since, a.Since)) }
	slices.SortStableFunc(found, byScore)
	found = found[:min(len(found), asked)]
	var knowers []view.Knower
	for i := range found {
		if s.Repeated() {
			knowers = s.Session.KnowersOf(s.Block(), found[i].Name, knowers[:0])
		} else {
			knowers = s.Session.Knowers(found[i].Name, knowers[:0])
		}
		found[i].Knowers = len(knowers)
		found[i].score *= math.Sqrt(float64(len(knowers))) * float64(1+Told(knowers))
	}
	slices.SortStableFunc(found, byScore)
	worded := map[string]bool{}
	found = slices.DeleteFunc(found, func(m Striking) bool {
		repeated := worded[m.Detail]
		worded[m.Detail] = true
		return repeated
	})
	return found[:min(len(found), limit)]
}
