package sim

import (
	"fmt"
	"maps"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
)

// SetMood sets an agent's emotion to a level in [0, 1].
func (s *Simulation) SetMood(agent string, emotion agents.Emotion, level float64) error {
	if err := checkLevel(emotion, level); err != nil {
		return refusal(err)
	}
	return s.do("SetMood", command.SetMood{Agent: agent, Axis: emotion.Axis(), Value: onAxis(emotion, level)})
}

// SetOpinion is SetMood for an agent's opinion of something that it remembers.
func (s *Simulation) SetOpinion(agent, of string, emotion agents.Emotion, level float64) error {
	if err := checkLevel(emotion, level); err != nil {
		return refusal(err)
	}
	return s.do("SetOpinion", command.SetOpinion{Agent: agent, Of: of, Axis: emotion.Axis(), Value: onAxis(emotion, level)})
}

func checkLevel(emotion agents.Emotion, level float64) error {
	switch {
	case emotion > agents.Anticipation:
		return fmt.Errorf("there is no emotion %d", emotion)
	case !(level >= 0 && level <= 1):
		return fmt.Errorf("%s goes from 0 to 1, and cannot be %v", emotion, level)
	}
	return nil
}

func onAxis(emotion agents.Emotion, level float64) float64 {
	return agents.Profile{{Emotion: emotion, Value: level}}.Mood()[emotion.Axis()]
}

// ForceRule interrupts an agent and starts a rule, whatever its mood.
// Participants that it cannot recall are pointed out to it. It is an error when
// none is free, or none passes the tests that read it.
func (s *Simulation) ForceRule(agent, rule string) error {
	return s.do("ForceRule", command.ForceRule{Agent: agent, Rule: rule})
}

// SetBond starts a bond of a kind from one agent to another, or with false ends it. Its tests may undo that.
func (s *Simulation) SetBond(agent, kind, to string, held bool) error {
	return s.do("SetBond", command.SetBond{Agent: agent, Kind: kind, To: to, End: !held})
}

// SetVar sets a var or a need of an agent, a thing or a room, or with no owner a var of the scenario.
// A number stays a number, and true or false stays one of those.
func (s *Simulation) SetVar(owner, name string, v Value) error {
	if err := v.mistake(); err != nil {
		return refusal(err)
	}
	return s.do("SetVar", command.SetVar{Owner: owner, Name: name, Value: v.written()})
}

// Trigger starts an event on the next step, at a named place or agent. With at
// empty it happens at one of the event's own places.
func (s *Simulation) Trigger(event, at string) error { return s.TriggerWith(event, at, nil) }

// TriggerWith is Trigger with some of the event's vars set, or its roles cast.
func (s *Simulation) TriggerWith(event, at string, with map[string]Value) error {
	c := command.Trigger{Event: event, At: at}
	if len(with) > 0 {
		c.With = map[string]string{}
	}
	for name, v := range with {
		if err := v.mistake(); err != nil {
			return refusal(err)
		}
		c.With[name] = v.written()
	}
	return s.do("Trigger", c)
}

// Place puts a person or a thing on a tile at once. A person drops what they were doing.
func (s *Simulation) Place(name string, x, y int) error {
	return s.do("Place", command.Move{What: name, X: x, Y: y})
}

// Make adds a thing of a type, or a person of an entry under agents:, on a tile, and gives its name.
func (s *Simulation) Make(template string, x, y int) (name string, err error) {
	next := state.ID(len(s.session.World.Entities))
	if err := s.do("Make", command.Add{Template: template, X: x, Y: y}); err != nil {
		return "", err
	}
	return s.session.World.NameOf(next), nil
}

// Remove takes a thing or a person out of the world. Minds go on remembering them.
func (s *Simulation) Remove(name string) error { return s.do("Remove", command.Remove{What: name}) }

// Lock locks a door, or with false unlocks it. It needs no key.
func (s *Simulation) Lock(door string, locked bool) error {
	return s.do("Lock", command.Lock{Door: door, Unlock: !locked})
}

// Whisper makes an agent hear of a deed from nobody. The deed is a [Belief.Deed], or else the name of a rule, for
// one that never happened. Fields give its actor, room or participants, where they are to be other than they were.
func (s *Simulation) Whisper(agent, deed string, fields map[string]string) error {
	c := command.Whisper{Agent: agent, Rule: deed, Fields: own(fields)}
	if state.DeedNamed(deed) != 0 {
		c.Deed, c.Rule = deed, ""
	}
	return s.do("Whisper", c)
}

// RunStep makes an agent drop what it is doing and run a tree, written as after a do:, such as
// "{tell: Bob, about: Ann}". With no agent the world runs it. What takes no time is done when RunStep returns.
// The error is for a tree that cannot be read, and not for one that fails.
func (s *Simulation) RunStep(agent, step string) error {
	return s.do("RunStep", command.Run{Agent: agent, Tree: step})
}

// own copies a caller's map for a command, which is kept.
func own(names map[string]string) map[string]string {
	if len(names) == 0 {
		return nil
	}
	return maps.Clone(names)
}

func (s *Simulation) do(method string, c command.Command) error {
	return s.turn.try(method, func() error { return refusal(s.session.Do(c)) })
}
