package sim

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
)

// Tick is the simulated time of one Step.
const Tick = 50 * time.Millisecond

// Options tune a run. The zero Options are fine.
type Options struct {
	// Seed is what --seed is to the commands, whose own default is 1.
	Seed uint64
	// Set changes the scenario as it loads: each is KEY=VALUE, with a dotted
	// path such as mind.model for a key.
	Set []string
	// Workers is how many goroutines minds may think on; zero means one.
	Workers int
	// Journal, when set, is given everything that happens, as it happens. To
	// act on an entry, keep it until Step has returned.
	Journal func(Entry)
	// Witnesses adds an entry for each onlooker who notices a deed.
	Witnesses bool
	// Checkpoints keeps copies of the state along the way, in up to 128 MB. An [Explanation] can then replay the
	// past, and a save rewinds quickly in the window and tells more closely where a replay departs.
	Checkpoints bool
	// Unrecorded keeps no list of what was done to the run, nor Checkpoints, so that a save does not grow with a player's
	// input. Such a save cannot be rewound or replayed, and what goes on from it is not recorded either.
	Unrecorded bool
	// Leaves and Functions add your own to what the scenario can use. A save that uses them
	// needs the same again, so only your own build of the tools opens it: see package tools.
	Leaves    []Leaf
	Functions []Function
}

// mostWorkers is far more than any machine can use.
const mostWorkers = 1024

// checkpointBudget is the bytes that Options.Checkpoints may take.
const checkpointBudget = 128 << 20

func (o Options) forHistory() (history.Options, error) {
	extensions, err := o.Compile()
	options := history.Options{Workers: min(o.Workers, mostWorkers), Extensions: extensions, Unrecorded: o.Unrecorded, Witnesses: o.Witnesses}
	if o.Checkpoints {
		options.Budget = checkpointBudget
	}
	return options, err
}

// Simulation is a running scenario. It comes from [Open], [Load] or [Resume].
//
// A [Leaf], a [Function] or the Journal runs halfway through one of its calls, and
// must not make another. That gives [ErrOutOfTurn], or does nothing and adds to its
// Warnings. So does every call after one of them has panicked.
type Simulation struct {
	session *session.Session
	turn    turn
	// resumed says that it came from a save, and so has no files to read again.
	resumed   bool
	rewinding bool
}

// Open starts a scenario from a folder on disk, or by a built-in name such as
// "office". For mistakes in its files the error has a [Problem] and a line each, as
// file:line:column: message.
func Open(name string, o Options) (*Simulation, error) {
	source, err := scenario.Locate(name)
	if err != nil {
		return nil, err
	}
	return start(source, o)
}

// Load is Open for a folder within a file system, which must hold its map and tilesets too.
func Load(fsys fs.FS, dir string, o Options) (*Simulation, error) {
	source, err := sourceIn(fsys, dir)
	if err != nil {
		return nil, err
	}
	return start(source, o)
}

func sourceIn(fsys fs.FS, dir string) (source scenario.Source, err error) {
	if fsys == nil {
		return source, errors.New("cannot load from a nil file system")
	}
	dir = path.Clean(dir)
	if !fs.ValidPath(dir) {
		return source, fmt.Errorf("cannot load %s: it is not a path within the file system", dir)
	}
	source, err = scenario.In(fsys, dir)
	if err != nil {
		return source, fmt.Errorf("cannot load %s: %w", dir, err)
	}
	return source, nil
}

func start(source scenario.Source, o Options) (*Simulation, error) {
	historyOptions, err := o.forHistory()
	if err != nil {
		return nil, err
	}
	source.Extensions = historyOptions.Extensions
	running, err := session.Start(scenario.Load(source, o.Set...), o.Seed, historyOptions)
	if err != nil {
		return nil, err
	}
	return follow(running, o), nil
}

func follow(running *session.Session, o Options) *Simulation {
	s := &Simulation{session: running}
	if o.Journal != nil {
		running.Listen(func(entry state.Entry) {
			if !s.rewinding {
				o.Journal(entryOf(&entry))
			}
		})
	}
	return s
}

// Step advances by one Tick. A run ends after a simulated year, and then stays as it is.
func (s *Simulation) Step() { s.turn.take("Step", s.session.Step) }

// Run advances by a simulated time. What is left over of a Tick counts toward
// the next Run, so a game can give it the length of each frame.
func (s *Simulation) Run(d time.Duration) {
	s.turn.take("Run", func() { s.session.Run(d) })
}

// Now gives the simulated time since the start.
func (s *Simulation) Now() time.Duration { return s.session.Now() }

// Warnings lists what is suspicious in the scenario's files, and then the
// expressions that have failed while running, each as file:line:column: message.
func (s *Simulation) Warnings() (warnings []string) {
	for _, p := range s.session.Scenario.Problems {
		warnings = append(warnings, p.String())
	}
	for _, p := range s.session.World.Journal.Faults {
		warnings = append(warnings, p.String())
	}
	if refused := s.turn.refused.Load(); refused != nil {
		warnings = append(warnings, outOfTurn(*refused).Error())
	}
	return warnings
}
