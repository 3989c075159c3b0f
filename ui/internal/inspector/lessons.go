package inspector

import (
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

// lessons shows the progress of each agent who learns from faces, and then the first table of Q-values.
func (in *Inspector) lessons(column *kit.Column) {
	for _, lesson := range in.state.Lessons {
		byFaces := len(lesson.Values) == 0
		selectedHasTried := lesson.Agent == in.state.Selected && len(lesson.Seen)+len(lesson.Attempts) > 0
		if byFaces || selectedHasTried {
			in.progress(column, lesson)
			in.expressions(column, lesson)
		}
	}
	if i := slices.IndexFunc(in.state.Lessons, func(l view.Lesson) bool { return len(l.Values) > 0 }); i >= 0 {
		qValues(column, in.state.Lessons[i])
	}
}

func (in *Inspector) progress(column *kit.Column, lesson view.Lesson) {
	const height = 118
	column.Take(6)
	top := column.Take(24)
	if lesson.Moves > 0 {
		now := fmt.Sprintf("attempt %d, move %d", len(lesson.Attempts)+1, lesson.Moves)
		column.CutLabelRight(&top, now, kit.Tiny, 8)
	}
	column.Heading(top, lesson.Who, "moves to reach "+in.state.RoomLabel(lesson.Goal))
	r := column.Take(height)
	if column.Shows(r) {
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
	axis := plot.CutBottom(15)
	key := plot.CutRight(40)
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
		at := place(i, moves)
		colour := palette.Accent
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
		c.InstantTip(geom.R(at.X-pitch/2, r.Y, pitch, r.H), fmt.Sprintf("Attempt %d: %s", skipped+i+1, words.Count(moves, "move", "moves")))
	}
	if lesson.Moves > 0 {
		c.Hollow(paint.Disc, place(len(attempts), lesson.Moves), 9, 1.5, palette.Text)
	}
}

func (in *Inspector) expressions(column *kit.Column, lesson view.Lesson) {
	c := column.Context
	c.Heading(column.Take(26).Move(geom.Pt(0, 2)), "Faces", "that "+lesson.Who+" remembers for each move")
	if len(lesson.Seen) == 0 {
		column.Paragraph("None yet.", kit.Note)
	}
	moveGrid(column, "face", lesson.Seen, 66, func(cell *geom.Rect, move view.Move) {
		if move.Latest {
			c.Outline(*cell, 5, 1, kit.Active)
		}
		in.face(c, move.Face, cell.CutLeft(19).Mid().Add(geom.Pt(3, 0)))
		cell.CutRight(c.LabelRight(cell.Inset(5, 0), move.Face, kit.Tiny.In(palette.FaceColor(move.Face))) + 6)
	})
}

func qValues(column *kit.Column, lesson view.Lesson) {
	c := column.Context
	c.Heading(column.Take(28).Move(geom.Pt(0, 3)), lesson.Who, "Q-values, as on the doors. Green is a room's best.")
	moveGrid(column, "value", lesson.Values, 38, func(cell *geom.Rect, move view.Move) {
		style := kit.Note
		if move.Best {
			style = kit.Small.Strong().In(kit.Good)
		}
		cell.CutRight(c.LabelRight(cell.Inset(5, 0), strconv.FormatFloat(math.Round(move.Value*10)/10, 'f', -1, 64), style) + 6)
	})
}

// moveGrid lists moves in as many columns as fit. Each cell has spare width for annotate, which cuts what it uses
// from the cell.
func moveGrid(column *kit.Column, id string, moves []view.Move, spare float64, annotate func(cell *geom.Rect, move view.Move)) {
	const gap = 4
	labels := make([]string, len(moves))
	widest := 0.0
	for i, move := range moves {
		labels[i] = path.Base(move.From) + " → " + path.Base(move.To)
		widest = max(widest, column.Width(labels[i], kit.Small))
	}
	across := max(int((column.W+gap)/(widest+spare+gap)), 1)
	var row geom.Rect
	for i, move := range moves {
		if i%across == 0 {
			row = column.Take(listRow+gap/2).Inset(0, gap/2)
		}
		cell := row.CutLeft((column.W+gap)/float64(across) - gap)
		row.CutLeft(gap)
		column.Round(cell, 5, palette.Card)
		column.Name(id+"/"+move.From+"/"+move.To, cell)
		annotate(&cell, move)
		cell.CutLeft(5)
		column.Label(cell, labels[i], kit.Small)
	}
}

func (in *Inspector) face(c *kit.Context, name string, at geom.Point) {
	if in.faces[name] == nil {
		in.faces[name] = ebiten.NewImageFromImage(palette.Face(name))
	}
	c.Sprite(in.faces[name], image.Rect(0, 0, palette.FaceSide, palette.FaceSide), at, 1)
}
