package snapshot

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/needs"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
)

// Parts divides a feeling among its reasons, the largest first. Any remainder
// that the mind has kept no reason for becomes a part whose Times is zero.
func Parts(mind *agents.Mind, emotion agents.Emotion) []agents.Reason {
	parts, rest := mind.Reasons(emotion), mind.Mood().Level(emotion)-0.5
	for _, part := range parts {
		rest -= part.Amount
	}
	// Less than this is rounding.
	if rest > 1e-4 {
		parts = append(parts, agents.Reason{Amount: rest})
	}
	slices.SortStableFunc(parts, func(a, b agents.Reason) int { return cmp.Compare(b.Amount, a.Amount) })
	return parts
}

// largestPart words what did most to make an axis of a mood as it is, or gives "" for a neutral one.
func (v Reader) largestPart(mind *agents.Mind, axis int) string {
	emotion := shown(mind.Mood(), axis)
	parts := Parts(mind, emotion)
	if len(parts) == 0 {
		return ""
	}
	cause := "small or old pushes"
	if parts[0].Times > 0 {
		cause = v.MoodCause(mind, parts[0].Cause)
	}
	return fmt.Sprintf("%s +%.2f: %s", Capital(emotion.String()), max(parts[0].Amount, 0.01), cause)
}

// shown gives the emotion that a mood shows on an axis.
func shown(mood agents.Mood, axis int) agents.Emotion {
	low := agents.Emotion(2 * axis)
	if mood.Level(low) > 0.5 {
		return low
	}
	return low + 1
}

// MoodCause words what moved a mind.
func (v Reader) MoodCause(mind *agents.Mind, why agents.Cause) string {
	who := v.the(why.Who)
	if event, remembered := mind.Memory(why.Who); remembered && why.Who < 0 {
		who = "the " + action.Spaced(v.Scheduler.EventName(event))
	}
	switch {
	case why.Way == agents.Felt:
		return v.stepCause(mind, why, who)
	case why.Way == agents.Saw && why.Rule != 0:
		return "saw " + who + " " + v.RuleWords(mind, why)
	case why.Way == agents.Saw:
		return "saw " + who
	case why.Way == agents.Did && why.Who != 0:
		return who + " " + v.RuleWords(mind, why)
	case why.Way == agents.Did:
		return v.RuleWords(mind, why)
	case why.Way == agents.Befell:
		return "someone " + v.RuleWords(mind, why)
	case why.Way == agents.Caught:
		return "caught " + who + " lying"
	case why.Way == agents.Met:
		return "what they think of " + who
	case why.Way == agents.Heard:
		return "heard of " + who
	case why.Way == agents.Missed:
		return "did not find " + who
	case why.Way == agents.Needed:
		return "their " + action.Spaced(cmp.Or(needs.NameAt(v.World.Definitions, why.Site), "needs"))
	case why.Way == agents.Set:
		return "you moved it"
	case why.Way == agents.Calmed:
		return "their resting mood"
	}
	return "how they started"
}

// stepCause names the rule, event or routine whose step moved a mind.
func (v Reader) stepCause(mind *agents.Mind, why agents.Cause, event string) string {
	switch {
	case why.Rule != 0:
		return v.RuleWords(mind, why)
	case why.Who != 0:
		return event
	}
	return "their routine"
}

// DeedOf finds a mind's memory of the deed that a cause names.
func (Reader) DeedOf(mind *agents.Mind, why agents.Cause) (agents.Memory, bool) {
	for memory := range mind.Memories() {
		source := memory.Source
		if version := memory.Version(); version.IsDeed() && why.Rule != 0 && source.Rule == why.Rule && source.Time == why.Time && source.Who == why.Who {
			return memory, true
		}
	}
	return agents.Memory{}, false
}

// RuleWords describes the rule of a cause with the phrase from its "doing" key.
func (v Reader) RuleWords(mind *agents.Mind, why agents.Cause) string {
	if why.Rule == 0 {
		return "a rule that is gone"
	}
	deed, _ := v.DeedOf(mind, why)
	version, tags := deed.Version(), []string{v.World.Rules[why.Rule-1].Name}
	if why.Failed {
		tags = append(tags, agents.FailedTag)
	}
	version.Class = v.World.Model.Class(agents.EventType, tags...)
	return v.Scheduler.Activity(version, nil)
}
