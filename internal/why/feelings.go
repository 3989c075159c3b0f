package why

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// mostOpinions is how many of the strongest are listed.
const mostOpinions = 3

// feelings words what last moved each axis of the mood.
func (t *teller) feelings() (steps []view.Step) {
	mind := t.Stage.Peek(t.actor)
	for axis := range mind.Mood() {
		emotion := agents.Emotion(2*axis + 1)
		if mind.Mood().Level(emotion) < 0.5 {
			emotion--
		}
		by, why := mind.Moved(emotion)
		if why.Way == agents.Never {
			continue
		}
		step := t.say(t.lineOf(why, false), "%s is %.2f. Its last push, at %s, was %s: %s.",
			emotion, mind.Mood().Level(emotion), t.clock(why.Time), moved(by), t.MoodCause(mind, why))
		step.At, step.Timed = stage.Time(why.Time), true
		// The sight of something, or having to do with it, moves a mood toward the opinion of it.
		if byOpinion := why.Way == agents.Met || why.Way == agents.Saw && why.Rule == 0 && why.Site == 0; byOpinion && why.Who > 0 {
			step = t.remembering(step, t.Stage.KeyOf(why.Who))
			step.More = t.opinionAt(step.Memory, why.Time)
		} else if t.Stage.Is(why.Who, stage.Agent) {
			step.Agent = t.Stage.NameOf(why.Who)
		}
		steps = append(steps, step)
	}
	return steps
}

func moved(by float64) string {
	verb := "up"
	if by < 0 {
		verb, by = "down", -by
	}
	if by < 0.005 {
		return verb + " a little"
	}
	return fmt.Sprintf("%s %.2f", verb, by)
}

// lineOf finds where the effect that a cause had on a mood, or on an opinion, is written.
func (t *teller) lineOf(why agents.Cause, onOpinion bool) problem.Pos {
	if at := t.Stage.Site(why.Site); at.Line != 0 {
		return at
	}
	if why.Rule == 0 {
		if e := t.Stage.Entity(why.Who); e != nil {
			return e.Pos
		} else if why.Way == agents.Knew {
			return t.Stage.Entities[t.actor.ID].Pos
		}
		return problem.Pos{}
	}
	rule := &t.Director.Script.Rules[why.Rule-1]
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
	for memory := range t.Stage.Peek(t.actor).Memories() {
		if memory.ID > 0 && memory.Opinion.Strongest().Value >= faint {
			held = append(held, memory)
		}
	}
	slices.SortStableFunc(held, func(a, b agents.Memory) int {
		return cmp.Compare(b.Opinion.Strongest().Value, a.Opinion.Strongest().Value)
	})
	for _, memory := range held[:min(len(held), mostOpinions)] {
		named := t.Director.Name(t.actor, memory.ID)
		step := t.remembering(t.say(t.lineOf(memory.Swayed, true), "Of %s: %s.", named.Label, stirred(memory.Opinion)), named.Name)
		step.More = t.opinionAt(named.Name, 0)
		steps = append(steps, step)
	}
	return steps
}
