package inspector

import (
	"fmt"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/outline"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// whyPage is the state of the pages that show explanations.
type whyPage struct {
	// choosing is set while the user picks a rule to ask "why not" about.
	choosing bool
	// allChances shows the unlikely rules' bars too.
	allChances bool
	// reading is set if the pointer was over the explanation in the last pass.
	reading            bool
	shown              view.Question
	page, large, rules kit.Scroll
}

// readWhy resets the pages when the question changes, and refreshes the answer if a page shows it.
func (in *Inspector) readWhy(elapsed time.Duration) {
	s := in.state
	x := &in.whyPage
	if question := s.Question(); question != x.shown {
		x.shown = question
		x.choosing = false
		x.page, x.large = kit.Scroll{}, kit.Scroll{}
	}
	if in.pageOn(s.Tab).explains || in.enlargedPage().explains {
		s.ReadWhy(elapsed, x.reading)
	}
	x.reading = false
}

var topicTitles = [...]string{view.WhyThis: "Why this?", view.WhyNot: "Why not?", view.WhyOpinion: "Where from?"}

// why shows the answer to the current question: why this rule, why not another, or where a memory came from.
func (in *Inspector) why(c *kit.Context, r geom.Rect) {
	s := in.state
	x := &in.whyPage
	heading := r.CutTop(26)
	r.CutTop(4)

	var buttons []kit.Button
	if x.shown.Topic != view.WhyThis {
		buttons = append(buttons, kit.Button{ID: "why/back", Label: "Back", Small: true, Do: s.DropQuestion})
	}
	if x.shown.Topic != view.WhyOpinion && len(s.Setting.Rules) > 0 {
		buttons = append(buttons, kit.Button{ID: "why/not", Label: "Why not…", Small: true, Tip: "Ask about any rule", Do: func() { x.choosing = true }})
	}
	c.ButtonsRight(&heading, append(buttons, in.enlargeButton(model.WhyCanvas, "Why"))...)
	c.Heading(heading, topicTitles[x.shown.Topic], in.topic())
	in.footer(c, r.CutBottom(16).Move(geom.Pt(0, 4)))

	x.reading = x.reading || c.Over(r.Inset(-kit.Gutter, 0))
	c.ScrollArea("why", r, &x.page, func(column *kit.Column) {
		column.Paragraph(headline(&s.Explaining.Answer, kit.Body.Strong()))
		in.allChances(column)
		if s.Enlarged != model.WhyCanvas {
			outline.Draw(column, s, "why", kit.Small)
		}
	})
}

// topic names the rule or the memory that was asked about.
func (in *Inspector) topic() string {
	question := in.whyPage.shown
	if question.Topic == view.WhyOpinion {
		return in.state.Rumour.Of.Label
	}
	_, name := words.SplitPrefix(question.About)
	return name
}

// footer warns that the answer is frozen while the user points at it, and otherwise explains the links.
func (in *Inspector) footer(c *kit.Context, r geom.Rect) {
	s := in.state
	if e := &s.Explaining; e.Pending {
		text := "Replaying the past for the rest…"
		if e.Replaying > 0 {
			text += "  " + words.Clock(s.Setting.Clock+e.Replaying)
		}
		c.Name("why/pending", r)
		c.Label(r, text, kit.Tiny.In(kit.Active))
		return
	}
	if s.Explaining.Held {
		c.Name("why/held", r)
		c.Label(r, "Held at "+words.Clock(s.Setting.Clock+s.Explaining.When)+" while you point at it", kit.Tiny.In(kit.Active))
		return
	}
	c.Label(r, "Blue links lead to a person, a memory or a moment.", kit.Tiny)
}

func (in *Inspector) allChances(column *kit.Column) {
	const few = 5
	s := in.state
	x := &in.whyPage
	chances := s.Explaining.Chances
	enlarged := s.Enlarged == model.WhyCanvas
	if len(chances) == 0 {
		return
	}
	foldable := len(chances) > few+1 && !enlarged
	if foldable && !x.allChances {
		chances = model.TopChances(chances, few, x.shown.About)
	}
	column.Take(6)
	in.chances(column.Context, column.Take(float64(len(chances))*chanceRow), chances, true)
	if !foldable {
		return
	}
	row := column.Take(chanceRow)
	label := fmt.Sprintf("Show all %d", len(s.Explaining.Chances))
	if x.allChances {
		label = "Show fewer"
	}
	if column.Item("why/all", row, false) {
		x.allChances = !x.allChances
	}
	column.Label(row, label, kit.Tiny.In(palette.Accent))
}

func (in *Inspector) chooseWhyNot(c *kit.Context, r geom.Rect) {
	s := in.state
	x := &in.whyPage
	heading := r.CutTop(26)
	r.CutTop(4)
	c.ButtonsRight(&heading, kit.Button{ID: "why/back", Label: "Back", Small: true, Do: func() { x.choosing = false }})
	c.Heading(heading, "Why not…", "choose a rule")
	c.ScrollArea("why/rules", r, &x.rules, func(column *kit.Column) {
		ruleButtons(column, s.Setting.Rules, func(rule view.Rule, label string) kit.Button {
			return kit.Button{ID: "why/not/" + rule.Name, Label: label, Small: true, On: rule.Name == x.shown.About, Do: func() {
				x.choosing = false
				s.AskWhyNot(rule.Name)
			}}
		})
	})
}

func (in *Inspector) enlargedWhy(c *kit.Context, top, r geom.Rect) {
	// A longer line is hard to read.
	const widest = 900
	s := in.state
	x := &in.whyPage
	text, style := headline(&s.Explaining.Answer, kit.Body.Strong())
	c.Label(top, text, style)
	c.Round(r, kit.Radius, palette.Background)
	x.reading = x.reading || c.Over(r)
	c.ScrollArea("enlarged/why", r.Inset(max((r.W-widest)/2, 14), 6), &x.large, func(column *kit.Column) {
		outline.Draw(column, s, "enlarged/why", kit.Body)
	})
}
