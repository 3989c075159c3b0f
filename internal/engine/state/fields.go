package state

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
)

// EmotionNames lists the emotions.
func EmotionNames() (names []string) {
	for e := agents.Sadness; e <= agents.Anticipation; e++ {
		names = append(names, e.String())
	}
	return names
}

// EmotionNamed finds an emotion. The paper's word for anticipation is accepted too.
func EmotionNamed(name string) (agents.Emotion, bool) {
	name = strings.ToLower(name)
	if name == "awaitance" {
		return agents.Anticipation, true
	}
	i := slices.Index(EmotionNames(), name)
	return agents.Emotion(max(i, 0)), i >= 0
}

// WayWord says how a memory was made: done, seen, read, heard, or known from the start.
func WayWord(way agents.Way) string {
	switch way {
	case agents.Did:
		return "done"
	case agents.Saw:
		return "seen"
	case agents.Read:
		return "read"
	case agents.Heard:
		return "heard"
	}
	return "known"
}

// builtinFields belong to everything, unless it has a var or trait of the same name.
var builtinFields = map[string]func(w *World, id ID) expr.Value{
	"name":    func(w *World, id ID) expr.Value { return expr.TextOf(w.Declared[id].Name) },
	"type":    func(w *World, id ID) expr.Value { return expr.TextOf(w.Declared[id].Type) },
	"block":   func(w *World, id ID) expr.Value { return expr.NumberOf(float64(w.BlockOf(id) + 1)) },
	"room":    func(w *World, id ID) expr.Value { return expr.RefOf(w.RoomOf(id)) },
	"owner":   func(w *World, id ID) expr.Value { return expr.RefOf(w.Declared[id].Owner) },
	"holder":  func(w *World, id ID) expr.Value { return expr.RefOf(w.States[id].Holder) },
	"carrier": func(w *World, id ID) expr.Value { return expr.RefOf(w.States[id].Carrier) },
	"x": func(w *World, id ID) expr.Value {
		tile, _ := w.Locate(expr.RefOf(id))
		return expr.NumberOf(float64(tile.X))
	},
	"y": func(w *World, id ID) expr.Value {
		tile, _ := w.Locate(expr.RefOf(id))
		return expr.NumberOf(float64(tile.Y))
	},
	"present": func(w *World, id ID) expr.Value {
		_, ok := w.Locate(expr.RefOf(id))
		return expr.BoolOf(ok)
	},
	"middle": func(w *World, id ID) expr.Value {
		if e := &w.Declared[id]; len(e.Floor) > 0 {
			cell := w.Grid.Cell(e.Tile)
			return Pinpoint(w.Rooms[w.Grid.Room(cell)], cell)
		}
		return expr.RefOf(id)
	},
	"at_home": func(w *World, id ID) expr.Value {
		entity := &w.States[id]
		return expr.BoolOf(entity.Moved == image.Point{} && entity.Carrier == 0 && !entity.OffMap)
	},
	"carries": ofActor(func(_ *World, a *Actor) expr.Value { return expr.RefOf(a.Carries) }),
	"rule":    ofActor(func(_ *World, a *Actor) expr.Value { return expr.TextOf(a.Doing) }),
	"level":   ofActor(func(_ *World, a *Actor) expr.Value { return expr.NumberOf(float64(a.Level)) }),
	"walking": ofActor(func(w *World, a *Actor) expr.Value { return expr.BoolOf(w.Body(a).Moving()) }),
}

func ofActor(read func(*World, *Actor) expr.Value) func(*World, ID) expr.Value {
	return func(w *World, id ID) expr.Value {
		if a := w.Actor(id); a != nil {
			return read(w, a)
		}
		return expr.Value{}
	}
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

// EntityFields lists the built-in fields of agents, things and rooms, apart from the emotions, in no order.
func EntityFields() []string {
	return slices.Concat([]string{"emotion"}, slices.Collect(maps.Keys(builtinFields)), slices.Collect(maps.Keys(mindFields)))
}

// Field implements expr.Names.
func (s Scope) Field(of expr.Term, name string) (expr.Term, error) {
	of, err := s.Target(of)
	if err != nil {
		return of, err
	}
	isTrait, declared := s.Fields[name]
	if emotion, ok := EmotionNamed(name); ok && !declared {
		return actorTerm(of, name, func(f *Frame, a *Actor) float64 { return f.mood(a).Level(emotion) }), nil
	}
	if read, ok := mindFields[name]; ok && !declared {
		return actorTerm(of, name, func(_ *Frame, a *Actor) float64 { return read(a.mind) }), s.checkMindOf(of)
	}
	if name == "emotion" && !declared {
		term := entityTerm(of, name, func(f *Frame, id ID) expr.Value {
			if a := f.World.Actor(id); a != nil {
				emotion, blend := f.World.Dominant(f.mood(a))
				return expr.TextOf(cmp.Or(blend, emotion))
			}
			return expr.Value{}
		})
		return term, nil
	}
	if name == "name" && !declared {
		return entityTerm(of, name, func(f *Frame, id ID) expr.Value { return expr.TextOf(f.NameOf(int32(id))) }), nil
	}
	if (name == "x" || name == "y") && !declared {
		return expr.Map(of, expr.Number, func(env expr.Env, v expr.Value) expr.Value {
			tile, onMap := frameOf(env).World.Locate(v)
			if !onMap {
				return expr.Fail("%s is nothing on the map, so it has no %s", of.Source, name)
			}
			if name == "x" {
				return expr.NumberOf(float64(tile.X))
			}
			return expr.NumberOf(float64(tile.Y))
		}), nil
	}
	builtin := builtinFields[name]
	if !declared && builtin == nil {
		choices := slices.Concat(EmotionNames(), slices.Collect(maps.Keys(s.Fields)), EntityFields())
		return of, fmt.Errorf("%q is no emotion, and nothing has a trait or var of that name%s", name, message.Hint(name, choices))
	}
	term := entityTerm(of, name, func(f *Frame, id ID) expr.Value {
		if v := FindVar(f.World.States[id].Vars, name); v != nil {
			return *v
		}
		if a := f.World.Actor(id); a != nil && isTrait {
			if v, ok := f.World.trait(a, name); ok {
				return v
			}
		}
		if builtin != nil {
			return builtin(f.World, id)
		}
		return expr.Value{}
	})
	if isTrait && s.TraitCompared != nil {
		term.Compared = func(with expr.Value) { s.TraitCompared(name, with) }
	}
	if declared && !isTrait {
		term.Store = func(env expr.Env, v expr.Value) expr.Value {
			f := frameOf(env)
			owner := f.entity(of.Eval(env), of.Source, name)
			if owner.Kind == expr.Failed {
				return owner
			}
			SetVar(&f.World.States[owner.Ref].Vars, name, v)
			return expr.Value{}
		}
	}
	return term, nil
}

func (s Scope) checkMindOf(who expr.Term) error {
	if s.Thinking && who.Source != "self" {
		return fmt.Errorf("an agent choosing a rule cannot read the mind of %s; test it with check: in the rule's tree", who.Source)
	}
	return nil
}

// entity passes on a reference to an entity, and makes anything else a failure.
func (f *Frame) entity(v expr.Value, source, field string) expr.Value {
	if v.Kind == expr.Failed || f.World.Exists(ID(v.Ref)) {
		return v
	}
	return expr.Fail("%s is nothing on the map, so it has no %s", source, field)
}

func entityTerm(of expr.Term, field string, read func(*Frame, ID) expr.Value) expr.Term {
	return expr.Map(of, expr.Any, func(env expr.Env, v expr.Value) expr.Value {
		f := frameOf(env)
		v = f.entity(v, of.Source, field)
		if v.Kind == expr.Failed {
			return v
		}
		return read(f, ID(v.Ref))
	})
}

func actorTerm(of expr.Term, field string, read func(*Frame, *Actor) float64) expr.Term {
	term := entityTerm(of, field, func(f *Frame, id ID) expr.Value {
		if a := f.World.Actor(id); a != nil {
			return expr.NumberOf(read(f, a))
		}
		return expr.Fail("%s is %s, which is no agent and has no %s", of.Source, f.World.NameOf(id), field)
	})
	term.Kind = expr.Number
	return term
}
