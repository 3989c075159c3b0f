package scene

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// drawHoverLabel names what is under the cursor, or what a panel points at.
func (s *drawState) drawHoverLabel() {
	if _, onCard := s.TreeCardAt(s.Cursor); onCard {
		return
	}
	under := s.Pick(s.Cursor)
	atCursor := s.Cursor.Add(image.Pt(s.ink.px(14), s.ink.px(16)))
	if memory := s.memoryUnderCursor(); memory != nil && s.Prospect == "" && s.Hovered == under.ID && under.Kind != view.KindAgent {
		s.drawCard(atCursor, memory.Caption(), s.memoryNote(memory))
		return
	}
	hovered, ok := s.findID(s.Hovered)
	if !ok || hovered.Kind == view.KindRoom && s.detail >= detailBars {
		return // the room's own label lights up instead
	}
	corner := atCursor
	if under.ID != hovered.ID {
		at := s.projection.toScreen(hovered.at)
		if !s.near(at, 0) {
			return
		}
		corner = at.plus(vec{s.tile / 2, s.tile / 2}).rounded()
	}
	if s.afar && hovered.ID > 0 {
		hovered.Label += " · " + view.BlockName(hovered.block)
	}
	s.drawCard(corner, hovered.Label, cmp.Or(s.Prospect, s.noteOn(hovered.ID)))
}

func (s *drawState) noteOn(id view.ID) string {
	if f := figureOf(s.figures, id); f != nil {
		if f.actor.Emotion != "" && f.actor.Doing != "" {
			return f.actor.Doing + " · " + f.actor.Emotion
		}
		return f.actor.Doing + f.actor.Emotion
	}
	if i := slices.IndexFunc(s.Scene.Things, func(t view.Thing) bool { return t.ID == id }); i >= 0 {
		if user, ok := s.findID(s.Scene.Things[i].ReservedBy); ok {
			return "taken by " + user.Label
		}
	}
	return ""
}

func (s *drawState) memoryNote(memory *view.Vertex) string {
	note := "remembered here"
	if owner, ok := s.findID(s.Selected); ok {
		note = "where " + owner.Label + " remembers it"
		if memory.Kind == view.KindAgent {
			note = "where " + owner.Label + " expects to find them"
		}
	}
	if memory.Kind == view.KindEvent {
		note = memory.Detail
	}
	if memory.Lost {
		note = "looked for here, and not found"
	}
	if memory.Source != "" {
		note += " · " + memory.Source
	}
	if memory.Kind == view.KindEvent && memory.Certainty < 1 {
		note += fmt.Sprintf(" · certainty %.2f", memory.Certainty)
	}
	return note
}

func (s *drawState) drawCard(corner image.Point, title, note string) {
	var lines []phrase
	for _, line := range s.ink.wrap(styleTitle, title, widestLine, 3) {
		lines = append(lines, phrase{styleTitle, line})
	}
	for _, line := range s.ink.wrap(styleBody, note, widestLine, 4) {
		lines = append(lines, phrase{styleBody, line})
	}
	var size image.Point
	for _, line := range lines {
		size = image.Pt(max(size.X, s.ink.measure(line).X), size.Y+s.ink.lineHeight(line.style))
	}
	pad := image.Pt(s.ink.px(7), s.ink.px(5))
	card := pushedInside(image.Rectangle{Max: size.Add(pad.Mul(2))}.Add(corner), s.bounds.Inset(s.ink.px(3)))
	s.ink.roundedRect(card.Inset(-s.ink.px(1)), s.ink.px(7), palette.Line)
	s.ink.roundedRect(card, s.ink.px(6), palette.Panel)
	at := card.Min.Add(pad)
	for _, line := range lines {
		c := palette.Text
		if line.style == styleBody {
			c = palette.Dim
		}
		s.ink.write(line, at, c)
		at.Y += s.ink.lineHeight(line.style)
	}
}
