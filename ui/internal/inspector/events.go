package inspector

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/limbic/limbic/ui/fonts"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// events lists the live events, and describes the chosen one below them.
func (in *Inspector) events(column *kit.Column) {
	s := in.state
	event := &in.state.Event
	in.triggers(column, column.Take(24))
	in.liveEvents(column, event.ID)
	if event.ID == 0 {
		return
	}
	column.Take(10)
	column.Fill(column.Take(1), palette.Line)
	column.Take(6)
	title := column.Take(26)
	age := "for " + words.Span(event.Age)
	if !s.EventLive {
		age = "ended after " + words.Span(event.Age)
	}
	column.CutLabelRight(&title, age, kit.Note, 8)
	prefix, name := words.SplitPrefix(event.Name)
	column.CutLabel(&title, name, paint.Style{Family: fonts.Medium, Size: 16, Color: palette.Text}, 8)
	column.Label(title, strings.ReplaceAll(prefix, "/", " · "), kit.Note)
	about := fmt.Sprintf("level %d", event.Level)
	if len(event.Region) > 0 {
		about += " · region: " + strings.Join(event.Region, ", ")
	}
	column.Paragraph(words.Join(" · ", event.Place, about), kit.Note)

	if len(event.States) > 0 {
		column.Section("States", "")
		machine(column, event, s.EventLive)
	}
	if len(event.Vars) > 0 {
		column.Section("Variables", "")
		column.Pairs(event.Vars)
	}
	for i := range event.Groups {
		in.group(column, i)
	}
	in.actions(column)
	in.audience(column)
}

func (in *Inspector) group(column *kit.Column, index int) {
	s := in.state
	group := &s.Event.Groups[index]
	column.Take(8)
	heading := column.Take(28)
	if len(group.Tree.Nodes) == 0 {
		column.Heading(heading, "Group", group.Name)
		switch {
		case group.Dormant:
			column.Paragraph("It forms in another state.", kit.Note)
		case group.Missing == "":
			column.Paragraph("Not cast.", kit.Note)
		default:
			column.Paragraph("Cannot be cast: "+group.Missing, kit.Small.In(kit.Wary))
		}
		return
	}
	id := fmt.Sprintf("group/%d", index)
	column.ButtonsRight(&heading, kit.Button{
		ID: id + "/enlarge", Label: "Enlarge", Small: true, Tip: "Show it over the world",
		Do: func() {
			s.Enlarged = model.GroupCanvas
			s.Group = index
		},
	})
	column.Heading(heading, "Group", group.Name)
	column.Pairs(group.Tree.Roles)
	column.Take(4)
	in.groupTree.Inline(column, id, &group.Tree, s.AnyoneScope())
	column.Take(6)
	column.Pairs(group.Tree.Vars)
}

func (in *Inspector) actions(column *kit.Column) {
	const line, pad = 16, 4
	s := in.state
	c := column.Context
	if len(s.Event.Rows) == 0 {
		return
	}
	column.Section("Action table", "the first row that matches is used")
	state := ""
	if s.Event.State >= 0 && s.Event.State < len(s.Event.States) {
		state = s.Event.States[s.Event.State].Name
	}
	for _, row := range s.Event.Rows {
		used := len(row.Actors) > 0 && s.EventLive
		actors := strings.Join(row.Actors, ", ")
		height := 2.0*line + 2*pad
		if used {
			height += c.ProseHeight(actors, kit.Small, column.W-30)
		}
		r := column.Take(height)
		column.Take(2)
		if !column.Shows(r) {
			continue
		}
		who, action, fill := kit.Small, kit.Note, palette.Card
		switch {
		case used:
			action, fill = kit.Small, palette.Mix(palette.Card, kit.Active, 0.12)
		case row.State != "" && row.State != state:
			who, fill = kit.Note, palette.Mix(palette.Panel, palette.Card, 0.35)
		}
		c.Round(r, 5, fill)
		if used {
			c.Mark(paint.ArrowRight, geom.Pt(r.X+12, r.Y+pad+line/2), 10, kit.Active)
		}
		r = geom.R(r.X+22, r.Y+pad, r.W-30, r.H-2*pad)
		top := r.CutTop(line)
		c.CutLabelRight(&top, cmp.Or(row.State, "any state"), kit.Tiny, 8)
		c.Label(top, cmp.Or(row.Who, "anyone"), who.Strong())
		c.Label(r.CutTop(line), row.Action, action)
		if used {
			c.Prose(r, actors, kit.Small.In(kit.Active))
		}
	}
}

func (in *Inspector) audience(column *kit.Column) {
	s := in.state
	c := column.Context
	column.Section("Listeners", "and the trait at each one's fore")
	if len(s.Event.Audience) == 0 {
		column.Paragraph("Nobody has heard of it.", kit.Note)
	}
	for _, listener := range s.Event.Audience {
		row := column.Take(38)
		if !column.Shows(row) {
			continue
		}
		clicked := c.Item("listener/"+listener.Name, row, listener.ID == s.Selected)
		if clicked && s.EventLive {
			s.Show(listener.ID)
		}
		row = row.Inset(0, 2)
		label := s.PlaceLabel(listener.ID)
		mark := row.CutLeft(22)
		if listener.Acting && s.EventLive {
			c.Tip(mark, "The event gave "+label+" this to do")
			c.Mark(paint.ArrowRight, geom.Pt(mark.X+12, mark.Y+9), 10, kit.Active)
		}
		top := row.CutTop(17)
		c.CutLabel(&top, label, kit.Small.Strong(), 8)
		c.Label(top, listener.Primed, kit.Small.In(palette.Accent))
		c.Label(row, words.Join(" · ", s.OtherBlock(listener.ID), listener.Doing, listener.Board), kit.Note)
	}
}

// enlargedGroup shows the tree of one of the event's groups, and closes if the event no longer has that group.
func (in *Inspector) enlargedGroup(c *kit.Context, top, r geom.Rect) {
	s := in.state
	if s.Group >= len(s.Event.Groups) {
		s.Enlarged = model.NoCanvas
		c.NeedsRedraw = true
		return
	}
	owner := s.Event.Name
	if !s.EventLive {
		owner += ", as it ended"
	}
	in.enlargedTree(c, top, r, owner, &s.Event.Groups[s.Group].Tree, s.AnyoneScope())
}
