package snapshot

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// mostOpinions is the most agents whose opinion of a subject is listed.
const mostOpinions = 200

func (v Reader) kindOf(id state.ID) view.Kind {
	switch e := v.World.Entity(id); {
	case e == nil:
		return view.KindEvent
	case e.Kind == state.Agent:
		return view.KindAgent
	case e.Kind == state.Room || e.Kind == state.Area:
		return view.KindRoom
	}
	return view.KindThing
}

// Subject implements view.Session.
func (v Reader) Subject(viewID view.ID, into *view.Subject) bool {
	w, id := v.World, state.ID(viewID)
	if !w.Exists(id) {
		return false
	}
	e, entity := w.Entities[id], &w.States[id]
	*into = view.Subject{
		ID: viewID, Kind: v.kindOf(id), Name: e.Name, Label: e.Label, Role: e.Type,
		Tags: append(into.Tags[:0], entity.Tags...), Vars: v.pairs(entity.Vars, into.Vars[:0]),
		Facts: into.Facts[:0], Opinions: into.Opinions[:0], Traits: into.Traits[:0], Way: into.Way[:0], Items: into.Items[:0],
	}
	// These two vars only say how to draw someone on a seat.
	into.Vars = slices.DeleteFunc(into.Vars, func(p view.Pair) bool { return p.Name == "pose" || p.Name == "facing" })
	if room := w.RoomOf(id); room != 0 && room != id {
		into.Room = v.label(room)
	}
	fact := func(name string, other state.ID) {
		if other != 0 {
			into.Facts = append(into.Facts, view.Pair{Name: name, Value: v.label(other)})
		}
	}
	fact("owner", e.Owner)
	fact("reserved by", w.Reservations.Holder(id))
	for _, facts := range w.Facts {
		for _, own := range facts(id) {
			into.Facts = append(into.Facts, view.Pair(own))
		}
	}
	if e.Kind == state.Room {
		into.Facts = append(into.Facts, view.Pair{Name: "people", Value: strconv.Itoa(len(w.Inside[e.Rooms[0]]))})
	}
	into.Block = int(w.BlockOf(id))
	into.Lives, into.In = into.Block, into.Block
	if at, blocks := v.whereIs(id), v.Blocks(); at != (view.Point{}) && into.Kind != view.KindRoom {
		into.In = blocks.Nearest(tileOf(at))
	}
	into.Opinions = v.opinionsOf(id, into.Opinions)
	if a := w.Actor(id); a != nil {
		v.describeAgent(a, into)
	}
	return true
}

// opinionsOf appends the opinions of the agents in a subject's block and in the blocks around it.
func (v Reader) opinionsOf(id state.ID, into []view.Opinion) []view.Opinion {
	for _, block := range v.neighbourhood(int(v.World.BlockOf(id))) {
		for _, a := range v.actorsOf(block) {
			memory, known := v.World.Peek(a).Memory(id)
			if known && len(into) < mostOpinions {
				into = append(into, view.Opinion{Agent: view.ID(a.ID), Name: v.label(a.ID), Mood: memory.Opinion})
			}
		}
	}
	return into
}

func (v Reader) describeAgent(a *state.Actor, into *view.Subject) {
	w, mind := v.World, v.World.Peek(a)
	into.Role, into.Doing, into.Mood, into.Productivity = "", v.Doing(a), mind.Mood(), mind.Productivity()
	into.WillingToWork, into.WillingToRest = mind.Willingness()
	into.Lives = int(a.Character.Lives)
	into.Items = v.itemsOf(a, into.Items)
	for _, trait := range a.Character.Traits {
		for _, value := range trait.Values {
			primed := traits.Of(w, a).Var == state.Var{Name: trait.Name, Value: value}
			shown := view.Trait{Name: trait.Name, Value: value.Words(nil), Primed: primed}
			into.Traits = append(into.Traits, shown)
			if shown.Primed {
				into.Role = shown.Value
			}
		}
	}
	into.Personality = personality(a.Character, w.Model.Personality())
	for axis := range into.Moved {
		into.Moved[axis] = v.largestPart(mind, axis)
	}
	for _, cell := range slices.Backward(w.Body(a).Path) {
		into.Way = append(into.Way, middle(w.Grid.Tile(cell)))
	}
}

// personality lists how an agent differs from the usual.
func personality(character *state.Character, usual agents.Personality) (pairs []view.Pair) {
	add := func(differs bool, name, format string, args ...any) {
		if differs {
			pairs = append(pairs, view.Pair{Name: name, Value: fmt.Sprintf(format, args...)})
		}
	}
	if p := character.Personality; p != nil {
		resting := p.Resting.Strongest()
		add(resting.Value >= 0.51, "rests at", "%s %.2f", resting.Emotion, resting.Value)
		add(p.Soothe != usual.Soothe, "soothes by", "%.2f", p.Soothe)
		if slices.Min(p.Sensitivity[:]) == slices.Max(p.Sensitivity[:]) {
			add(p.Sensitivity[0] != 1, "sensitivity", "%.1f×", p.Sensitivity[0])
		} else {
			for axis, x := range p.Sensitivity {
				add(x != 1, view.Emotions[axis][0]+" and "+view.Emotions[axis][1], "%.1f×", x)
			}
		}
		add(p.Trust != usual.Trust, "trust", "%.1f×", p.Trust)
	}
	add(character.Expressionless, "face", "shows nothing")
	return pairs
}

// the is label for the middle of a sentence: "the printer", but "Ann".
func (v Reader) the(id state.ID) string {
	if v.World.Entity(id) != nil {
		return v.World.The(id)
	}
	return v.label(id)
}
