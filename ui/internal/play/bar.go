// Package play has the panels for playing: the player's bar, what is said to them and asked of them, and a game's
// casebook and verdict.
package play

import (
	"cmp"
	"image"
	"image/color"
	"slices"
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

const (
	cardWidth, cardPad, cardGap = 600, 8, 4
	faceSize, smallFace         = 44, 24
)

var speechText = paint.Style{Family: fonts.Medium, Size: 15, Color: palette.Text}

// OverWorld stacks the player's cards at the bottom of the world, and cuts their height from it.
func OverWorld(c *kit.Context, s *model.State, world *geom.Rect) {
	p := &s.Playing
	if s.VerdictShown() {
		verdict(c, s, world)
	}
	switch {
	case s.Player() == 0:
	case p.Prompt != "":
		prompt(c, s, world)
	default:
		bar(c, s, world)
	}
	if p.Heard.ID != 0 && (s.Player() != 0 || s.VerdictShown() && p.Verdict.Step == 0) {
		heard(c, s, world)
	}
}

func widthIn(world *geom.Rect) float64 { return min(cardWidth, world.W-16) }

// card draws a box at the bottom of the world, and gives the area that it covers.
func card(c *kit.Context, id string, world *geom.Rect, height float64, border color.NRGBA) geom.Rect {
	width := widthIn(world)
	strip := world.CutBottom(height + cardGap)
	r := geom.R(strip.Mid().X-width/2, strip.Y, width, height)
	c.Round(r, kit.Radius, palette.Panel)
	c.Outline(r, kit.Radius, 1, border)
	c.Name(id, r)
	return r
}

// face draws a portrait on a plate.
func face(c *kit.Context, s *model.State, person view.Actor, r geom.Rect, tint color.NRGBA) {
	c.Round(r, min(kit.Radius, r.H/4), palette.Mix(palette.Card, tint, 0.25))
	c.Portrait(s.Setting, person, r)
}

func pointer(c *kit.Context) image.Point { return image.Pt(c.Pixels(c.Cursor.X), c.Pixels(c.Cursor.Y)) }

// bar says who is played, and what they are doing or could do next.
func bar(c *kit.Context, s *model.State, world *geom.Rect) {
	p := &s.Playing
	r := card(c, "play", world, 34, palette.Line)
	c.Float(r)
	r = r.Inset(5, 5)
	face(c, s, p.Actor, r.CutLeft(smallFace), palette.Accent)
	r.CutLeft(8)
	c.ButtonsRight(&r, barButtons(c, s)...)
	c.CutLabel(&r, p.Actor.Label, kit.Body.Strong(), 8)
	if p.Busy {
		c.Label(r, cmp.Or(p.Actor.Doing, "busy")+"…", kit.Small)
		return
	}
	c.Label(r, advice(s), kit.Small.In(palette.Accent))
}

func barButtons(c *kit.Context, s *model.State) (row []kit.Button) {
	p := &s.Playing
	switch {
	case p.InGroup:
		row = append(row, kit.Button{ID: "play/stop", Label: "Walk away", Tip: "N", Do: func() { s.Reply(false) }})
	case p.Busy:
		row = append(row, kit.Button{ID: "play/stop", Label: "Stop", Tip: "N", Do: func() { s.Reply(false) }})
	}
	letGo := kit.Button{ID: "play/leave", Label: "Let go", Tip: p.Actor.Label + " carries on alone", Do: s.LetGo}
	if s.Limited() {
		letGo.Label, letGo.Tip = "Give up", "Let go, and see everything"
		letGo.Do = func() {
			s.OpenMenu(pointer(c), "Give up, and see every mind?", []model.MenuItem{
				{ID: "yes", Label: "Give up", Do: s.LetGo}, {ID: "no", Label: "Play on", Do: func() {}},
			})
		}
	}
	row = append(row, letGo)
	for i := range row {
		row[i].Small = true
	}
	return row
}

// advice teaches one control at a time.
func advice(s *model.State) string {
	p := &s.Playing
	switch unasked := s.Unasked(); {
	case s.InPast():
		return "These were your moves. A new one starts a branch."
	case len(unasked) > 0:
		return "Press E to ask " + unasked[0].Label + ", or click anyone to talk."
	case p.Casebook.Latest().Place != "" && !blamesAnyone(p.Casebook.Latest()) && p.Walked:
		return "It happened in " + p.Casebook.Latest().Place + ". Someone there may have seen it."
	case !p.Walked && !p.Acted:
		return "Walk with W A S D or the arrows, or click the ground."
	case len(p.Casebook.Deeds) > 0 && p.Casebook.Open:
		return "Click anyone in the notebook to go and talk to them."
	case s.Limited() && p.Game.HasNotebook:
		return "Nothing to note yet. Look around, and keep your ears open."
	case !p.Acted:
		return "Click a person, a thing or yourself to see what you can do."
	}
	return ""
}

func blamesAnyone(deed view.NotedDeed) bool {
	return slices.ContainsFunc(deed.Sides, func(side view.Side) bool { return side.Blamed.ID != 0 })
}

// prompt asks for a yes or a no.
func prompt(c *kit.Context, s *model.State, world *geom.Rect) {
	p := &s.Playing
	row := []kit.Button{
		{ID: "prompt/yes", Label: "Yes  Y", On: true, Do: func() { s.Reply(true) }},
		{ID: "prompt/no", Label: "No  N", Do: func() { s.Reply(false) }},
	}
	const markWidth = 30
	text := words.Capital(p.Prompt)
	height := c.ProseHeight(text, speechText, widthIn(world)-2*cardPad-markWidth-c.ButtonWidth(row...)-8)
	r := card(c, "prompt", world, max(height, kit.ButtonHeight)+2*cardPad+4, kit.Active)
	c.Float(r)
	if p.Patience > 0 {
		left := geom.R(r.X+cardPad, r.Bottom()-6, r.W-2*cardPad, 2)
		c.Fill(left.CutLeft(left.W*p.Patience), kit.Active)
	}
	r = r.Inset(cardPad, cardPad+2).Move(geom.Pt(0, -1))
	c.Mark(paint.Question, r.CutLeft(markWidth).Mid().Sub(geom.Pt(3, 0)), 18, kit.Active)
	c.ButtonsRight(&r, row...)
	c.Prose(geom.Around(r.Mid(), r.W, height), text, speechText)
}

// heard keeps what was last said to the player in sight, since its speaker may walk on.
func heard(c *kit.Context, s *model.State, world *geom.Rect) {
	speaker := s.Playing.Heard
	colour, source := palette.Accent, ""
	deed := s.Playing.Casebook.Latest()
	if side, account := deed.AccountBy(speaker.ID); side >= 0 && strings.Contains(speaker.Speech, deed.Sides[side].Blamed.Label) {
		source = account.Source
		colour = sideColour(deed, side)
	}
	prose := widthIn(world) - 3*cardPad - faceSize
	height := kit.Small.Leading() + 2 + c.ProseHeight(speaker.Speech, speechText, prose)
	r := card(c, "heard", world, max(height, faceSize)+2*cardPad, colour)
	c.Overlay(r)
	r = r.Inset(cardPad, cardPad)
	face(c, s, speaker, geom.Around(r.CutLeft(faceSize).Mid(), faceSize, faceSize), colour)
	r.CutLeft(cardPad)
	r = geom.Around(r.Mid(), r.W, height)
	top := r.CutTop(kit.Small.Leading() + 2)
	c.CutLabel(&top, speaker.Label, kit.Small.Strong().In(colour), 8)
	c.Label(top, source, kit.Note)
	c.Prose(r, speaker.Speech, speechText)
}
