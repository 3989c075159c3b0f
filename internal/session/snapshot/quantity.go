package snapshot

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/needs"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Readings implements view.Session.
func (v Reader) Readings(id view.ID, block int, into []view.Reading) []view.Reading {
	w := v.World
	if w.Exists(state.ID(id)) {
		into = v.ownReadings(state.ID(id), into)
	} else {
		into = append(into, v.meanReadings(v.actorsOf(block))...)
	}
	first, end := v.varsOf(block)
	for i := first; i < end; i++ {
		if name := w.Vars[i].Name; w.Values[i].Kind == expr.Number {
			into = append(into, view.Reading{Quantity: view.Quantity{Kind: view.WorldVar, Name: name}, Label: w.Blocks.Plain(name), Value: w.Values[i].Num})
		}
	}
	return into
}

// varsOf gives the range of the world's vars that belong to a block.
func (v Reader) varsOf(block int) (first, end int) {
	w := v.World
	if w.Blocks.Count == 0 {
		return 0, len(w.Vars)
	}
	return w.Blocks.Var(0, int32(block)), min(w.Blocks.Var(0, int32(block)+1), len(w.Vars))
}

// ownReadings appends an entity's needs, and then those of its vars that are numbers.
func (v Reader) ownReadings(id state.ID, into []view.Reading) []view.Reading {
	if a := v.World.Actor(id); a != nil {
		for _, need := range needs.Of(v.World, a) {
			into = append(into, view.Reading{Quantity: view.Quantity{Kind: view.Need, Name: need.Name}, Label: need.Name, Value: need.Value})
		}
	}
	for _, own := range v.World.States[id].Vars {
		if own.Value.Kind == expr.Number {
			into = append(into, view.Reading{Quantity: view.Quantity{Kind: view.OwnVar, Name: own.Name}, Label: own.Name, Value: own.Value.Num})
		}
	}
	return into
}

// meanReadings gives every quantity that any of some actors has, with its mean over those who have it.
func (v Reader) meanReadings(actors []*state.Actor) []view.Reading {
	var means, own []view.Reading
	var counts []float64
	for _, a := range actors {
		own = v.ownReadings(a.ID, own[:0])
		for _, reading := range own {
			i := indexOf(means, reading.Quantity)
			if i < 0 {
				means, counts = append(means, reading), append(counts, 1)
				continue
			}
			means[i].Value += reading.Value
			counts[i]++
		}
	}
	for i := range means {
		means[i].Value /= counts[i]
	}
	return means
}

func indexOf(readings []view.Reading, q view.Quantity) int {
	return slices.IndexFunc(readings, func(r view.Reading) bool { return r.Quantity == q })
}

// Value gives a quantity of an owner, by name, or with no name its mean over the agents who have it.
// It reports whether there is such a number now.
func (v Reader) Value(owner string, q view.Quantity) (value float64, known bool) {
	w := v.World
	if q.Kind == view.WorldVar {
		i := slices.IndexFunc(w.Vars, func(declared state.Var) bool { return declared.Name == q.Name })
		if i < 0 || w.Values[i].Kind != expr.Number {
			return 0, false
		}
		return w.Values[i].Num, true
	}
	var readings []view.Reading
	if owner == "" {
		readings = v.meanReadings(w.Actors)
	} else if id := v.Find(owner); w.Exists(id) {
		readings = v.ownReadings(id, nil)
	}
	i := indexOf(readings, q)
	if i < 0 {
		return 0, false
	}
	return readings[i].Value, true
}
