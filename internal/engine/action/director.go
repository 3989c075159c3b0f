package action

import (
	"math"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Definitions is the fixed part of what agents can do. It is shared and never changed.
type Definitions struct {
	// Rules follow the stage's.
	Rules []Rule
	// Routines is by agent; one with no Tree follows the rules.
	Routines []Routine
	Tables   []*Table
	// Trees holds every tree, by Key.
	Trees map[string]*Tree
}

// Events is how trees reach smart events.
type Events interface {
	// Trigger does not keep the With that it is given.
	Trigger(Trigger) error
	// Nearest picks, from the first block's kinds of one name, that of the block and
	// placed scenario where something is, or -1. With only one and no place it is the given block's.
	Nearest(kinds []int, at, by state.ID, block int32) int
	// Ended is told of each run of an event that ends, before it is cleared.
	Ended(run *Run, status behavior.Status)
	// Freed is told of each actor whose run ends.
	Freed(a *state.Actor)
	// Entered is told of an actor in a new room, and Meet of one meeting another.
	Entered(a *state.Actor)
	Meet(a, other *state.Actor)
}

// Scheduler owns the runs.
type Scheduler struct {
	World       *state.World
	Definitions *Definitions
	Events      Events
	Runs        []*Run
	// Last is, by actor, the last run that ended. It is only for show.
	Last []Run

	// StepsBegun counts the leaves that have started. It is only for measuring.
	StepsBegun int
	// Trace, when set, is filled in. OnStart, when set, is told of each node
	// that starts and of who acts it, and must change nothing.
	Trace   *Trace
	OnStart func(run *Run, node int, self state.ID)

	// wake repeats each run's Wake under its lead, so that finding who is awake is cheap.
	wake   []int32
	awake  []int32
	turns  random.Turns
	free   []int32
	serial int32

	runner behavior.Runner
	host   host
	eyes   state.Eyes
	story  []agents.Memory
	picker Chooser
	hours  state.Frame
	words  wording
	// beginning is scratch space for a run or event that is about to start.
	beginning struct {
		slots [agents.MaxParticipants]expr.Value
		cast  [1 + agents.MaxParticipants]state.ID
		with  []state.Var
	}
}

// NewScheduler makes a director with no runs. Set its Events before use.
func NewScheduler(w *state.World, script *Definitions) *Scheduler {
	s := &Scheduler{World: w, Definitions: script, Last: make([]Run, len(w.Actors))}
	s.wake = slices.Repeat([]int32{behavior.Never}, len(w.Actors))
	for i, routine := range script.Routines {
		if a := &w.Actors[i]; a.Run == state.NoRun {
			a.Level = routine.Level
		}
	}
	s.host.scheduler, s.runner.Host = s, &s.host
	s.host.frame = s.NewFrame()
	s.picker = s.NewChooser(false)
	return s
}

// NewFrame makes a frame for expressions that belong to no run.
func (s *Scheduler) NewFrame() state.Frame { return state.Frame{World: s.World, Describe: s.Describe} }

// RunOf gives the run that drives an actor, or nil.
func (s *Scheduler) RunOf(a *state.Actor) *Run {
	if a.Run == state.NoRun {
		return nil
	}
	return s.Runs[a.Run]
}

// Order describes a run to start.
type Order struct {
	Tree    *Tree
	Members []state.ID
	// Slots are the first of the run's.
	Slots  []expr.Value
	Level  int32
	Event  state.ID
	Row    int
	Random *random.Stream
	// Because is why whatever the members were doing is interrupted.
	Because string
}

// Start interrupts the members and gives them to a new run, which is first
// ticked in this tick's turn of trees. It returns the run's index.
func (s *Scheduler) Start(o Order) int32 {
	for _, id := range o.Members {
		s.Interrupt(s.World.Actor(id), o.Because)
	}
	var index int32
	if n := len(s.free); n > 0 {
		index, s.free = s.free[n-1], s.free[:n-1]
	} else {
		index, s.Runs = int32(len(s.Runs)), append(s.Runs, &Run{})
	}
	s.serial = s.serial%math.MaxInt32 + 1
	run := s.Runs[index]
	*run = Run{
		Serial: s.serial, Tree: o.Tree, Level: o.Level, Event: o.Event, Row: o.Row, Caption: o.Tree.Title,
		Cells: zeroed(run.Cells, len(o.Tree.Program)), Slots: zeroed(run.Slots, o.Tree.Slots),
		Members: append(run.Members[:0], o.Members...),
		Random:  random.Stream(o.Random.Uint64()), Began: s.World.Now, Progress: s.World.Now,
	}
	copy(run.Slots, o.Slots)
	s.setWake(run, s.World.Now)
	for _, id := range o.Members {
		a := s.World.Actor(id)
		a.Run, a.Level, a.InGroup = index, o.Level, len(o.Members) > 1 || o.Tree.Purpose == ForGroup
	}
	return index
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// Interrupt halts whatever drives an actor. A group ends for all its members.
func (s *Scheduler) Interrupt(a *state.Actor, because string) {
	if a.Run != state.NoRun {
		s.Halt(a.Run, because)
	}
}

// Halt stops a run, which lets go of all that it holds.
func (s *Scheduler) Halt(index int32, because string) {
	run := s.Runs[index]
	s.host.attach(run)
	s.runner.Halt(run.Tree.Program, run.Cells)
	s.end(index, behavior.Halted, because)
}

// Wake makes an actor's run take its turn on the next tick.
func (s *Scheduler) Wake(a *state.Actor) {
	if run := s.RunOf(a); run != nil {
		s.setWake(run, min(run.Wake, s.World.Now+1))
	}
}

func (s *Scheduler) setWake(run *Run, at int32) {
	run.Wake = at
	if len(run.Members) > 0 {
		s.wake[s.World.Actor(run.Lead()).Index] = at
	}
}

// Tick gives each run that drives someone and is awake its turn, in the order of their leads' lots.
func (s *Scheduler) Tick() {
	now := s.World.Now
	s.awake = s.awake[:0]
	for i, at := range s.wake {
		if at <= now {
			s.awake = append(s.awake, int32(i))
		}
	}
	s.fetchAwake()
	s.turns.Sort(s.awake, s.World.Lots())
	for _, i := range s.awake {
		if s.wake[i] <= now {
			s.tick(s.World.Actors[i].Run)
		}
	}
}

// TickActorless gives a run that drives nobody its turn, if it is awake.
func (s *Scheduler) TickActorless(index int32) {
	if s.Runs[index].Wake <= s.World.Now {
		s.tick(index)
	}
}

func (s *Scheduler) tick(index int32) {
	run, now := s.Runs[index], s.World.Now
	s.host.attach(run)
	for {
		fresh := run.Cells[0].Status != behavior.Running
		run.Waiting = false
		status, wake := s.runner.Tick(run.Tree.Program, run.Cells, now)
		switch {
		case status == behavior.Running:
			s.setWake(run, wake)
		case run.Tree.Purpose != ForRoutine:
			s.end(index, status, "")
		default:
			s.emptyHands(run, status)
			s.setWake(run, now+1)
			if !fresh {
				continue
			}
		}
		return
	}
}

func (s *Scheduler) end(index int32, status behavior.Status, because string) {
	w, run := s.World, s.Runs[index]
	s.emptyHands(run, status)
	s.noteEnding(run, status, because)
	if run.Tree.Purpose == ForRule {
		s.concludeRule(run, status, because)
	}
	for _, id := range run.Members {
		a := w.Actor(id)
		a.Run, a.Level, a.InGroup, a.Doing = state.NoRun, s.Definitions.Routines[a.Index].Level, false, ""
		a.FreedAt, a.DecideAt = w.Now, w.Now+1
		// Else a rule that cannot work would fail on every tick, and crowd out all other memories.
		if status == behavior.Failure && run.Began == w.Now {
			a.DecideAt += int32(a.Random.Between(state.TicksPerSecond, 2*state.TicksPerSecond))
		}
		w.Alert(a)
		s.Events.Freed(a)
		s.Last[a.Index].CopyFrom(run)
	}
	if run.Event != 0 {
		s.Events.Ended(run, status)
	}
	run.Serial, run.Event = 0, 0
	s.setWake(run, behavior.Never)
	s.free = append(s.free, index)
}

func (s *Scheduler) emptyHands(run *Run, status behavior.Status) {
	for _, id := range run.Members {
		a := s.World.Actor(id)
		a.Prop = ""
		if run.Took && status != behavior.Success {
			s.World.Drop(a, s.World.Crowd.Tile(a.Index))
		}
	}
	run.Took = false
}
