package agents

import (
	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/base/random"
)

// ID names a place, thing, person or deed. The host, which is your game, chooses
// them from one range for all four. Zero is nothing, and is ignored.
type ID int32

// Mind is one character's mood and memory. Make one with [Model.NewMind], and copy one by saving it.
type Mind struct {
	// Clock is stamped on every Cause. The host may set it, in any unit.
	Clock int32

	// The fields that Look reads on every call come first, so that they share cache lines.
	self, here ID
	busy       bool
	model      *Model `state:"wiring"`
	random     random.Stream
	inView     []ID
	sights     []sight
	records    records     `state:"layout"`
	graph      graph.Graph `state:"layout"`

	personality  *Personality // nil for the model's
	mood         Mood
	moved        [4]movement
	productivity float64

	// kept are the IDs that Keep was asked for, oldest first.
	kept          []int32
	learned, used recent
	// doing is the running rule, and recalled the last one that had participants.
	doing, recalled Choice
	accounts        [4]account
	beliefs         beliefs
}

// NewMind makes a calm mind that remembers nothing. self is how others know it,
// and must not be zero.
func (m *Model) NewMind(self ID, seed uint64) *Mind {
	return &Mind{
		model: m, self: self, random: random.For(seed, "mind"),
		mood: Neutral(), graph: graph.New(m.settings.W0),
	}
}

// Mood gives the current mood.
func (m *Mind) Mood() Mood { return m.mood }

// Productivity is halved by each finished action, and then grows by the rule's
// Work if it succeeded. It stays within [0, 2].
func (m *Mind) Productivity() float64 { return m.productivity }

// Willingness gives how much the mood suits work, and how much it suits rest:
// the mean over the rules of (1 − d)² × Work, and × Rest, where d is the mean
// absolute difference between the mood and the rule's Prefers.
func (m *Mind) Willingness() (work, rest float64) {
	for i := range m.model.rules {
		r := &m.model.rules[i]
		fit := 1 - r.Prefers.distance(m.mood)
		fit = float64(fit * fit)
		work += float64(fit * r.Work)
		rest += float64(fit * r.Rest)
	}
	n := float64(max(len(m.model.rules), 1))
	return work / n, rest / n
}

// recent holds the last few IDs, newest first.
type recent [6]ID

// add puts an ID first. The others move down, as far as its old place or the end of the list.
func (r *recent) add(id ID) {
	displaced := id
	for i := range r {
		r[i], displaced = displaced, r[i]
		if displaced == id || displaced == 0 {
			return
		}
	}
}

func (r *recent) list() []ID {
	for i, id := range r {
		if id == 0 {
			return r[:i]
		}
	}
	return r[:]
}
