package inspect

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/action"
)

// MoodCause words what moved a mind.
func (v Inspector) MoodCause(mind *agents.Mind, why agents.Cause) string {
	who := v.the(why.Who)
	if event, remembered := mind.Memory(why.Who); remembered && why.Who < 0 {
		who = "the " + action.Spaced(v.Director.EventName(event))
	}
	switch {
	case why.Way == agents.Felt:
		if why.Rule != 0 {
			return v.RuleWords(mind, why)
		} else if why.Who != 0 {
			return who
		}
		return "their routine"
	case why.Way == agents.Saw && why.Rule != 0:
		return "saw " + who + " " + v.RuleWords(mind, why)
	case why.Way == agents.Saw:
		return "saw " + who
	case why.Way == agents.Did && why.Who != 0:
		return who + " " + v.RuleWords(mind, why)
	case why.Way == agents.Did:
		return v.RuleWords(mind, why)
	case why.Way == agents.Met:
		return "what they think of " + who
	case why.Way == agents.Heard:
		return "heard of " + who
	case why.Way == agents.Missed:
		return "did not find " + who
	case why.Way == agents.Set:
		return "you moved it"
	}
	return "calmed down"
}

// DeedOf finds a mind's memory of the deed that a cause names.
func (Inspector) DeedOf(mind *agents.Mind, why agents.Cause) (agents.Memory, bool) {
	for memory := range mind.Memories() {
		source := memory.Source
		if memory.Actor != 0 && why.Rule != 0 && source.Rule == why.Rule && source.Time == why.Time && source.Who == why.Who {
			return memory, true
		}
	}
	return agents.Memory{}, false
}

// RuleWords words the rule of a cause, as its doing: has it.
func (v Inspector) RuleWords(mind *agents.Mind, why agents.Cause) string {
	if why.Rule == 0 {
		return "a rule that is gone"
	}
	deed, _ := v.DeedOf(mind, why)
	words := v.Director.Activity(int(why.Rule)-1, deed.Actor, deed.With)
	if why.Failed {
		words += action.InVain
	}
	return words
}
