package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// mostOpinions is how many of the strongest are listed.
const mostOpinions = 3

// The largest reason for a feeling is always given. Any other must have moved
// the mood by leastAmount, and make up leastShare of the feeling.
const (
	leastAmount = 0.02
	leastShare  = 0.2
)

// feelings words what made each emotion what it is, the strongest first.
func (ex *explainer) feelings() (steps []view.Step) {
	mind := ex.World.Peek(ex.actor)
	for _, level := range felt(mind.Mood()) {
		parts := snapshot.Parts(mind, level.Emotion)
		steps = append(steps, ex.part(fmt.Sprintf("%s is %.2f. Its largest part, %s,", level.Emotion, level.Value, amount(parts[0].Amount)), level.Emotion, parts[0]))
		for _, other := range parts[1:] {
			if other.Amount >= max(leastAmount, leastShare*(level.Value-0.5)) {
				steps = append(steps, ex.part(fmt.Sprintf("Another %s of the %s", amount(other.Amount), level.Emotion), level.Emotion, other))
			}
		}
	}
	return steps
}

func (ex *explainer) part(start string, of agents.Emotion, reason agents.Reason) view.Step {
	step := ex.reason(start, reason)
	step.Cause = ex.causeOf(reason.Cause)
	step.Cause.Feeling = agents.Level{Emotion: of, Value: reason.Amount}
	return step
}

// reason ends a sentence about a part of a feeling with where that came from.
func (ex *explainer) reason(start string, reason agents.Reason) view.Step {
	why, when := reason.Cause, "at"
	switch {
	case reason.Times == 0:
		return ex.say(problem.Pos{}, "%s is from pushes too small or too old to be kept apart.", start)
	case why.Way == agents.Never:
		return ex.say(ex.World.Entities[ex.actor.ID].Pos, "%s is from the start.", start)
	case why.Way == agents.Calmed:
		return ex.say(ex.World.Entities[ex.actor.ID].Pos, "%s is their resting mood.", start)
	case reason.Times > 1:
		when = fmt.Sprintf("in %d pushes, the last at", reason.Times)
	}
	step := ex.say(ex.lineOf(why, false), "%s came %s %s: %s.", start, when, ex.clock(why.Time), ex.MoodCause(ex.World.Peek(ex.actor), why))
	step.At, step.Timed = state.Time(why.Time), true
	// Seeing or meeting something moves the mood toward the opinion of it, so that opinion is the deeper cause.
	merelySaw := why.Way == agents.Saw && why.Rule == 0 && why.Site == 0
	byOpinion := why.Way == agents.Met || merelySaw
	if byOpinion && why.Who > 0 {
		step = ex.remembering(step, ex.World.KeyOf(why.Who))
		step.More = ex.opinionAt(step.Memory, why.Time)
	} else if ex.World.Is(why.Who, state.Agent) {
		step.Agent = ex.World.NameOf(why.Who)
	}
	return step
}

func amount(x float64) string {
	if x < 0.005 {
		return "under 0.01"
	}
	return fmt.Sprintf("%.2f", x)
}

// lineOf finds where the effect that a cause had on a mood, or on an opinion, is written.
func (ex *explainer) lineOf(why agents.Cause, onOpinion bool) problem.Pos {
	if at := ex.World.Site(why.Site); at.Line != 0 {
		return at
	}
	if why.Rule == 0 {
		if e := ex.World.Entity(why.Who); e != nil {
			return e.Pos
		}
		if why.Way == agents.Knew {
			return ex.World.Entities[ex.actor.ID].Pos
		}
		return problem.Pos{}
	}
	rule := &ex.Scheduler.Definitions.Rules[why.Rule-1]
	switch {
	case why.Way == agents.Saw && onOpinion:
		return rule.Written.Reputation
	case why.Way == agents.Saw:
		return rule.Written.Seen
	case why.Way == agents.Did && why.Failed:
		return rule.Written.Failed
	case why.Way == agents.Did && onOpinion:
		return rule.Written.Impression
	case why.Way == agents.Did || why.Way == agents.Befell:
		return rule.Written.Result
	}
	return rule.Tree.Pos
}

// opinions words the strongest opinions of people, things and places.
func (ex *explainer) opinions() (steps []view.Step) {
	var held []agents.Memory
	for memory := range ex.World.Peek(ex.actor).Memories() {
		if memory.ID > 0 && memory.Opinion.Strongest().Value >= faint {
			held = append(held, memory)
		}
	}
	slices.SortStableFunc(held, func(a, b agents.Memory) int {
		return cmp.Compare(b.Opinion.Strongest().Value, a.Opinion.Strongest().Value)
	})
	for _, memory := range held[:min(len(held), mostOpinions)] {
		named := ex.Scheduler.Name(ex.actor, memory.ID)
		step := ex.remembering(ex.say(ex.lineOf(memory.Swayed, true), "Of %s: %s.", named.Label, moodWords(memory.Opinion)), named.Name)
		step.More = ex.opinionAt(named.Name, 0)
		steps = append(steps, step)
	}
	return steps
}
