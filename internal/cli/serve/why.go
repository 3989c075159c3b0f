package serve

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/sim"
)

// Explanation is the answer to why, here and on the command line. Times are in simulated seconds.
type Explanation struct {
	Time     float64  `json:"time"`
	Headline string   `json:"headline"`
	Chances  []chance `json:"chances"`
	Sections []Step   `json:"sections"`
}

type chance struct {
	Rule    string  `json:"rule"`
	Share   float64 `json:"share"`
	Chosen  bool    `json:"chosen"`
	Dropped string  `json:"dropped,omitempty"`
}

// Step is a sim.Reason.
type Step struct {
	Text    string     `json:"text"`
	Source  string     `json:"source,omitempty"`
	Agent   string     `json:"agent,omitempty"`
	Memory  string     `json:"memory,omitempty"`
	Time    *float64   `json:"time,omitempty"`
	Way     agents.Way `json:"way,omitzero"`
	Who     string     `json:"who,omitempty"`
	Rule    string     `json:"rule,omitempty"`
	Emotion string     `json:"emotion,omitempty"`
	Amount  float64    `json:"amount,omitempty"`
	Lie     bool       `json:"lie,omitempty"`
	Slip    bool       `json:"slip,omitempty"`
	Steps   []Step     `json:"steps,omitempty"`
}

// Why asks about an agent's opinion of something, about a rule that it is not doing, or with neither about what it is doing.
func Why(s *sim.Simulation, agent, about, not string) (_ Explanation, err error) {
	var answer sim.Explanation
	switch {
	case about != "" && not != "":
		err = &failure{Code: codeParams, Message: "why: give about or not, and not both"}
	case about != "":
		answer, err = s.WhyOpinion(agent, about)
	case not != "":
		answer, err = s.WhyNot(agent, not)
	default:
		answer, err = s.Why(agent)
	}
	e := Explanation{Time: s.Now().Seconds(), Headline: answer.Headline, Chances: []chance{}, Sections: stepsOf(answer.Sections)}
	for _, c := range answer.Chances {
		e.Chances = append(e.Chances, chance(c))
	}
	return e, err
}

func stepsOf(reasons []sim.Reason) []Step {
	steps := []Step{}
	for _, r := range reasons {
		own := Step{
			Text: r.Text, Source: r.Source, Agent: r.Agent, Memory: r.Memory,
			Way: r.Way, Who: r.Who, Rule: r.Rule, Lie: r.Lie, Slip: r.Slip, Steps: stepsOf(r.Reasons),
		}
		if r.Timed {
			own.Time = new(r.At.Seconds())
		}
		if r.Feeling.Value != 0 {
			own.Emotion, own.Amount = r.Feeling.Emotion.String(), r.Feeling.Value
		}
		steps = append(steps, own)
	}
	return steps
}
