package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/limbic/limbic/internal/cli/serve"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/sim"
)

type serveCommand struct {
	Scenario   string     `arg:"" optional:"" help:"A folder, a built-in name or a save; the office when left out."`
	Seed       *seed      `placeholder:"N" xor:"origin" help:"The same seed gives the same run; 1 when left out."`
	Load       string     `placeholder:"F" xor:"origin" help:"Go on from a save. With a scenario too, under that one's files."`
	Set        settings   `sep:"none" placeholder:"KEY=VALUE" help:"Change a value of the scenario, such as mind.model=paper."`
	Agents     *headcount `placeholder:"N" help:"How many agents the city has, or any scenario with repeat:."`
	Witnesses  bool       `help:"Let the journal tell who witnesses each deed."`
	Unrecorded bool       `help:"Keep no past, so that saves do not grow with what is done. They then cannot be rewound."`
	Workers    workers    `placeholder:"N" help:"How many cores to use; all when left out. It never changes the result."`
}

func (c *serveCommand) Validate() error {
	if c.Load == "" && namesASave(c.Scenario) {
		if c.Seed != nil {
			return errors.New("a save has its own seed, so it takes no --seed")
		}
		c.Scenario, c.Load = "", c.Scenario
	}
	return nil
}

func (c *serveCommand) Run(io streams, own own) error {
	var server serve.Server
	options := own.options
	options.Seed, options.Set, options.Workers = c.Seed.orFirst(), c.Agents.before(c.Set), c.Workers.orAll()
	options.Checkpoints, options.Unrecorded = true, c.Unrecorded
	options.Journal, options.Witnesses = server.Note, c.Witnesses
	s, err := c.open(options)
	if err != nil {
		return err
	}
	for _, warning := range s.Warnings() {
		fmt.Fprintln(io.err, warning)
	}
	server.Simulation, server.Tell = s, io.tell
	server.Own(c.Load)
	return server.Serve(io.in, io.out)
}

func (c *serveCommand) open(options sim.Options) (*sim.Simulation, error) {
	if c.Load == "" {
		return sim.Open(cmp.Or(c.Scenario, scenario.Builtins()[0]), options)
	}
	s, err := resume(c.Load, options)
	if err != nil || c.Scenario == "" {
		return s, err
	}
	return s, s.ReloadFrom(c.Scenario)
}
