package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/limbic/limbic/game"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/savefile"
	"github.com/limbic/limbic/internal/session/view"
)

type windowCommand struct {
	Scenario   string     `arg:"" optional:"" help:"A folder, a built-in name or a save; the office when left out."`
	Seed       *seed      `placeholder:"N" xor:"origin" help:"The same seed gives the same run; 1 when left out."`
	At         *simulated `placeholder:"10m" help:"Start this far into the run."`
	Paused     bool       `help:"Start paused."`
	Director   bool       `help:"Start with the Director on: the camera follows stories, and speeds through lulls."`
	Play       string     `placeholder:"NAME" xor:"part" help:"Play this agent. A scenario with a game opens playing its player."`
	Watch      bool       `xor:"part" help:"Watch a scenario's game, and leave its player to their own rules."`
	Select     string     `placeholder:"NAME" help:"Start with this agent, thing or room selected."`
	Set        settings   `sep:"none" placeholder:"KEY=VALUE" help:"Change a value of the scenario, such as mind.model=paper."`
	Size       size       `placeholder:"1280x720" help:"The size of the window."`
	Screenshot string     `placeholder:"F.png" help:"Write one frame to this file and exit."`
	Agents     *headcount `placeholder:"N" help:"How many agents the city has, or any scenario with repeat:."`
	Save       string     `placeholder:"F" help:"Save the run to this file when it is left, the window closes or the program is interrupted."`
	Load       string     `placeholder:"F" xor:"origin,source" help:"Open a save. With a scenario too, it goes on under that one's files."`
	History    int64      `default:"512" placeholder:"MB" help:"The memory that rewinding may take; 0 switches it off."`
	Check      string     `placeholder:"NAME" xor:"source" help:"Play the run of one of the scenario's checks, and open at its end."`
	Control    bool       `help:"With --check: its control's run."`
	Without    bool       `help:"With --check: with its cause removed."`

	extensions *scenario.Extensions
}

const largestHistory = 1 << 20 // MB

func (w *windowCommand) Validate() error {
	if w.Load == "" && namesASave(w.Scenario) {
		if w.Seed != nil || w.Check != "" {
			return errors.New("a save has its own seed and run, so it takes no --seed and no --check")
		}
		w.Scenario, w.Load = "", w.Scenario
	}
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
	inRange := s.width >= 640 && s.height >= 360 && max(s.width, s.height) <= 8192
	if err != nil || !inRange {
		return fmt.Errorf("%q is no size from 640x360 to 8192x8192", text)
	}
	return nil
}

func (w *windowCommand) Run(io streams, own own) error {
	w.extensions = own.extensions
	if err := checkSaveTarget(w.Save); err != nil {
		return err
	}
	if w.Scenario == "" && w.Load == "" {
		w.Scenario = scenario.Builtins()[0]
	}
	options := session.Options{Scenario: w.Scenario, Load: w.Load, Settings: w.Agents.before(w.Set), At: (*time.Duration)(w.At)}
	if w.Check != "" {
		options.Play = (&lab.Check{Name: w.Check, Control: w.Control, Without: w.Without}).Play
	}
	first, err := w.start(options)
	if err != nil {
		return err
	}
	printProblems(io.err, first.Status().Problems)
	if err := checkScreenshotTarget(w.Screenshot, w.Save, first.Scenario.Files); err != nil {
		first.Close()
		return err
	}
	if w.Select != "" && first.Find(w.Select) <= 0 {
		first.Close()
		return fmt.Errorf("--select: nothing is named %q%s", w.Select, message.Hint(w.Select, first.World.Names.All()))
	}
	curtain, err := session.Show(first, w.firstPlayer(first))
	if err != nil {
		first.Close()
		return fmt.Errorf("--play: %w", err)
	}
	shown := w.showing(curtain, io)
	interrupted, stop := interruption()
	defer stop()
	// A second signal ends the process, in case the window is stuck.
	context.AfterFunc(interrupted, func() { signal.Reset(os.Interrupt, syscall.SIGTERM) })
	shown.Quit = interrupted.Done()
	go paceCollector(interrupted)
	err = game.Run(shown)
	if errors.Is(err, view.ErrNoDisplay) {
		what := message.Argument(w.Scenario)
		if w.Scenario == "" {
			what = "--load " + message.Argument(w.Load)
		}
		return fmt.Errorf("there is no display to open a window on; to run without one, use: limbic run %s", what)
	}
	return err
}

// firstPlayer names whom the window opens as. Options that are for looking at a run leave its game unplayed.
func (w *windowCommand) firstPlayer(first view.Session) string {
	if w.Play != "" || w.Watch || w.Load != "" || w.Check != "" || w.Director || w.Select != "" || w.At != nil {
		return w.Play
	}
	return first.Play().Game.Player
}

// showing describes the window that opens on a session.
func (w *windowCommand) showing(first view.Session, io streams) view.Window {
	shown := view.Window{
		Session: first, Paused: w.Paused, Director: w.Director, Select: w.Select, Screenshot: w.Screenshot, Width: w.Size.width, Height: w.Size.height,
		Tabs: session.Tabs(), Open: w.open, Load: w.load, Saves: savefile.Folder, Save: w.Save,
		Edit: new(editor).open, Tell: io.tell, Report: reportTo(os.Getenv("LIMBIC_WINDOW_REPORT")),
	}
	if slices.Contains(scenario.Builtins(), w.Scenario) {
		shown.Scenario = w.Scenario
	}
	return shown
}

func (w *windowCommand) open(name string) (view.Session, error) {
	o := session.Options{Scenario: name}
	if name == w.Scenario {
		o.Settings = w.Agents.before(w.Set)
	}
	return w.session(o)
}

func (w *windowCommand) load(file string) (view.Session, error) {
	return w.session(session.Options{Load: file})
}

// session is start for the window, which must get a nil interface after an error.
func (w *windowCommand) session(o session.Options) (view.Session, error) {
	opened, err := w.start(o)
	if err != nil {
		return nil, err
	}
	player := opened.Play().Game.Player
	if o.Load != "" || w.Watch {
		player = ""
	}
	curtain, err := session.Show(opened, player)
	if err != nil {
		opened.Close()
		return nil, err
	}
	return curtain, nil
}

func (w *windowCommand) start(o session.Options) (*session.Session, error) {
	o.Seed, o.Budget, o.Extensions = w.Seed.orFirst(), w.History<<20, w.extensions
	return session.Open(o)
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
