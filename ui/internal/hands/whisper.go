package hands

import (
	"cmp"
	"image/color"
	"strconv"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Whisper is the sheet on which a deed is chosen, altered and told.
type Whisper struct {
	deeds, inventions kit.Scroll
	shown             *model.Whisper
}

const (
	whisperWidth, whisperHeight = 440, 372
	deedRow                     = 24
	draftHeight                 = 146
)

// Draw shows the sheet at the right of the world, if a whisper has been begun.
func (p *Whisper) Draw(c *kit.Context, s *model.State, world geom.Rect) {
	w := s.Hands.Whisper
	if w == nil {
		return
	}
	if p.shown != w {
		*p = Whisper{shown: w}
	}
	r := sheet(c, "whisper", world, whisperWidth, whisperHeight, "Whisper to "+w.To.Label, s.Hands.LetGo)
	c.Buttons(r.CutTop(kit.SmallHeight),
		kit.Button{ID: "whisper/true", Label: "Something that happened", Small: true, On: !w.Inventing, Do: func() { w.Inventing = false }},
		kit.Button{ID: "whisper/invent", Label: "Make something up", Small: true, On: w.Inventing, Do: func() { w.Inventing = true }})
	r.CutTop(6)
	below := r.CutBottom(draftHeight)
	r.CutBottom(6)
	switch {
	case w.Inventing && len(w.Inventions) == 0:
		c.Placeholder(r, "This scenario has no rules, so there are no deeds to make up.")
	case w.Inventing:
		c.ScrollArea("whisper/list", r, &p.inventions, func(column *kit.Column) { inventions(column, s, w) })
	case len(w.Deeds) == 0:
		c.Placeholder(r, "Nobody remembers a deed yet.")
	default:
		c.ScrollArea("whisper/list", r, &p.deeds, func(column *kit.Column) { deeds(column, s, w) })
	}
	draft(c, s, w, below)
}

func deeds(column *kit.Column, s *model.State, w *model.Whisper) {
	for i, deed := range w.Deeds {
		row := column.Take(deedRow)
		if choice(column.Context, "whisper/deed/"+strconv.Itoa(i), row, w.Command.Deed == deed.Name) {
			s.Redraft(command.Whisper{Deed: deed.Name})
		}
		row = row.Inset(6, 0)
		column.CutLabelRight(&row, words.Minute(s.Setting.Clock+deed.When), kit.Tiny, 8)
		column.Label(row, words.Capital(deed.Words), kit.Small)
	}
}

func inventions(column *kit.Column, s *model.State, w *model.Whisper) {
	for _, invention := range w.Inventions {
		row := column.Take(deedRow)
		if choice(column.Context, "whisper/rule/"+invention.Rule, row, w.Command.Rule == invention.Rule) {
			s.Redraft(command.Whisper{Rule: invention.Rule})
		}
		column.Label(row.Inset(6, 0), words.Capital(invention.Words), kit.Small)
	}
}

func choice(c *kit.Context, id string, row geom.Rect, chosen bool) (clicked bool) {
	clicked = c.Item(id, row, chosen)
	if chosen {
		c.Outline(row, 5, 1, palette.Accent)
	}
	return clicked
}

// draft shows what would be told, with a button for each part that can be changed.
func draft(c *kit.Context, s *model.State, w *model.Whisper, r geom.Rect) {
	c.Round(r, 6, palette.Background)
	if !w.Ready() {
		c.Placeholder(r, "Choose a deed above. You can then change who did it, and where.")
		return
	}
	r = r.Inset(10, 8)
	bottom := r.CutBottom(kit.ButtonHeight)
	c.Lines(r.CutTop(2*kit.Body.Leading()+4), "“"+words.Capital(w.Draft.Words)+"”", kit.Body.Strong())
	var blanks []kit.Button
	for _, blank := range w.Draft.Blanks {
		id := "whisper/blank/" + blank.Field
		blanks = append(blanks, kit.Button{
			ID: id, Label: blank.Label + ": " + cmp.Or(blank.Value, "?") + " ▼", Small: true,
			Do: func() { s.OfferToFill(c.Under(id), blank) },
		})
	}
	c.Clipped(r, func() { (&kit.Column{Context: c, X: r.X, Y: r.Y, W: r.W}).Flow(blanks) })

	send := kit.Button{ID: "whisper/send", Label: "Whisper it", On: true, Do: s.SendWhisper}
	c.Buttons(bottom.CutRight(c.ButtonWidth(send)), send)
	text, shape, colour := truthOf(w.Draft.Truth)
	c.Mark(shape, bottom.CutLeft(14).Mid(), 13, colour)
	c.Label(bottom.Inset(6, 0), text, kit.Small.In(colour))
}

func truthOf(truth view.Truth) (string, paint.Shape, color.NRGBA) {
	switch truth {
	case view.Altered:
		return "Altered: it did not happen so", paint.Mask, kit.Wary
	case view.Invented:
		return "Invented: it never happened", paint.Mask, kit.Bad
	}
	return "True", paint.Tick, kit.Good
}
