package snapshot

import (
	"image"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/grid"
)

// Memory implements view.Session.
func (v Reader) Memory(agent view.ID, into *view.Memory) {
	into.Vertices, into.Edges, into.Recalled = into.Vertices[:0], into.Edges[:0], into.Recalled[:0]
	a := v.World.Actor(state.ID(agent))
	if a == nil {
		return
	}
	mind := v.World.Peek(a)
	count, _ := mind.Size()
	index := make(map[state.ID]int, count)
	for memory := range mind.Memories() {
		index[memory.ID] = len(into.Vertices)
		vertex := v.vertex(memory)
		if memory.ID < 0 {
			v.addBelief(mind, memory.ID, &vertex)
		}
		if block, foreign := v.foreignBlock(a, memory); foreign {
			// Every block has the same labels, so say which one is meant.
			vertex.Detail += " (" + view.BlockName(block) + ")"
		}
		into.Vertices = append(into.Vertices, vertex)
	}
	for edge := range mind.Associations() {
		into.Edges = append(into.Edges, view.Edge{A: index[edge.A], B: index[edge.B], Weight: edge.Weight, Pinned: edge.Pinned})
	}
	recalled := mind.Recalled()
	for slot := range agents.MaxParticipants {
		var walk []int
		steps := recalled.Walk(slot)
		if len(steps) == 0 {
			// This participant was handed to the agent, so no walk found it.
			steps = recalled.With[slot : slot+1]
		}
		for _, id := range steps {
			// A forgotten step breaks the walk, so keep only the part after it.
			if i, known := index[id]; known {
				walk = append(walk, i)
			} else {
				walk = walk[:0]
			}
		}
		if len(walk) > 0 {
			into.Recalled = append(into.Recalled, walk)
		}
	}
}

// foreignBlock gives the block of what a memory is about, and reports whether that is not the actor's own.
func (v Reader) foreignBlock(a *state.Actor, m agents.Memory) (block int, foreign bool) {
	w, id := v.World, m.ID
	if id <= 0 {
		// A deed or an event belongs where it happened.
		id = m.Place
	}
	if id < state.FirstInBlock || !w.Exists(id) {
		return 0, false
	}
	return int(w.BlockOf(id)), w.BlockOf(id) != w.BlockOf(a.ID)
}

func (v Reader) vertex(m agents.Memory) view.Vertex {
	w := v.World
	vertex := view.Vertex{
		ID: view.ID(m.ID), Kind: v.kindOf(m.ID), Name: w.KeyOf(m.ID), Opinion: m.Opinion, Outside: m.ID == w.Rooms[grid.Outside],
		At: middle(image.Pt(int(m.X), int(m.Y))), Room: view.ID(m.Place), Lost: m.Lost, Source: v.source(m.Source), Since: state.Time(m.Source.Time),
	}
	e := w.Entity(m.ID)
	if e == nil {
		vertex.Label = action.Spaced(v.Scheduler.EventName(m))
		return vertex
	}
	vertex.Label, vertex.Detail = e.Label, e.Label
	switch {
	case !w.Exists(m.ID) && e.Kind == state.Agent:
		vertex.Detail += ", who is gone"
	case !w.Exists(m.ID):
		vertex.Detail += ", which is gone"
	case m.Lost:
		vertex.Detail += ", whereabouts unknown"
	case vertex.Outside && len(e.Floor) == 0:
		// Rooms cover all of this map's floor, so the outside is nowhere in particular.
		vertex.At, vertex.Room = view.Point{}, vertex.ID
	case e.Kind == state.Room:
		vertex.At, vertex.Room = middle(e.Tile), vertex.ID
		if !m.Visited {
			vertex.Detail += ", not yet visited"
		}
	case m.Place > 0:
		vertex.Detail += ", in " + w.PlaceWords(w.Entity(m.Place))
	}
	return vertex
}

func (v Reader) source(why agents.Cause) string {
	switch {
	case why.Way == agents.Did && why.Who == 0:
		return "did it"
	case why.Way == agents.Did:
		return "took part with " + v.label(why.Who)
	case why.Way == agents.Befell:
		return "found it done"
	case why.Way == agents.Caught:
		return "knew better"
	case why.Way == agents.Planned:
		return "planned it"
	case why.Way == agents.Heard && why.Who < 0:
		return "heard the news"
	case why.Way == agents.Heard:
		return "heard from " + v.label(why.Who)
	case why.Way == agents.Read:
		return "read on " + v.the(why.Who)
	case why.Way == agents.Knew:
		return "known all along"
	case why.Way == agents.Set && why.Hops > 0:
		return "whispered by you"
	case why.Way == agents.Set:
		return "pointed out by you"
	}
	return "seen"
}
