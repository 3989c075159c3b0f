package inspector

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

const (
	stateWidth, stateHeight = 104, 36
	laneWidth, mostLanes    = 7, 6
)

// machine draws an event's states from top to bottom. A transition to the next state is a straight arrow, and any
// other goes round through a lane on the left.
func machine(column *kit.Column, event *view.Event, live bool) {
	c := column.Context
	end := len(event.States)
	target := func(t view.Transition) int {
		if t.To < 0 {
			return end
		}
		return t.To
	}
	names := make([]string, 0, end+1)
	var laneTargets []int // the states that a lane leads to
	ends := !live
	for i, state := range event.States {
		names = append(names, state.Name)
		for _, t := range state.Next {
			ends = ends || t.To < 0
			if to := target(t); to != i+1 && !slices.Contains(laneTargets, to) {
				laneTargets = append(laneTargets, to)
			}
		}
	}
	names = append(names, "end")
	gutter := float64(min(len(laneTargets), mostLanes))*laneWidth + 14
	textWidth := column.W - gutter - stateWidth - 18

	boxes := make([]geom.Rect, end+1)
	exits := make([]string, end)
	height := 8.0
	for i, state := range event.States {
		for _, t := range state.Next {
			exits[i] = words.Join("\n", exits[i], "→ "+words.Join(": ", names[target(t)], t.When))
		}
		boxes[i] = geom.R(column.X+gutter, column.Y+height, stateWidth, stateHeight)
		height += max(stateHeight+16, c.ProseHeight(exits[i], kit.Note, textWidth)+10)
	}
	boxes[end] = geom.R(column.X+gutter+22, column.Y+height, stateWidth-44, 22)
	if ends {
		height += 30
	}
	r := column.Take(height)
	c.Round(r, kit.Radius, palette.Background)
	c.Name("machine", r)

	// The current state goes last, so that its arrows are on top.
	for _, lit := range []bool{false, true} {
		for i, state := range event.States {
			if lit != (live && i == event.State) {
				continue
			}
			for _, t := range state.Next {
				lane := slices.Index(laneTargets, target(t)) % mostLanes
				transition(c, boxes[i], boxes[target(t)], target(t) == i+1, column.X+gutter-13-float64(lane)*laneWidth, lit)
			}
			note, style := fmt.Sprintf("level %d", state.Level), kit.Note
			if lit {
				note, style = note+" · "+words.Span(event.InState), kit.Small
			}
			stateBox(c, boxes[i], state.Name, note, lit)
			c.Prose(geom.R(boxes[i].Right()+10, boxes[i].Y+2, textWidth, 0), exits[i], style)
		}
	}
	if ends {
		stateBox(c, boxes[end], "end", "", !live)
	}
}

func transition(c *kit.Context, from, to geom.Rect, straight bool, lane float64, lit bool) {
	colour := palette.Mix(palette.Line, palette.Dim, 0.5)
	if lit {
		colour = kit.Active
	}
	if straight {
		c.Fill(geom.R(from.Mid().X-0.5, from.Bottom(), 1, to.Y-from.Bottom()-3), colour)
		c.Mark(paint.ArrowDown, geom.Pt(from.Mid().X, to.Y-4), 9, colour)
		return
	}
	leaves, arrives := from.Bottom()-9, to.Y+11
	c.Fill(geom.R(lane, leaves, from.X-lane, 1), colour)
	c.Fill(geom.R(lane, min(leaves, arrives), 1, max(leaves, arrives)-min(leaves, arrives)), colour)
	c.Fill(geom.R(lane, arrives, to.X-lane-3, 1), colour)
	c.Mark(paint.ArrowRight, geom.Pt(to.X-4, arrives+0.5), 9, colour)
}

func stateBox(c *kit.Context, r geom.Rect, name, note string, lit bool) {
	title, under := kit.Small.Strong(), kit.Tiny
	if lit {
		c.Round(r, kit.Radius, kit.Active)
		title, under = title.In(palette.Background), under.In(palette.Background)
	} else {
		c.Card(r, palette.Line)
	}
	r = r.Inset(4, 2)
	if note != "" {
		c.LabelMid(r.CutBottom(15), note, under)
	}
	c.LabelMid(r, name, title)
}
