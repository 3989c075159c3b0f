// Package cli is the command line.
package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/sim"
)

// The exit statuses.
const (
	exitFine       = 0
	exitBadInput   = 1
	exitWrongUsage = 2
)

const description = `A 2D sandbox for characters who feel, remember, gossip and act together.

SCENARIO is a folder with a scenario.yaml, or a built-in name: ${builtins}.

Examples:

  limbic                                  watch the office
  limbic office --at 1h --select Ada      jump ahead and open a mind
  limbic city --agents 10000              watch ten thousand minds
  limbic run office --for 8h --json       run a day with no window
  limbic why office Ada --at 20m          ask what led to this
  limbic stories town --for 2d            read the chronicle of two days
  limbic run shop --save shop.limbic      save a run; --load goes on from it
  limbic lab office --out results         test its claims, with a report
  limbic new my-scenario --from shop      start a scenario of your own
  limbic check my-scenario                find every mistake`

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window  windowCommand  `cmd:"" default:"withargs" help:"Open the window. This is what plain limbic does."`
	Run     runCommand     `cmd:"" help:"Run with no window, as fast as possible."`
	Why     whyCommand     `cmd:"" help:"Explain what an agent is doing, or why not a rule."`
	Stories storiesCommand `cmd:"" help:"Run with no window, and print the stories that came of it, day by day."`
	Serve   serveCommand   `cmd:"" help:"Let another program drive a run, by JSON-RPC on standard input and output."`
	Replay  replayCommand  `cmd:"" help:"Play a save again from its seed, and say where it departs, if it does."`
	Lab     labCommand     `cmd:"" help:"Test the scenario's checks over many seeds."`
	Merge   mergeCommand   `cmd:"" help:"Judge and report a batch of the lab from its shards."`
	New     newCommand     `cmd:"" help:"Write a scenario to edit, with its map and art."`
	Schema  schemaCommand  `cmd:"" help:"Print the JSON Schema of scenario files, for editors."`
	Check   checkCommand   `cmd:"" help:"Report every problem in a scenario or a map."`
	LSP     lspCommand     `cmd:"" name:"lsp" help:"Be an editor's language server, on standard input and output."`
}

// streams are where requests come from, and where results and problems go.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// own is the leaves and functions of a game's own build, as package sim takes them and as the rest do.
type own struct {
	options    sim.Options
	extensions *scenario.Extensions
}

// tell says something that is neither a result nor a failure.
func (s streams) tell(sentence string) { fmt.Fprintln(s.err, "limbic:", sentence) }

// errReported is a failure whose problems have been printed already.
var errReported = errors.New("reported")

// Program is one build of the command line.
type Program struct {
	// Own has its Leaves and Functions.
	Own      sim.Options
	In       io.Reader
	Out, Err io.Writer
}

// Main runs a command line of Limbic's own build, and returns its exit status.
func Main(args []string, out, errOut io.Writer) int {
	return Program{In: os.Stdin, Out: out, Err: errOut}.Main(args)
}

// Main runs a command line and returns its exit status.
func (p Program) Main(args []string) int {
	out, errOut := p.Out, p.Err
	extensions, err := p.Own.Compile()
	if err != nil {
		fmt.Fprintln(errOut, "limbic:", err)
		return exitBadInput
	}
	if slices.Equal(args, []string{"help"}) || slices.Equal(args, []string{"version"}) {
		args = []string{"--" + args[0]}
	}
	helped := false
	parser, err := kong.New(&commands{}, kong.Name("limbic"), kong.Description(description),
		kong.Vars{"builtins": strings.Join(scenario.Builtins(), ", "), "version": version()}, kong.Writers(out, errOut),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Exit(func(int) { helped = true }))
	if err != nil {
		fmt.Fprintln(errOut, "limbic:", err)
		return exitBadInput
	}
	context, err := parser.Parse(args)
	switch {
	case helped:
		return exitFine
	case err != nil:
		fmt.Fprintf(errOut, "limbic: %v\nRun limbic --help for the commands.\n", err)
		return exitWrongUsage
	}
	var problems problem.List
	err = context.Run(streams{p.In, out, errOut}, own{sim.Options{Leaves: p.Own.Leaves, Functions: p.Own.Functions}, extensions})
	switch {
	case err == nil:
		return exitFine
	case errors.As(err, &problems):
		printProblems(errOut, problems)
	case !errors.Is(err, errReported):
		fmt.Fprintln(errOut, "limbic:", err)
	}
	return exitBadInput
}

// simulated is a time on the command line, written as in scenario files.
type simulated time.Duration

func (s *simulated) UnmarshalText(text []byte) error {
	d, ok := scenario.ParseTime(string(text))
	if !ok {
		return fmt.Errorf("%q is no time from 0 to a year; write it like 90s, 10m, 1h30m or 7d", text)
	}
	*s = simulated(d)
	return nil
}

// seed is always decimal, even with zeros in front.
type seed uint64

func (s *seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*s = seed(n)
	if err != nil {
		return fmt.Errorf("%q is no whole number from 0 up", text)
	}
	return nil
}

// orFirst gives the seed 1 when none was named.
func (s *seed) orFirst() uint64 {
	if s == nil {
		return 1
	}
	return uint64(*s)
}

// headcount is --agents, which is short for --set repeat.agents=N.
type headcount int

func (h *headcount) Validate() error {
	if h != nil && (*h < 1 || *h > scenario.MostAgents) {
		return fmt.Errorf("it must be from 1 to %d", scenario.MostAgents)
	}
	return nil
}

// before puts the setting for --agents, if it was given, in front of the others.
func (h *headcount) before(others settings) settings {
	if h == nil {
		return others
	}
	return append(settings{"repeat.agents=" + strconv.Itoa(int(*h))}, others...)
}

// workers is how many cores to use.
type workers int

// mostWorkers is far more than any machine can use.
const mostWorkers = 1024

func (w workers) Validate() error {
	if w < 0 || w > mostWorkers {
		return fmt.Errorf("it must be from 1 to %d", mostWorkers)
	}
	return nil
}

func (w workers) orAll() int { return cmp.Or(int(w), runtime.GOMAXPROCS(0)) }

type settings []string

func (s settings) Validate() error {
	for _, setting := range s {
		if key, _, ok := strings.Cut(setting, "="); !ok || key == "" {
			return fmt.Errorf("%q is not KEY=VALUE, such as mind.model=paper", setting)
		}
	}
	return nil
}

func printJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
