package people

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/people/layout"
	"github.com/limbic/limbic/ui/model"
)

// tie is one line of the canvas: a bond, with the one that returns it if there is one.
type tie struct {
	bond, back view.Bond
	// from and to index the people on show.
	from, to int
	arc      layout.Arc
	// glow is 1 when the bond has just formed or ended, and falls to 0.
	glow  float64
	ended bool
}

// tieKey is the same for both directions.
type tieKey struct {
	kind      string
	low, high view.ID
	ended     bool
}

func (t *tie) key() tieKey {
	return tieKey{t.bond.Kind, min(t.bond.From, t.bond.To), max(t.bond.From, t.bond.To), t.ended}
}

func (t *tie) mutual() bool { return t.back.Kind != "" }

func (t *tie) touches(person int) bool { return t.from == person || t.to == person }

// tiesAmong gives the lines between some people: their bonds, and then those that have just ended.
func tiesAmong(people []view.Actor, bonds *model.Bonds) []tie {
	indexOf := make(map[view.ID]int, len(people))
	for i := range people {
		indexOf[people[i].ID] = i
	}
	var ties []tie
	known := map[tieKey]int{}
	// add gives the bond's tie, or nil if one of its people is not on show.
	add := func(bond view.Bond, ended bool) *tie {
		from, hasFrom := indexOf[bond.From]
		to, hasTo := indexOf[bond.To]
		if !hasFrom || !hasTo || from == to {
			return nil
		}
		added := tie{bond: bond, from: from, to: to, ended: ended}
		i, drawn := known[added.key()]
		if !drawn {
			i, known[added.key()] = len(ties), len(ties)
			ties = append(ties, added)
		} else if ties[i].from != from {
			ties[i].back = bond
		}
		return &ties[i]
	}
	for _, bond := range bonds.All {
		add(bond, false)
	}
	for _, news := range bonds.News {
		if t := add(news.Bond, news.Ended); t != nil {
			t.glow = max(t.glow, 1-float64(news.Age)/float64(model.BondNewsLasts))
		}
	}
	return ties
}

// nearest keeps at most so many people: first one person, then those whom bonds lead to from there, then others
// with bonds, and last those with none. It keeps their order.
func nearest(bonds *model.Bonds, first view.ID, most int) []view.Actor {
	if len(bonds.People) <= most {
		return bonds.People
	}
	others := map[view.ID][]view.ID{}
	for _, bond := range bonds.All {
		others[bond.From] = append(others[bond.From], bond.To)
		others[bond.To] = append(others[bond.To], bond.From)
	}
	left := map[view.ID]bool{}
	var bonded, alone []view.ID
	for i := range bonds.People {
		id := bonds.People[i].ID
		left[id] = true
		if len(others[id]) > 0 {
			bonded = append(bonded, id)
		} else {
			alone = append(alone, id)
		}
	}
	for _, start := range slices.Concat([]view.ID{first}, bonded, alone) {
		for queue := []view.ID{start}; len(queue) > 0 && len(bonds.People)-len(left) < most; queue = queue[1:] {
			if left[queue[0]] {
				delete(left, queue[0])
				queue = append(queue, others[queue[0]]...)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(bonds.People), func(a view.Actor) bool { return left[a.ID] })
}
