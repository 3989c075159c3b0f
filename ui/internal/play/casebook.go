package play

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/timeline"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// The pages of the casebook.
const (
	notebookPage = "Notebook"
	truthPage    = "The truth"
	journalPage  = "Journal"
	memoryPage   = "Memory"
	helpPage     = "How to play"
)

// hurry is how little time must be left for it to show in red.
const hurry = time.Minute

// Casebook is the panel of a game. While the view is limited it is the only one.
type Casebook struct {
	// page is "" until the user has chosen one.
	page     string
	scrolls  map[string]*kit.Scroll
	notebook notebook
	journal  timeline.Journal
	graph    graph.Canvas
}

// Draw shows the casebook in r.
func (b *Casebook) Draw(c *kit.Context, s *model.State, r geom.Rect) {
	c.Round(r, kit.Radius, palette.Panel)
	c.Name("casebook", r)
	r = r.Inset(12, 10)
	s.Focus = 0
	goal(c, s, &r)
	r.CutTop(8)
	page := b.tabs(c, s, r.CutTop(kit.ButtonHeight))
	r.CutTop(6)
	switch page {
	case notebookPage:
		b.scrolling(c, "notebook", r, func(column *kit.Column) { b.notebook.draw(column, s) })
	case truthPage:
		b.scrolling(c, "findings", r, func(column *kit.Column) { findings(column, s) })
	case journalPage:
		top := r.CutTop(kit.SmallHeight + 4)
		c.Heading(top, "Seen and heard", "")
		b.journal.Draw(c, s, top, r)
	case memoryPage:
		c.Heading(r.CutTop(24), "Your memory", graph.Size(&s.Memory))
		b.graph.Draw(c, s, "casebook/graph", r, &graph.Filter{})
	default:
		b.scrolling(c, "briefing", r, func(column *kit.Column) { briefing(column, s) })
	}
}

func (b *Casebook) scrolling(c *kit.Context, id string, r geom.Rect, fill func(*kit.Column)) {
	if b.scrolls == nil {
		b.scrolls = map[string]*kit.Scroll{}
	}
	if b.scrolls[id] == nil {
		b.scrolls[id] = &kit.Scroll{}
	}
	c.ScrollArea(id, r, b.scrolls[id], fill)
}

// goal says what is to be done and how long is left, and cuts its height from r.
func goal(c *kit.Context, s *model.State, r *geom.Rect) {
	game := s.Playing.Game
	left := max(game.Deadline-s.Scene.Now, 0)
	timed := game.Deadline > 0 && s.Playing.Verdict == nil
	colour := palette.Accent
	if left < hurry {
		colour = kit.Bad
	}
	top := r.CutTop(28)
	if !s.Limited() {
		again := againButton(s, "casebook/again")
		again.Small = true
		c.ButtonsRight(&top, again)
	}
	if timed {
		seconds := int((left + time.Second - 1) / time.Second)
		c.CutLabelRight(&top, fmt.Sprintf("%d:%02d left", seconds/60, seconds%60), speechText.In(colour), 8)
	}
	c.Label(top, s.Setting.Name, kit.Title)
	c.Prose(r.CutTop(c.ProseHeight(game.Goal, kit.Body, r.W)), game.Goal, kit.Body)
	if timed {
		r.CutTop(6)
		track := r.CutTop(4)
		c.Round(track, 2, palette.Line)
		c.Round(track.CutLeft(track.W*left.Seconds()/game.Deadline.Seconds()), 2, colour)
	}
}

// tabs offers the pages, and gives the one to show.
func (b *Casebook) tabs(c *kit.Context, s *model.State, r geom.Rect) string {
	p := &s.Playing
	var pages []string
	if p.Game.HasNotebook {
		pages = append(pages, notebookPage)
	}
	if p.Verdict != nil {
		pages = append(pages, truthPage)
	}
	if s.Limited() {
		pages = append(pages, journalPage, memoryPage)
	}
	pages = append(pages, helpPage)
	shown := b.page
	switch {
	case slices.Contains(pages, shown):
	case s.VerdictShown() && p.Verdict.Step > 0:
		shown = truthPage
	case len(p.Casebook.Deeds) > 0 || p.Verdict != nil:
		shown = pages[0]
	default:
		shown = helpPage
	}
	row := make([]kit.Button, len(pages))
	for i, page := range pages {
		row[i] = kit.Button{ID: "casebook/" + page, Label: page, On: page == shown, Snug: true, Do: func() { b.page = page }}
	}
	spare := math.Floor((r.W - c.ButtonWidth(row...)) / float64(len(row)))
	for i := range row {
		row[i].MinWidth = c.ButtonWidth(row[i]) + spare
	}
	c.Buttons(r, row...)
	return shown
}

// Controls lists the keys and clicks of playing.
var Controls = [][2]string{
	{"W A S D", "Walk. So do the arrows, and a click"},
	{"Click", "Talk to someone, or use something"},
	{"E", "Put the notebook's question to the nearest"},
	{"Y  N", "Say yes, or no"},
}

// briefing is the scenario's card, and the controls.
func briefing(column *kit.Column, s *model.State) {
	card := &s.Setting.Card
	column.Take(6)
	column.Paragraph(card.About, kit.Body)
	column.Section("Controls", "")
	column.Keys(Controls)
	column.Keys([][2]string{{"Space", "Pause to think"}})
	bullets(column, "Good to know", card.Watch, paint.Diamond)
	bullets(column, "Try", card.Try, paint.ArrowRight)
}

func bullets(column *kit.Column, title string, lines []string, bullet paint.Shape) {
	const indent = 16
	if len(lines) > 0 {
		column.Section(title, "")
	}
	for _, line := range lines {
		row := column.Take(column.ProseHeight(line, kit.Small, column.W-indent) + 5)
		column.Mark(bullet, geom.Pt(row.X+5, row.Y+kit.Small.Leading()/2), 8, kit.Active)
		row.CutLeft(indent)
		column.Prose(row, line, kit.Small)
	}
}
