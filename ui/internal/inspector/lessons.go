package inspector

import (
	"fmt"
	"image"
	"math"
	"path"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
)

// lessons shows what has been learnt: first by those who go by faces, then by those who have values.
func (in *Inspector) lessons(column *kit.Column) {
	s := in.state
	learners := 0
	for _, lesson := range s.Lessons {
		if len(lesson.Values) == 0 {
			in.progress(column, lesson)
			in.expressions(column, lesson)
			learners++
		}
	}
	for _, lesson := range s.Lessons {
		if len(lesson.Values) == 0 {
			continue
		}
		if learners == 0 {
			in.progress(column, lesson)
		} else {
			column.Section(lesson.Who, "has learnt the way in "+words.Count(len(lesson.Attempts), "attempt", "attempts"))
		}
		column.Take(4)
		column.Paragraph("The arrows on the doors are "+lesson.Who+"'s Q-values. The best move from each room is green, and the latest move glows.", kit.Note)
	}
}

func (in *Inspector) progress(column *kit.Column, lesson view.Lesson) {
	const height = 118
	column.Take(6)
	top := column.Take(24)
	if lesson.Moves > 0 {
		now := fmt.Sprintf("attempt %d, move %d", len(lesson.Attempts)+1, lesson.Moves)
		top.CutRight(column.LabelRight(top, now, kit.Tiny) + 8)
	}
	column.Heading(top, lesson.Who, "moves to reach "+in.state.RoomLabel(lesson.Goal))
	if r := column.Take(height); column.Shows(r) {
		actor, _ := in.state.Actor(lesson.Agent)
		column.Name("curve/"+actor.Name, r)
		curve(column.Context, r, lesson)
	}
}

// curve charts the moves of each attempt, over a line at the fewest possible.
func curve(c *kit.Context, r geom.Rect, lesson view.Lesson) {
	const leastSlots, mostSlots, figureWidth = 8, 60, 18
	c.Round(r, 6, palette.Background)
	skipped := max(len(lesson.Attempts)-mostSlots, 0)
	attempts := lesson.Attempts[skipped:]
	most := max(slices.Max(append([]int{lesson.Moves}, attempts...)), 2*lesson.Fewest, 4)
	plot := r.Inset(8, 3)
	axis, key := plot.CutBottom(15), plot.CutRight(40)
	plot.CutTop(18)
	pitch := plot.W / float64(max(len(attempts)+1, leastSlots))
	place := func(i, moves int) geom.Point {
		return geom.Pt(plot.X+(float64(i)+0.5)*pitch, plot.Bottom()-plot.H*float64(moves)/float64(most))
	}
	c.Fill(geom.R(plot.X, plot.Bottom(), plot.W, 1), palette.Line)
	c.LabelRight(geom.R(key.X-4, axis.Y, key.W+4, axis.H), "attempt", kit.Tiny)
	if lesson.Fewest > 0 {
		y := place(0, lesson.Fewest).Y
		c.Fill(geom.R(plot.X, y, plot.W, 1), kit.Good)
		c.LabelRight(geom.R(key.X, y-7, key.W, 14), fmt.Sprint("best ", lesson.Fewest), kit.Tiny.In(kit.Good))
	}
	for i := 1; i < len(attempts); i++ {
		c.Line(place(i-1, attempts[i-1]), place(i, attempts[i]), 2, palette.Accent)
	}
	every := int(math.Ceil(figureWidth / pitch))
	for i, moves := range attempts {
		at, colour := place(i, moves), palette.Accent
		if moves <= lesson.Fewest {
			colour = kit.Good
		}
		c.Mark(paint.Disc, at, math.Round(geom.Clamp(pitch-1, 4, 8)), colour)
		if every == 1 {
			c.LabelMid(geom.Around(at.Sub(geom.Pt(0, 12)), 30, 12), fmt.Sprint(moves), kit.Tiny.In(palette.Text))
		}
		if (skipped+i+1)%every == 0 {
			c.LabelMid(geom.Around(geom.Pt(at.X, axis.Mid().Y), 30, 12), fmt.Sprint(skipped+i+1), kit.Tiny)
		}
		c.Readout(geom.R(at.X-pitch/2, r.Y, pitch, r.H), fmt.Sprintf("Attempt %d: %s", skipped+i+1, words.Count(moves, "move", "moves")))
	}
	if lesson.Moves > 0 {
		c.Hollow(paint.Disc, place(len(attempts), lesson.Moves), 9, 1.5, palette.Text)
	}
}

// expressions lists the face that answered each move, in as many columns as the rooms' names allow.
func (in *Inspector) expressions(column *kit.Column, lesson view.Lesson) {
	const gap, besideMove = 4, 66
	c := column.Context
	c.Heading(column.Take(26).Move(geom.Pt(0, 2)), "Faces remembered", "")
	if len(lesson.Seen) == 0 {
		column.Paragraph("None yet.", kit.Note)
	}
	moves, widest := make([]string, len(lesson.Seen)), 0.0
	for i, move := range lesson.Seen {
		moves[i] = path.Base(move.From) + " → " + path.Base(move.To)
		widest = max(widest, c.Width(moves[i], kit.Small))
	}
	across := max(int((column.W+gap)/(widest+besideMove+gap)), 1)
	var row geom.Rect
	for i, move := range lesson.Seen {
		if i%across == 0 {
			row = column.Take(listRow+gap).Inset(0, gap/2)
		}
		cell := row.CutLeft((column.W+gap)/float64(across) - gap)
		row.CutLeft(gap)
		c.Round(cell, 5, palette.Card)
		if move.Latest {
			c.Outline(cell, 5, 1, palette.Text)
		}
		c.Name("face/"+move.From+"/"+move.To, cell)
		in.face(c, move.Face, cell.CutLeft(25).Mid())
		cell.CutRight(5)
		cell.CutRight(c.LabelRight(cell, move.Face, kit.Tiny.In(palette.FaceColor(move.Face))) + 2)
		c.Label(cell, moves[i], kit.Small)
	}
}

func (in *Inspector) face(c *kit.Context, name string, at geom.Point) {
	if in.faces[name] == nil {
		in.faces[name] = ebiten.NewImageFromImage(palette.Face(name))
	}
	c.Sprite(in.faces[name], image.Rect(0, 0, palette.FaceSide, palette.FaceSide), at, 1)
}
