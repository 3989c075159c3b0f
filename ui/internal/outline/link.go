package outline

import (
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// link is a small button after a sentence. The sentence's source is a quieter one, with no shape.
type link struct {
	name, label, tip string
	shape            paint.Shape
	do               func()

	r geom.Rect
	// inline is set if the link is drawn over the same words in the sentence, rather than after it.
	inline, hovered bool
}

const (
	linkGap   = 5
	iconWidth = 16
	linkPad   = 5
	inlinePad = 0.5
)

const (
	momentLink = "moment"
	sourceLink = "source"
)

func linksOf(s *model.State, step view.Step) []link {
	var links []link
	who := s.Subject.Label
	if step.Agent != "" && step.Agent != s.Subject.Name {
		who = s.PlaceLabel(s.Session.Find(step.Agent))
		if who == "" {
			who = step.Agent
		}
		links = append(links, link{name: "agent/" + step.Agent, label: who, tip: "Select " + who, shape: paint.Person, do: func() { s.ShowAgent(step) }})
	}
	if step.Memory != "" {
		links = append(links, link{name: "memory/" + step.Memory, label: "memory", tip: "Show it in " + who + "'s memory", shape: paint.Diamond, do: func() { s.ShowMemory(step) }})
	}
	if step.Timed {
		links = append(links, link{name: momentLink, label: words.Clock(s.Setting.Clock + step.At), tip: "Go to this moment", shape: paint.ArrowRight, do: func() { s.ShowMoment(step) }})
	}
	if step.Source != "" {
		_, file := words.SplitPrefix(step.Source)
		links = append(links, link{name: sourceLink, label: file, tip: words.Join("\n", strings.TrimSpace(step.Quote), model.EditTip(step.Pos)), do: func() { s.Edit(step.Pos) }})
	}
	return links
}

// place lays the links out after the sentence's last line, and returns the height of the sentence and links together.
func place(c *kit.Context, links []link, lines []string, style paint.Style, width float64) float64 {
	leading := style.Leading()
	last := len(lines) - 1
	next := geom.Pt(c.Width(lines[last], style)+linkGap, float64(last)*leading)
	for i, l := range links {
		if l.name == momentLink {
			links[i].embed(c, lines, style)
		}
		if links[i].inline {
			continue
		}
		own := c.Width(l.label, kit.Tiny)
		if l.name != sourceLink {
			own += iconWidth + linkPad
		}
		own = min(own, width)
		if next.X+own > width {
			next = geom.Pt(0, next.Y+leading+1)
		}
		links[i].r = geom.R(next.X, next.Y, own, leading)
		next.X += own + linkGap
	}
	return next.Y + leading
}

// embed makes the link inline if its label is in the sentence, so that the label does not show twice.
func (l *link) embed(c *kit.Context, lines []string, style paint.Style) {
	for i, line := range lines {
		if before, _, found := strings.Cut(line, l.label); found {
			// Widths are rounded up.
			l.r = geom.R(c.Width(before, style)-inlinePad, float64(i)*style.Leading(), c.Width(l.label, style), style.Leading()).Inset(-inlinePad, 0)
			l.inline = true
			return
		}
	}
}

func (l *link) sense(c *kit.Context, id string, origin geom.Point) {
	l.r = l.r.Move(origin)
	id = id + "/" + l.name
	l.hovered = c.Over(l.r)
	c.Clickable = c.Clickable || l.hovered
	touch := c.Sense(id, l.r)
	if touch.Clicked {
		l.do()
	}
}

func (l link) paint(c *kit.Context, sentence paint.Style) {
	r := l.r
	if l.name == sourceLink {
		style := kit.Tiny.In(palette.Mix(palette.Line, palette.Dim, 0.8))
		if l.hovered {
			style.Color = palette.Accent
		}
		c.Label(r, l.label, style)
		c.InstantTip(r, l.tip)
		return
	}
	fill, ink := palette.Mix(palette.Panel, palette.Accent, 0.14), palette.Accent
	if l.hovered {
		fill, ink = palette.Accent, palette.Background
	}
	c.Tip(r, l.tip)
	if l.inline {
		c.Round(r, 3, fill)
		c.Label(r.Inset(inlinePad, 0), l.label, sentence.In(ink))
		return
	}
	c.Round(r.Inset(0, 0.5), 5, fill)
	c.Mark(l.shape, r.CutLeft(iconWidth).Mid().Add(geom.Pt(1, 0)), 8, ink)
	c.Label(r, l.label, kit.Tiny.In(ink))
}
