package history

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// Comparison finds where two lines first differ, by playing both side by side a little at a time.
type Comparison struct {
	view.Difference
	sides   [2]side
	started bool
}

type side struct {
	*Player
	entries []state.Entry
}

// Compare begins a comparison of the line here with one there.
func (h *History) Compare(here, there *Line) *Comparison {
	c := &Comparison{}
	for i, l := range [...]*Line{here, there} {
		own := &c.sides[i]
		own.Player = h.Player(l).Viewer()
		own.Listen = func(e state.Entry) {
			// These tell of the user and the files, not of the world.
			if e.Kind != "command" && e.Kind != "problem" {
				own.entries = append(own.entries, e)
			}
		}
	}
	return c
}

// Work compares until a deadline, and reports whether more is left. It goes
// as far as both lines have been played, and stops once both partings are found.
func (c *Comparison) Work(deadline time.Time) (more bool, err error) {
	here, there := &c.sides[0], &c.sides[1]
	if !c.started {
		for i := range c.sides {
			// Start a tick before the fork, since the changes at the fork are the first that can differ.
			arrived, err := c.sides[i].Approach(Shared(here.Line, there.Line)-1, deadline)
			if !arrived {
				return err == nil, err
			}
			c.sides[i].entries = nil
		}
		c.started = true
	}
	for !c.Did.Found || !c.Felt.Found {
		here.applyDue()
		there.applyDue()
		c.Checked = state.Time(here.Now())
		c.compareMoods(here, there)
		if here.Now() >= min(here.Line.End, there.Line.End) {
			break
		}
		// The last tick of a line can still get changes, so its entries are compared only once there is a later tick.
		c.compareEntries(here, there)
		overdue := here.Overdue(deadline)
		here.Step()
		there.Step()
		if overdue {
			return true, nil
		}
	}
	return false, nil
}

func (c *Comparison) compareMoods(here, there *side) {
	if c.Felt.Found {
		return
	}
	w, other := here.Engine.World, there.Engine.World
	for _, a := range w.Actors {
		name := w.NameOf(a.ID)
		twin := other.Actor(other.Find(name))
		if twin == nil {
			continue
		}
		mood, theirs := w.Peek(a).Mood(), other.Peek(twin).Mood()
		if mood == theirs {
			continue
		}
		most := agents.Sadness
		for e := agents.Sadness; e <= agents.Anticipation; e++ {
			if mood.Level(e)-theirs.Level(e) > mood.Level(most)-theirs.Level(most) {
				most = e
			}
		}
		// Use enough digits, from 2 to 6, for the difference to show.
		digits := int(min(max(math.Ceil(-math.Log10(mood.Level(most)-theirs.Level(most))), 2), 6))
		say := func(m agents.Mood) string {
			return fmt.Sprintf("%s's %s is %.*f", state.Short(name), most, digits, m.Level(most))
		}
		c.Felt = view.Parting{Found: true, At: state.Time(w.Now), Agent: name, Here: say(mood), There: say(theirs)}
		return
	}
}

func (c *Comparison) compareEntries(here, there *side) {
	defer func() { here.entries, there.entries = here.entries[:0], there.entries[:0] }()
	if c.Did.Found {
		return
	}
	mine, theirs := here.firstNotIn(there, ""), there.firstNotIn(here, "")
	if mine == nil && theirs == nil {
		return
	}
	agent := cmp.Or(mine, theirs).Agent
	c.Did = view.Parting{Found: true, At: state.Time(here.Now()), Agent: agent, Here: here.tell(there, agent), There: there.tell(here, agent)}
}

// firstNotIn gives the first entry, of an agent unless that is empty, that the other side lacks.
func (s *side) firstNotIn(other *side, agent string) *state.Entry {
	for i := range s.entries {
		if e := &s.entries[i]; (agent == "" || e.Agent == agent) && !slices.Contains(other.entries, *e) {
			return e
		}
	}
	return nil
}

// tell words what an agent does on this side only, or else what it is busy with.
func (s *side) tell(other *side, agent string) string {
	v := snapshot.Reader{Engine: s.Engine}
	if e := s.firstNotIn(other, agent); e != nil {
		return v.Sentence(e)
	}
	var subject view.Subject
	if v.Subject(view.ID(v.Find(agent)), &subject) && subject.Kind == view.KindAgent {
		return subject.Label + " is " + subject.Doing
	}
	return "That does not happen"
}
