package sim

import (
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/session/view"
)

// Explanation is an answer to why, in sentences and in fields.
//
// With [Options.Checkpoints] it is found by replaying the past, which can take a tenth of a second. Without, it goes by
// what minds remember now, and a choice of rule is explained only if it was made after the agent was first asked about.
type Explanation struct {
	// Headline sums it up.
	Headline string
	// Chances are the rules of the agent's last draw, likeliest first.
	Chances []Chance
	// Sections each have a title for their Text, such as "Feelings", and Reasons under it.
	Sections []Reason
}

// Chance is a rule's part in a draw.
type Chance struct {
	Rule string
	// Share is its chance, from 0 to 1.
	Share  float64
	Chosen bool
	// Dropped says why it could not be done, if it was drawn and could not.
	Dropped string
}

// Reason is one step of an explanation. Only Text is always set.
type Reason struct {
	Text string
	// Source is the file:line behind it.
	Source string
	// Agent names whom it leads to, and Memory which of their memories.
	Agent, Memory string
	// At is the moment that it tells of, when Timed.
	At    time.Duration
	Timed bool

	// Way is how a memory, an opinion or a feeling came about. Who is the teller, or who or what was seen, and Rule what they did.
	Way       agents.Way
	Who, Rule string
	// Feeling is the emotion that it raised, and how much of that emotion is owed to it.
	Feeling agents.Level
	// Lie and Slip mark where a false account began, with Who.
	Lie, Slip bool

	// Reasons give the detail.
	Reasons []Reason
}

// Why explains what an agent is doing and feeling now.
func (s *Simulation) Why(agent string) (Explanation, error) {
	return s.explain("Why", view.Question{Topic: view.WhyThis, Agent: agent})
}

// WhyNot explains why an agent is not doing a rule.
func (s *Simulation) WhyNot(agent, rule string) (Explanation, error) {
	return s.explain("WhyNot", view.Question{Topic: view.WhyNot, Agent: agent, About: rule})
}

// WhyOpinion follows an agent's opinion of a person, a thing, a room or a [Belief.Deed] back through
// each teller, to what happened or to the lie.
func (s *Simulation) WhyOpinion(agent, of string) (Explanation, error) {
	return s.explain("WhyOpinion", view.Question{Topic: view.WhyOpinion, Agent: agent, About: of})
}

func (s *Simulation) explain(method string, q view.Question) (Explanation, error) {
	return read(s, method, func() (Explanation, error) {
		answer, err := s.session.WhyInFull(q)
		if err != nil {
			return Explanation{}, err
		}
		explanation := Explanation{Headline: answer.Headline, Sections: reasonsOf(answer.Sections)}
		for _, chance := range answer.Chances {
			explanation.Chances = append(explanation.Chances, Chance(chance))
		}
		return explanation, nil
	})
}

func reasonsOf(steps []view.Step) (reasons []Reason) {
	for _, step := range steps {
		cause := step.Cause
		reasons = append(reasons, Reason{
			Text: step.Text, Source: step.Source, Agent: step.Agent, Memory: step.Memory, At: step.At, Timed: step.Timed,
			Way: cause.Way, Who: cause.Who, Rule: cause.Rule, Feeling: cause.Feeling, Lie: cause.Lie, Slip: cause.Slip,
			Reasons: reasonsOf(step.Steps),
		})
	}
	return reasons
}
