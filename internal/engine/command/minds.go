package command

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/gossip"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// SetMood moves one axis of an agent's mood to a value in [0, 1].
type SetMood struct {
	Agent string  `json:"agent,omitempty"`
	Axis  int     `json:"axis,omitempty"`
	Value float64 `json:"value,omitempty"`
}

// Apply implements Command.
func (c SetMood) Apply(s *action.Scheduler) error {
	a, noAgent := s.World.ActorNamed(c.Agent)
	if err := errors.Join(noAgent, checkLevel(c.Axis, c.Value)); err != nil {
		return err
	}
	s.World.Mind(a).Feel(state.JumpTo(c.Axis, c.Value), agents.Cause{Way: agents.Set})
	return nil
}

// Describe implements Command. It leaves the value out, since several moves can share a mark.
func (c SetMood) Describe(*action.Scheduler) Description {
	return Description{Text: fmt.Sprintf("You moved %s's %s", state.Short(c.Agent), axisWords(c.Axis)), About: c.Agent, Dragged: true}
}

// SetOpinion moves one axis of an agent's opinion of something that it remembers.
type SetOpinion struct {
	Agent string  `json:"agent,omitempty"`
	Of    string  `json:"of,omitempty"`
	Axis  int     `json:"axis,omitempty"`
	Value float64 `json:"value,omitempty"`
}

// Apply implements Command.
func (c SetOpinion) Apply(s *action.Scheduler) error {
	w := s.World
	a, noAgent := w.ActorNamed(c.Agent)
	if err := errors.Join(noAgent, checkLevel(c.Axis, c.Value)); err != nil {
		return err
	}
	remembered := w.Mind(a).Judge(w.Resolve(w.BlockOf(a.ID), c.Of), state.JumpTo(c.Axis, c.Value), agents.Cause{Way: agents.Set})
	if !remembered {
		return fmt.Errorf("%s does not remember %s", c.Agent, c.Of)
	}
	return nil
}

// Describe implements Command.
func (c SetOpinion) Describe(s *action.Scheduler) Description {
	w := s.World
	a := w.Actor(w.Find(c.Agent))
	of := action.Named{Label: c.Of}
	if a != nil {
		of = s.Name(a, w.Resolve(w.BlockOf(a.ID), c.Of))
	}
	return Description{Text: fmt.Sprintf("You moved %s's %s toward %s", state.Short(c.Agent), axisWords(c.Axis), of.Label), About: c.Agent, Dragged: true}
}

func checkLevel(axis int, value float64) error {
	if axis < 0 || axis >= len(agents.Mood{}) || !(value >= 0 && value <= 1) {
		return fmt.Errorf("an emotion goes from 0 to 1, and cannot be %v", value)
	}
	return nil
}

func axisWords(axis int) string {
	low := agents.Emotion(2 * axis)
	return fmt.Sprintf("%s–%s", low, low+1)
}

// Whisper tells an agent of a Deed, such as "#12", or with none of an invented deed of a Rule.
// Fields name its actor, its room and its participants, where they are to be other than they were.
type Whisper struct {
	Agent  string            `json:"agent,omitempty"`
	Deed   string            `json:"deed,omitempty"`
	Rule   string            `json:"rule,omitempty"`
	Fields map[string]string `json:"fields,omitzero"`
}

// Apply implements Command.
func (c Whisper) Apply(s *action.Scheduler) error {
	w, deed := s.World, state.DeedNamed(c.Deed)
	a, err := w.ActorNamed(c.Agent)
	if err != nil {
		return err
	}
	fields, err := c.resolve(w)
	if err != nil {
		return err
	}
	told, believed, err := gossip.Whisper(w, a, deed, c.Rule, fields)
	if err != nil {
		return err
	}
	words := fmt.Sprintf("You whisper to %s of %s", w.The(a.ID), s.Describe(told))
	if !believed {
		words += ", but are not believed"
	}
	w.Log(state.Entry{Kind: "command", To: w.NameOf(a.ID), Text: words})
	return nil
}

// resolve checks the rule, and finds what the fields name.
func (c Whisper) resolve(w *state.World) (map[string]state.ID, error) {
	if state.DeedNamed(c.Deed) == 0 || c.Rule != "" {
		if _, err := ruleNamed(w, c.Rule); err != nil {
			return nil, err
		}
	}
	fields := map[string]state.ID{}
	for _, name := range slices.Sorted(maps.Keys(c.Fields)) {
		id, err := w.Existing(c.Fields[name])
		if err != nil {
			return nil, err
		}
		fields[name] = id
	}
	return fields, nil
}

// Versions gives what it would tell, and the version that this is made from. It changes nothing.
func (c Whisper) Versions(w *state.World) (told, truth agents.Version, err error) {
	fields, err := c.resolve(w)
	if err != nil {
		return told, truth, err
	}
	return gossip.Compose(w, state.DeedNamed(c.Deed), c.Rule, fields)
}

// Describe implements Command.
func (c Whisper) Describe(*action.Scheduler) Description {
	return Description{Text: "You whispered to " + state.Short(c.Agent), About: c.Agent}
}
