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

// facts describes the selected thing or room, and what people think of it.
func (in *Inspector) facts(column *kit.Column) {
	s := in.state
	c := column.Context
	facts := append([]view.Pair{{Name: "name", Value: s.Subject.Name}}, s.Subject.Facts...)
	if len(s.Subject.Tags) > 0 {
		facts = append(facts, view.Pair{Name: "tags", Value: strings.Join(s.Subject.Tags, ", ")})
	}
	c.Heading(column.Take(24), "Facts", "")
	column.Pairs(facts)
	if len(s.Subject.Vars) > 0 {
		column.Section("Variables", "")
		in.pairsAndVars(column, nil, nil)
	}
	column.Section("Opinions", "click one to edit it")
	if len(s.Subject.Opinions) == 0 {
		column.Paragraph("Nobody remembers it.", kit.Note)
	}
	var chosen view.ID
	for _, opinion := range s.Subject.Opinions {
		row := column.Take(28)
		if !column.Shows(row) {
			continue
		}
		label := words.Join(" · ", s.PlaceLabel(opinion.Agent), s.OtherBlock(opinion.Agent))
		if opinionRow(c, "opinion-of/"+opinion.Name, row, &view.Vertex{Kind: view.KindAgent, Label: label, Opinion: opinion.Mood}, false) {
			chosen = opinion.Agent
		}
	}
	if chosen != 0 {
		// Show changes the subject, so take its name first.
		name := s.Subject.Name
		s.Show(chosen)
		s.Remembered = name
		s.Tab = model.Memory
	}
}

func opinionRow(c *kit.Context, id string, row geom.Rect, of *view.Vertex, chosen bool) (clicked bool) {
	clicked = c.Item(id, row, chosen)
	c.Mark(kit.MemoryShape(of), row.CutLeft(24).Mid(), 12, palette.Mood(of.Opinion))
	c.MoodBars(geom.Around(row.CutRight(56).Mid(), 44, 16), of.Opinion)
	c.CutLabelRight(&row, words.Feeling(of.Opinion, 1), kit.Note, 8)
	c.CutFalseTag(&row, of.Truth)
	c.Label(row, of.Label, kit.Small)
	return clicked
}
