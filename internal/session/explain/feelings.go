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

// A reason other than the largest is told when it is this much of the mood, and this share of the feeling.
const leastAmount, leastShare = 0.02, 0.2

// feelings words what made each emotion what it is, the strongest first.
func (t *teller) feelings() (steps []view.Step) {
	mind := t.World.Peek(t.actor)
	for _, level := range felt(mind.Mood()) {
		parts := snapshot.Parts(mind, level.Emotion)
		steps = append(steps, t.reason(fmt.Sprintf("%s is %.2f. Its largest part, %s,", level.Emotion, level.Value, amount(parts[0].Amount)), parts[0]))
		for _, other := range parts[1:] {
			if other.Amount >= max(leastAmount, leastShare*(level.Value-0.5)) {
				steps = append(steps, t.reason(fmt.Sprintf("Another %s of the %s", amount(other.Amount), level.Emotion), other))
			}
		}
	}
	return steps
}

// reason ends a sentence about a part of a feeling with where that came from.
func (t *teller) reason(start string, reason agents.Reason) view.Step {
	why, when := reason.Cause, "at"
	switch {
	case reason.Times == 0:
		return t.say(problem.Pos{}, "%s is from pushes too small or too old to be kept apart.", start)
	case why.Way == agents.Never:
		return t.say(t.World.Entities[t.actor.ID].Pos, "%s is from the start.", start)
	case why.Way == agents.Calmed:
		return t.say(t.World.Entities[t.actor.ID].Pos, "%s is their resting mood.", start)
	case reason.Times > 1:
		when = fmt.Sprintf("in %d pushes, the last at", reason.Times)
	}
	step := t.say(t.lineOf(why, false), "%s came %s %s: %s.", start, when, t.clock(why.Time), t.MoodCause(t.World.Peek(t.actor), why))
	step.At, step.Timed = state.Time(why.Time), true
	// The sight of something, or having to do with it, moves a mood toward the opinion of it.
	if byOpinion := why.Way == agents.Met || why.Way == agents.Saw && why.Rule == 0 && why.Site == 0; byOpinion && why.Who > 0 {
		step = t.remembering(step, t.World.KeyOf(why.Who))
		step.More = t.opinionAt(step.Memory, why.Time)
	} else if t.World.Is(why.Who, state.Agent) {
		step.Agent = t.World.NameOf(why.Who)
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
func (t *teller) lineOf(why agents.Cause, onOpinion bool) problem.Pos {
	if at := t.World.Site(why.Site); at.Line != 0 {
		return at
	}
	if why.Rule == 0 {
		if e := t.World.Entity(why.Who); e != nil {
			return e.Pos
		} else if why.Way == agents.Knew {
			return t.World.Entities[t.actor.ID].Pos
		}
		return problem.Pos{}
	}
	rule := &t.Scheduler.Definitions.Rules[why.Rule-1]
	switch {
	case why.Way == agents.Saw && onOpinion:
		return rule.Written.Reputation
	case why.Way == agents.Saw:
		return rule.Written.Seen
	case why.Way == agents.Did && why.Failed:
		return rule.Written.Failed
	case why.Way == agents.Did && onOpinion:
		return rule.Written.Impression
	case why.Way == agents.Did:
		return rule.Written.Result
	}
	return rule.Tree.Pos
}

// opinions words the strongest opinions of people, things and places.
func (t *teller) opinions() (steps []view.Step) {
	var held []agents.Memory
	for memory := range t.World.Peek(t.actor).Memories() {
		if memory.ID > 0 && memory.Opinion.Strongest().Value >= faint {
			held = append(held, memory)
		}
	}
	slices.SortStableFunc(held, func(a, b agents.Memory) int {
		return cmp.Compare(b.Opinion.Strongest().Value, a.Opinion.Strongest().Value)
	})
	for _, memory := range held[:min(len(held), mostOpinions)] {
		named := t.Scheduler.Name(t.actor, memory.ID)
		step := t.remembering(t.say(t.lineOf(memory.Swayed, true), "Of %s: %s.", named.Label, stirred(memory.Opinion)), named.Name)
		step.More = t.opinionAt(named.Name, 0)
		steps = append(steps, step)
	}
	return steps
}
