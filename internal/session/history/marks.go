package history

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// mostMarks is how many marks a line can have before they are thinned.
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

// markChange marks a change that has just been made, and gives its words.
func (p *Player) markChange(c *Change) string {
	kind, about := view.EditMark, command.Description{Text: cmp.Or(c.Note, "The files were reloaded")}
	if c.Command != nil {
		kind, about = view.CommandMark, c.Command.Describe(p.Engine.Scheduler)
	}
	mark := view.Mark{At: state.Time(c.Tick), Kind: kind, Text: about.Text, About: about.About}
	isSameDrag := about.Dragged && p.Line.hasRecent(mark)
	if !isSameDrag && !about.Played {
		p.Line.mark(mark)
	}
	return mark.Text
}

// hasRecent reports whether the same mark was made within one drag of a slider.
func (l *Line) hasRecent(mark view.Mark) bool {
	for _, last := range slices.Backward(l.Marks) {
		if mark.At-last.At > oneDrag {
			return false
		}
		if last.Text == mark.Text {
			return true
		}
	}
	return false
}

// mark adds a mark. When there are too many, it drops every other one of the lowest rank until a quarter have gone.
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
		lowest := slices.MinFunc(l.Marks, func(a, b view.Mark) int { return cmp.Compare(rank(a), rank(b)) })
		seen := 0
		// The window may be holding the old slice.
		l.Marks = slices.DeleteFunc(slices.Clone(l.Marks), func(m view.Mark) bool {
			if rank(m) != rank(lowest) {
				return false
			}
			seen++
			return seen%2 == 1
		})
	}
}
