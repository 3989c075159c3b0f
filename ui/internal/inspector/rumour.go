package inspector

import (
	"fmt"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

const (
	listRow     = 23
	originRow   = 28
	rerankAfter = 1500 * time.Millisecond
)

// rumour describes the chosen memory: the selected agent's opinion of it, and who else knows it.
func (in *Inspector) rumour(c *kit.Context, r geom.Rect) {
	s := in.state
	of := &s.Rumour.Of
	own := s.RememberedVertex()
	title := r.CutTop(24)
	c.ButtonsRight(&title, kit.Button{ID: "rumour/close", Label: "Close", Small: true, Tip: "Esc", Do: func() { s.Remembered = "" }})
	c.Mark(kit.MemoryShape(of), title.CutLeft(14).Mid(), 14, palette.Mood(of.Opinion))
	title.CutLeft(7)
	c.CutLabel(&title, of.Label, kit.Body.Strong(), 8)
	if own != nil {
		c.Label(title, graph.Origin(s, own), kit.Note)
	}
	detail := r.CutTop(20)
	c.CutFalseTag(&detail, of.Truth)
	c.Label(detail, words.Capital(of.Detail), kit.Note)
	in.belief(c, &r, own)
	switch {
	case own != nil:
		in.opinionSliders(c, r.CutTop(kit.SlidersHeight), own)
		c.Buttons(r.CutTop(originRow), kit.Button{ID: "why/origin", Label: "Where did this come from?", Small: true, MinWidth: r.W, Do: s.AskOrigin})
	case s.Agent() != 0:
		c.Placeholder(r.CutTop(kit.SlidersHeight+originRow), s.Subject.Label+" does not know of it.")
	}

	knowers := s.Rumour.Knowers
	c.Heading(r.CutTop(24), "Who knows", fmt.Sprintf("%d of %d, %d at second hand", len(knowers), s.People(), model.Told(knowers)))
	if s.Agent() != 0 {
		// Reserve two lines, so that a click in the list below seldom moves the list.
		chain := in.chain()
		style := kit.Small.In(palette.Accent)
		strip := r.CutTop(geom.Clamp(c.ProseHeight(chain, style, r.W), 2*style.Leading(), 4*style.Leading()))
		in.scrollArea(c, "rumour/chain", strip, func(column *kit.Column) { column.Paragraph(chain, style) })
		r.CutTop(4)
	}
	in.scrollArea(c, "knowers", r, func(column *kit.Column) {
		in.knowers(column)
		if len(s.Rumour.Versions) > 0 {
			in.versions(column)
		}
	})
}

// belief says how sure the selected agent is of a deed, and what else they have heard. Its height is the same
// for everyone, so that a click on a knower does not move the list.
func (in *Inspector) belief(c *kit.Context, r *geom.Rect, own *view.Vertex) {
	rumour, lines := &in.state.Rumour, 1.0
	if rumour.Of.Kind != view.KindEvent {
		return
	}
	if len(rumour.Versions) > 0 {
		lines = 3
	}
	strip := r.CutTop(lines * kit.Small.Leading())
	if own == nil {
		return
	}
	in.scrollArea(c, "rumour/belief", strip, func(column *kit.Column) {
		column.Paragraph(words.Belief(own), kit.Small)
		for _, rival := range words.Rivals(own) {
			column.Paragraph(rival, kit.Note)
		}
	})
}

// versions lists every version of the chosen deed, and how each began.
func (in *Inspector) versions(column *kit.Column) {
	s := in.state
	column.Section("Versions", "")
	for i := range s.Rumour.Versions {
		v := &s.Rumour.Versions[i]
		column.Take(4)
		column.VersionMark(geom.Pt(column.X+11, column.Y+kit.Small.Leading()/2), v.VersionKey)
		text := kit.Column{Context: column.Context, X: column.X + 24, Y: column.Y, W: column.W - 24}
		text.Paragraph(words.Capital(v.Words), kit.Small)
		text.Paragraph(words.Join("\n", words.Capital(v.Truth.String())+" · "+words.Believers(v), words.Origins(v, s.Setting.Clock)), kit.Note)
		column.Y = text.Y
	}
}

// chain describes how the memory reached the selected agent, teller by teller.
func (in *Inspector) chain() string {
	s := in.state
	var steps []string
	for i, k := range s.Rumour.Chain {
		who := words.Join(" of ", k.Who, s.OtherBlock(k.Agent))
		step := k.Way + " by " + who
		if k.Way == "done" {
			step = who + " took part" // a victim did not do it
		}
		steps = append(steps, step+" "+words.Minute(s.Setting.Clock+k.Since))
		if i == 0 && k.Teller != "" {
			steps = []string{"from " + k.Teller, steps[0]}
			switch _, person := s.Actor(k.From); {
			case s.Rumour.InventedBy(k.From):
				steps[0] += ", who made it up"
			case person && !s.Rumour.Knows(k.From):
				steps[0] += ", who has forgotten it"
			}
		}
	}
	return words.Capital(strings.Join(steps, " → "))
}

func (in *Inspector) knowers(column *kit.Column) {
	const indent, deepest = 12, 8
	s := in.state
	c := column.Context
	for _, k := range s.Rumour.Tree() {
		row := column.Take(listRow)
		if !column.Shows(row) {
			continue
		}
		actor, _ := s.Actor(k.Agent)
		if c.Item("knower/"+actor.Name, row, k.Agent == s.Selected) {
			s.Show(k.Agent)
		}
		for range min(k.Depth, deepest) {
			c.Fill(geom.R(row.CutLeft(indent).X+10, row.Y, 1, row.H), palette.Line)
		}
		c.Mark(kit.WayShape(k.Way), row.CutLeft(22).Mid(), 12, palette.Mood(k.Opinion))
		if len(s.Rumour.Versions) > 0 {
			c.VersionMark(row.CutLeft(20).Mid().Sub(geom.Pt(2, 0)), k.Version)
		}
		bars := row.CutRight(52)
		c.Tip(bars, words.Feeling(k.Opinion, 4))
		c.MoodBars(geom.Around(bars.Mid(), 44, 16), k.Opinion)
		c.CutLabelRight(&row, words.Minute(s.Setting.Clock+k.Since), kit.Tiny, 8)
		name := kit.Small
		if s.Rumour.OnChain(k.Agent) {
			name = name.Strong().In(palette.Accent)
		}
		c.CutLabel(&row, k.Who, name, 6)
		c.Label(row, words.Join(" · ", s.OtherBlock(k.Agent), howKnown(k.Knower)), kit.Note)
	}
}

func howKnown(k view.Knower) string {
	switch {
	case k.Way == "done":
		return "took part"
	case k.Teller == "":
		return k.Way
	case k.Way == "read":
		return "read on " + k.Teller
	}
	return k.Way + " from " + k.Teller
}
