package history

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// mostMarks is when the least of a line's events begin to lose theirs.
const mostMarks = 2048

// oneDrag is how close in time two moves of a slider are to be one mark.
const oneDrag = 3 * time.Second

func (p *Player) markEvent(e *state.Entry) {
	if e.Kind != "event" || e.State != "start" || p.Off && !p.Plotting {
		return
	}
	w, events := p.Engine.World, p.Engine.Events
	block, _, repeated := w.Blocks.Split(e.Event)
	if repeated && !(snapshot.Reader{Engine: p.Engine}).IsHeadline(e) {
		return
	}
	mark := view.Mark{At: state.Time(e.Time), Kind: view.EventMark, Text: "The " + action.Spaced(e.Event) + " starts", About: e.About}
	if place := w.Find(e.About); place != 0 {
		mark.Text += " at " + w.The(place)
	}
	if repeated {
		mark.Text += " in " + view.BlockName(int(block))
	}
	for _, current := range events.Kinds[events.Index(e.Event)].States {
		mark.Level = max(mark.Level, int(current.Level))
	}
	p.Line.mark(mark)
}

func (p *Player) markChange(c *Change) {
	mark := view.Mark{At: state.Time(c.Tick), Kind: view.CommandMark, Text: p.words(c)}
	slider := false
	switch command := c.Command.(type) {
	case nil:
		mark.Kind = view.EditMark
	case view.SetMood:
		mark.About, slider = command.Agent, true
	case view.SetOpinion:
		mark.About, slider = command.Agent, true
	case view.ForceRule:
		mark.About = command.Agent
	case view.Trigger:
		mark.About = command.At
	}
	for _, last := range slices.Backward(p.Line.Marks) {
		if !slider || mark.At-last.At > oneDrag {
			break
		} else if last.Text == mark.Text {
			return
		}
	}
	p.Line.mark(mark)
}

// words says what a change did. It leaves a slider's value out, since several moves can share a mark.
func (p *Player) words(c *Change) string {
	axis := func(i int) string { return view.Emotions[i][0] + "–" + view.Emotions[i][1] }
	switch command := c.Command.(type) {
	case view.SetMood:
		return fmt.Sprintf("You moved %s's %s", state.Short(command.Agent), axis(command.Axis))
	case view.SetOpinion:
		of := p.Engine.Scheduler.Name(p.Engine.World.Actor(p.Engine.Find(command.Agent)), p.Engine.Find(command.Of))
		return fmt.Sprintf("You moved %s's %s toward %s", state.Short(command.Agent), axis(command.Axis), of.Label)
	case view.ForceRule:
		return fmt.Sprintf("You made %s do %s", state.Short(command.Agent), state.Short(command.Rule))
	case view.Trigger:
		return "You triggered the " + action.Spaced(command.Event)
	case view.Advance:
		return "You advanced the " + action.Spaced(command.Event)
	case view.End:
		return "You ended the " + action.Spaced(command.Event)
	}
	return cmp.Or(c.Note, "The files were reloaded")
}

// mark adds a mark. When there are too many, every other one of the least kind goes.
func (l *Line) mark(m view.Mark) {
	l.Marks = append(l.Marks, m)
	if len(l.Marks) < mostMarks {
		return
	}
	rank := func(m view.Mark) int {
		if m.Kind != view.EventMark {
			return math.MaxInt
		}
		return m.Level
	}
	for len(l.Marks) > mostMarks*3/4 {
		least, spared := rank(slices.MinFunc(l.Marks, func(a, b view.Mark) int { return cmp.Compare(rank(a), rank(b)) })), true
		// The window may be holding the old slice.
		l.Marks = slices.DeleteFunc(slices.Clone(l.Marks), func(m view.Mark) bool {
			if rank(m) != least {
				return false
			}
			spared = !spared
			return !spared
		})
	}
}
