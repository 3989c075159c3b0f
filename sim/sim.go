package sim

import (
	"io/fs"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/history"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// Tick is the simulated time of one Step.
const Tick = 50 * time.Millisecond

// Options tune a run. The zero Options are fine.
type Options struct {
	Seed uint64
	// Set changes the scenario as it loads: each is KEY=VALUE, with a dotted
	// path such as mind.model for a key.
	Set []string
	// Workers is how many goroutines minds may think on; zero means one.
	Workers int
	// Journal, when set, is given everything that happens, as it happens. It
	// must not call the Simulation.
	Journal func(Entry)
	// Checkpoints keeps copies of the state along the way, in up to 128 MB. A save
	// then rewinds quickly in the window, and tells more closely where a replay departs.
	Checkpoints bool
	// Leaves and Functions add your own to what the scenario can use. A save
	// that uses them needs them again, and so does not open in the window.
	Leaves    []Leaf
	Functions []Function
}

func (o Options) keeping() (keeping history.Options, err error) {
	if keeping.Workers = o.Workers; o.Checkpoints {
		keeping.Budget = 128 << 20
	}
	keeping.Extensions, err = o.extensions()
	return keeping, err
}

// Simulation is a running scenario.
type Simulation struct {
	player *history.Player
	// engine is the player's, which never goes back and so keeps the one.
	engine *engine.Engine
}

// Open starts a scenario from a folder on disk, or by a built-in name such as
// "office". For mistakes in its files the error has one line each, as
// file:line:column: message.
func Open(name string, o Options) (*Simulation, error) {
	source, err := scenario.Locate(name)
	if err != nil {
		return nil, err
	}
	return start(source, o)
}

// Load is Open for a folder within a file system.
func Load(fsys fs.FS, dir string, o Options) (*Simulation, error) {
	source, err := scenario.In(fsys, dir)
	if err != nil {
		return nil, err
	}
	return start(source, o)
}

func start(source scenario.Source, o Options) (*Simulation, error) {
	keeping, err := o.keeping()
	if err != nil {
		return nil, err
	}
	source.Extensions = keeping.Extensions
	p, err := history.Start(scenario.Load(source, o.Set...), o.Seed, keeping)
	if err != nil {
		return nil, err
	}
	return follow(p, o), nil
}

func follow(p *history.Player, o Options) *Simulation {
	if o.Journal != nil {
		p.Listen = func(entry stage.Entry) { o.Journal(entryOf(&entry)) }
	}
	return &Simulation{p, p.Engine}
}

// Step advances by one Tick. A run ends after a simulated year, and then stays as it is.
func (s *Simulation) Step() { s.player.Step() }

// Run advances by a simulated time, rounded to ticks.
func (s *Simulation) Run(d time.Duration) { s.player.RunTo(s.player.Now() + stage.Ticks(d.Seconds())) }

// Now gives the simulated time since the start.
func (s *Simulation) Now() time.Duration { return stage.Time(s.engine.Stage.Now) }

// Warnings lists what is suspicious in the scenario's files, and then the
// expressions that have failed while running, each as file:line:column: message.
func (s *Simulation) Warnings() (warnings []string) {
	for _, p := range s.engine.Scenario.Problems {
		warnings = append(warnings, p.String())
	}
	for _, p := range s.engine.Stage.Journal.Faults {
		warnings = append(warnings, p.String())
	}
	return warnings
}

// Reload reads the scenario's files again and goes on under them, keeping every
// mind. After an error the old rules run on. A resumed one has only the files of its save.
func (s *Simulation) Reload() error {
	return s.player.Reload(scenario.Load(s.engine.Scenario.Source, s.engine.Scenario.Settings...), "")
}

// SetMood sets an agent's emotion to a level in [0, 1].
func (s *Simulation) SetMood(agent string, emotion agents.Emotion, level float64) error {
	return s.player.Do(view.SetMood{Agent: agent, Axis: emotion.Axis(), Value: onAxis(emotion, level)})
}

// SetOpinion is SetMood for an agent's opinion of something that it remembers.
func (s *Simulation) SetOpinion(agent, of string, emotion agents.Emotion, level float64) error {
	return s.player.Do(view.SetOpinion{Agent: agent, Of: of, Axis: emotion.Axis(), Value: onAxis(emotion, level)})
}

func onAxis(emotion agents.Emotion, level float64) float64 {
	return agents.Profile{{Emotion: emotion, Value: level}}.Mood()[emotion.Axis()]
}

// ForceRule interrupts an agent and starts a rule, whatever its mood.
// Participants that it cannot recall are pointed out to it.
func (s *Simulation) ForceRule(agent, rule string) error {
	return s.player.Do(view.ForceRule{Agent: agent, Rule: rule})
}

// Trigger starts an event on the next step, at a named place or agent. With at
// empty it happens at one of the event's own places.
func (s *Simulation) Trigger(event, at string) error {
	return s.player.Do(view.Trigger{Event: event, At: at})
}
