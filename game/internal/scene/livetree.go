package scene

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// treeIndent is in interface pixels.
const treeIndent = 9

var (
	runningColor = palette.Emotion("happiness")
	branchColor  = palette.Mix(palette.Line, palette.Dim, 0.5)
)

// nodeMarks are the marks of the inspector's trees. A halted node is never in a running branch.
var nodeMarks = [...]struct {
	shape shape
	side  float64
	color color.NRGBA
}{
	view.Idle:      {shapeDisc, 4, palette.Dim},
	view.Running:   {shapePlay, 8, runningColor},
	view.Succeeded: {shapeTick, 9, palette.Emotion("acceptance")},
	view.Failed:    {shapeCross, 8, palette.Emotion("anger")},
	view.Halted:    {shapeSquare, 7, palette.Emotion("disgust")},
}

func (s *drawState) drawTreeCards() {
	for _, card := range s.cards {
		i := slices.IndexFunc(s.Groups, func(g view.RunningGroup) bool { return g.Event == card.Event && g.Index == card.Group })
		s.drawTether(card.Area, &s.Groups[i])
		s.drawTreeCard(card.Area, &s.Groups[i])
	}
}

// drawTether joins a card to the nearest of its actors, and points at each one whose step is running.
func (s *drawState) drawTether(card image.Rectangle, group *view.RunningGroup) {
	var acting []string
	for i, node := range group.Tree.Nodes {
		if isRunningStep(node) {
			acting = append(acting, s.whoActs(group, i))
		}
	}
	var from, to vec
	shortest := math.Inf(1)
	for _, id := range group.Members {
		f := figureOf(s.figures, id)
		if f == nil {
			continue
		}
		if slices.Contains(acting, f.actor.Label) {
			s.ink.outlined(shapePlay, image.Pt(f.body.Min.X-s.ink.px(6), round(middle(s.headOf(f)).y)), s.ink.px(11), runningColor)
		}
		start := nearestIn(card.Inset(s.ink.px(6)), middle(f.body))
		end := nearestIn(f.body.Union(f.badge), start)
		if length := end.minus(start).length(); length < shortest {
			from, to, shortest = start, end, length
		}
	}
	s.ink.line(from, to, 4*s.ink.scale, palette.Fade(shade, 0.7))
	s.ink.line(from, to, 2*s.ink.scale, eventColor)
}

// whoActs names the actor of a node. A running step that names no role is the lead's, unless it is a wait, which
// holds up the whole group.
func (s *drawState) whoActs(group *view.RunningGroup, index int) string {
	node := group.Tree.Nodes[index]
	who := actorOf(&group.Tree, index)
	switch {
	case who != "" || !isRunningStep(node):
		return who
	case node.Kind == "wait" && len(group.Members) > 1:
		return "All"
	}
	lead, _ := s.findID(group.Members[0])
	return lead.Label
}

func (s *drawState) drawTreeCard(card image.Rectangle, group *view.RunningGroup) {
	k := &s.ink
	rim, hint := eventColor, palette.Dim
	if s.Cursor.In(card) {
		rim, hint = white, white
	}
	k.roundedRect(card, k.px(6), rim)
	k.roundedRect(card.Inset(k.px(1)), k.px(5), palette.Panel)
	inner := card.Inset(k.px(cardPad))
	enlarge := phrase{styleTag, "Enlarge"}
	right := inner.Max.X - k.measure(enlarge).X - k.px(2)
	k.write(enlarge, image.Pt(right, inner.Min.Y), hint)
	k.write(k.fitted(phrase{styleTitle, group.Tree.Title}, right-inner.Min.X-k.px(6)), inner.Min.Add(image.Pt(k.px(2), -k.px(1))), eventColor)

	// stems holds, for each depth, where the line down from the last node of that depth starts.
	var stems []image.Point
	for i, row := range excerpt(group.Tree.Nodes) {
		top := card.Min.Y + k.px(float64(cardHeader+i*cardRow))
		r := image.Rect(inner.Min.X+row.depth*k.px(treeIndent), top, inner.Max.X, top+k.px(cardRow)-1)
		stems = stems[:min(row.depth, len(stems))]
		if len(stems) > 0 {
			stem, y := stems[len(stems)-1], round(middle(r).y)
			k.fill(image.Rect(stem.X, stem.Y, stem.X+k.px(1), y), branchColor)
			k.fill(image.Rect(stem.X, y, r.Min.X+k.px(1), y+k.px(1)), branchColor)
		}
		stems = append(stems, image.Pt(r.Min.X+k.px(5), r.Max.Y-k.px(1)))
		s.drawTreeRow(r, group, row.node)
	}
}

func (s *drawState) drawTreeRow(r image.Rectangle, group *view.RunningGroup, index int) {
	k := &s.ink
	node := group.Tree.Nodes[index]
	mark := nodeMarks[node.Status]
	name, letters := palette.Accent, palette.Text
	switch {
	case isRunningStep(node):
		k.roundedRect(r, k.px(4), runningColor)
		mark.color, name, letters = shade, shade, shade
	case node.Status == view.Idle:
		letters = palette.Dim
	}
	k.stamp(stamp{shape: mark.shape, size: image.Pt(k.px(mark.side), k.px(mark.side))}, image.Pt(r.Min.X+k.px(7), round(middle(r).y)), mark.color)

	at := r.Min.Add(image.Pt(k.px(13), 0))
	if who := s.whoActs(group, index); who != "" && (node.Who != "" || isRunningStep(node)) {
		label := k.fitted(phrase{styleTag, who + ":"}, r.Dx()/2)
		k.write(label, at, name)
		at.X += k.measure(label).X + k.px(1)
	}
	k.write(k.fitted(phrase{styleTag, strings.TrimSpace(node.Kind + " " + node.Detail)}, r.Max.X-at.X-k.px(2)), at, letters)
}
