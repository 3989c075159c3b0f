package history

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// Player is an engine at one moment of a line. Before the line's end it plays
// what was recorded, and past it it records. A history can have any number.
type Player struct {
	*History
	Line *Line
	// Engine is nil until the first Seek, and is replaced by going back.
	Engine *scenario.Engine
	// OnEngine, when set, is given each new engine before anything happens in it.
	OnEngine func(*scenario.Engine)
	// Listen, when set, is given every entry of the journal as it is made.
	Listen func(state.Entry)
	// readOnly marks a player that only reads the past, and so adds no checkpoints to it.
	readOnly bool

	applied int
	// fresh says that what happens now has not been played before.
	fresh  bool
	buffer []byte
}

// Player makes a player for a line.
func (h *History) Player(l *Line) *Player { return &Player{History: h, Line: l} }

// Viewer makes a player for looking at the past of this one's line.
func (p *Player) Viewer() *Player { return &Player{History: p.History, Line: p.Line, readOnly: true} }

// Now gives the tick.
func (p *Player) Now() int32 { return p.Engine.World.Now }

func (p *Player) moment() Moment { return Moment{p.Now(), p.applied} }

// Edition gives the files that run now.
func (p *Player) Edition() *Edition { return p.Line.EditionAt(p.applied) }

func (p *Player) take(e *scenario.Engine) {
	p.listenTo(e)
	if p.OnEngine != nil {
		p.OnEngine(e)
	}
}

func (p *Player) listenTo(e *scenario.Engine) {
	p.Engine, p.every = e, cmp.Or(p.every, spacing(len(e.World.Actors)))
	e.World.Journal.Witnesses = p.Witnesses
	e.World.Journal.Listen = func(entry state.Entry) {
		if p.fresh {
			p.markEvent(&entry)
		}
		if p.Listen != nil {
			p.Listen(entry)
		}
	}
}

// Step advances by one tick, and makes the changes that were recorded after it.
func (p *Player) Step() {
	// Another player may have added some since.
	p.applyDue()
	p.fresh = p.Now() == p.Line.End
	p.Engine.Step()
	p.Line.End = max(p.Line.End, p.Now())
	p.record()
	p.applyDue()
}

// record takes the samples and checkpoints that are due. Playing a thinned stretch again restores its checkpoints.
func (p *Player) record() {
	if p.Off {
		p.plotOnly()
		return
	}
	p.followRecording()
	if p.Now()%firstSampleEvery != 0 || p.readOnly {
		return
	}
	p.Line.Samples.take(p.Engine.World)
	if p.Now()%p.every != 0 {
		// Marks and changes take room too.
		p.fit(p.Now())
		return
	}
	if _, found := p.Line.find(p.moment()); !found {
		p.keep(p.Line, p.checkpointToKeep())
	}
}

// plotOnly takes the samples that are due while history is off, for as long as they fit.
func (p *Player) plotOnly() {
	if !p.Plotting || p.readOnly || p.Now()%firstSampleEvery != 0 {
		return
	}
	p.Line.Samples.take(p.Engine.World)
	if p.Used() > p.Budget {
		p.switchOff()
	}
}

// applyDue makes the recorded changes up to this tick that the engine has not had yet.
func (p *Player) applyDue() {
	l := p.Line
	for p.applied < len(l.Changes) && l.Changes[p.applied].Tick <= p.Now() {
		// Errors are expected: refused commands are recorded too, and in a branch a change may no longer fit.
		_ = p.apply(&l.Changes[p.applied])
		p.followRecording()
	}
}

func (p *Player) apply(c *Change) (err error) {
	if c.Command != nil {
		err = p.Engine.Do(c.Command)
	} else {
		err = p.Engine.Reload(p.scenarioOf(c.Edition))
	}
	p.applied++
	c.refused = err != nil
	if err == nil && c.Note != "" {
		p.Engine.World.Log(state.Entry{Kind: "command", Text: c.Note})
	}
	if err == nil && p.fresh {
		p.markChange(c)
	}
	return err
}

// Seek goes to a tick up to the line's end.
func (p *Player) Seek(tick int32) error {
	_, err := p.Approach(tick, time.Time{})
	return err
}

// Approach is Seek, but gives up at a deadline unless that is zero. Called again, it goes on.
func (p *Player) Approach(tick int32, deadline time.Time) (there bool, err error) {
	target := p.Line.after(min(max(tick, 0), p.Line.End))
	nearest := p.Line.before(target)
	mustRestore := p.Engine == nil || p.Now() > target.Tick
	isShortcut := !mustRestore && nearest != nil && nearest.Tick > p.Now()+1
	if mustRestore || isShortcut {
		if nearest == nil {
			return false, ErrOff
		}
		e, err := p.restore(nearest)
		if err != nil {
			return false, err
		}
		p.applied, p.fresh = nearest.Applied, false
		p.take(e)
	}
	p.applyDue()
	err = p.playTo(target.Tick, deadline)
	return p.Now() == target.Tick, err
}

// Overdue reports whether a deadline has passed. Reading the clock costs about
// as much as a small tick, so in a small world it looks only now and then.
func (p *Player) Overdue(deadline time.Time) bool {
	return (len(p.Engine.World.Actors) > largeCast || p.Now()%16 == 0) && time.Now().After(deadline)
}

// RunTo plays every tick up to the given one. Unlike Seek, it never jumps to a checkpoint.
func (p *Player) RunTo(tick int32) {
	_ = p.playTo(min(tick, state.LastTick), time.Time{}) // only a viewer that is Apart is interrupted, and then nobody reads it
}

func (p *Player) restore(c *Checkpoint) (e *scenario.Engine, err error) {
	if err := p.interrupted(); err != nil {
		return nil, err
	}
	saved, err := c.state()
	if err == nil {
		e, err = p.scenarioOf(p.Line.EditionAt(c.Applied)).Restore(p.Seed, p.Workers, saved)
	}
	if err == nil && e.World.Now != c.Tick {
		err = fmt.Errorf("it is of %v", state.Time(e.World.Now))
	}
	if err != nil {
		return nil, fmt.Errorf("the checkpoint at %v cannot be read: %w", state.Time(c.Tick), err)
	}
	return e, nil
}

// Branch leaves the line for a new one, from this moment on.
func (p *Player) Branch() {
	p.applyDue()
	p.Line = p.fork(p.Line, p.Now())
}

// Do applies a command and records it. In the past it starts a branch, unless it is refused and changes nothing.
func (p *Player) Do(c command.Command) error {
	if c == nil {
		return p.Engine.Do(c)
	}
	return p.change(Change{Command: command.Pin(c, p.Engine.World)})
}

// Reload goes on under an edited scenario, like Do. The edits that the line had
// yet to come are dropped: they would undo this one.
func (p *Player) Reload(edited *scenario.Scenario, note string) error {
	if edited.Problems.Failed() {
		return edited.Problems
	}
	return p.change(Change{Edition: p.editionOf(edited), Note: note})
}

// LaterEdits lists those that the line has yet to come to.
func (p *Player) LaterEdits() []Change {
	p.applyDue()
	return slices.DeleteFunc(slices.Clone(p.Line.Changes[p.applied:]), func(c Change) bool { return c.Command != nil })
}

// Schedule puts an edit on the line at a tick that it has not played yet, and gives its edition.
func (p *Player) Schedule(tick int32, edited *scenario.Scenario, note string) *Edition {
	c := Change{Tick: tick, Edition: p.editionOf(edited), Note: note}
	p.Line.Changes = slices.Insert(p.Line.Changes, p.Line.after(tick).Applied, c)
	return c.Edition
}

// ScenarioOf gives an edition's scenario.
func (p *Player) ScenarioOf(e *Edition) *scenario.Scenario { return p.scenarioOf(e) }

func (p *Player) isPlayed(name string) bool {
	w := p.Engine.World
	a := w.Actor(w.Find(name))
	return a != nil && a.Controlled
}

func (p *Player) change(c Change) error {
	if p.unrecorded {
		return p.changeUnrecorded(c)
	}
	p.applyDue()
	var before string
	past, at := p.Now() < p.Line.End, p.applied
	if past {
		before = p.Engine.Hash()
	}
	c.Tick, p.fresh = p.Now(), false
	err := p.apply(&c)
	if err != nil {
		// A refused command may still have changed a mind or drawn a random number, so it is recorded too.
		// In the past that would start a branch, so there the hashes are compared first.
		storable := c.Command != nil && command.Storable(c.Command)
		if !storable || past && before == p.Engine.Hash() {
			p.applied = at
			return err
		}
	}
	if past {
		p.Line = p.fork(p.Line, c.Tick)
	}
	l := p.Line
	later := slices.Clone(l.Changes[at:])
	if c.Command == nil {
		// Later edits would undo this one.
		later = slices.DeleteFunc(later, func(other Change) bool { return other.Command == nil })
	}
	if mover := command.Mover(c.Command); err == nil && p.isPlayed(mover) {
		// The moves that came next would take the character out of the player's hands.
		later = slices.DeleteFunc(later, func(other Change) bool { return command.Mover(other.Command) == mover })
	}
	l.Changes = append(append(l.Changes[:at], c), later...)
	if err == nil {
		words := p.markChange(&c)
		if l.Parent != nil && l.Change == "" {
			l.Change = words
		}
	}
	return err
}
