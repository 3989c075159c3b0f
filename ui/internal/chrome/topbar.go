// Package chrome is what frames the world: the top bar and the notices that float over it.
package chrome

import (
	"cmp"
	"fmt"

	"github.com/limbic/limbic/ui/fonts"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// TopBar shows the scenarios, the controls of time and how the files stand.
func TopBar(c *kit.Context, s *model.State, r geom.Rect) {
	c.Fill(r, palette.Panel)
	r = r.Inset(12, 0)
	logo(c, r.CutLeft(26))
	c.CutLabel(&r, "Limbic", kit.Title, 16)
	c.ButtonsRight(&r, kit.Button{ID: "help", Label: "Help  F1", On: s.Help, Do: func() { s.Help = !s.Help }})

	const clockWidth, statusWidth = 76, 220
	transport := transport(s)
	tabs := scenarios(s)
	seed := fmt.Sprintf("seed %d", s.Setting.Seed)
	fixed := c.ButtonWidth(transport...) + 14 + clockWidth
	seedWidth := min(c.Width(seed, kit.Note), 90)
	// When space is short, drop the seed before squeezing the tabs. The clock's tip has it too.
	if c.ButtonWidth(tabs...) > r.W-fixed-seedWidth-statusWidth/2-16 {
		seedWidth = 0
	}
	fixed += seedWidth
	c.Buttons(r.CutLeft(min(c.ButtonWidth(tabs...), r.W-fixed-statusWidth/2-16)), tabs...)
	// Put the controls of time over the middle of the world, unless the tabs reach that far.
	r.CutLeft(geom.Clamp(min(370-r.X, r.W-fixed-statusWidth), 16, r.W))
	c.Buttons(r.CutLeft(c.ButtonWidth(transport...)), transport...)
	r.CutLeft(14)
	clock := r.CutLeft(clockWidth)
	c.Tip(clock, words.Span(s.Scene.Now)+" since the start, with "+seed)
	face := paint.Style{Family: fonts.Medium, Size: 15, Color: palette.Text}
	if s.InPast() {
		face.Color = palette.Past
	}
	c.Label(clock, words.Clock(s.Setting.Clock+s.Scene.Now), face)
	c.Label(r.CutLeft(seedWidth), seed, kit.Note)
	r.CutLeft(14)
	rate(c, s, &r)
	status(c, s, r)
}

// rate shows the speed that is really reached, at Max or when it falls short, and cuts its space from r.
func rate(c *kit.Context, s *model.State, r *geom.Rect) {
	keepingUp := s.Pace() != 0 && s.Rate >= 0.85*s.Pace()
	if s.Paused || s.Rate <= 0 || keepingUp {
		return
	}
	decimals := 0
	switch {
	case s.Rate < 0.1:
		decimals = 2
	case s.Rate < 10:
		decimals = 1
	}
	area := r.CutLeft(54)
	c.Name("rate", area)
	c.Tip(area, "The speed really reached")
	c.Label(area, fmt.Sprintf("%.*f×", decimals, s.Rate), kit.Small.In(palette.Accent))
}

// logo is the four bars of a mood.
func logo(c *kit.Context, r geom.Rect) {
	for axis, bar := range [4][2]float64{{7, 12}, {1, 11}, {7, 9}, {3, 9}} {
		c.Round(geom.R(r.X+bar[0], r.Mid().Y-9+float64(axis)*5, bar[1], 3), 1.5, palette.Emotions[axis][1-axis%2])
	}
}

func scenarios(s *model.State) []kit.Button {
	tabs := make([]kit.Button, len(s.Scenarios))
	for i, scenario := range s.Scenarios {
		tabs[i] = kit.Button{ID: "scenario/" + scenario.Name, Label: scenario.Title, On: scenario.Name == s.Scenario}
		tabs[i].Do = func() { s.Requests.Leave = model.Destination{Scenario: scenario.Name} }
		if tabs[i].On {
			tabs[i].Do = s.ShowCard
		}
	}
	return tabs
}

func transport(s *model.State) []kit.Button {
	pause := kit.Button{ID: "pause", Label: "Pause", Tip: "Space", On: s.Paused, MinWidth: 70, Do: func() { s.Paused = !s.Paused }}
	if s.Paused {
		pause.Label = "Resume"
	}
	row := []kit.Button{pause, {ID: "back", Label: "Back", Tip: "One tick back (,)", Do: s.StepBack}, {ID: "step", Label: "Step", Tip: "One tick (.)", Do: s.Step}}
	if s.Limited() {
		row = row[:1] // there is no going back
	}
	for i, speed := range model.Speeds {
		label := fmt.Sprintf("%g×", speed)
		if speed == 0 {
			label = "Max"
		}
		row = append(row, kit.Button{
			ID: fmt.Sprintf("speed/%d", i+1), Label: label, Tip: fmt.Sprintf("Key %d", i+1), On: i == s.Speed && !s.Director.On,
			Do: func() { s.SetSpeed(i) },
		})
	}
	return row
}

func status(c *kit.Context, s *model.State, r geom.Rect) {
	status := s.Status
	if n := len(status.Problems); n > 0 {
		c.ButtonsRight(&r, kit.Button{
			ID: "problems/toggle", Label: words.Count(n, "problem", "problems"), On: s.ShowProblems,
			Do: func() { s.ShowProblems = !s.ShowProblems },
		})
	}
	shape, size, colour, style := paint.Disc, 8.0, kit.Good, kit.Note
	text := cmp.Or(status.Message, "watching the files")
	switch {
	case status.Broken:
		shape, size, colour, style = paint.Cross, 11, kit.Bad, kit.Small.In(kit.Bad)
	case !status.Watching:
		colour = palette.Dim
		text = cmp.Or(status.Message, "built-in scenario")
	}
	r.CutRight(4)
	c.Name("status", r)
	if r.W > 18 {
		width := c.LabelRight(geom.R(r.X+18, r.Y, r.W-18, r.H), text, style)
		c.Mark(shape, geom.Pt(r.Right()-width-10, r.Mid().Y), size, colour)
	}
}
