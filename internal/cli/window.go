package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/limbic/limbic/game"
	"github.com/limbic/limbic/internal/live"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/suggest"
	"github.com/limbic/limbic/internal/view"
)

type window struct {
	Scenario   string     `arg:"" optional:"" help:"A folder or a built-in name; the office when left out."`
	Seed       *seed      `placeholder:"N" xor:"origin" help:"The same seed gives the same run; 1 when left out."`
	At         *simulated `placeholder:"10m" help:"Start this far into the run."`
	Select     string     `placeholder:"NAME" help:"Start with this agent, thing or room selected."`
	Set        settings   `sep:"none" placeholder:"KEY=VALUE" help:"Change a value of the scenario, such as mind.model=paper."`
	Size       size       `placeholder:"1280x720" help:"The size of the window."`
	Screenshot string     `placeholder:"F.png" help:"Write one frame to this file and exit."`
	Agents     *headcount `placeholder:"N" help:"How many agents the city has, or any scenario with repeat:."`
	Save       string     `placeholder:"F" help:"Save to this file when the window closes, or when interrupted."`
	Load       string     `placeholder:"F" xor:"origin,source" help:"Open a save. With a scenario too, it goes on under that one's files."`
	History    int64      `default:"512" placeholder:"MB" help:"The memory that rewinding may take; 0 switches it off."`
	Check      string     `placeholder:"NAME" xor:"source" help:"Play the run of one of the scenario's checks, and open at its end."`
	Control    bool       `help:"With --check: its control's run."`
	Without    bool       `help:"With --check: with its cause removed."`

	// shown is the session that the window has.
	shown *live.Session
}

// savesFolder is where the window's own buttons keep saves.
const savesFolder = "saves"

const largestHistory = 1 << 20 // MB

func (w *window) Validate() error {
	if w.History < 0 || w.History > largestHistory {
		return fmt.Errorf("--history must be from 0 to %d", largestHistory)
	}
	if w.Check == "" && (w.Control || w.Without) {
		return errors.New("--control and --without go with --check")
	}
	return nil
}

type size struct{ width, height int }

func (s *size) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text)+"\n", "%dx%d\n", &s.width, &s.height)
	if err != nil || s.width < 640 || s.height < 360 || max(s.width, s.height) > 8192 {
		return fmt.Errorf("%q is no size from 640x360 to 8192x8192", text)
	}
	return nil
}

func (w *window) Run(io streams) error {
	if err := checkSaveTarget(w.Save); err != nil {
		return err
	}
	if w.Scenario == "" && w.Load == "" {
		w.Scenario = scenario.Builtins()[0]
	}
	session, err := w.start(live.Options{
		Scenario: w.Scenario, Load: w.Load, Settings: w.Agents.before(w.Set), At: (*time.Duration)(w.At),
		Check: live.Check{Name: w.Check, Control: w.Control, Without: w.Without},
	})
	if err != nil {
		return err
	}
	printProblems(io.err, session.Status().Problems)
	if w.Select != "" && session.Find(w.Select) <= 0 {
		session.Close()
		return fmt.Errorf("--select: nothing is named %q%s", w.Select, suggest.Hint(w.Select, w.shown.Stage.Names.All()))
	}
	options := view.Window{
		Session: session, Select: w.Select, Screenshot: w.Screenshot, Width: w.Size.width, Height: w.Size.height,
		Tabs: live.Tabs(), Open: w.open, Load: w.load, Saves: savesFolder, Report: reportTo(os.Getenv("LIMBIC_WINDOW_REPORT")),
	}
	if slices.Contains(scenario.Builtins(), w.Scenario) {
		options.Scenario = w.Scenario
	}
	if w.Save != "" {
		interrupted, stop := interruption()
		defer stop()
		// A second one ends the process, in case the window is stuck.
		context.AfterFunc(interrupted, stop)
		options.Quit = interrupted.Done()
	}
	if err = game.Run(options); errors.Is(err, view.ErrNoDisplay) {
		return fmt.Errorf("there is no display to open a window on; to run without one, use: limbic run %s", cmp.Or(w.Scenario, "--load "+w.Load))
	}
	if w.Save != "" {
		err = errors.Join(err, w.shown.Save(w.Save))
	}
	return err
}

func (w *window) open(name string) (view.Session, error) {
	o := live.Options{Scenario: name}
	if name == w.Scenario {
		o.Settings = w.Agents.before(w.Set)
	}
	return w.start(o)
}

func (w *window) load(file string) (view.Session, error) { return w.start(live.Options{Load: file}) }

func (w *window) start(o live.Options) (view.Session, error) {
	o.Seed, o.Budget = w.Seed.orFirst(), w.History<<20
	session, err := live.Open(o)
	if err != nil {
		return nil, err
	}
	w.shown = session
	return session, nil
}

// reportTo keeps a file up to date for the end-to-end tests, if one is named.
func reportTo(file string) func([]byte) error {
	if file == "" {
		return nil
	}
	return func(report []byte) error {
		if err := os.WriteFile(file+".new", report, 0o600); err != nil {
			return err
		}
		return os.Rename(file+".new", file)
	}
}
