package sim

import (
	"iter"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/feature/speech"
)

// Figure is what a game needs to draw an agent.
type Figure struct {
	Name string
	// X and Y are in tiles from the map's top left, with fractions: the middle of the first tile is 0.5, 0.5.
	X, Y float64
	Mood agents.Mood
	// Doing is a phrase such as "using the hall printer", and Says its speech bubble. Either may be empty.
	Doing, Says string
}

// Figures lists the agents who are on the map. Unlike Report, it is cheap enough for every frame.
func (s *Simulation) Figures() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		// The loop's body may reload, which replaces the world.
		for i := 0; i < len(s.session.World.Actors); i++ {
			w := s.session.World
			a := w.Actors[i]
			if !w.Present(a) {
				continue
			}
			f := Figure{Name: w.NameOf(a.ID), Mood: w.Peek(a).Mood()}
			f.X, f.Y, _, _ = w.Crowd.Position(a.Index)
			if run := s.session.Scheduler.RunOf(a); run != nil {
				f.Doing = run.Caption
			}
			if said := speech.Of(w, a); w.Now < said.Until {
				f.Says = said.Text
			}
			if !yield(f) {
				return
			}
		}
	}
}
