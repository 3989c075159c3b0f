package timeline

import (
	"fmt"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// stories lists the headlines, or shows the steps of one story.
type stories struct {
	listed      []view.Story
	list, steps kit.Scroll
	// listedOf and unfolded are what the two scrolls belong to.
	listedOf listing
	unfolded *view.Story
}

type listing struct {
	list          model.StoryList
	block, branch int
}

const (
	storyRow = 34
	// storyFaces is how many portraits a row has room for.
	storyFaces, faceWidth = 2, 20
)

// draw shows the view in r, and its buttons in top.
func (v *stories) draw(c *kit.Context, s *model.State, top, r geom.Rect) {
	switch {
	case s.Stories.Unfolded != nil:
		v.drawUnfolded(c, s, top, r)
	case s.HasStories():
		v.drawList(c, s, top, r)
	default:
		c.Name("stories/none", r)
		c.Placeholder(r, "This scenario has no stories. List some under stories: in its files, and they show here as they happen. The Journal has all that goes on.")
	}
}

func (v *stories) drawList(c *kit.Context, s *model.State, top, r geom.Rect) {
	choice := func(list model.StoryList, id, label, tip string) kit.Button {
		return kit.Button{ID: "stories/" + id, Label: label, Tip: words.Join(" ", tip, s.InBlock()), Small: true, On: s.Stories.List == list, Do: func() {
			s.Stories.List = list
			v.list = kit.Scroll{}
		}}
	}
	row := []kit.Button{
		choice(model.Newest, "newest", "New", "The latest stories"),
		choice(model.Rarest, "rarest", "Rare", "The kinds that have finished least often"),
		choice(model.UnderWay, "underway", "Under way", "The unfinished stories that are furthest along"),
	}
	c.Buttons(top.CutRight(c.ButtonWidth(row...)), row...)

	if of := (listing{s.Stories.List, s.Block(), s.Past.Current}); of != v.listedOf {
		v.listedOf, v.list = of, kit.Scroll{}
	}
	// Rows hold still while they are being read or clicked.
	if v.list.Offset == 0 && (!c.Busy() || !c.Over(r)) {
		v.listed = s.ListStories(s.Stories.List, v.listed[:0])
		if len(v.listed) == 0 {
			v.listed = s.ListStories(model.UnderWay, v.listed)
		}
	}
	if len(v.listed) == 0 {
		c.Placeholder(r, words.Join(" ", "No story is under way", s.InBlock())+". Press C, and the Director speeds to the next.")
		return
	}
	c.ScrollArea("stories", r, &v.list, func(column *kit.Column) {
		for i := range v.listed {
			row, id := column.Take(storyRow), fmt.Sprintf("story/%d", i)
			if !column.Shows(row.Inset(0, 1)) {
				continue
			}
			clicked := c.Item(id, row, false)
			if clicked {
				s.Unfold(v.listed[i])
			}
			headline(c, s, row, &v.listed[i])
		}
	})
}

// headline fills a row with when a story was, who is in it and what it is.
func headline(c *kit.Context, s *model.State, row geom.Rect, story *view.Story) {
	const day = 24 * time.Hour
	at := story.Last().At
	when := row.CutLeft(38).Inset(2, 3)
	c.Label(when.CutTop(when.H/2), words.Minute(s.Setting.Clock+at), kit.Tiny)
	switch {
	case at > s.Moment():
		c.Label(when, "later", kit.Tiny.In(palette.Past))
	case s.Setting.Clock+s.Past.End >= day:
		c.Text(fmt.Sprintf("day %d", (s.Setting.Clock+at)/day+1), kit.Tiny, geom.Pt(when.X, when.Mid().Y))
	}
	faces := row.CutLeft(storyFaces*faceWidth+4).Inset(2, 4)
	for _, person := range story.People[:min(len(story.People), storyFaces)] {
		face := faces.CutLeft(faceWidth)
		c.Portrait(s.Setting, person, face)
		c.Tip(face, person.Label)
	}
	if len(story.People) == 0 {
		c.Mark(paint.Flag, faces.Mid(), 13, kit.Active)
	}
	row.CutLeft(3)
	if story.Headline != "" {
		height := min(c.ProseHeight(story.Headline, kit.Small, row.W)+0.5, row.H)
		c.Lines(geom.Around(row.Mid(), row.W, height), story.Headline, kit.Small)
		return
	}
	title := row.CutTop(row.H / 2)
	c.CutLabel(&title, story.Title, kit.Small.Strong(), 6)
	c.Label(title, fmt.Sprintf("under way, %d of %d", len(story.Steps), story.Length), kit.Note)
	c.Label(row, story.Last().Text, kit.Small)
}

func (v *stories) drawUnfolded(c *kit.Context, s *model.State, top, r geom.Rect) {
	story := s.Stories.Unfolded
	if story != v.unfolded {
		v.unfolded, v.steps = story, kit.Scroll{}
	}
	scope := s.AnyoneScope()
	tip := "Pause whenever this kind of story finishes: " + strings.ToLower(story.Title)
	if scope.Has(view.OnStory, story.Name) {
		tip = scope.Tip(view.OnStory, story.Name)
	}
	row := []kit.Button{
		{ID: "story/break", Label: "Breakpoint", Tip: tip, Small: true, On: scope.Has(view.OnStory, story.Name), Do: func() { scope.Toggle(view.OnStory, story.Name) }},
		{ID: "story/fold", Label: "All stories", Small: true, Do: func() { s.Stories.Unfolded = nil }},
	}
	c.Buttons(top.CutRight(c.ButtonWidth(row...)), row...)
	c.ScrollArea("story/steps", r, &v.steps, func(column *kit.Column) {
		card := column.Take(storyRow)
		c.Round(card, 5, palette.Background)
		headline(c, s, card, story)
		column.Take(2)
		for i, step := range story.Steps {
			stepRow(column, s, fmt.Sprintf("story/step/%d", i), step)
		}
	})
}

func stepRow(column *kit.Column, s *model.State, id string, step view.StoryStep) {
	const timeWidth, markWidth, line = 52, 14, kit.SmallHeight + 2
	c := column.Context
	why := kit.Button{ID: id + "/why", Label: "Why", Tip: "Go there, and ask how it came about", Small: true, Do: func() { s.ExplainStep(step) }}
	pad := (line - kit.Small.Leading()) / 2
	width := column.W - timeWidth - markWidth - c.ButtonWidth(why) - 8
	row := column.Take(c.ProseHeight(step.Text, kit.Small, width) + 2*pad)
	c.ButtonsRight(&row, why)
	isNow := step.At == s.Moment()
	clicked := c.Item(id, row, isNow)
	if clicked {
		s.VisitStep(step)
	}
	first := geom.R(row.X+2, row.Y, row.W, line)
	c.Label(first.CutLeft(timeWidth-2), words.Clock(s.Setting.Clock+step.At), kit.Tiny.In(palette.Accent))
	if isNow {
		c.Mark(paint.ArrowRight, first.CutLeft(markWidth).Mid(), 9, palette.Text)
	}
	c.Prose(geom.R(row.X+timeWidth+markWidth, row.Y+pad, width, row.H), step.Text, kit.Small)
}
