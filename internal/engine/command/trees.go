package command

import (
	"fmt"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// ForceRule interrupts an agent and starts a rule, whatever its mood.
type ForceRule struct {
	Agent string `json:"agent,omitempty"`
	Rule  string `json:"rule,omitempty"`
}

// Apply implements Command.
func (c ForceRule) Apply(s *action.Scheduler) error {
	w := s.World
	a, err := w.ActorNamed(c.Agent)
	if err != nil {
		return err
	}
	rule, err := ruleNamed(w, c.Rule)
	switch {
	case err != nil:
		return err
	case !w.Present(a):
		return fmt.Errorf("%s is not here", c.Agent)
	}
	order := action.Order{Level: s.Definitions.Rules[rule].Level, Because: "you"}
	return s.Give(a, agents.Choice{Rule: rule}, order, true)
}

func ruleNamed(w *state.World, name string) (int, error) {
	rule, names := w.Names.Lookup(name, state.RulesOf)
	if rule < 0 {
		return rule, message.Unknown("there is no rule %q%s", name, message.Hint(name, names))
	}
	return rule, nil
}

// Describe implements Command.
func (c ForceRule) Describe(*action.Scheduler) Description {
	return Description{Text: fmt.Sprintf("You made %s do %s", state.Short(c.Agent), state.Short(c.Rule)), About: c.Agent}
}

// Run makes an agent drop what it is doing and run a tree, or with no agent runs the tree for the world.
// Tree is YAML, as it would stand after a do:. Its first steps are done at once.
type Run struct {
	Agent string `json:"agent,omitempty"`
	Tree  string `json:"tree,omitempty"`
}

// Apply implements Command. For mistakes in the tree the error is a problem.List.
func (c Run) Apply(s *action.Scheduler) error {
	if c.Agent == "" {
		return s.RunScript(nil, c.Tree)
	}
	a, err := s.World.ActorNamed(c.Agent)
	if err != nil {
		return err
	}
	return s.RunScript(a, c.Tree)
}

// longestQuote is the most characters of a tree that a description quotes.
const longestQuote = 60

// Describe implements Command.
func (c Run) Describe(*action.Scheduler) Description {
	quote := []rune(strings.Join(strings.Fields(c.Tree), " "))
	if len(quote) > longestQuote {
		quote = append(quote[:longestQuote-1], '…')
	}
	if c.Agent == "" {
		return Description{Text: "You ran " + string(quote)}
	}
	return Description{Text: fmt.Sprintf("You made %s run %s", state.Short(c.Agent), string(quote)), About: c.Agent}
}
