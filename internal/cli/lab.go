package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/suggest"
)

type labCommand struct {
	Scenario string   `arg:"" help:"A folder or a built-in name."`
	Seeds    int      `default:"30" placeholder:"N" help:"How many seeds to run each check on, from 1 up."`
	Only     []string `placeholder:"CHECK" help:"Run only the checks with these names."`
	Set      settings `sep:"none" placeholder:"KEY=VALUE" help:"Change a value of the scenario, such as mind.model=paper."`
	JSON     bool     `help:"Print the results as JSON."`
}

const mostSeeds = 1_000_000

func (c *labCommand) Validate() error {
	if c.Seeds < 2 || c.Seeds > mostSeeds {
		return fmt.Errorf("--seeds must be from 2 to %d", mostSeeds)
	}
	return nil
}

type labReport struct {
	Checks []checkResult `json:"checks"`
}

type checkResult struct {
	Name  string  `json:"name"`
	Claim string  `json:"claim"`
	Holds bool    `json:"holds"`
	Mean  float64 `json:"mean"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Seeds int     `json:"seeds"`
}

func (c *labCommand) Run(io streams) error {
	checks, err := c.checks()
	if err != nil {
		return err
	}
	file, isFile := io.err.(*os.File)
	bar := progressbar.NewOptions(len(checks)*c.Seeds, progressbar.OptionSetWriter(io.err), progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(), progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// A bar that cannot be drawn is no reason to stop.
	results, err := lab.Run(ctx, checks, c.Seeds, runtime.GOMAXPROCS(0), func() { _ = bar.Add(1) })
	if err != nil {
		return errors.New("interrupted")
	}
	var report labReport
	for _, r := range results {
		report.Checks = append(report.Checks, checkResult{r.Check.Name, r.Check.Claim, r.Holds, r.Mean, r.Low, r.High, r.Seeds})
		if !c.JSON {
			c.print(io.out, &r)
		}
	}
	if c.JSON {
		err = printJSON(io.out, report)
	}
	if err == nil && slices.ContainsFunc(results, func(r lab.Result) bool { return !r.Holds }) {
		return errReported
	}
	return err
}

func (c *labCommand) checks() ([]scenario.Check, error) {
	source, err := scenario.Locate(c.Scenario)
	if err != nil {
		return nil, err
	}
	loaded := scenario.Load(source, c.Set...)
	if loaded.Problems.Failed() {
		return nil, loaded.Problems
	}
	checks, problems := loaded.Checks()
	if problems.Failed() {
		return nil, problems
	}
	var names []string
	for _, check := range checks {
		names = append(names, check.Name)
	}
	for _, name := range c.Only {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("--only: there is no check %q%s", name, suggest.Hint(name, names))
		}
	}
	if len(checks) == 0 {
		return nil, fmt.Errorf("%s has nothing under checks: to run", c.Scenario)
	}
	return slices.DeleteFunc(checks, func(check scenario.Check) bool { return c.Only != nil && !slices.Contains(c.Only, check.Name) }), nil
}

func (c *labCommand) print(out io.Writer, r *lab.Result) {
	verdict := "holds"
	if !r.Holds {
		verdict = "FAILS"
	}
	fmt.Fprintf(out, "%s  %s: %s\n       ", verdict, r.Check.Name, r.Check.Claim)
	if r.Check.Control != nil {
		fmt.Fprintf(out, "%.3f against the control's %.3f, a difference of ", r.Trial, r.Control)
	}
	fmt.Fprintf(out, "%.3f (95%%: %.3f to %.3f), over %s\n", r.Mean, r.Low, r.High, counted(r.Seeds, "seed"))
	if r.Missing != "" {
		fmt.Fprintf(out, "       %s gave no measure: %s\n", counted(c.Seeds-r.Seeds, "seed"), r.Missing)
	}
	if !r.Holds {
		fmt.Fprintf(out, "       see seed %d with: limbic %s --seed %[1]d --at %[3]v", r.Worst, shellWord(c.Scenario), stage.Time(r.Check.For))
		for _, setting := range slices.Concat(c.Set, r.Check.Trial.Set) {
			fmt.Fprint(out, " --set ", shellWord(setting))
		}
		fmt.Fprintln(out)
	}
}

// shellWord quotes text so that a POSIX shell takes it as it is.
func shellWord(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./="
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
