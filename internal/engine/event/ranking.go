package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/engine/route"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// The lengths that put some candidates before all who are ranked by their walk.
const (
	namedFirst    = -2
	triggererNext = -1
)

// rank is a candidate's place in the order of casting.
type rank struct {
	candidate int
	// length is that of its walk once measured, and until then the least that it could be.
	length   int
	measured bool
}

func compareRanks(a, b rank) int {
	return cmp.Or(cmp.Compare(a.length, b.length), cmp.Compare(a.candidate, b.candidate))
}

// ranking orders candidates by their walk to an event. It searches for only as many ways as it must.
type ranking struct {
	world      *state.World
	candidates []*state.Actor
	site       []grid.Cell
	ranks      []rank
}

// start ranks, as the crow flies, the candidates that fit a role.
func (r *ranking) start(w *state.World, in *Instance, candidates []*state.Actor, fits func(candidate int) bool) {
	r.world, r.candidates, r.ranks = w, candidates, r.ranks[:0]
	r.site = w.Access(in.At, r.site[:0])
	enclosed := len(r.site) == 0
	if enclosed {
		r.site = append(r.site, in.Cell)
	}
	for i, a := range candidates {
		switch {
		case !fits(i):
		case slices.ContainsFunc(in.Bound, func(v state.Var) bool { return state.ID(v.Value.Ref) == a.ID }):
			r.ranks = append(r.ranks, rank{i, namedFirst, true})
		case a.ID == in.By:
			r.ranks = append(r.ranks, rank{i, triggererNext, true})
		default:
			r.ranks = append(r.ranks, rank{i, route.LeastLength(w, a, r.site), enclosed})
		}
	}
	slices.SortFunc(r.ranks, compareRanks)
}

// settle gives the nth by walk. All before it must have been settled.
func (r *ranking) settle(n int) rank {
	for !r.ranks[n].measured {
		next := r.ranks[n]
		next.length, next.measured = route.WalkLength(r.world, r.candidates[next.candidate], r.site), true
		passed, _ := slices.BinarySearchFunc(r.ranks[n+1:], next, compareRanks)
		copy(r.ranks[n:], r.ranks[n+1:n+1+passed])
		r.ranks[n+passed] = next
	}
	return r.ranks[n]
}
