package tree

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

var looks = [...]struct {
	name   string
	shape  paint.Shape
	colour color.NRGBA
}{
	view.Idle:      {"not reached", paint.Disc, palette.Mix(palette.Line, palette.Dim, 0.35)},
	view.Running:   {"running", paint.ArrowRight, kit.Active},
	view.Succeeded: {"succeeded", paint.Tick, kit.Good},
	view.Failed:    {"failed", paint.Cross, kit.Bad},
	view.Halted:    {"halted", paint.Bars, palette.Emotion("disgust")},
}

const (
	lineHeight = 15
	padY       = 3
	markWidth  = 21
	breakWidth = 17
	padRight   = 7
	// maxLines bounds a node's height. Its tip has the rest.
	maxLines = 4
)

// nodeLabel is a node's text: who does it, then its kind, then its detail.
type nodeLabel struct {
	who, kind, detail string
	status            view.NodeStatus
	// hasBreakpoint draws the breakpoint's mark. offersBreakpoint draws a hollow one, to show where to click.
	hasBreakpoint, offersBreakpoint bool
}

func (t *Canvas) label(tree *view.Tree, index int) nodeLabel {
	node := tree.Nodes[index]
	w := nodeLabel{kind: node.Kind, detail: node.Detail, status: node.Status, hasBreakpoint: t.scope.Has(view.OnNode, node.Place)}
	if node.Who != "" {
		w.who = node.Who + ":"
		for _, role := range tree.Roles {
			if role.Name == node.Who && role.Value != "" && !strings.Contains(role.Value, ",") {
				w.who = role.Value + ":"
			}
		}
	}
	if t.folded[fold{tree.Key, index}] {
		w.detail = words.Join(" ", w.detail, fmt.Sprintf("[+%d]", descendants(tree, index)))
	}
	return w
}

// marksWidth is the width of the marks before the text.
func (w nodeLabel) marksWidth() float64 {
	if w.hasBreakpoint {
		return markWidth + breakWidth
	}
	return markWidth
}

func (w nodeLabel) lines(c *kit.Context, width float64) []string {
	width -= w.marksWidth() + padRight
	lines := c.Wrap(words.Join(" ", w.who, w.kind, w.detail), kit.Small, width)
	if len(lines) > maxLines {
		last := c.Shorten(strings.Join(lines[maxLines-1:], " "), kit.Small, width)
		lines = append(lines[:maxLines-1:maxLines-1], last)
	}
	return lines
}

func (w nodeLabel) size(c *kit.Context, width float64) geom.Point {
	lines := w.lines(c, width)
	if len(lines) == 1 {
		width = c.Width(lines[0], kit.Small) + w.marksWidth() + padRight
	}
	return geom.Pt(width, float64(len(lines))*lineHeight+2*padY)
}

func (w nodeLabel) paint(c *kit.Context, r geom.Rect, hovered bool) {
	look := looks[w.status]
	fill := palette.Mix(palette.Panel, look.colour, 0.07)
	border := palette.Mix(palette.Line, look.colour, 0.45)
	mark := 10.0
	who, kind, detail := palette.Accent, palette.Text, palette.Mix(palette.Dim, palette.Text, 0.45)
	switch w.status {
	case view.Idle:
		border = palette.Line
		mark = 5
		who, kind, detail = palette.Mix(who, palette.Dim, 0.5), palette.Mix(palette.Dim, palette.Text, 0.25), palette.Dim
	case view.Running:
		fill = palette.Mix(palette.Panel, look.colour, 0.16)
		border = look.colour
		detail = palette.Text
		kind = look.colour
	}
	if hovered {
		fill = palette.Mix(fill, palette.Text, 0.1)
	}
	c.Round(r, 6, fill)
	c.Outline(r, 6, 1, border)
	at := geom.Pt(r.X+w.marksWidth(), r.Y+padY+lineHeight/2.0)
	if w.hasBreakpoint || w.offersBreakpoint {
		c.BreakMark(geom.Pt(r.X+11, at.Y), w.hasBreakpoint)
	}
	if w.hasBreakpoint || !w.offersBreakpoint {
		c.Mark(look.shape, geom.Pt(at.X-10, at.Y), mark, look.colour)
	}

	heads := []struct {
		text   string
		colour color.NRGBA
	}{{w.who, who}, {w.kind, kind}}
	for _, line := range w.lines(c, r.W) {
		x := at.X
		for len(heads) > 0 && line != "" {
			if rest, ok := strings.CutPrefix(line, heads[0].text); ok && heads[0].text != "" {
				c.Text(heads[0].text, kit.Small.In(heads[0].colour), geom.Pt(x, at.Y))
				x += c.Width(heads[0].text+" ", kit.Small)
				line = strings.TrimPrefix(rest, " ")
			}
			heads = heads[1:]
		}
		c.Text(line, kit.Small.In(detail), geom.Pt(x, at.Y))
		at.Y += lineHeight
	}
}
