package timeline

import (
	"fmt"
	"image/color"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Journal lists what has happened, newest first.
type Journal struct {
	lines  []view.Line
	scroll kit.Scroll
	// personal shows only the selected agent's lines.
	personal              bool
	of                    view.ID
	version, jumps, block int
}

const journalLimit = 300

// Draw shows the journal in r, and its buttons in top.
func (j *Journal) Draw(c *kit.Context, s *model.State, top, r geom.Rect) {
	var of view.ID
	if j.personal {
		of = s.Agent()
	}
	// Start again after a reload, which renumbers everyone, and after a jump, when the lines may not have happened yet.
	outdated := s.Setting.Version != j.version || s.Past.Jumps != j.jumps || s.Block() != j.block
	if of != j.of || outdated {
		j.of = of
		j.block = s.Block()
		j.version = s.Setting.Version
		j.jumps = s.Past.Jumps
		j.scroll = kit.Scroll{}
	}
	// Lines hold still while they are being read or clicked.
	held := j.scroll.Offset > 0
	if !held && (!c.Busy() || !c.Over(r)) {
		j.lines = read(s, of, journalLimit, j.lines[:0])
	}
	j.heading(c, s, top, held)
	if len(j.lines) == 0 {
		c.Placeholder(r, "Nothing has happened yet.")
		return
	}
	height := r.H / float64(max(int(r.H/18), 1))
	c.ScrollArea("journal", r, &j.scroll, func(column *kit.Column) {
		for i := range j.lines {
			row := column.Take(height)
			if column.Shows(row.Inset(0, 1)) {
				entry(c, s, fmt.Sprintf("journal/%d", i), row, j.lines[len(j.lines)-1-i])
			}
		}
	})
}

// read returns an agent's lines, or everyone's. In a repeated scenario, everyone means the panels' block.
func read(s *model.State, of view.ID, limit int, into []view.Line) []view.Line {
	if s.Repeated() && of == 0 {
		return s.Session.JournalOf(s.Block(), limit, into)
	}
	return s.Session.Journal(of, limit, into)
}

func (j *Journal) heading(c *kit.Context, s *model.State, r geom.Rect, held bool) {
	var row []kit.Button
	if held {
		row = append(row, kit.Button{ID: "journal/latest", Label: "Latest", Small: true, Do: func() { j.scroll.Offset = 0 }})
	}
	if s.Agent() != 0 {
		row = append(row, kit.Button{
			ID: "journal/personal", Label: "Only " + c.Shorten(s.Subject.Label, kit.Small, 70), Small: true, On: j.personal,
			Tip: "Only the lines about " + s.Subject.Label + ", in more detail", Do: func() { j.personal = !j.personal },
		})
	}
	if len(row) == 0 {
		c.LabelRight(r, s.InBlock(), kit.Note)
	}
	c.Buttons(r.CutRight(c.ButtonWidth(row...)), row...)
}

func entry(c *kit.Context, s *model.State, id string, row geom.Rect, line view.Line) {
	if line.About != 0 {
		if c.Item(id, row, false) {
			s.Show(line.About)
		}
	}
	c.Label(row.CutLeft(52).Move(geom.Pt(2, 0)), words.Clock(s.Setting.Clock+line.Time), kit.Tiny)
	shape, size, colour := badge(line)
	if line.Headline {
		colour = kit.Bad
	}
	c.Mark(shape, row.CutLeft(14).Mid(), size, colour)
	row.CutLeft(5)
	style := kit.Small
	if s.Agent() != 0 && line.About != s.Agent() {
		style.Color = palette.Mix(palette.Dim, palette.Text, 0.3)
	}
	c.Label(row, line.Text, style)
}

func badge(line view.Line) (shape paint.Shape, size float64, colour color.NRGBA) {
	switch {
	case line.Lie:
		return paint.Mask, 14, palette.False
	case line.Slip:
		return paint.Wave, 12, palette.Slip
	}
	switch line.Kind {
	case "ask":
		return paint.Question, 12, palette.Accent
	case "plan":
		return paint.Flag, 11, kit.Wary
	case "story":
		return paint.Flag, 13, kit.Active
	case "say":
		return paint.Bubble, 10, palette.Text
	case "tell", "read":
		return paint.Bubble, 10, palette.Accent
	case "decide":
		return paint.ArrowRight, 8, palette.Dim
	case "choose":
		return paint.ArrowRight, 10, kit.Active
	case "face":
		return paint.Person, 11, kit.Active
	case "surprise":
		return paint.Diamond, 11, palette.Emotion("surprise")
	case "done":
		return paint.Tick, 10, kit.Good
	case "fail", "problem":
		return paint.Cross, 10, kit.Bad
	case "event":
		return paint.Diamond, 11, kit.Wary
	case "command":
		return paint.Square, 8, palette.Accent
	}
	return paint.Disc, 4, palette.Dim
}
