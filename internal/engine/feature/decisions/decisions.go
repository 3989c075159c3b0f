// Package decisions is decision tables, by which an agent's strongest emotion picks what it does.
package decisions

import (
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers. Its node, decide, is a composite that the loader builds.
var Feature = action.Feature{New: func(s *action.Scheduler) state.Component { return &deciders{state.NewPerAgent[Decided](s.World)} }}

// Definitions are a scenario's tables.
type Definitions struct{ Tables []*Table }

// Repeat implements state.FeatureDefinitions. All blocks share the tables.
func (*Definitions) Repeat(*state.Definitions) {}

// Tables lists a scenario's tables.
func Tables(d *state.Definitions) []*Table { return state.DefinitionsOf[*Definitions](d).Tables }

// Decided is how an agent last went by a decision table.
type Decided struct {
	Table, Emotion, Decision string
	At                       int32
}

type deciders struct{ last *state.PerAgent[Decided] }

// Of gives an actor's last decision.
func Of(w *state.World, a *state.Actor) *Decided { return state.ComponentOf[*deciders](w).last.Of(a) }

func (all *deciders) Serialize(ar *state.Archive) {
	all.last.Serialize(ar, "decisions", 1, func(d *Decided) {
		ar.Texts(&d.Table, &d.Emotion, &d.Decision)
		codec.Int(ar.Coder, &d.At)
	})
}
