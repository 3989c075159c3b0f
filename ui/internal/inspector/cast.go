package inspector

import (
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// cast lists everyone, in place of a page that needs someone selected.
func (in *Inspector) cast(c *kit.Context, r geom.Rect) {
	s := in.state
	hint := "click someone to see their " + strings.ToLower(model.TabNames[s.Tab])
	if s.Tab == model.Why {
		hint = "click someone to ask why"
	}
	c.Heading(r.CutTop(24), "Cast", hint)
	if s.Repeated() {
		in.castByBlock(c, r)
		return
	}
	if len(s.Scene.Actors) == 0 {
		c.Placeholder(r, "This scenario has no agents.")
		return
	}
	if len(s.Lessons) > 0 {
		list := r.CutTop(min(float64(len(s.Scene.Actors)), 4.5) * 42)
		c.Page("lessons", r, &in.scrolls.lessons, in.lessons)
		r = list
	}
	height := geom.Clamp(float64(int(r.H)/len(s.Scene.Actors)), 42, 58)
	c.Page("cast", r, &in.scrolls.cast, func(column *kit.Column) {
		for _, actor := range s.Scene.Actors {
			if row := column.Take(height); column.Shows(row) {
				in.castRow(c, row, actor)
			}
		}
	})
}

func (in *Inspector) castRow(c *kit.Context, row geom.Rect, actor view.Actor) {
	if c.Item("cast/"+actor.Name, row, false) {
		in.state.Show(actor.ID)
	}
	side := min(row.H-6, 46)
	badge := geom.Around(row.CutLeft(side+6).Mid(), side, side)
	c.Round(badge, kit.Radius, palette.Mix(palette.Card, palette.Mood(actor.Mood), 0.14))
	in.portraits.draw(c, in.state.Setting, actor, badge)
	row.CutLeft(6)
	bars := row.CutRight(62)
	c.Tip(bars, words.Feeling(actor.Mood, 4))
	c.MoodBars(geom.Around(bars.Mid(), 50, 24), actor.Mood)

	row = geom.Around(row.Mid(), row.W, 36)
	top := row.CutTop(19)
	c.Lead(&top, actor.Label, kit.Body.Strong(), 8)
	if actor.Emotion == "" {
		c.Label(top, "calm", kit.Note)
	} else {
		c.Label(top, actor.Emotion, kit.Small.In(palette.Emotion(actor.Emotion)))
	}
	c.Label(row, actor.Doing, kit.Note)
}

// subject describes a thing or a room.
func (in *Inspector) subject(column *kit.Column) {
	s, c := in.state, column.Context
	facts := append([]view.Pair{{Name: "name", Value: s.Subject.Name}}, s.Subject.Facts...)
	if len(s.Subject.Tags) > 0 {
		facts = append(facts, view.Pair{Name: "tags", Value: strings.Join(s.Subject.Tags, ", ")})
	}
	c.Heading(column.Take(24), "Facts", "")
	column.Pairs(facts)
	if len(s.Subject.Vars) > 0 {
		column.Section("Variables", "")
		column.Pairs(s.Subject.Vars)
	}
	column.Section("Opinions", "click one to edit it")
	if len(s.Subject.Opinions) == 0 {
		column.Paragraph("Nobody remembers it.", kit.Note)
	}
	var chosen view.ID
	for _, opinion := range s.Subject.Opinions {
		row := column.Take(28)
		if column.Shows(row) && opinionRow(c, "opinion-of/"+opinion.Name, row, view.KindAgent, words.Join(" · ", s.PlaceLabel(opinion.Agent), s.Elsewhere(opinion.Agent)), opinion.Mood, false) {
			chosen = opinion.Agent
		}
	}
	if name := s.Subject.Name; chosen != 0 {
		s.Show(chosen)
		s.Remembered, s.Tab = name, model.Memory
	}
}

func opinionRow(c *kit.Context, id string, row geom.Rect, kind view.Kind, label string, opinion view.Mood, chosen bool) (clicked bool) {
	clicked = c.Item(id, row, chosen)
	c.Mark(kit.KindShape(kind), row.CutLeft(24).Mid(), 12, palette.Mood(opinion))
	c.MoodBars(geom.Around(row.CutRight(56).Mid(), 44, 16), opinion)
	row.CutRight(c.LabelRight(row, words.Feeling(opinion, 1), kit.Note) + 8)
	c.Label(row, label, kit.Small)
	return clicked
}
