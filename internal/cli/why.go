package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

type whyCommand struct {
	Scenario string     `arg:"" help:"A folder or a built-in name. Leave it out with --load."`
	Agent    string     `arg:"" optional:"" help:"Who to ask about."`
	Seed     *seed      `placeholder:"N" xor:"origin" help:"The same seed gives the same run; 1 when left out."`
	At       *simulated `placeholder:"10m" help:"The moment to ask at: 10m when left out, or the end of a save."`
	Not      string     `placeholder:"RULE" xor:"topic" help:"Ask why the agent is not doing this rule."`
	About    string     `placeholder:"NAME" xor:"topic" help:"Ask where the agent's opinion of this came from."`
	Load     string     `placeholder:"F" xor:"origin" help:"Ask about a save."`
	Set      settings   `sep:"none" placeholder:"KEY=VALUE" help:"Change a value of the scenario, such as mind.model=paper."`
	Agents   *headcount `placeholder:"N" help:"How many agents the city has, or any scenario with repeat:."`
	JSON     bool       `help:"Print the explanation as JSON."`
}

const defaultMoment = simulated(10 * time.Minute)

func (c *whyCommand) Validate() error {
	if c.Load == "" && c.Agent != "" && namesASave(c.Scenario) {
		if c.Seed != nil {
			return errors.New("a save has its own seed, so it takes no --seed")
		}
		// "why SAVE AGENT" is short for "why --load SAVE AGENT".
		c.Load = c.Scenario
		c.Scenario, c.Agent = c.Agent, ""
	}
	switch {
	case c.Load == "" && c.Agent == "":
		return errors.New("name a scenario and an agent, as in: limbic why SCENARIO AGENT")
	case c.Load != "" && (c.Agent != "" || len(c.Set) > 0 || c.Agents != nil):
		return errors.New("a save has its own scenario, so name only the agent, as in: limbic why --load F AGENT")
	}
	return nil
}

// explained is a step with all that lies under it.
type explained struct {
	Text   string `json:"text"`
	Source string `json:"source,omitempty"`
	Agent  string `json:"agent,omitempty"`
	Memory string `json:"memory,omitempty"`
	// Time is in simulated seconds.
	Time  *float64    `json:"time,omitempty"`
	Steps []explained `json:"steps,omitempty"`
}

type whyReport struct {
	Time     float64      `json:"time"`
	Headline string       `json:"headline"`
	Chances  []ruleChance `json:"chances"`
	Sections []explained  `json:"sections"`
}

type ruleChance struct {
	Rule    string  `json:"rule"`
	Share   float64 `json:"share"`
	Chosen  bool    `json:"chosen"`
	Dropped string  `json:"dropped,omitempty"`
}

func (c *whyCommand) Run(io streams) error {
	o := session.Options{Scenario: c.Scenario, Seed: c.Seed.orFirst(), Settings: c.Agents.before(c.Set), Budget: history.DefaultBudget, At: (*time.Duration)(c.At)}
	q := view.Question{Agent: c.Agent}
	if c.Load != "" {
		// With --load, the only argument is the agent's name.
		q.Agent = c.Scenario
		o.Scenario, o.Load = "", c.Load
	} else if c.At == nil {
		o.At = new(time.Duration(defaultMoment))
	}
	if c.Not != "" {
		q.Topic, q.About = view.WhyNot, c.Not
	} else if c.About != "" {
		q.Topic, q.About = view.WhyOpinion, c.About
	}
	session, err := session.Open(o)
	if err != nil {
		return err
	}
	defer session.Close()
	answer, err := session.Why(q)
	if err != nil {
		return err
	}
	report := whyReport{Time: session.Now().Seconds(), Headline: answer.Headline, Chances: []ruleChance{}}
	for _, chance := range answer.Chances {
		report.Chances = append(report.Chances, ruleChance(chance))
	}
	u := unfolder{session: session}
	report.Sections = u.unfold(answer.Sections)
	if u.err != nil {
		return u.err
	}
	if c.JSON {
		return printJSON(io.out, report)
	}
	fmt.Fprintln(io.out, message.Printable(report.Headline))
	for _, section := range report.Sections {
		fmt.Fprintf(io.out, "\n%s\n", message.Printable(section.Text))
		printSteps(io.out, section.Steps, "  ")
	}
	return nil
}

// unfolder expands an explanation in full, by asking each follow-up question once.
type unfolder struct {
	session *session.Session
	asked   []view.Question
	err     error
}

func (u *unfolder) unfold(steps []view.Step) []explained {
	whole := []explained{}
	for _, step := range steps {
		own := explained{Text: step.Text, Source: step.Source, Agent: step.Agent, Memory: step.Memory, Steps: u.unfold(step.Steps)}
		if step.Timed {
			own.Time = new(step.At.Seconds())
		}
		if step.More != nil && u.err == nil && !slices.Contains(u.asked, *step.More) {
			var deeper view.Explanation
			u.asked = append(u.asked, *step.More)
			deeper, u.err = u.session.Why(*step.More)
			for _, section := range deeper.Sections {
				own.Steps = append(own.Steps, u.unfold(section.Steps)...)
			}
		}
		whole = append(whole, own)
	}
	return whole
}

func printSteps(out io.Writer, steps []explained, indent string) {
	for _, step := range steps {
		fmt.Fprint(out, indent, message.Printable(step.Text))
		if step.Source != "" {
			fmt.Fprintf(out, "  [%s]", message.Printable(step.Source))
		}
		fmt.Fprintln(out)
		printSteps(out, step.Steps, indent+"  ")
	}
}
