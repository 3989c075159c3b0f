package chrome

import (
	"fmt"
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
	captionWidth, captionPad = 620, 8
	captionFaces, faceSize   = 2, 44
	// mostRecalled is how many of a story's steps a caption repeats.
	mostRecalled = 3
)

var captionText = paint.Style{Family: fonts.Medium, Size: 15, Color: palette.Text}

// Caption says what the Director is showing, at the bottom of the world. It cuts its height from world.
func Caption(c *kit.Context, s *model.State, world *geom.Rect) {
	d := &s.Director
	switch {
	case !d.On:
	case d.Shot != nil:
		shotCaption(c, s, d.Shot, world)
	case !s.Paused:
		r := notice(c, *world, "Skipping ahead to the next story…", paint.ArrowRight, false)
		c.Name("caption/lull", r)
		world.CutBottom(r.H + 4)
	}
}

func shotCaption(c *kit.Context, s *model.State, shot *view.Cue, world *geom.Rect) {
	stage, text, recalled := captionWords(shot)
	colour := palette.Accent
	if shot.Headline != "" {
		colour = kit.Active
	}
	people := shot.People[:min(len(shot.People), captionFaces)]
	width := min(captionWidth, world.W-16)
	prose := width - 3*captionPad - float64(len(people))*faceSize
	height := kit.Caption.Leading() + c.ProseHeight(text, captionText, prose)
	for _, step := range recalled {
		height += c.ProseHeight(step, kit.Note, prose)
	}
	height = max(height, faceSize) + 2*captionPad
	strip := world.CutBottom(height + 6)
	r := geom.R(strip.Mid().X-width/2, strip.Y, width, height)
	c.Card(r, colour)
	c.Overlay(r)
	c.Name("caption", r)

	r = r.Inset(captionPad, captionPad)
	for _, person := range people {
		c.Portrait(s.Setting, person, geom.Around(r.CutLeft(faceSize).Mid(), faceSize, faceSize))
	}
	r.CutLeft(captionPad)
	column := kit.Column{Context: c, X: r.X, Y: r.Y, W: prose}
	c.Label(column.Take(kit.Caption.Leading()), strings.ToUpper(shot.Title+" · "+stage), kit.Caption.In(colour))
	column.Paragraph(text, captionText)
	for _, step := range recalled {
		column.Paragraph(step, kit.Note)
	}
}

// captionWords gives how far the story is, what is happening, and the steps that led to it.
func captionWords(shot *view.Cue) (stage, text string, recalled []string) {
	earlier := shot.Steps[:len(shot.Steps)-1]
	stage, text = fmt.Sprintf("step %d of %d", len(shot.Steps), shot.Length), shot.Last().Text
	switch {
	case shot.Headline != "":
		stage, text, earlier = "the end", shot.Headline, shot.Steps
	case shot.Foreseen:
		stage, text = "this may be "+stage, text+"…"
	}
	for i, step := range earlier {
		if i >= len(earlier)-mostRecalled {
			recalled = append(recalled, words.Join(" ", fmt.Sprintf("%d.", i+1), step.Text))
		}
	}
	return stage, text, recalled
}
