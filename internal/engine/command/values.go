package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/needs"
	"github.com/limbic/limbic/internal/engine/state"
)

// SetVar sets a var or a need of a room, a thing or an agent, or with no Owner a var of the scenario.
type SetVar struct {
	Owner string `json:"owner,omitempty"`
	Name  string `json:"name,omitempty"`
	// Value is a number, true, false, nil, a name, or else text. In double quotes it is a name or text.
	Value string `json:"value,omitempty"`
}

// Apply implements Command.
func (c SetVar) Apply(s *action.Scheduler) error {
	w, value := s.World, readValue(s.World, c.Value)
	if value.Kind == expr.Failed {
		return errors.New(value.Text)
	}
	if c.Owner == "" {
		i, err := w.VarNamed(c.Name)
		if err != nil {
			return err
		}
		return assign(&w.Values[i], value, c.Name)
	}
	id, err := w.Existing(c.Owner)
	if err != nil {
		return err
	}
	if held := state.FindVar(w.States[id].Vars, c.Name); held != nil {
		if err := assign(new(*held), value, c.Name); err != nil {
			return err
		}
		state.SetVar(&w.States[id].Vars, c.Name, value)
		return nil
	}
	outcome, isNeed := needs.Setter(c.Name)(w, id, value)
	if !isNeed {
		return message.Unknown("%s has no var or need %q", c.Owner, c.Name)
	}
	if outcome.Kind == expr.Failed {
		return errors.New(outcome.Text)
	}
	return nil
}

func readValue(w *state.World, text string) expr.Value {
	text = strings.TrimSpace(text)
	if inner, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return nameOrText(w, inner)
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return expr.NumberOf(number)
	}
	switch text {
	case "true", "false":
		return expr.BoolOf(text == "true")
	case "nil", "":
		return expr.Value{}
	}
	return nameOrText(w, text)
}

func nameOrText(w *state.World, text string) expr.Value {
	if id := w.Find(text); id != 0 {
		return expr.RefOf(id)
	}
	return expr.TextOf(text)
}

// assign keeps a number a number, and a flag a flag: a slip of the keyboard would break every rule that reads it.
func assign(held *expr.Value, value expr.Value, name string) error {
	if (held.Kind == expr.Number || held.Kind == expr.Bool) && value.Kind != held.Kind {
		return fmt.Errorf("%s is %s, and cannot be set to %s", name, held.Kind, value.Kind)
	}
	*held = value
	return nil
}

// Describe implements Command.
func (c SetVar) Describe(s *action.Scheduler) Description {
	value := cmp.Or(strings.TrimSpace(c.Value), "nil")
	if c.Owner == "" {
		return Description{Text: fmt.Sprintf("You set %s to %s", c.Name, value)}
	}
	return Description{Text: fmt.Sprintf("You set %s's %s to %s", the(s.World, c.Owner), c.Name, value), About: c.Owner}
}

// SetBond starts a bond from one agent to another, or ends it.
type SetBond struct {
	Agent string `json:"agent,omitempty"`
	Kind  string `json:"bond,omitempty"`
	To    string `json:"to,omitempty"`
	End   bool   `json:"end,omitempty"`
}

// Apply implements Command.
func (c SetBond) Apply(s *action.Scheduler) error {
	w := s.World
	a, noAgent := w.ActorNamed(c.Agent)
	other, noOther := w.ActorNamed(c.To)
	switch kinds := bonds.Kinds(w.Definitions); {
	case noAgent != nil || noOther != nil:
		return cmp.Or(noAgent, noOther)
	case a == other:
		return errors.New("a bond is to someone else")
	case !slices.Contains(kinds, c.Kind):
		return message.Unknown("there is no bond %q%s", c.Kind, message.Hint(c.Kind, kinds))
	}
	bonds.Set(w, a, c.Kind, other.ID, !c.End)
	return nil
}

// Describe implements Command.
func (c SetBond) Describe(*action.Scheduler) Description {
	words := "You made %s %s's %s"
	if c.End {
		words = "You made %s no longer %s's %s"
	}
	return Description{Text: fmt.Sprintf(words, state.Short(c.To), state.Short(c.Agent), action.Spaced(c.Kind)), About: c.Agent}
}
