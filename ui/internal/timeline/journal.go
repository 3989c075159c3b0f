package timeline

import (
	"fmt"
	"image/color"
	"slices"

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
	lines, unsifted []view.Line
	scroll          kit.Scroll
	// personal keeps to the selected agent, and unabridged shows all that a crowd does.
	personal, unabridged  bool
	news                  *news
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
	// A reload renumbers who the lines are about, and after a jump they may not have happened.
	void := s.Setting.Version != j.version || s.Past.Jumps != j.jumps || s.Block() != j.block
	if void {
		j.news, j.block = nil, s.Block()
	}
	if of != j.of || void {
		j.of, j.version, j.jumps, j.scroll = of, s.Setting.Version, s.Past.Jumps, kit.Scroll{}
	}
	abridged := s.Crowded() && of == 0 && !j.unabridged
	if s.Crowded() {
		j.readNews(s)
	}
	// Lines hold still while they are being read or clicked.
	held := j.scroll.Offset > 0
	if !held && (!c.Busy() || !c.Over(r)) {
		if abridged {
			j.lines = append(j.lines[:0], j.news.lines...)
		} else {
			j.lines = read(s, of, journalLimit, j.lines[:0])
		}
	}
	j.heading(c, s, top, held, abridged)
	if len(j.lines) == 0 {
		c.Placeholder(r, "Nothing has happened yet.")
		return
	}
	height := r.H / float64(max(int(r.H/18), 1))
	c.Page("journal", r, &j.scroll, func(column *kit.Column) {
		for i := range j.lines {
			if row := column.Take(height); column.Shows(row.Inset(0, 1)) {
				entry(c, s, fmt.Sprintf("journal/%d", i), row, j.lines[len(j.lines)-1-i])
			}
		}
	})
}

// read keeps everyone's journal to one block, where there are blocks.
func read(s *model.State, of view.ID, limit int, into []view.Line) []view.Line {
	if s.Repeated() && of == 0 {
		return s.Session.JournalOf(s.Block(), limit, into)
	}
	return s.Session.Journal(of, limit, into)
}

// readNews reads further back for as long as it may have missed a line.
func (j *Journal) readNews(s *model.State) {
	const fewest, most = 16, 4096
	if j.news == nil {
		j.news = newNews(s.Cast())
	}
	for limit := fewest; ; limit *= 4 {
		j.unsifted = read(s, 0, limit, j.unsifted[:0])
		if len(j.unsifted) < limit || j.unsifted[0].Time < j.news.until || limit >= most {
			j.news.sift(j.unsifted)
			return
		}
	}
}

func (j *Journal) heading(c *kit.Context, s *model.State, r geom.Rect, held, abridged bool) {
	pick := func(personal, unabridged bool) func() {
		return func() { j.personal, j.unabridged, j.scroll = personal, unabridged, kit.Scroll{} }
	}
	everyone := "Everyone"
	if s.Repeated() {
		everyone = view.BlockName(s.Block())
	}
	var row []kit.Button
	if s.Crowded() {
		row = append(row, kit.Button{ID: "journal/news", Label: "News", Small: true, On: abridged, Tip: "Only what has not happened lately", Do: pick(false, false)})
	}
	row = append(row, kit.Button{ID: "journal/everyone", Label: everyone, Small: true, On: j.of == 0 && !abridged, Do: pick(false, true)})
	if s.Agent() != 0 {
		row = append(row, kit.Button{ID: "journal/personal", Label: c.Shorten(s.Subject.Label, kit.Small, 110), Small: true, On: j.personal, Do: pick(true, j.unabridged)})
	}
	if len(row) == 1 {
		row = nil
	}
	if held {
		row = slices.Insert(row, 0, kit.Button{ID: "journal/latest", Label: "Latest", Small: true, Do: func() { j.scroll.Offset = 0 }})
	}
	c.Buttons(r.CutRight(c.ButtonWidth(row...)), row...)
}

func entry(c *kit.Context, s *model.State, id string, row geom.Rect, line view.Line) {
	if line.About != 0 && c.Item(id, row, false) {
		s.Show(line.About)
	}
	c.Label(row.CutLeft(52).Move(geom.Pt(2, 0)), words.Clock(s.Setting.Clock+line.Time), kit.Tiny)
	shape, size, colour := badge(line.Kind)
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

func badge(kind string) (shape paint.Shape, size float64, colour color.NRGBA) {
	switch kind {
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
