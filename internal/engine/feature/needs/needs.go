// Package needs is levels that rise with time, lean on the mood, and are satisfied by rules.
package needs

import (
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers. The loader adds a Field and a Setter for each need.
var Feature = action.Feature{New: newNeeds}

// Level is how far one of an agent's needs has risen, from 0 to 1.
type Level struct {
	Name  string
	Value float64
}

// gauge is one need of one agent. It holds only what its level can be worked out from, so time costs it nothing.
type gauge struct {
	name string
	// It was at level at the tick since, and rises by 1 in fillsIn ticks.
	level          float64
	since, fillsIn int32
	// start tells whether an edit has changed how it starts.
	start float64
}

func (g *gauge) at(now int32) float64 {
	if g.fillsIn == behavior.Forever {
		return g.level
	}
	return min(g.level+float64(now-g.since)/float64(g.fillsIn), 1)
}

func (g *gauge) set(level float64, now int32) { g.level, g.since = min(max(level, 0), 1), now }

// wants are an agent's gauges, in the order of its entry's needs.
type wants struct {
	gauges []gauge
	// pressedAt is when they last leaned on its mood.
	pressedAt int32
}

type needs struct {
	world       *state.World `state:"wiring"`
	definitions *Definitions `state:"wiring"`
	wants       *state.PerAgent[wants]
}

func newNeeds(s *action.Scheduler) state.Component {
	w := s.World
	n := &needs{world: w, definitions: state.DefinitionsOf[*Definitions](w.Definitions), wants: state.NewPerAgent[wants](w)}
	if len(n.definitions.Names) == 0 {
		return n
	}
	w.OnStart(n.fit)
	if n.definitions.anyPresses() {
		w.OnLook = append(w.OnLook, n.press)
	}
	s.OnEnd = append(s.OnEnd, n.satisfy)
	w.Reasons = append(w.Reasons, n.reasons)
	return n
}

// Of gives an actor's needs as they stand.
func Of(w *state.World, a *state.Actor) (levels []Level) {
	for _, g := range state.ComponentOf[*needs](w).wants.Of(a).gauges {
		levels = append(levels, Level{g.name, g.at(w.Now)})
	}
	return levels
}

// gaugeOf gives nil for anything but an agent that has the need.
func gaugeOf(w *state.World, id state.ID, name string) *gauge {
	a := w.Actor(id)
	if a == nil {
		return nil
	}
	return find(state.ComponentOf[*needs](w).wants.Of(a).gauges, name)
}

func find(gauges []gauge, name string) *gauge {
	for i := range gauges {
		if gauges[i].name == name {
			return &gauges[i]
		}
	}
	return nil
}

// Field makes the field that reads a need.
func Field(name string) lang.Field {
	return func(w *state.World, id state.ID) expr.Value {
		if g := gaugeOf(w, id, name); g != nil {
			return expr.NumberOf(g.at(w.Now))
		}
		return expr.Value{}
	}
}

// Setter makes what sets a need, within 0 and 1.
func Setter(name string) lang.Setter {
	return func(w *state.World, id state.ID, v expr.Value) (expr.Value, bool) {
		g := gaugeOf(w, id, name)
		if g == nil {
			return expr.Value{}, false
		}
		if v.Kind != expr.Number {
			return expr.Fail("%s is a need, so it is a number and cannot be set to %s", name, v.Kind), true
		}
		g.set(v.Num, w.Now)
		return expr.Value{}, true
	}
}

// fit gives an actor the gauges that its entry has. One that it had goes on from its level, unless its start has been edited.
func (n *needs) fit(a *state.Actor) {
	w, own := n.world, n.wants.Of(a)
	had, entry := own.gauges, n.definitions.ByEntry[a.Character.Routine]
	own.gauges = make([]gauge, len(entry))
	for i := range entry {
		g := entry[i].draw(w, a)
		switch old := find(had, g.name); {
		case old == nil || old.start != g.start:
		case old.fillsIn == g.fillsIn:
			g = *old
		default:
			g.set(old.at(w.Now), w.Now)
		}
		own.gauges[i] = g
	}
}

func (n *needs) satisfy(run *action.Run, status behavior.Status) {
	if run.Tree.Purpose != action.ForRule || status != behavior.Success {
		return
	}
	w := n.world
	for _, share := range n.definitions.Satisfies[run.Tree.Part] {
		if g := gaugeOf(w, run.Lead(), share.Name); g != nil {
			g.set(g.at(w.Now)-share.Value, w.Now)
		}
	}
}

func (n *needs) Serialize(ar *state.Archive) {
	if len(n.definitions.Names) == 0 && !ar.Reading {
		return
	}
	if ar.Reading {
		// Whoever is new starts now, and not when the world was put together.
		clear(n.wants.BySlot())
	}
	n.wants.Serialize(ar, "needs", 1, func(own *wants) {
		ar.Times(&own.pressedAt)
		codec.List(ar.Coder, &own.gauges, func(g *gauge) {
			ar.Texts(&g.name)
			ar.Floats(&g.level, &g.start)
			ar.Times(&g.since)
			codec.Int(ar.Coder, &g.fillsIn)
			isValid := g.level >= 0 && g.level <= 1 && g.since <= n.world.Now && (g.fillsIn > 0 || g.fillsIn == behavior.Forever)
			ar.Need(isValid, "a need is out of range")
		})
	})
	ar.After(func() {
		for _, a := range n.world.Actors {
			n.fit(a)
		}
	})
}
