package sim

import (
	"fmt"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/command"
)

// SetMood sets an agent's emotion to a level in [0, 1].
func (s *Simulation) SetMood(agent string, emotion agents.Emotion, level float64) error {
	if err := checkLevel(emotion, level); err != nil {
		return err
	}
	return s.do("SetMood", command.SetMood{Agent: agent, Axis: emotion.Axis(), Value: onAxis(emotion, level)})
}

// SetOpinion is SetMood for an agent's opinion of something that it remembers.
func (s *Simulation) SetOpinion(agent, of string, emotion agents.Emotion, level float64) error {
	if err := checkLevel(emotion, level); err != nil {
		return err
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

// Trigger starts an event on the next step, at a named place or agent. With at
// empty it happens at one of the event's own places.
func (s *Simulation) Trigger(event, at string) error {
	return s.do("Trigger", command.Trigger{Event: event, At: at})
}

func (s *Simulation) do(method string, c command.Command) error {
	return s.turn.try(method, func() error { return s.session.Do(c) })
}
