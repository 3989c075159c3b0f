package snapshot

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// mostOfARule keeps one everyday rule from filling the list of deeds.
const mostOfARule = 3

// remembered is a true deed, and the most strongly that anyone feels about it.
type remembered struct {
	id      state.ID
	version agents.Version
	felt    float64
	knowers int
}

// Deeds implements view.Session.
func (v Reader) Deeds(block, limit int) (deeds []view.Deed) {
	all := v.rememberedIn(block)
	slices.SortFunc(all, func(a, b remembered) int { return cmp.Or(cmp.Compare(b.felt, a.felt), cmp.Compare(a.id, b.id)) })
	ofRule := map[agents.Class]int{}
	for _, deed := range all {
		if len(deeds) == limit {
			break
		}
		if ofRule[deed.version.Class] == mostOfARule {
			continue
		}
		words := v.Scheduler.Describe(deed.version)
		if !slices.ContainsFunc(deeds, func(d view.Deed) bool { return d.Words == words }) {
			ofRule[deed.version.Class]++
			deeds = append(deeds, view.Deed{Name: v.World.KeyOf(deed.id), Words: words, When: state.Time(deed.version.Time), Knowers: deed.knowers})
		}
	}
	return deeds
}

func (v Reader) rememberedIn(block int) (all []remembered) {
	w, places := v.World, map[state.ID]int{}
	for _, a := range v.actorsOf(block) {
		for memory := range w.Peek(a).Memories() {
			if memory.ID >= 0 {
				continue
			}
			version := memory.Version()
			if !version.IsDeed() || w.SubjectOf(version.Class).Rule < 0 || !gossip.Of(w).IsTrue(memory.ID, version) {
				continue
			}
			if _, listed := places[memory.ID]; !listed {
				places[memory.ID] = len(all)
				all = append(all, remembered{id: memory.ID, version: version})
			}
			deed := &all[places[memory.ID]]
			if deed.version.Anonymous {
				deed.version = version
			}
			deed.felt = max(deed.felt, memory.Opinion.Strongest().Value)
			deed.knowers++
		}
	}
	return all
}

// Draft implements view.Session.
func (v Reader) Draft(c command.Whisper) (view.Draft, error) {
	w := v.World
	told, truth, err := c.Versions(w)
	if err != nil {
		return view.Draft{}, err
	}
	subject := w.SubjectOf(told.Class)
	draft := view.Draft{Words: v.Scheduler.Describe(told), Rule: subject.Name}
	switch {
	case c.Deed == "":
		draft.Truth = view.Invented
	case told != truth:
		draft.Truth = view.Altered
	case told.Anonymous:
		draft.Truth = view.LacksActor
	}
	blank := func(field, label, kind string, id state.ID) {
		draft.Blanks = append(draft.Blanks, view.Blank{Field: field, Label: label, Type: kind, Value: v.Label(view.ID(id))})
	}
	blank("actor", "who", state.AgentType, told.Actor)
	if subject.Rule >= 0 {
		rule := w.Rules[subject.Rule]
		for _, shift := range slices.Concat(rule.Seen, rule.Reputation) {
			draft.Stir += shift.By
		}
		for slot, name := range w.Participants[subject.Rule] {
			// A participant that is itself a deed cannot be named in a command.
			if kind := rule.With[slot].Type; kind != agents.EventType {
				blank(name, action.Spaced(name), kind, told.With[slot])
			}
		}
	}
	if !slices.ContainsFunc(draft.Blanks, func(b view.Blank) bool { return b.Field == "room" }) {
		blank("room", "where", agents.PlaceType, told.Place)
	}
	return draft, nil
}

// Fitting implements view.Session.
func (v Reader) Fitting(b view.Blank, block int) (pieces []view.Piece) {
	w := v.World
	for i := state.FirstInBlock; i < len(w.Entities); i++ {
		id := state.ID(i)
		if !w.Exists(id) || int(w.BlockOf(id)) != block {
			continue
		}
		kind := w.Entities[id].Kind
		memorable := kind == state.Agent || kind == state.Thing || kind == state.Room
		if memorable && gossip.Fits(w, id, &agents.Participant{Type: b.Type}) {
			p, _ := v.Piece(view.ID(id))
			pieces = append(pieces, p)
		}
	}
	return pieces
}
