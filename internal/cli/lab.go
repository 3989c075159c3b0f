package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/lab/report"
	"github.com/limbic/limbic/internal/scenario"
)

type labCommand struct {
	Scenario  string   `arg:"" help:"A folder or a built-in name."`
	Seeds     *int     `placeholder:"N" help:"How many seeds to run: 30 when left out, or more if a check asks."`
	FirstSeed *seed    `placeholder:"N" help:"The first of them; 1 when left out."`
	Only      []string `sep:"none" placeholder:"NAME,NAME" help:"Run only these checks or measures."`
	Set       settings `sep:"none" placeholder:"KEY=V1,V2" help:"Change a value of the scenario. Several values sweep, as in mind.model=tuned,paper."`
	Without   bool     `help:"Remove each check's cause. It is then a failure if a check still holds."`
	JSON      bool     `help:"Print the results as JSON."`
	Out       string   `placeholder:"DIR" help:"Write the runs, CSV tables and an HTML report to this folder."`
	Shard     shard    `placeholder:"I/N" help:"Run only the Ith of N parts, into --out. Then use limbic merge."`
	Workers   workers  `placeholder:"N" help:"How many cores to use; all when left out. It never changes the result."`
}

type shard struct{ part lab.Shard }

func (s *shard) UnmarshalText(text []byte) error { return s.part.Parse(string(text)) }

func (c *labCommand) Validate() error {
	if c.Seeds != nil && (*c.Seeds < 2 || *c.Seeds > scenario.MostSeeds) {
		return fmt.Errorf("--seeds must be from 2 to %d", scenario.MostSeeds)
	}
	if c.Shard.part.Of > 1 && c.Out == "" {
		return errors.New("--shard needs --out, the folder to leave its runs in")
	}
	return nil
}

func (c *labCommand) Run(io streams, own own, parsed *kong.Context) error {
	// The results suggest "limbic SCENARIO --seed N", in which a folder named "lab" or "run" would be read as a command.
	if slices.ContainsFunc(parsed.Model.Children, func(command *kong.Node) bool { return command.Name == c.Scenario }) {
		c.Scenario = "./" + c.Scenario
	}
	request := lab.Request{Selection: scenario.Selection{Only: c.Only, Without: c.Without}, Scenario: c.Scenario, Set: c.Set, FirstSeed: c.FirstSeed.orFirst()}
	request.Extensions = own.extensions
	if c.Seeds != nil {
		request.Seeds = *c.Seeds
	}
	batch, err := lab.Prepare(request)
	if err != nil {
		return err
	}
	for _, warning := range batch.Warnings {
		fmt.Fprintln(io.err, "warning:", message.Printable(warning))
	}
	part := cmp.Or(c.Shard.part, lab.Whole)
	store, dir, err := c.openStore(batch, part, thisBuild())
	if err != nil {
		return err
	}
	jobs := batch.Jobs(part)
	err = c.work(io.err, batch, jobs, store)
	err = errors.Join(err, store.Close())
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("interrupted, with %d of %d runs kept; the same command goes on from them", len(store.Runs), len(jobs))
	case err != nil:
		return err
	case part != lab.Whole:
		fmt.Fprintf(io.err, "Shard %v is done: %s. When all are, run: limbic merge %s\n", part, message.Counted(len(jobs), "run"), message.Argument(dir))
		return nil
	}
	err = present(io, batch.Judge(store.Runs), c.Out, c.JSON)
	// The cache has the only copy of the runs, so it is removed only once the results have been printed.
	printed := err == nil || errors.Is(err, errReported)
	if c.Out == "" && printed {
		return cmp.Or(os.RemoveAll(dir), err)
	}
	return err
}

// openStore keeps runs in the user's cache when there is no --out, until the batch is done.
func (c *labCommand) openStore(batch *lab.Batch, part lab.Shard, build string) (store *lab.Store, dir string, err error) {
	if c.Out != "" {
		store, err = lab.OpenStore(c.Out, &batch.Plan, part, build)
		return store, c.Out, err
	}
	name := batch.Fingerprint + "-" + build
	if cache, err := os.UserCacheDir(); err == nil {
		dir = filepath.Join(cache, "limbic", "lab", name)
		store, err = lab.OpenStore(dir, &batch.Plan, part, build)
		if err == nil {
			return store, dir, nil
		}
	}
	dir = filepath.Join(os.TempDir(), fmt.Sprintf("limbic-lab-%d-%s", os.Getuid(), name))
	store, err = lab.OpenStore(dir, &batch.Plan, part, build)
	return store, dir, err
}

func (c *labCommand) work(progress io.Writer, batch *lab.Batch, jobs []lab.Job, store *lab.Store) error {
	all := len(jobs)
	jobs = slices.DeleteFunc(slices.Clone(jobs), func(job lab.Job) bool { return store.Runs[job] != nil })
	if len(jobs) < all {
		fmt.Fprintf(progress, "Going on from %d of %d runs.\n", all-len(jobs), all)
	}
	file, isFile := progress.(*os.File)
	bar := progressbar.NewOptions(max(len(jobs), 1), progressbar.OptionSetWriter(progress), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))))
	// A bar that cannot be drawn is no reason to stop.
	defer func() { _ = bar.Clear() }()
	ctx, stop := interruption()
	defer stop()
	err := batch.Run(ctx, jobs, c.Workers.orAll(), func(job lab.Job, readings []lab.Reading) error {
		_ = bar.Add(1)
		return store.Add(job, readings)
	})
	return cmp.Or(ctx.Err(), err)
}

// thisBuild fingerprints the running program, so that a batch never goes on under another engine.
func thisBuild() string {
	sum := sha256.New()
	if name, err := os.Executable(); err == nil {
		if file, err := os.Open(name); err == nil {
			// Where it cannot be read, the batch's own fingerprint has to do.
			_, _ = io.Copy(sum, file)
			_ = file.Close()
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}

type mergeCommand struct {
	Dirs []string `arg:"" name:"dir" help:"The folders that the shards were written to."`
	Out  string   `placeholder:"DIR" help:"Where to write the tables and the report; the first folder when left out."`
	JSON bool     `help:"Print the results as JSON."`
}

func (c *mergeCommand) Run(io streams) error {
	results, err := lab.Merge(c.Dirs)
	if err != nil {
		return err
	}
	return present(io, results, cmp.Or(c.Out, c.Dirs[0]), c.JSON)
}

// present prints the results, and writes the report if there is a folder for it.
func present(io streams, results *lab.Results, dir string, asJSON bool) error {
	if asJSON {
		if err := printJSON(io.out, report.JSON(results)); err != nil {
			return err
		}
	} else {
		report.Text(io.out, results)
	}
	if dir != "" {
		if err := report.Write(dir, results); err != nil {
			return err
		}
		fmt.Fprintln(io.err, "The report is", filepath.Join(dir, lab.PageName))
	}
	if !results.Fine() {
		return errReported
	}
	return nil
}
