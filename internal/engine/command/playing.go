package command

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/feature/steering"
	"github.com/limbic/limbic/internal/engine/state"
)

// Control gives an agent to a player. It then does only what it is told.
type Control struct {
	Agent string `json:"agent,omitempty"`
}

// Apply implements Command.
func (c Control) Apply(s *action.Scheduler) error {
	a, err := s.World.ActorNamed(c.Agent)
	if err != nil {
		return err
	}
	if !s.World.Present(a) {
		return fmt.Errorf("%s is not here", c.Agent)
	}
	s.Control(a, true)
	return nil
}

// Describe implements Command.
func (c Control) Describe(*action.Scheduler) Description {
	return Description{Text: "You began to play " + state.Short(c.Agent), About: c.Agent}
}

// Release lets an agent carry on alone.
type Release Control

// Apply implements Command.
func (c Release) Apply(s *action.Scheduler) error {
	a, err := played(s, c.Agent)
	if err == nil {
		steering.Steer(s, a, image.Point{})
		s.Control(a, false)
	}
	return err
}

// Describe implements Command.
func (c Release) Describe(*action.Scheduler) Description {
	return Description{Text: "You let " + state.Short(c.Agent) + " go", About: c.Agent}
}

// played finds an agent that is controlled.
func played(s *action.Scheduler, name string) (*state.Actor, error) {
	a, err := s.World.ActorNamed(name)
	if err == nil && !a.Controlled {
		return nil, fmt.Errorf("nobody is playing %s", name)
	}
	return a, err
}

func move(agent, words string) Description {
	return Description{Text: fmt.Sprintf("As %s, you %s", state.Short(agent), words), About: agent, Played: true}
}

// Walk sends a player to a tile.
type Walk struct {
	Agent string `json:"agent,omitempty"`
	X     int    `json:"x,omitempty"`
	Y     int    `json:"y,omitempty"`
}

// Apply implements Command.
func (c Walk) Apply(s *action.Scheduler) error {
	a, err := played(s, c.Agent)
	if err != nil {
		return err
	}
	return steering.WalkTo(s, a, image.Pt(c.X, c.Y))
}

// Describe implements Command.
func (c Walk) Describe(*action.Scheduler) Description { return move(c.Agent, "walked") }

// Steer keeps a player walking in a direction, each part of which is -1, 0 or 1. Give it when the direction changes, and with none to stop.
type Steer Walk

// Apply implements Command.
func (c Steer) Apply(s *action.Scheduler) error {
	a, err := played(s, c.Agent)
	switch {
	case err != nil:
		return err
	case !s.World.Present(a):
		return fmt.Errorf("%s is not here", c.Agent)
	}
	steering.Steer(s, a, image.Pt(cmp.Compare(c.X, 0), cmp.Compare(c.Y, 0)))
	return nil
}

// Describe implements Command.
func (c Steer) Describe(*action.Scheduler) Description { return move(c.Agent, "walked") }

// Do starts a rule if its tests pass, or says why not. With names some of its participants.
type Do struct {
	Agent string            `json:"agent,omitempty"`
	Rule  string            `json:"rule,omitempty"`
	With  map[string]string `json:"with,omitzero"`
}

// Apply implements Command.
func (c Do) Apply(s *action.Scheduler) error {
	w := s.World
	a, noAgent := w.ActorNamed(c.Agent)
	rule, noRule := ruleNamed(w, c.Rule)
	if err := cmp.Or(noAgent, noRule); err != nil {
		return err
	}
	choice := agents.Choice{Rule: rule}
	for _, name := range slices.Sorted(maps.Keys(c.With)) {
		slot := slices.Index(w.Participants[rule], name)
		if slot < 0 {
			return message.Unknown("%s has no participant %q%s", c.Rule, name, message.Hint(name, w.Participants[rule]))
		}
		choice.With[slot] = w.Resolve(w.BlockOf(a.ID), c.With[name])
		if choice.With[slot] == 0 {
			return message.Unknown("nothing is named %q%s", c.With[name], message.Hint(c.With[name], w.Names.All()))
		}
	}
	err := s.Do(a, choice)
	if err == nil {
		// A walk of the player's own belongs to no tree, so nothing else stops it.
		w.Crowd.Stop(a.Index)
	}
	return err
}

// Describe implements Command.
func (c Do) Describe(*action.Scheduler) Description { return move(c.Agent, "did "+state.Short(c.Rule)) }

// Tell makes an agent walk up to another and tell them About a memory, or else their news.
// As and That are as in the step, with a name for each field.
type Tell struct {
	Agent string            `json:"agent,omitempty"`
	To    string            `json:"to,omitempty"`
	About string            `json:"about,omitempty"`
	As    map[string]string `json:"as,omitzero"`
	That  map[string]string `json:"that,omitzero"`
}

// talk is a tell or an ask as a step.
type talk struct {
	Tell  string            `json:"tell,omitempty"`
	Ask   string            `json:"ask,omitempty"`
	About string            `json:"about,omitempty"`
	As    map[string]string `json:"as,omitempty"`
	That  map[string]string `json:"that,omitempty"`
}

func (t talk) run(s *action.Scheduler, agent, to string) error {
	a, noAgent := s.World.ActorNamed(agent)
	other, noOther := s.World.ActorNamed(to)
	step, err := json.Marshal(t)
	if err := cmp.Or(noAgent, noOther, err); err != nil {
		return err
	}
	if other == a {
		return errors.New("it takes two to talk")
	}
	if a.Run == state.NoRun && s.World.Present(a) {
		s.World.Crowd.Stop(a.Index)
	}
	return s.RunScript(a, string(step))
}

// Apply implements Command.
func (c Tell) Apply(s *action.Scheduler) error {
	return talk{Tell: c.To, About: c.About, As: c.As, That: c.That}.run(s, c.Agent, c.To)
}

// Describe implements Command.
func (c Tell) Describe(*action.Scheduler) Description {
	return move(c.Agent, "talked to "+state.Short(c.To))
}

// Ask makes an agent walk up to another and ask them About a memory, a rule or an event, or else for news.
type Ask struct {
	Agent string `json:"agent,omitempty"`
	To    string `json:"to,omitempty"`
	About string `json:"about,omitempty"`
}

// Apply implements Command.
func (c Ask) Apply(s *action.Scheduler) error {
	return talk{Ask: c.To, About: c.About}.run(s, c.Agent, c.To)
}

// Describe implements Command.
func (c Ask) Describe(*action.Scheduler) Description {
	return move(c.Agent, "asked "+state.Short(c.To))
}

// Reply is a player's answer: to the question of the tree that they are in, or else to their oldest invitation.
// With neither, a no makes them leave that tree.
type Reply struct {
	Agent string `json:"agent,omitempty"`
	Yes   bool   `json:"yes,omitempty"`
}

// Apply implements Command.
func (c Reply) Apply(s *action.Scheduler) error {
	a, err := played(s, c.Agent)
	if err != nil {
		return err
	}
	if answered := s.Reply(a, c.Yes); answered {
		return nil
	}
	if answered := event.Of(s.World).Reply(a, c.Yes); answered {
		return nil
	}
	if c.Yes || a.Run == state.NoRun {
		return errors.New("there is nothing to answer")
	}
	s.Interrupt(a, "you")
	return nil
}

// Describe implements Command.
func (c Reply) Describe(*action.Scheduler) Description { return move(c.Agent, "answered") }

// Mover names the player whose own move a command is, or gives "" for any other command.
func Mover(c Command) string {
	switch c := c.(type) {
	case Release:
		return c.Agent
	case Walk:
		return c.Agent
	case Steer:
		return c.Agent
	case Do:
		return c.Agent
	case Tell:
		return c.Agent
	case Ask:
		return c.Agent
	case Reply:
		return c.Agent
	case Trigger:
		return c.By
	}
	return ""
}
