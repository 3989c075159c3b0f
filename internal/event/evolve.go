package event

import (
	"slices"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/stage"
)

// evolve takes the first transition that holds.
func (d *Desk) evolve(in *Instance) {
	if d.stage.Now >= in.EndsAt {
		d.finish(in)
		return
	}
	for i, t := range d.StateOf(in).Next {
		if (t.After.Source == "" || d.stage.Now >= in.Due[i]) && d.frameOf(in).Holds(t.When) {
			d.moveOn(in, t.To)
			return
		}
	}
}

// Advance moves an event on as if its time were up: by its first timed
// transition, else its first, else to the state written next.
func (d *Desk) Advance(in *Instance) {
	next, to := d.StateOf(in).Next, in.State+1
	if i := slices.IndexFunc(next, func(t Transition) bool { return t.After.Source != "" }); len(next) > 0 {
		to = next[max(i, 0)].To
	}
	// An event that is being put out would otherwise never be seen at its worst.
	if slices.ContainsFunc(next, func(t Transition) bool { return t.To == in.State+1 }) {
		to = in.State + 1
	}
	if to >= len(d.KindOf(in).States) {
		to = End
	}
	d.moveOn(in, to)
	d.sweep()
}

// End ends an event now.
func (d *Desk) End(in *Instance) {
	d.finish(in)
	d.sweep()
}

func (d *Desk) moveOn(in *Instance, to int) {
	if to == End {
		d.finish(in)
		return
	}
	d.haltAll(in)
	d.enter(in, to)
}

func (d *Desk) enter(in *Instance, index int) {
	in.State, in.Entered = index, d.stage.Now
	d.Decisions++
	state := d.StateOf(in)
	if state.Name != "" {
		d.log(in, state.Name, "")
	}
	d.drawDue(in)
	for i := range in.Audience {
		in.Audience[i] = Listener{Actor: in.Audience[i].Actor, Own: in.Audience[i].Own}
	}
	groups := len(d.KindOf(in).Groups)
	in.Groups = slices.Grow(in.Groups[:0], groups)[:groups]
	for i := range in.Groups {
		last := in.Groups[i].Last
		last.CopyFrom(&action.Run{})
		in.Groups[i] = GroupState{Run: stage.NoRun, Last: last}
	}
	in.informedAt = -1
	d.startOwnTree(in)
	d.stage.Block(&in.Patch, state.Blocks)
}

func (d *Desk) drawDue(in *Instance) {
	in.Due = in.Due[:0]
	for i := range d.StateOf(in).Next {
		in.Due = append(in.Due, d.after(in.Entered, &d.StateOf(in).Next[i].After, &in.Random, in.ID))
	}
}

func (d *Desk) startOwnTree(in *Instance) {
	if state := d.StateOf(in); state.Do != nil {
		in.OwnRun = d.director.Start(action.Order{Tree: state.Do, Level: state.Level, Event: in.ID, Random: &in.Random})
	}
}

// spreadEvery is how many ticks pass between two changes of an event's tiles.
const spreadEvery = 4

// spread grows or shrinks an event toward the size that its state asks for.
func (d *Desk) spread(in *Instance) {
	if (d.stage.Now-in.Started)%spreadEvery != 0 {
		return
	}
	size := 0.0
	if state := d.StateOf(in); state.Spread != nil {
		v, _ := d.frameOf(in).Eval(state.Spread)
		size = min(max(v.Num, 0), stage.LargestPatch)
	} else if state.Effect != "" || state.Blocks {
		size = 1
	}
	d.stage.Resize(&in.Patch, int(size))
}

// isSpent reports whether an event with no states has nothing left to do.
func (d *Desk) isSpent(in *Instance) bool {
	k := d.KindOf(in)
	switch {
	case in.over || !k.Stateless():
		return false
	case slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Cast }):
		return !slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Run != stage.NoRun })
	}
	return k.Lasts.Source == "" && in.Acting == 0 && in.OwnRun == stage.NoRun
}

func (d *Desk) finish(in *Instance) {
	d.release(in)
	reason := ""
	if len(in.Groups) > 0 && !slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Cast }) {
		reason = in.Groups[0].Missing
	}
	d.log(in, "end", reason)
	in.over = true
}

// release lets go of the people and tiles that an event holds.
func (d *Desk) release(in *Instance) {
	d.haltAll(in)
	d.stage.Block(&in.Patch, false)
}

// haltAll gives everyone whom the event drives their autonomy back.
func (d *Desk) haltAll(in *Instance) {
	for _, l := range in.Audience {
		a := &d.stage.Actors[l.Actor]
		if run := d.director.RunOf(a); run != nil && run.Event == in.ID {
			d.director.Interrupt(a, d.KindOf(in).Name)
		}
	}
	if in.OwnRun != stage.NoRun {
		d.director.Halt(in.OwnRun, "")
	}
}

// Ended implements action.Events.
func (d *Desk) Ended(run *action.Run, status behavior.Status) {
	in := d.Find(run.Event)
	switch run.Tree.Purpose {
	case action.ForState:
		in.OwnRun = stage.NoRun
		return
	case action.ForGroup:
		d.endGroup(in, run, status)
	}
	in.Acting--
	// A row that is halted before its first turn has not been run.
	if run.Tree.Purpose != action.ForGroup && run.Cells[0].Status == behavior.Idle {
		in.listener(d.stage.Actor(run.Lead())).Handed = false
	}
}
