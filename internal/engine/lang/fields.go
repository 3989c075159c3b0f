package lang

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Field reads a built-in field of an entity that exists. A var or trait of the same name hides it.
type Field func(w *state.World, id state.ID) expr.Value

// Setter assigns to a built-in field, and reports whether the entity has it. The outcome is nil or a failure.
type Setter func(w *state.World, id state.ID, v expr.Value) (outcome expr.Value, has bool)

// ActorField makes a field that only agents have. For anything else it is nothing.
func ActorField(read func(*state.World, *state.Actor) expr.Value) Field {
	return func(w *state.World, id state.ID) expr.Value {
		if a := w.Actor(id); a != nil {
			return read(w, a)
		}
		return expr.Value{}
	}
}

// coreFields belong to every entity.
var coreFields = map[string]Field{
	"name":   func(w *state.World, id state.ID) expr.Value { return expr.TextOf(w.Entities[id].Name) },
	"type":   func(w *state.World, id state.ID) expr.Value { return expr.TextOf(w.Entities[id].Type) },
	"block":  func(w *state.World, id state.ID) expr.Value { return expr.NumberOf(float64(w.BlockOf(id) + 1)) },
	"room":   func(w *state.World, id state.ID) expr.Value { return expr.RefOf(w.RoomOf(id)) },
	"owner":  func(w *state.World, id state.ID) expr.Value { return expr.RefOf(w.Entities[id].Owner) },
	"holder": func(w *state.World, id state.ID) expr.Value { return expr.RefOf(w.Reservations.Holder(id)) },
	"x": func(w *state.World, id state.ID) expr.Value {
		tile, _ := w.Locate(expr.RefOf(id))
		return expr.NumberOf(float64(tile.X))
	},
	"y": func(w *state.World, id state.ID) expr.Value {
		tile, _ := w.Locate(expr.RefOf(id))
		return expr.NumberOf(float64(tile.Y))
	},
	"present": func(w *state.World, id state.ID) expr.Value {
		_, ok := w.Locate(expr.RefOf(id))
		return expr.BoolOf(ok)
	},
	"middle": func(w *state.World, id state.ID) expr.Value {
		if e := w.Entities[id]; len(e.Floor) > 0 {
			cell := w.Grid.Cell(e.Tile)
			return state.Pinpoint(w.Rooms[w.Grid.Room(cell)], cell)
		}
		return expr.RefOf(id)
	},
}

// mindFields read a mind beyond its mood.
var mindFields = map[string]func(*agents.Mind) float64{
	"productivity": (*agents.Mind).Productivity,
	"willingness_to_work": func(m *agents.Mind) float64 {
		work, _ := m.Willingness()
		return work
	},
	"willingness_to_rest": func(m *agents.Mind) float64 {
		_, rest := m.Willingness()
		return rest
	},
	"memories": func(m *agents.Mind) float64 {
		n, _ := m.Size()
		return float64(n)
	},
	"associations": func(m *agents.Mind) float64 {
		_, n := m.Size()
		return float64(n)
	},
}

// FieldNames lists the built-in fields, in no order. It leaves out the emotions, and those that are set like vars.
func (v Vocabulary) FieldNames() []string {
	names := slices.Concat([]string{"emotion"}, slices.Collect(maps.Keys(v.Fields)), slices.Collect(maps.Keys(mindFields)))
	return slices.DeleteFunc(names, func(name string) bool { return v.Setters[name] != nil })
}

// Field implements expr.Names.
func (s Scope) Field(of expr.Term, name string) (expr.Term, error) {
	of, err := s.Target(of)
	if err != nil {
		return of, err
	}
	if read := s.deedField(name); read != nil && !s.isOnMap(of) {
		return s.eitherField(of, name, read), nil
	}
	return s.entityField(of, name)
}

func (s Scope) entityField(of expr.Term, name string) (expr.Term, error) {
	if _, declared := s.Declared[name]; declared || s.Setters[name] != nil {
		return s.declaredField(of, name), nil
	}
	if emotion, ok := state.EmotionNamed(name); ok {
		return actorTerm(of, name, func(f *Frame, a *state.Actor) float64 { return f.Mood(a).Level(emotion) }), nil
	}
	if read, ok := mindFields[name]; ok {
		return actorTerm(of, name, func(f *Frame, a *state.Actor) float64 { return read(f.World.Peek(a)) }), s.CheckMindOf(of)
	}
	switch name {
	case "emotion":
		return EntityTerm(of, name, dominantEmotion), nil
	case "name":
		return recordTerm(of, name, func(f *Frame, id state.ID) expr.Value { return expr.TextOf(f.NameOf(int32(id))) }), nil
	case "present", "type":
		return recordTerm(of, name, func(f *Frame, id state.ID) expr.Value { return coreFields[name](f.World, id) }), nil
	case "x", "y":
		return coordinate(of, name), nil
	}
	if s.Fields[name] == nil {
		choices := slices.Concat(state.EmotionNames(), slices.Collect(maps.Keys(s.Declared)), slices.Collect(maps.Keys(s.Setters)), s.FieldNames())
		if !s.isOnMap(of) {
			choices = append(choices, s.DeedFieldNames()...)
		}
		return of, fmt.Errorf("%q is no emotion, and nothing has a trait or var of that name%s", name, message.Hint(name, choices))
	}
	return s.storedField(of, name), nil
}

// declaredField is a trait, or else something that can be set: a var, or a built-in field with a Setter.
func (s Scope) declaredField(of expr.Term, name string) expr.Term {
	term := s.storedField(of, name)
	isTrait, isDeclared := s.Declared[name]
	if isTrait {
		if s.TraitCompared != nil {
			term.Compared = func(with expr.Value) { s.TraitCompared(name, with) }
		}
		return term
	}
	setter := s.Setters[name]
	term.Store = func(env expr.Env, v expr.Value) expr.Value {
		f := FrameOf(env)
		owner := f.entity(of.Eval(env), of.Source, name)
		if owner.Kind == expr.Failed {
			return owner
		}
		vars := &f.World.States[owner.Ref].Vars
		if setter != nil && state.FindVar(*vars, name) == nil {
			if outcome, has := setter(f.World, state.ID(owner.Ref), v); has {
				return outcome
			}
		}
		if !isDeclared {
			return expr.Fail("%s has no %s to set", f.NameOf(owner.Ref), name)
		}
		state.SetVar(vars, name, v)
		return expr.Value{}
	}
	return term
}

// storedField reads the entity's var of a name, else its trait, else the built-in field.
func (s Scope) storedField(of expr.Term, name string) expr.Term {
	isTrait, traitOf, builtin := s.Declared[name], s.TraitOf, s.Fields[name]
	return EntityTerm(of, name, func(f *Frame, id state.ID) expr.Value {
		if v := state.FindVar(f.World.States[id].Vars, name); v != nil {
			return *v
		}
		if a := f.World.Actor(id); a != nil && isTrait {
			if v, ok := traitOf(a, f.World, name); ok {
				return v
			}
		}
		if builtin != nil {
			return builtin(f.World, id)
		}
		return expr.Value{}
	})
}

func dominantEmotion(f *Frame, id state.ID) expr.Value {
	a := f.World.Actor(id)
	if a == nil {
		return expr.Value{}
	}
	emotion, blend := f.World.Dominant(f.Mood(a))
	return expr.TextOf(cmp.Or(blend, emotion))
}

// coordinate is x or y, which a spot in a room has too.
func coordinate(of expr.Term, name string) expr.Term {
	return expr.Map(of, expr.Number, func(env expr.Env, v expr.Value) expr.Value {
		tile, onMap := FrameOf(env).World.Locate(v)
		switch {
		case !onMap:
			return FrameOf(env).lacks(v, of.Source, name)
		case name == "x":
			return expr.NumberOf(float64(tile.X))
		}
		return expr.NumberOf(float64(tile.Y))
	})
}

// CheckMindOf refuses to read another's mind where minds work in parallel.
func (s Scope) CheckMindOf(who expr.Term) error {
	if who.Source == "self" {
		return nil
	}
	if s.OtherMindRead != nil {
		s.OtherMindRead()
	}
	if s.Thinking {
		return fmt.Errorf("an agent choosing a rule cannot read the mind of %s; test it with check: in the rule's tree", who.Source)
	}
	return nil
}

// entity passes on a reference to an entity, and makes anything else a failure.
func (f *Frame) entity(v expr.Value, source, field string) expr.Value {
	if v.Kind == expr.Failed || f.World.Exists(state.ID(v.Ref)) {
		return v
	}
	return f.lacks(v, source, field)
}

// lacks is the failure of reading a field of what is not there.
func (f *Frame) lacks(v expr.Value, source, field string) expr.Value {
	if id := state.ID(v.Ref); f.World.Entity(id) != nil && !f.World.Exists(id) {
		return expr.Fail("%s has been removed, so there is no %s.%s; test %[2]s.present first", f.World.NameOf(id), source, field)
	}
	return expr.Fail("%s is nothing on the map, so it has no %s", source, field)
}

// EntityTerm makes a term that reads an entity, and fails for anything that does not exist.
func EntityTerm(of expr.Term, field string, read func(*Frame, state.ID) expr.Value) expr.Term {
	return expr.Map(of, expr.Any, func(env expr.Env, v expr.Value) expr.Value {
		f := FrameOf(env)
		v = f.entity(v, of.Source, field)
		if v.Kind == expr.Failed {
			return v
		}
		return read(f, state.ID(v.Ref))
	})
}

// recordTerm is EntityTerm for a field that can still be read of what is gone.
func recordTerm(of expr.Term, field string, read func(*Frame, state.ID) expr.Value) expr.Term {
	return expr.Map(of, expr.Any, func(env expr.Env, v expr.Value) expr.Value {
		f := FrameOf(env)
		if f.World.Entity(state.ID(v.Ref)) == nil {
			return f.entity(v, of.Source, field)
		}
		return read(f, state.ID(v.Ref))
	})
}

func actorTerm(of expr.Term, field string, read func(*Frame, *state.Actor) float64) expr.Term {
	term := EntityTerm(of, field, func(f *Frame, id state.ID) expr.Value {
		if a := f.World.Actor(id); a != nil {
			return expr.NumberOf(read(f, a))
		}
		return expr.Fail("%s is %s, which is no agent and has no %s", of.Source, f.World.NameOf(id), field)
	})
	term.Kind = expr.Number
	return term
}
