// Package feelings is the steps that move moods and opinions, the functions that read them,
// and what the sight of a thing does.
package feelings

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{feel, soothe, show},
	Functions: map[string]lang.Function{
		"opinion":   {Usage: "opinion(of) or opinion(who, of)", About: "An opinion, to read an emotion of, as in opinion(Ann).fear.", Fewest: 1, Most: 2, Compile: opinion},
		"knows":     {Usage: "knows(what) or knows(who, what)", About: "Whether it is remembered.", Fewest: 1, Most: 2, Compile: belief(func(_ agents.Memory, known bool) bool { return known })},
		"visited":   {Usage: "visited(room) or visited(who, room)", About: "Whether the room has been entered.", Fewest: 1, Most: 2, Compile: belief(func(m agents.Memory, _ bool) bool { return m.Visited })},
		"source":    {Usage: "source(what) or source(who, what)", About: "How it is remembered: done, seen, read, heard or known.", Fewest: 1, Most: 2, Compile: source},
		"pushed":    {Usage: `pushed("emotion", by)`, About: "How far something raised that emotion of self, if it was the last to move it.", Fewest: 2, Most: 2, Compile: pushed},
		"stirred":   {Usage: `stirred("emotion", by)`, About: "How far the sight of something raised that emotion of self.", Fewest: 2, Most: 2, Compile: stirred},
		"memory_of": {Usage: `memory_of("RuleOrEvent")`, About: "The latest memory that self has of a rule or an event.", Fewest: 1, Most: 1, Compile: memoryOf},
	},
	New: newSights,
}

// sights has, for each agent, the things in view whose seen: has moved it already.
type sights struct {
	world *state.World `state:"wiring"`
	felt  *state.PerAgent[[]state.ID]
}

func newSights(s *action.Scheduler) state.Component {
	w := s.World
	all := &sights{world: w, felt: state.NewPerAgent[[]state.ID](w)}
	w.OnLook = append(w.OnLook, all.look)
	return all
}

// look applies the effects of the things that have just come into an actor's view.
func (s *sights) look(a *state.Actor, seen []agents.Thing, mind *state.Backlog) {
	w, felt := s.world, s.felt.Of(a)
	*felt = slices.DeleteFunc(*felt, func(id state.ID) bool {
		return !slices.ContainsFunc(seen, func(t agents.Thing) bool { return t.ID == id })
	})
	for _, t := range seen {
		if w.MovesOnSight(t.ID) && !slices.Contains(*felt, t.ID) {
			*felt = append(*felt, t.ID)
			mind.Feel(w.Entities[t.ID].Seen, agents.Cause{Way: agents.Saw, Who: t.ID})
		}
	}
}

func (s *sights) Serialize(ar *state.Archive) { s.felt.Serialize(ar, "sights", 1, ar.Entities) }
