package sim

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/needs"
	"github.com/limbic/limbic/internal/engine/state"
)

// Var reads a var or a need of an agent, a thing or a room, or with no owner a var of the scenario.
func (s *Simulation) Var(owner, name string) (Value, error) {
	return read(s, "Var", func() (Value, error) {
		w := s.session.World
		if owner == "" {
			i, err := w.VarNamed(name)
			if err != nil {
				return Value{}, err
			}
			return valueOf(w, w.Values[i]), nil
		}
		id, err := w.Existing(owner)
		if err != nil {
			return Value{}, err
		}
		if v := state.FindVar(w.States[id].Vars, name); v != nil {
			return valueOf(w, *v), nil
		}
		if a := w.Actor(id); a != nil {
			if level, has := needsOf(w, a)[name]; has {
				return Number(level), nil
			}
		}
		return Value{}, message.Unknown("%s has no var or need %q", owner, name)
	})
}

// Eval works out any expression of the scenario's language, but for random(). self names an agent, or is empty.
// It compiles the expression each time, which takes some tens of microseconds.
func (s *Simulation) Eval(expression, self string) (Value, error) {
	return read(s, "Eval", func() (_ Value, err error) {
		var a *state.Actor
		if self != "" {
			a, err = s.session.World.ActorNamed(self)
		}
		if err != nil {
			return Value{}, err
		}
		value, items, err := s.session.Eval(expression, a)
		if value.Kind == expr.List {
			return listOf(s.session.World, items)
		}
		return valueOf(s.session.World, value), err
	})
}

// Needs gives each of an agent's needs, from 0 to 1.
func (s *Simulation) Needs(agent string) (map[string]float64, error) {
	return readAgent(s, "Needs", agent, func(w *state.World, a *state.Actor) (map[string]float64, error) { return needsOf(w, a), nil })
}

func needsOf(w *state.World, a *state.Actor) map[string]float64 {
	levels := map[string]float64{}
	for _, need := range needs.Of(w, a) {
		levels[need.Name] = need.Value
	}
	return levels
}

// Bonds names, by kind, those to whom an agent has one, oldest first.
func (s *Simulation) Bonds(agent string) (map[string][]string, error) {
	return readAgent(s, "Bonds", agent, func(w *state.World, a *state.Actor) (map[string][]string, error) { return bondsOf(w, a), nil })
}

func bondsOf(w *state.World, a *state.Actor) map[string][]string {
	byKind := map[string][]string{}
	for _, bond := range bonds.Of(w, a) {
		if w.Exists(bond.To) {
			byKind[bond.Kind] = append(byKind[bond.Kind], w.NameOf(bond.To))
		}
	}
	return byKind
}

// Opinion gives what an agent thinks of a person, a thing, a room or a deed. Of what it does not remember it is neutral.
func (s *Simulation) Opinion(agent, of string) (agents.Mood, error) {
	return readAgent(s, "Opinion", agent, func(w *state.World, a *state.Actor) (agents.Mood, error) {
		id := w.Resolve(w.BlockOf(a.ID), of)
		if id == 0 {
			return agents.Neutral(), message.Unknown("nothing is named %q%s", of, message.Hint(of, w.Names.All()))
		}
		return w.Peek(a).Opinion(id), nil
	})
}
