// Package stories finds stories in what happens, as it happens. It only watches: it changes nothing that anyone does.
//
// A [Pattern] is a list of steps. A [Match] is one that is under way, and waits in an index under
// what its next step needs, so that what happens meets only the matches that it can take further.
package stories

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{New: newSifter}

// mostFinished is how many finished stories a world keeps. The journal tells of all.
const mostFinished = 500

// Moment is something that happened, as a step of a story. It is shared, and never changed.
type Moment struct {
	// Serial numbers the moments of a run in order.
	Serial      int
	state.Entry `state:"layout"`
}

// Story is a finished one.
type Story struct {
	Name, Headline string
	Cast           Cast
	Moments        []*Moment
}

// Time is when it finished.
func (s *Story) Time() int32 { return s.Moments[len(s.Moments)-1].Time }

// Sifter matches a scenario's patterns against what happens.
type Sifter struct {
	// Finished has the latest, oldest first.
	Finished []Story
	// counts says how often each pattern has finished.
	counts []int32
	open   matches
	// spent lists the moments that finished stories have used, for as long as a match may hold them.
	spent   []use
	isSpent map[use]bool `state:"layout"`
	// serial is that of the last moment or match, and sweepAt how many matches and uses there must be for a sweep.
	serial  int
	sweepAt int

	world     *state.World      `state:"wiring"`
	scheduler *action.Scheduler `state:"wiring"`
	patterns  []Pattern         `state:"wiring"`
	// listeners has the steps that wait for each kind and subject, and kinds the kinds among them.
	listeners map[topic][]listener `state:"wiring"`
	kinds     map[string]bool      `state:"wiring"`

	frame   lang.Frame            `state:"scratch"`
	slots   [MostNames]expr.Value `state:"scratch"`
	current happening             `state:"scratch"`
	waiting []*Match              `state:"scratch"`
}

// Of gives a world's Sifter.
func Of(w *state.World) *Sifter { return state.ComponentOf[*Sifter](w) }

func newSifter(scheduler *action.Scheduler) state.Component {
	w := scheduler.World
	s := &Sifter{world: w, scheduler: scheduler, patterns: Patterns(w.Definitions), frame: scheduler.NewFrame(), isSpent: map[use]bool{}}
	s.counts, s.open = make([]int32, len(s.patterns)), newMatches(s.patterns)
	if len(s.patterns) == 0 {
		return s
	}
	s.listen()
	scheduler.OnDeed = append(scheduler.OnDeed, s.onDeed)
	gossip.Of(w).OnTell = append(gossip.Of(w).OnTell, s.onTelling)
	w.OnLog = append(w.OnLog, s.onEntry)
	w.Reasons = append(w.Reasons, s.reasons)
	return s
}

// Count says how often a pattern has finished.
func (s *Sifter) Count(pattern int) int { return int(s.counts[pattern]) }

// Rarity ranks the stories of a name: 1 if there has been one or none, and less for each further one.
func (s *Sifter) Rarity(name string) float64 {
	if pattern := Index(s.world.Definitions, name); pattern >= 0 {
		return 1 / float64(max(s.counts[pattern], 1))
	}
	return 0
}

// UnderWay lists the matches that can still finish, in no order.
func (s *Sifter) UnderWay() iter.Seq[*Match] {
	return func(yield func(*Match) bool) {
		for _, m := range s.open.all {
			if !s.isOver(m) && !yield(m) {
				return
			}
		}
	}
}

// Brewing gives the pattern and step that an actor's rule would be if it succeeded, leaving out any when:.
// Of several it gives the furthest step, and then the rarest pattern.
func (s *Sifter) Brewing(a *state.Actor) (pattern, step int, isBrewing bool) {
	w, run := s.world, s.scheduler.RunOf(a)
	if run == nil || run.Tree.Purpose != action.ForRule || run.Lead() != a.ID {
		return 0, 0, false
	}
	h := happening{topic: topic{"done", w.Rules[run.Tree.Part].Name}, block: w.BlockOf(a.ID)}
	h.fields[Actor], h.fields[Room] = a.ID, w.RoomOf(a.ID)
	// The deed has no number yet, and any will do.
	h.fields[About] = math.MinInt32
	for slot := range w.Rules[run.Tree.Part].With {
		h.fields[With+Field(slot)] = state.ID(run.Slots[slot].Ref)
	}
	for _, l := range s.listeners[h.topic] {
		cast, fits := s.bind(&l, &h)
		if !fits || l.isUnless {
			continue
		}
		isAwaited := l.stage == 0 || slices.ContainsFunc(s.open.waitingFor(l.post, cast, h.block), func(m *Match) bool { return !s.isOver(m) })
		isBetter := !isBrewing || l.stage > step || l.stage == step && s.counts[l.pattern] < s.counts[pattern]
		if isAwaited && isBetter {
			pattern, step, isBrewing = l.pattern, l.stage, true
		}
	}
	return pattern, step, isBrewing
}

// reasons tells Why of a story that an actor's rule would take further.
func (s *Sifter) reasons(a *state.Actor) []string {
	pattern, step, isBrewing := s.Brewing(a)
	if !isBrewing || step == 0 {
		return nil
	}
	p := &s.patterns[pattern]
	return []string{fmt.Sprintf("This may be step %d of %d of the story “%s”.", step+1, len(p.Steps), action.Spaced(p.Name))}
}
