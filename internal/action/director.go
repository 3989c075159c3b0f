package action

import (
	"math"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/stage"
)

// Script is the fixed part of what agents can do. It is shared and never changed.
type Script struct {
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
	Nearest(kinds []int, at, by stage.ID, block int32) int
	// Ended is told of each run of an event that ends, before it is cleared.
	Ended(run *Run, status behavior.Status)
	// Freed is told of each actor whose run ends.
	Freed(a *stage.Actor)
	// Entered is told of an actor in a new room, and Meet of one meeting another.
	Entered(a *stage.Actor)
	Meet(a, other *stage.Actor)
}

// Director owns the runs.
type Director struct {
	Stage  *stage.Stage
	Script *Script
	Events Events
	Runs   []*Run
	// Last is, by actor, the last run that ended. It is only for show.
	Last []Run

	// LeavesBegun counts the leaves that have started. It is only for measuring.
	LeavesBegun int
	// Dossier, when set, is filled in. OnStart, when set, is told of each node
	// that starts and of who acts it, and must change nothing.
	Dossier *Dossier
	OnStart func(run *Run, node int, self stage.ID)

	// wake repeats each run's Wake under its lead, so that finding who is awake is cheap.
	wake   []int32
	awake  []int32
	turns  random.Turns
	free   []int32
	serial int32

	runner behavior.Runner
	host   host
	eyes   stage.Eyes
	story  []agents.Memory
	picker Chooser
	hours  stage.Frame
	words  wording
	// beginning is scratch space for a run or event that is about to start.
	beginning struct {
		slots [agents.MaxParticipants]expr.Value
		cast  [1 + agents.MaxParticipants]stage.ID
		with  []stage.Var
	}
}

// NewDirector makes a director with no runs. Set its Events before use.
func NewDirector(s *stage.Stage, script *Script) *Director {
	d := &Director{Stage: s, Script: script, Last: make([]Run, len(s.Actors))}
	d.wake = slices.Repeat([]int32{behavior.Never}, len(s.Actors))
	for i, routine := range script.Routines {
		if a := &s.Actors[i]; a.Run == stage.NoRun {
			a.Level = routine.Level
		}
	}
	d.host.director, d.runner.Host = d, &d.host
	d.host.frame = d.NewFrame()
	d.picker = d.NewChooser(false)
	return d
}

// NewFrame makes a frame for expressions that belong to no run.
func (d *Director) NewFrame() stage.Frame { return stage.Frame{Stage: d.Stage, Describe: d.Describe} }

// RunOf gives the run that drives an actor, or nil.
func (d *Director) RunOf(a *stage.Actor) *Run {
	if a.Run == stage.NoRun {
		return nil
	}
	return d.Runs[a.Run]
}

// Order describes a run to start.
type Order struct {
	Tree    *Tree
	Members []stage.ID
	// Slots are the first of the run's.
	Slots  []expr.Value
	Level  int32
	Event  stage.ID
	Row    int
	Random *random.Stream
	// Because is why whatever the members were doing is interrupted.
	Because string
}

// Start interrupts the members and gives them to a new run, which is first
// ticked in this tick's turn of trees. It returns the run's index.
func (d *Director) Start(o Order) int32 {
	for _, id := range o.Members {
		d.Interrupt(d.Stage.Actor(id), o.Because)
	}
	var index int32
	if n := len(d.free); n > 0 {
		index, d.free = d.free[n-1], d.free[:n-1]
	} else {
		index, d.Runs = int32(len(d.Runs)), append(d.Runs, &Run{})
	}
	d.serial = d.serial%math.MaxInt32 + 1
	run := d.Runs[index]
	*run = Run{
		Serial: d.serial, Tree: o.Tree, Level: o.Level, Event: o.Event, Row: o.Row, Caption: o.Tree.Title,
		Cells: zeroed(run.Cells, len(o.Tree.Program)), Slots: zeroed(run.Slots, o.Tree.Slots),
		Members: append(run.Members[:0], o.Members...),
		Random:  random.Stream(o.Random.Uint64()), Began: d.Stage.Now, Progress: d.Stage.Now,
	}
	copy(run.Slots, o.Slots)
	d.setWake(run, d.Stage.Now)
	for _, id := range o.Members {
		a := d.Stage.Actor(id)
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
func (d *Director) Interrupt(a *stage.Actor, because string) {
	if a.Run != stage.NoRun {
		d.Halt(a.Run, because)
	}
}

// Halt stops a run, which lets go of all that it holds.
func (d *Director) Halt(index int32, because string) {
	run := d.Runs[index]
	d.host.attach(run)
	d.runner.Halt(run.Tree.Program, run.Cells)
	d.end(index, behavior.Halted, because)
}

// Wake makes an actor's run take its turn on the next tick.
func (d *Director) Wake(a *stage.Actor) {
	if run := d.RunOf(a); run != nil {
		d.setWake(run, min(run.Wake, d.Stage.Now+1))
	}
}

func (d *Director) setWake(run *Run, at int32) {
	run.Wake = at
	if len(run.Members) > 0 {
		d.wake[d.Stage.Actor(run.Lead()).Index] = at
	}
}

// Tick gives each run that drives someone and is awake its turn, in the order of their leads' lots.
func (d *Director) Tick() {
	now := d.Stage.Now
	d.awake = d.awake[:0]
	for i, at := range d.wake {
		if at <= now {
			d.awake = append(d.awake, int32(i))
		}
	}
	d.fetchAwake()
	d.turns.Sort(d.awake, d.Stage.Lots())
	for _, i := range d.awake {
		if d.wake[i] <= now {
			d.tick(d.Stage.Actors[i].Run)
		}
	}
}

// TickActorless gives a run that drives nobody its turn, if it is awake.
func (d *Director) TickActorless(index int32) {
	if d.Runs[index].Wake <= d.Stage.Now {
		d.tick(index)
	}
}

func (d *Director) tick(index int32) {
	run, now := d.Runs[index], d.Stage.Now
	d.host.attach(run)
	for {
		fresh := run.Cells[0].Status != behavior.Running
		run.Waiting = false
		status, wake := d.runner.Tick(run.Tree.Program, run.Cells, now)
		switch {
		case status == behavior.Running:
			d.setWake(run, wake)
		case run.Tree.Purpose != ForRoutine:
			d.end(index, status, "")
		default:
			d.emptyHands(run, status)
			d.setWake(run, now+1)
			if !fresh {
				continue
			}
		}
		return
	}
}

func (d *Director) end(index int32, status behavior.Status, because string) {
	s, run := d.Stage, d.Runs[index]
	d.emptyHands(run, status)
	d.noteEnding(run, status, because)
	if run.Tree.Purpose == ForRule {
		d.concludeRule(run, status, because)
	}
	for _, id := range run.Members {
		a := s.Actor(id)
		a.Run, a.Level, a.InGroup, a.Doing = stage.NoRun, d.Script.Routines[a.Index].Level, false, ""
		a.FreedAt, a.DecideAt = s.Now, s.Now+1
		// Else a rule that cannot work would fail on every tick, and crowd out all other memories.
		if status == behavior.Failure && run.Began == s.Now {
			a.DecideAt += int32(a.Random.Between(stage.TicksPerSecond, 2*stage.TicksPerSecond))
		}
		s.Alert(a)
		d.Events.Freed(a)
		d.Last[a.Index].CopyFrom(run)
	}
	if run.Event != 0 {
		d.Events.Ended(run, status)
	}
	run.Serial, run.Event = 0, 0
	d.setWake(run, behavior.Never)
	d.free = append(d.free, index)
}

func (d *Director) emptyHands(run *Run, status behavior.Status) {
	for _, id := range run.Members {
		a := d.Stage.Actor(id)
		a.Prop = ""
		if run.Took && status != behavior.Success {
			d.Stage.Drop(a, d.Stage.Crowd.Tile(a.Index))
		}
	}
	run.Took = false
}
