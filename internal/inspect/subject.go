package inspect

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// mostOpinions is the most agents whose opinion of a subject is listed.
const mostOpinions = 200

func (v Inspector) kindOf(id stage.ID) view.Kind {
	switch e := v.Stage.Entity(id); {
	case e == nil:
		return view.KindEvent
	case e.Kind == stage.Agent:
		return view.KindAgent
	case e.Kind == stage.Room || e.Kind == stage.Area:
		return view.KindRoom
	}
	return view.KindThing
}

// Subject implements view.Session.
func (v Inspector) Subject(viewID view.ID, into *view.Subject) bool {
	s, id := v.Stage, stage.ID(viewID)
	if !s.Exists(id) {
		return false
	}
	e, state := &s.Entities[id], &s.States[id]
	*into = view.Subject{
		ID: viewID, Kind: v.kindOf(id), Name: e.Name, Label: e.Label, Role: e.Type,
		Tags: append(into.Tags[:0], state.Tags...), Vars: v.pairs(state.Vars, into.Vars[:0]),
		Facts: into.Facts[:0], Opinions: into.Opinions[:0], Traits: into.Traits[:0], Way: into.Way[:0],
	}
	// How a seat is drawn says nothing about it.
	into.Vars = slices.DeleteFunc(into.Vars, func(p view.Pair) bool { return p.Name == "pose" || p.Name == "facing" })
	if room := s.RoomOf(id); room != 0 && room != id {
		into.Room = v.label(room)
	}
	fact := func(name string, other stage.ID) {
		if other != 0 {
			into.Facts = append(into.Facts, view.Pair{Name: name, Value: v.label(other)})
		}
	}
	fact("owner", e.Owner)
	fact("reserved by", state.Holder)
	fact("carried by", state.Carrier)
	if e.Kind == stage.Room {
		into.Facts = append(into.Facts, view.Pair{Name: "people", Value: strconv.Itoa(len(s.Inside[e.Rooms[0]]))})
	}
	into.Block = int(s.BlockOf(id))
	into.Lives, into.In = into.Block, into.Block
	if at, blocks := v.whereIs(id), v.Blocks(); at != (view.Point{}) && into.Kind != view.KindRoom {
		into.In = blocks.Nearest(tileOf(at))
	}
	for _, block := range v.neighbourhood(into.Block) {
		actors := v.actorsOf(block)
		for i := 0; i < len(actors) && len(into.Opinions) < mostOpinions; i++ {
			if memory, ok := s.Peek(&actors[i]).Memory(id); ok {
				into.Opinions = append(into.Opinions, view.Opinion{Agent: view.ID(actors[i].ID), Name: v.label(actors[i].ID), Mood: memory.Opinion})
			}
		}
	}
	if a := s.Actor(id); a != nil {
		fact("carries", a.Carries)
		v.describeAgent(a, into)
	}
	return true
}

func (v Inspector) describeAgent(a *stage.Actor, into *view.Subject) {
	s, mind := v.Stage, v.Stage.Peek(a)
	into.Role, into.Doing, into.Mood, into.Productivity = "", v.Doing(a), mind.Mood(), mind.Productivity()
	into.WillingToWork, into.WillingToRest = mind.Willingness()
	into.Lives = int(s.Setup.Actors[a.Index].Lives)
	for _, trait := range s.Setup.Actors[a.Index].Traits {
		for _, value := range trait.Values {
			shown := view.Trait{Name: trait.Name, Value: value.Words(nil), Primed: a.Primed == stage.Var{Name: trait.Name, Value: value}}
			into.Traits = append(into.Traits, shown)
			if shown.Primed {
				into.Role = shown.Value
			}
		}
	}
	into.Personality = personality(&s.Setup.Actors[a.Index], s.Model.Personality())
	for axis := range into.Moved {
		into.Moved[axis] = v.largestPart(mind, axis)
	}
	for _, cell := range slices.Backward(s.Body(a).Path) {
		into.Way = append(into.Way, middle(s.Grid.Tile(cell)))
	}
}

// personality lists how an agent differs from the usual.
func personality(cast *stage.Cast, usual agents.Personality) (pairs []view.Pair) {
	add := func(differs bool, name, format string, args ...any) {
		if differs {
			pairs = append(pairs, view.Pair{Name: name, Value: fmt.Sprintf(format, args...)})
		}
	}
	if p := cast.Personality; p != nil {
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
	add(cast.Expressionless, "face", "shows nothing")
	return pairs
}

// the words an ID with its article.
func (v Inspector) the(id stage.ID) string {
	if v.Stage.Entity(id) != nil {
		return v.Stage.The(id)
	}
	return v.label(id)
}
