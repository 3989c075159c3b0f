package scenario

import (
	"fmt"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
)

// A writer who knows other languages reaches for some keys that do not exist. No spelling is near them, so each has its own advice.

const testAdvice = "; to go on only if a test holds, put check: TEST first in a list, and for an else put that list under fallback:"

var stepAdvice = map[string]string{"if": testAdvice, "when": testAdvice, "then": testAdvice, "else": testAdvice}

const startAdvice = "; to start it on a test, give someone's tree the steps check: TEST and trigger: EVENT"

var keyAdvice = map[*keys.Shape]map[string]string{
	keys.Event: {"when": startAdvice, "if": startAdvice},
	keys.Rule:  {"if": `; its test goes under when:`},
	keys.Agent: {"rules": "; everyone with no do: draws from all the rules, so keep one for some with its when:, as in when: self == Ann"},
}

// typeAdvice says what to write for a participant whose type is really the name of a rule, an event or an agent.
func (l *loader) typeAdvice(participant, kind string) string {
	event, _ := l.space.Lookup(kind, eventsOf)
	switch {
	case l.isRule(kind) || event >= 0:
		return fmt.Sprintf("; for a memory of it, write {type: event, tags: [%s]}", kind)
	case l.isAgent(kind):
		return fmt.Sprintf("; for that one person, write {type: agent, when: %s == %q}", participant, kind)
	}
	return ""
}

func (l *loader) isRule(name string) bool {
	rule, _ := l.space.Lookup(name, state.RulesOf)
	return rule >= 0
}

func (l *loader) isAgent(name string) bool {
	return l.world.Declared[l.space.Find(name)].Kind == state.Agent
}
