package inspector

import (
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

// overview is the first page that the user sees: the scenario's card, and the cast.
func (in *Inspector) overview(c *kit.Context, r geom.Rect) {
	in.card(c, &r)
	in.castToSee(c, r)
}

func (in *Inspector) castToSee(c *kit.Context, r geom.Rect) {
	in.cast(c, r, "click someone to see their "+strings.ToLower(string(in.state.Tab)))
}

func (in *Inspector) castToAsk(c *kit.Context, r geom.Rect) {
	in.cast(c, r, "click someone to ask why")
}

// cast lists everyone, so that the user can select someone.
func (in *Inspector) cast(c *kit.Context, r geom.Rect, hint string) {
	s := in.state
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
		in.scrollArea(c, "lessons", r, in.lessons)
		r = list
	}
	height := geom.Clamp(float64(int(r.H)/len(s.Scene.Actors)), 42, 58)
	in.scrollArea(c, "cast", r, func(column *kit.Column) {
		for _, actor := range s.Scene.Actors {
			row := column.Take(height)
			if column.Shows(row) {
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
	c.Portrait(in.state.Setting, actor, badge)
	row.CutLeft(6)
	bars := row.CutRight(62)
	c.Tip(bars, words.Feeling(actor.Mood, 4))
	c.MoodBars(geom.Around(bars.Mid(), 50, 24), actor.Mood)

	row = geom.Around(row.Mid(), row.W, 36)
	top := row.CutTop(19)
	c.CutLabel(&top, actor.Label, kit.Body.Strong(), 8)
	if actor.Emotion == "" {
		c.Label(top, "calm", kit.Note)
	} else {
		c.Label(top, actor.Emotion, kit.Small.In(palette.Emotion(actor.Emotion)))
	}
	c.Label(row, actor.Doing, kit.Note)
}
