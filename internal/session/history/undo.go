package history

import (
	"errors"
	"slices"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Act is one thing that the user has done: a command, or the commands of one drag. They are Changes[From:To] of its line.
type Act struct {
	command.Description
	Tick     int32
	From, To int
}

// acts lists those among some of the line's changes, oldest first.
func (p *Player) acts(from, to int) (acts []Act) {
	changes := p.Line.Changes
	for i := from; i < to; i++ {
		c := &changes[i]
		if c.Command == nil || c.refused {
			continue
		}
		about, last := c.Command.Describe(p.Engine.Scheduler), len(acts)-1
		goesOn := last >= 0 && acts[last].To == i && acts[last].Description == about
		if goesOn && (about.Played || about.Dragged && state.Time(c.Tick-changes[i-1].Tick) <= oneDrag) {
			acts[last].To++
		} else {
			acts = append(acts, Act{about, c.Tick, i, i + 1})
		}
	}
	return acts
}

// Later lists the acts that the line will come to after this moment.
func (p *Player) Later() []Act {
	p.applyDue()
	return p.acts(p.applied, len(p.Line.Changes))
}

// ErrNothingToUndo is the answer to Undo when the user has done nothing up to this moment.
var ErrNothingToUndo = errors.New("there is nothing to take back")

// Undo takes back the last act up to this moment, other than a player's move. It goes back to where that was
// made, and gives it. The caller plays on to where it wants to be.
func (p *Player) Undo() (Act, error) {
	p.applyDue()
	for _, act := range slices.Backward(p.acts(0, p.applied)) {
		if !act.Played {
			return act, p.Drop(act)
		}
	}
	return Act{}, ErrNothingToUndo
}

// Drop takes an act off the line. If the line has been played that far, the player goes on a new one, which takes the old one's
// place unless the old one has other changes after the act, or branches. Afterwards the player is no later than the act.
func (p *Player) Drop(act Act) error {
	old := p.Line
	if act.Tick > old.End {
		old.Changes, old.Change = slices.Delete(old.Changes, act.From, act.To), old.changeWithout(act)
		return nil
	}
	if p.Off {
		return ErrOff
	}
	moment := min(p.Now(), act.Tick)
	line := p.fork(old, act.Tick)
	line.Changes, line.Change = slices.Delete(line.Changes, act.From, act.To), "Without: "+act.Text
	for n := len(line.Checkpoints); n > 0 && line.Checkpoints[n-1].Applied > act.From; n-- {
		p.release(line, n-1)
	}
	isItsMark := func(m view.Mark) bool {
		return m.Kind == view.CommandMark && m.At == state.Time(act.Tick) && m.Text == act.Text
	}
	for i, mark := range slices.Backward(line.Marks) {
		if isItsMark(mark) {
			line.Marks = slices.Delete(line.Marks, i, i+1)
			break
		}
	}
	other := p.Player(line)
	other.OnEngine, other.Listen = p.OnEngine, p.Listen
	if err := other.Seek(moment); err != nil {
		p.Discard(line)
		return err
	}
	hasBranches := slices.ContainsFunc(p.Lines, func(l *Line) bool { return l.Parent == old && l != line })
	if act.To == len(old.Changes) && !hasBranches {
		line.Change = old.changeWithout(act)
		p.replace(old, line)
	}
	p.Line, p.applied, p.fresh = line, other.applied, false
	p.listenTo(other.Engine)
	return nil
}

// changeWithout words how a branch first differs from its parent, once an act has been taken off it.
func (l *Line) changeWithout(act Act) string {
	switch {
	case l.Change == act.Text:
		return ""
	case l.Change == "" && l.Parent != nil:
		return "Without: " + act.Text
	}
	return l.Change
}

// replace lets a branch take the place of its parent, which is forgotten.
func (h *History) replace(old, line *Line) {
	line.Name, line.Parent, line.From = old.Name, old.Parent, min(old.From, line.From)
	h.forks--
	place := slices.Index(h.Lines, old)
	h.Lines = slices.DeleteFunc(h.Lines, func(l *Line) bool { return l == line })
	h.Discard(old)
	h.Lines = slices.Insert(h.Lines, place, line)
}
