package gossip

import (
	"errors"
	"maps"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Whisper tells an actor of a deed from outside the world: of a real one as it happened, or for zero of an invented one
// of a rule. fields alter it, and name entities. The error is a sentence for the user.
func Whisper(w *state.World, a *state.Actor, deed state.ID, rule string, fields map[string]state.ID) (told agents.Version, believed bool, err error) {
	r, why := Of(w), agents.Cause{Way: agents.Set}
	version, truth, err := Compose(w, deed, rule, fields)
	if err != nil {
		return told, false, err
	}
	t := &Telling{Listener: a.ID, Invented: deed == 0, Believed: truth}
	if knower := r.knowerOf(deed); knower != nil {
		t.Story = w.Peek(knower).Recount(deed, nil)
	}
	if t.Invented {
		deed, version = r.invented(0, w.RoomOf(a.ID), version)
	}
	w.Orient(a, &r.frame.Eyes)
	if version != t.Believed {
		introduceAll(w, a, &version, why)
		t.Story = w.Peek(a).Lie(deed, version, nil)
		r.forge(t)
	}
	reaction := w.Mind(a).Overhear(t.Story, why)
	return version, reaction != agents.Doubted, nil
}

// Compose gives the version that Whisper would tell, and the one that it is made from. It changes nothing.
func Compose(w *state.World, deed state.ID, rule string, fields map[string]state.ID) (told, truth agents.Version, err error) {
	truth = agents.Version{Anonymous: true}
	if knower := Of(w).knowerOf(deed); knower != nil {
		truth = w.Peek(knower).Recount(deed, nil)[0].Version()
	} else if deed != 0 {
		return told, truth, errors.New("nobody remembers how that happened")
	}
	told = truth
	if rule != "" {
		changeRule(w, &told, rule)
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if err := setField(w, &told, name, expr.RefOf(fields[name])); err != nil {
			return told, truth, err
		}
	}
	return told, truth, nil
}

// knowerOf gives someone who believes a deed as it happened: one who saw it if there is any, and else one who knows who did it.
func (r *Record) knowerOf(deed state.ID) (knower *state.Actor) {
	best := -1
	for _, a := range r.world.Actors {
		belief, known := r.world.Peek(a).Belief(deed)
		rank := 0
		switch {
		case !known || !r.IsTrue(deed, belief.Version):
			continue
		case belief.Source.Way == agents.Saw:
			rank = 2
		case !belief.Anonymous:
			rank = 1
		}
		if rank > best {
			knower, best = a, rank
		}
	}
	return knower
}
