package action

import (
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/prefetch"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Definitions are what agents can do in a scenario. They are shared and never changed.
type Definitions struct {
	// Rules follow the world's.
	Rules []Rule
	// Routines are by Character.Routine. An agent whose routine has no Tree follows the rules.
	Routines []Routine
	// Hours says, by namespace, when its rules, routines and planned events are in force. Nil is always.
	Hours map[*state.Namespace]*lang.Expression
	// Trees holds every tree, by Key.
	Trees map[string]*Tree
	// Compile checks a command's tree as if a file of the scenario had it, with the names of a running world.
	Compile func(Script, *state.World) (*Tree, error)
}

// Scheduler owns the runs, and gives each its turn.
type Scheduler struct {
	World       *state.World `state:"wiring"`
	Definitions *Definitions
	Hooks       `state:"wiring"`
	Runs        []*Run

	// StepsBegun counts the steps that have started. It is only for measuring.
	StepsBegun int `state:"scratch"`
	// Trace, when set, is filled in. OnStart, when set, is told of each node
	// that starts and of who acts it, and must change nothing.
	Trace   *Trace                                  `state:"wiring"`
	OnStart func(run *Run, node int, self state.ID) `state:"wiring"`

	records *state.PerAgent[Record]
	players *state.PerAgent[player]
	// sleep has, under each run's lead, behavior.Never less its Wake. So zero is never, and finding who is awake is cheap.
	sleep *state.PerAgent[int32]
	// scripts are the runs that commands gave to the world, oldest first.
	scripts []int32
	free    []int32
	serial  int32

	scratch `state:"scratch"`
}

// Hooks are how features follow runs. A feature appends to them when it is made.
type Hooks struct {
	// OnThink is told of each actor who thinks, and lent a frame. Minds think in parallel, so it may change only what is that actor's.
	OnThink []func(*state.Actor, *lang.Frame)
	// OnFinish is told that a run has ended, or a routine has come to the end of a round, before anything follows from that.
	OnFinish []func(*Run, behavior.Status)
	// OnFree is told of each actor whose run has ended, and OnEnd then of the run, before it is cleared.
	OnFree []func(*state.Actor)
	OnEnd  []func(*Run, behavior.Status)
	// OnRestart is told of an actor whose tree starts again, with no steps there to be halted.
	OnRestart []func(*state.Actor)
	// OnDeed is told of each deed, once its participants and witnesses have been.
	OnDeed []func(*agents.Deed)
}

// Record is what an agent has done.
type Record struct {
	// Done counts its successes, by rule. It is nil until there is one.
	Done []int32
	// Last is its last run that ended. It is only for show.
	Last Run `state:"show"`
}

type scratch struct {
	deed     agents.Deed
	noticing struct {
		frame lang.Frame
		slots [ExtraSlot + 1]expr.Value
	}
	// A step may halt other runs in the middle of its own tree's turn, so halting has a host of its own.
	ticker, halter host
	// current is the run whose turn it is, and doomed says that it has removed its own lead.
	current  *Run
	doomed   bool
	doomedBy state.ID
	removal  string
	awake    []int32
	turns    random.Turns
	eyes     state.Eyes
	picker   Chooser
	hours    lang.Frame
	words    wording
	// beginning is for a run that is about to start.
	beginning struct {
		slots [agents.MaxParticipants]expr.Value
		cast  [1 + agents.MaxParticipants]state.ID
	}
}

// NewScheduler gives a world a scheduler with no runs.
func NewScheduler(w *state.World, definitions *Definitions) *Scheduler {
	s := &Scheduler{World: w, Definitions: definitions, records: state.NewPerAgent[Record](w), sleep: state.NewPerAgent[int32](w)}
	s.players = state.NewPerAgent[player](w)
	s.ticker.init(s)
	s.halter.init(s)
	s.picker = s.NewChooser(false)
	w.Add(s)
	w.OnStart(func(a *state.Actor) { a.Level = s.routineOf(a).Level })
	w.OnRemove = append(w.OnRemove, s.haltUsersOf)
	return s
}

// Fields are what expressions can read of an agent's run.
func Fields() map[string]lang.Field {
	return map[string]lang.Field{
		"rule":  lang.ActorField(func(_ *state.World, a *state.Actor) expr.Value { return expr.TextOf(a.Doing) }),
		"level": lang.ActorField(func(_ *state.World, a *state.Actor) expr.Value { return expr.NumberOf(float64(a.Level)) }),
	}
}

// RecordOf gives what an actor has done.
func (s *Scheduler) RecordOf(a *state.Actor) *Record { return s.records.Of(a) }

// NewFrame makes a frame for expressions that belong to no run.
func (s *Scheduler) NewFrame() lang.Frame { return lang.Frame{World: s.World, Describe: s.Describe} }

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
	s.halter.attach(run)
	s.halter.runner.Halt(run.Tree.Program, run.Cells)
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
	if lead := s.World.Actor(run.Lead()); lead != nil {
		*s.sleep.Of(lead) = behavior.Never - at
	}
}

// Tick gives each run that is awake its turn: those that commands gave to the world,
// and then those that drive someone, in the order of their leads' lots.
func (s *Scheduler) Tick() {
	s.tickScripts()
	due := behavior.Never - s.World.Now
	s.awake = s.awake[:0]
	for slot, sleep := range s.sleep.BySlot() {
		if sleep >= due {
			s.awake = append(s.awake, int32(slot))
		}
	}
	if len(s.awake) == 0 {
		return
	}
	s.turns.Sort(s.awake, s.World.Lots())
	s.prefetchAwake()
	for _, slot := range s.awake {
		// An earlier turn may have ended its run.
		if s.sleep.BySlot()[slot] >= due {
			s.tick(s.World.ActorAt(slot).Run)
		}
	}
}

// prefetchAwake reads what the runs that are awake will need, one link of the chain at a time. It changes nothing.
func (s *Scheduler) prefetchAwake() {
	w, sum := s.World, 0
	for _, slot := range s.awake {
		sum += int(w.ActorAt(slot).Run) + int(w.Crowd.Bodies[slot].At)
	}
	for _, slot := range s.awake {
		a := w.ActorAt(slot)
		run := s.Runs[a.Run]
		sum += len(run.Cells) + int(run.Wake) + int(w.RoomOf(a.ID))
	}
	for _, slot := range s.awake {
		run := s.Runs[w.ActorAt(slot).Run]
		sum += int(run.Cells[0].Status) + int(run.Members[0])
	}
	prefetch.Done(sum)
}

// TickActorless gives a run that drives nobody its turn, if it is awake.
func (s *Scheduler) TickActorless(index int32) {
	if s.Runs[index].Wake <= s.World.Now {
		s.tick(index)
	}
}

func (s *Scheduler) tick(index int32) {
	run := s.Runs[index]
	lead := run.Lead()
	s.current = run
	s.takeTurn(index)
	s.current = nil
	if s.doomed {
		s.doomed = false
		s.remove(lead, s.doomedBy)
	}
}

func (s *Scheduler) takeTurn(index int32) {
	run, now := s.Runs[index], s.World.Now
	if isUnbegun := run.Tree.Purpose == ForRule && len(run.Members) > 1 && run.Cells[0].Status == behavior.Idle; isUnbegun {
		if mayGoOn := s.awaitConsent(index); !mayGoOn {
			return
		}
	}
	s.ticker.attach(run)
	for {
		fresh := run.Cells[0].Status != behavior.Running
		run.Waiting = false
		status, wake := s.ticker.runner.Tick(run.Tree.Program, run.Cells, now)
		if status == behavior.Running {
			s.setWake(run, wake)
			return
		}
		if run.Tree.Purpose != ForRoutine {
			s.end(index, status, "")
			return
		}
		// A routine goes straight on to its next round, unless this one took no time.
		s.finish(run, status)
		s.setWake(run, now+1)
		if fresh || s.doomed {
			return
		}
	}
}

func (s *Scheduler) finish(run *Run, status behavior.Status) {
	for _, hook := range s.OnFinish {
		hook(run, status)
	}
}

func (s *Scheduler) end(index int32, status behavior.Status, because string) {
	w, run := s.World, s.Runs[index]
	s.finish(run, status)
	s.noteEnding(run, status, because)
	switch run.Tree.Purpose {
	case ForRule:
		s.concludeRule(run, status, because)
	case ForCommand:
		s.scripts = slices.DeleteFunc(s.scripts, func(other int32) bool { return other == index })
	}
	for _, id := range run.Members {
		a := w.Actor(id)
		s.release(a)
		// Otherwise a rule that cannot work would fail on every tick, and crowd out all other memories.
		if status == behavior.Failure && run.Began == w.Now {
			a.DecideAt += int32(a.Random.Between(state.TicksPerSecond, 2*state.TicksPerSecond))
		}
		s.records.Of(a).Last.CopyFrom(run)
	}
	for _, hook := range s.OnEnd {
		hook(run, status)
	}
	run.Serial, run.Event = 0, 0
	s.setWake(run, behavior.Never)
	s.free = append(s.free, index)
}

// release gives an actor its freedom back.
func (s *Scheduler) release(a *state.Actor) {
	w := s.World
	a.Run, a.Level, a.InGroup, a.Doing = state.NoRun, s.routineOf(a).Level, false, ""
	a.FreedAt, a.DecideAt = w.Now, w.Now+1
	w.Alert(a)
	for _, hook := range s.OnFree {
		hook(a)
	}
}
