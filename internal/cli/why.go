package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/cli/serve"
	"github.com/limbic/limbic/sim"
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

func (c *whyCommand) Run(io streams, own own) error {
	s, err := c.open(own.options)
	if err != nil {
		return err
	}
	answer, err := serve.Why(s, c.agent(), c.About, c.Not)
	if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(io.out, answer)
	}
	fmt.Fprintln(io.out, message.Printable(answer.Headline))
	for _, section := range answer.Sections {
		fmt.Fprintf(io.out, "\n%s\n", message.Printable(section.Text))
		printSteps(io.out, section.Steps, "  ")
	}
	return nil
}

// agent is the only argument when there is a save.
func (c *whyCommand) agent() string { return cmp.Or(c.Agent, c.Scenario) }

// open gives the run at the moment that is asked about.
func (c *whyCommand) open(options sim.Options) (s *sim.Simulation, err error) {
	options.Seed, options.Set, options.Checkpoints, options.Workers = c.Seed.orFirst(), c.Agents.before(c.Set), true, runtime.GOMAXPROCS(0)
	at := c.At
	if c.Load != "" {
		s, err = resume(c.Load, options)
	} else {
		s, err = sim.Open(c.Scenario, options)
		at = cmp.Or(at, new(defaultMoment))
	}
	if err != nil || at == nil {
		return s, err
	}
	moment := time.Duration(*at).Round(sim.Tick)
	if moment < s.Now() {
		return s, s.Rewind(moment)
	}
	s.Run(moment - s.Now())
	return s, nil
}

func printSteps(out io.Writer, steps []serve.Step, indent string) {
	for _, step := range steps {
		fmt.Fprint(out, indent, message.Printable(step.Text))
		if step.Source != "" {
			fmt.Fprintf(out, "  [%s]", message.Printable(step.Source))
		}
		fmt.Fprintln(out)
		printSteps(out, step.Steps, indent+"  ")
	}
}
