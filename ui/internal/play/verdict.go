package play

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/fonts"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

var headline = paint.Style{Family: fonts.Medium, Size: 24}

// findingLooks says how each kind of finding is marked.
var findingLooks = [...]struct {
	title  string
	shape  paint.Shape
	colour color.NRGBA
}{
	view.TheDeed:      {"What really happened", paint.Diamond, kit.Good},
	view.TheWitnesses: {"Who really saw it", paint.Disc, kit.Good},
	view.ALie:         {"A lie begins", paint.Mask, palette.False},
	view.ASlip:        {"A slip of the tongue", paint.Wave, palette.Slip},
}

func outcome(v *model.Verdict) (title string, shape paint.Shape, colour color.NRGBA) {
	switch {
	case v.Won && v.Played:
		return "You did it!", paint.Tick, kit.Good
	case v.Won:
		return "The game is won", paint.Tick, kit.Good
	case v.Played:
		return "Not this time", paint.Cross, kit.Bad
	}
	return "The game is lost", paint.Cross, kit.Bad
}

func againButton(s *model.State, id string) kit.Button {
	return kit.Button{
		ID: id, Label: cmp.Or(s.Playing.Game.Again, "Play again"), Tip: "Start with the next seed",
		Do: func() { s.Requests.Leave = model.Destination{Restart: true, NextSeed: true} },
	}
}

func closeButton(s *model.State) kit.Button {
	return kit.Button{ID: "verdict/close", Label: "Look around", Tip: "Every mind and the whole timeline are open now (Esc)", Do: s.CloseVerdict}
}

// verdict shows how the game has ended, and then each finding in turn.
func verdict(c *kit.Context, s *model.State, world *geom.Rect) {
	const pad, titleHeight = 14, 34
	v := s.Playing.Verdict
	if v.Step > 0 {
		finding(c, s, world)
		return
	}
	title, shape, colour := outcome(v)
	height := c.ProseHeight(v.Text, speechText, widthIn(world)-2*pad)
	r := card(c, "verdict", world, titleHeight+height+kit.ButtonHeight+3*pad-4, colour)
	c.Float(r)
	r = r.Inset(pad, pad-2)
	top := r.CutTop(titleHeight)
	badge := top.CutLeft(36).Mid().Sub(geom.Pt(4, 1))
	c.Mark(paint.Disc, badge, 26, colour)
	c.Mark(shape, badge, 15, palette.Background)
	c.Label(top, title, headline.In(colour))
	c.Prose(r, v.Text, speechText)

	buttons := r.CutBottom(kit.ButtonHeight)
	c.ButtonsRight(&buttons, closeButton(s), againButton(s, "verdict/again"))
	if len(v.Findings) > 0 {
		c.Buttons(buttons, kit.Button{ID: "verdict/next", Label: "See what really happened", Tip: "Enter", On: true, Do: func() { s.ShowFinding(1) }})
	}
}

func finding(c *kit.Context, s *model.State, world *geom.Rect) {
	const mostFaces = 4
	v := s.Playing.Verdict
	step := v.Step
	found := v.Findings[step-1]
	look := findingLooks[found.Kind]
	people := found.People[:min(len(found.People), mostFaces)]
	prose := widthIn(world) - 3*cardPad - float64(len(people))*(faceSize+2)
	key := ""
	if len(s.Rumour.Versions) > 1 {
		key = "On the map, a green A believes the truth. Any other letter is a false account."
	}
	height := max(kit.Caption.Leading()+2+c.ProseHeight(found.Text, speechText, prose)+c.ProseHeight(key, kit.Tiny, prose), faceSize)
	r := card(c, "verdict", world, height+kit.SmallHeight+3*cardPad, look.colour)
	c.Float(r)
	r = r.Inset(cardPad, cardPad)
	findingButtons(c, s, r.CutBottom(kit.SmallHeight))

	for _, person := range people {
		plate := r.CutLeft(faceSize + 2)
		plate = geom.R(plate.X, plate.Y, faceSize, faceSize)
		face(c, s, person, plate, look.colour)
		c.Tip(plate, person.Label)
	}
	r.CutLeft(cardPad)
	top := r.CutTop(kit.Caption.Leading() + 2)
	c.CutLabelRight(&top, fmt.Sprintf("%d of %d", step, len(v.Findings)), kit.Tiny, 8)
	c.Label(top, strings.ToUpper(look.title)+" · "+words.Clock(s.Setting.Clock+found.At), kit.Caption.In(look.colour))
	column := kit.Column{Context: c, X: r.X, Y: r.Y, W: prose}
	column.Paragraph(words.Capital(found.Text), speechText)
	column.Paragraph(key, kit.Tiny)
}

func findingButtons(c *kit.Context, s *model.State, r geom.Rect) {
	v := s.Playing.Verdict
	step := v.Step
	left := []kit.Button{{ID: "verdict/back", Label: "Back", Do: func() { s.ShowFinding(step - 1) }}}
	again := againButton(s, "verdict/again")
	again.On = step == len(v.Findings)
	if !again.On {
		left = append(left, kit.Button{ID: "verdict/next", Label: "Next", Tip: "Enter", On: true, MinWidth: 64, Do: func() { s.ShowFinding(step + 1) }})
	}
	right := []kit.Button{closeButton(s), again}
	if found := v.Findings[step-1]; found.Why.Agent != "" {
		why := kit.Button{ID: "verdict/why", Label: "Why", Tip: "Explain it in the inspector", Do: func() { s.ExplainFinding(found) }}
		right = append([]kit.Button{why}, right...)
	}
	for _, row := range [][]kit.Button{left, right} {
		for i := range row {
			row[i].Small = true
		}
	}
	c.Buttons(r.CutRight(c.ButtonWidth(right...)), right...)
	c.Buttons(r, left...)
}

// findings lists them all, for a click to go to.
func findings(column *kit.Column, s *model.State) {
	const indent = 26
	v := s.Playing.Verdict
	title, _, colour := outcome(v)
	if column.Item("findings/verdict", column.Take(24), false) {
		s.ShowFinding(0)
	}
	column.Label(geom.R(column.X, column.Y-24, column.W, 24), title, kit.Body.Strong().In(colour))
	column.Paragraph(v.Text, kit.Small)
	column.Take(8)
	for i, found := range v.Findings {
		look := findingLooks[found.Kind]
		row := column.Take(column.ProseHeight(found.Text, kit.Small, column.W-indent-4) + kit.Caption.Leading() + 10)
		if column.Item(fmt.Sprint("findings/", i+1), row, v.Shown && v.Step == i+1) {
			s.ShowFinding(i + 1)
		}
		row = row.Inset(0, 5)
		mark := row.CutLeft(indent)
		column.Mark(look.shape, geom.Pt(mark.Mid().X, mark.Y+7), 13, look.colour)
		row.CutRight(4)
		top := row.CutTop(kit.Caption.Leading())
		column.CutLabelRight(&top, words.Clock(s.Setting.Clock+found.At), kit.Tiny, 8)
		column.Label(top, strings.ToUpper(look.title), kit.Caption.In(look.colour))
		column.Prose(row, words.Capital(found.Text), kit.Small)
	}
}
