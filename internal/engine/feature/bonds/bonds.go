// Package bonds is the lasting ties from one agent to another, which are given, or form and end by tests.
package bonds

import (
	"fmt"
	"slices"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Functions: map[string]lang.Function{"bonds": {Usage: `bonds("kind") or bonds(who, "kind")`, About: "Those to whom someone has that bond.", Fewest: 1, Most: 2, Compile: list}},
	New:       newBonds,
}

// Bond runs from the agent that has it To another, who may be gone.
type Bond struct {
	Kind  string
	To    state.ID
	Since int32
}

type bonds struct {
	world       *state.World      `state:"wiring"`
	scheduler   *action.Scheduler `state:"wiring"`
	definitions *Definitions      `state:"wiring"`
	held        *state.PerAgent[[]Bond]

	previews *state.PerAgent[preview] `state:"scratch"`
	frame    lang.Frame               `state:"scratch"`
	other    [1]expr.Value            `state:"scratch"`
	people   []state.ID               `state:"scratch"`
}

// Of gives an actor's bonds, oldest first. They must not be changed.
func Of(w *state.World, a *state.Actor) []Bond { return *state.ComponentOf[*bonds](w).held.Of(a) }

func newBonds(s *action.Scheduler) state.Component {
	w := s.World
	b := &bonds{world: w, scheduler: s, definitions: state.DefinitionsOf[*Definitions](w.Definitions), held: state.NewPerAgent[[]Bond](w), frame: s.NewFrame()}
	b.previews = state.NewPerAgent[preview](w)
	w.OnReload = append(w.OnReload, b.followEdit)
	if len(b.definitions.Names) > 0 {
		w.OnReady = append(w.OnReady, func(a *state.Actor) { b.addAll(a, b.definitions.given(w, a)) })
		s.OnThink = append(s.OnThink, b.preview)
		w.OnTick = append(w.OnTick, b.reviewSome)
		w.Reasons = append(w.Reasons, b.reasons)
	}
	return b
}

func indexOf(bonds []Bond, kind string, to state.ID) int {
	return slices.IndexFunc(bonds, func(b Bond) bool { return b.To == to && b.Kind == kind })
}

func (b *bonds) add(a *state.Actor, kind string, to state.ID) {
	w, held := b.world, b.held.Of(a)
	if indexOf(*held, kind, to) < 0 {
		*held = append(*held, Bond{kind, to, w.Now})
		w.Mind(a).Keep(to, true)
		w.Introduce(a, to, agents.Cause{Way: agents.Knew})
	}
}

// Set starts or ends a bond from outside the world. Its tests may undo that at the next review.
func Set(w *state.World, a *state.Actor, kind string, to state.ID, held bool) {
	b := state.ComponentOf[*bonds](w)
	switch has := indexOf(Of(w, a), kind, to) >= 0; {
	case held && !has:
		b.add(a, kind, to)
		b.log(a, kind, to, "start")
	case has && !held:
		b.remove(a, kind, to)
		b.log(a, kind, to, "end")
	}
}

func (b *bonds) addAll(a *state.Actor, bonds []Bond) {
	for _, bond := range bonds {
		b.add(a, bond.Kind, bond.To)
	}
}

func (b *bonds) remove(a *state.Actor, kind string, to state.ID) {
	held := b.held.Of(a)
	if i := indexOf(*held, kind, to); i >= 0 {
		*held = slices.Delete(*held, i, i+1)
		b.world.Mind(a).Keep(to, slices.ContainsFunc(*held, func(other Bond) bool { return other.To == to }))
	}
}

// followEdit adds and removes the given bonds that an edit has, and drops those of a kind that is gone.
func (b *bonds) followEdit(old *state.World, rename state.Renaming) {
	w, earlier := b.world, state.DefinitionsOf[*Definitions](old.Definitions)
	for a, before := range w.Survivors(old, rename) {
		added := b.definitions.given(w, a)
		for _, was := range earlier.given(old, before) {
			if i := indexOf(added, was.Kind, rename.ID(was.To)); i >= 0 {
				added = slices.Delete(added, i, i+1)
			} else {
				b.remove(a, was.Kind, rename.ID(was.To))
			}
		}
		b.addAll(a, added)
		for _, bond := range slices.Clone(Of(w, a)) {
			if !slices.Contains(b.definitions.Names, bond.Kind) {
				b.remove(a, bond.Kind, bond.To)
			}
		}
	}
}

// reasons names the bonds that an actor has to those who have a part in what it is doing.
func (b *bonds) reasons(a *state.Actor) (sentences []string) {
	w, run := b.world, b.scheduler.RunOf(a)
	for _, bond := range Of(w, a) {
		if run == nil || !slices.Contains(run.Members, bond.To) && !slices.Contains(run.Slots, expr.RefOf(bond.To)) {
			continue
		}
		since := "from the start"
		if kind := b.definitions.kindFor(a, bond.Kind); bond.Since > 0 && kind != nil && kind.Forms != nil {
			since = fmt.Sprintf("for %v, since %s came true", state.Time(w.Now-bond.Since).Round(time.Second), kind.Forms.Source)
		}
		sentences = append(sentences, fmt.Sprintf("%s has been %s's %s %s.", w.The(bond.To), w.The(a.ID), action.Spaced(bond.Kind), since))
	}
	return sentences
}

func (b *bonds) Serialize(ar *state.Archive) {
	if len(b.definitions.Names) == 0 && !ar.Reading {
		return
	}
	b.held.Serialize(ar, "bonds", 1, func(held *[]Bond) {
		codec.List(ar.Coder, held, func(bond *Bond) {
			ar.Texts(&bond.Kind)
			ar.IDs(&bond.To)
			ar.Times(&bond.Since)
			ar.Need(bond.To > 0, "a bond is to nobody")
		})
	})
}

func list(s lang.Scope, args []expr.Term) (expr.Term, error) {
	words, err := lang.Quoted(args[len(args)-1:], "a kind of bond")
	if err != nil {
		return expr.Term{}, err
	}
	kind := words[0]
	if kinds := Kinds(s.Definitions); !slices.Contains(kinds, kind) {
		return expr.Term{}, fmt.Errorf("there is no bond %q%s", kind, message.Hint(kind, kinds))
	}
	who, err := s.Subject(args, 1)
	return lang.ListTerm(who, func(f *lang.Frame, v expr.Value) {
		a := f.World.Actor(state.ID(v.Ref))
		if a == nil {
			return
		}
		for _, bond := range Of(f.World, a) {
			if bond.Kind == kind && f.World.Exists(bond.To) {
				f.Add(bond.To)
			}
		}
	}), err
}
