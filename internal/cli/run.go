package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os/signal"
	"slices"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/savefile"
	"github.com/limbic/limbic/sim"
)

type runCommand struct {
	Scenario  string     `arg:"" optional:"" help:"A folder, a built-in name or a save. Leave it out with --load."`
	Seed      *seed      `placeholder:"N" xor:"origin" help:"The same seed gives the same run; 1 when left out."`
	For       simulated  `default:"10m" placeholder:"10m" help:"How much simulated time to run for."`
	JSON      bool       `help:"Print the result as JSON."`
	Journal   string     `placeholder:"F" help:"Write all that happens to this file, one JSON object a line; - is standard output."`
	Witnesses bool       `help:"Let the journal tell who witnesses each deed."`
	Set       settings   `sep:"none" placeholder:"KEY=VALUE" help:"Change a value of the scenario, such as mind.model=paper."`
	Agents    *headcount `placeholder:"N" help:"How many agents the city has, or any scenario with repeat:."`
	Save      string     `placeholder:"F" help:"Save the run to this file at its end, or when interrupted."`
	Load      string     `placeholder:"F" xor:"origin" help:"Go on from a save."`
	Workers   workers    `placeholder:"N" help:"How many cores to use; all when left out. It never changes the result."`
}

func (r *runCommand) Validate() error {
	if r.Load == "" && namesASave(r.Scenario) {
		if r.Seed != nil {
			return errors.New("a save has its own seed, so it takes no --seed")
		}
		r.Scenario, r.Load = "", r.Scenario
	}
	if (r.Scenario == "") == (r.Load == "") {
		return errors.New("name either a <scenario>, or a save with --load")
	}
	return nil
}

func (r *runCommand) Run(io streams, own own) error {
	var journal journalFile
	options := own.options
	options.Seed, options.Set, options.Workers = r.Seed.orFirst(), r.Agents.before(r.Set), r.Workers.orAll()
	options.Checkpoints, options.Witnesses = r.Save != "", r.Witnesses
	if r.Journal != "" {
		options.Journal = journal.write
	}
	s, err := r.open(options)
	if err != nil {
		return err
	}
	// The journal is opened after the scenario, so that a mistake there does not wipe an earlier journal.
	if err := journal.open(r.Journal, r.Save, io.out); err != nil {
		return err
	}
	interrupted, stop := interruption()
	defer stop()
	if r.Save != "" {
		// When whoever reads the journal goes away, writing must fail and not end the process.
		signal.Ignore(syscall.SIGPIPE)
	}
	end := min(s.Now()+time.Duration(r.For).Round(sim.Tick), state.Longest)
	for s.Now() < end && interrupted.Err() == nil && journal.err == nil {
		s.Run(min(time.Second, end-s.Now()))
	}
	for _, warning := range s.Warnings() {
		fmt.Fprintln(io.err, warning)
	}
	if r.Save != "" {
		var note string
		note, err = savefile.Store(r.Save, s.Save)
		if note != "" {
			io.tell(note)
		}
	}
	err = errors.Join(err, journal.close())
	switch {
	case err != nil:
		return err
	case s.Now() < end:
		return errors.New("interrupted at " + s.Now().String())
	case r.JSON:
		return printJSON(io.out, s.Report())
	case r.Journal == "-":
		return nil
	}
	return summarise(io.out, s.Report())
}

func (r *runCommand) open(options sim.Options) (*sim.Simulation, error) {
	// A run can be long, so find out now whether it can be saved.
	if err := checkSaveTarget(r.Save); err != nil {
		return nil, err
	}
	if r.Load == "" {
		return sim.Open(r.Scenario, options)
	}
	return resume(r.Load, options)
}

func resume(file string, options sim.Options) (*sim.Simulation, error) {
	return savefile.FromFile(file, func(save io.ReaderAt, size int64) (*sim.Simulation, error) { return sim.Resume(save, size, options) })
}

const (
	// longestTable is the most agents that the summary lists.
	longestTable = 40
	// calmBelow is the level under which an emotion would print as the neutral 0.50.
	calmBelow = 0.505
)

func summarise(out io.Writer, report sim.Report) error {
	fmt.Fprintf(out, "%s simulated, seed %d, hash %s\n\n", time.Duration(report.Time*float64(time.Second)).Round(sim.Tick), report.Seed, report.Hash)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "agent\troom\tstrongest emotion\tmemories\tassociations\trules done")
	for _, a := range report.Agents[:min(len(report.Agents), longestTable)] {
		done, room := 0, a.Room
		for _, n := range a.Done {
			done += n
		}
		if a.Away {
			room = "(away)"
		}
		strongest := agents.Mood{a.Mood.Happiness, a.Mood.Acceptance, a.Mood.Anger, a.Mood.Anticipation}.Strongest()
		emotion := fmt.Sprintf("%s %.2f", strongest.Emotion, strongest.Value)
		if strongest.Value < calmBelow {
			emotion = "calm"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%d\t%d\n", a.Name, room, emotion, a.Memories, a.Associations, done)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if more := len(report.Agents) - longestTable; more > 0 {
		fmt.Fprintf(out, "and %d more; --json lists them all\n", more)
	}
	for i, name := range slices.Sorted(maps.Keys(report.Vars)) {
		if i == 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "%s: %s\n", name, report.Vars[name])
	}
	return nil
}
