package hands

import (
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Editor is the box in which a need or a var is changed. It lies over the other panels.
type Editor struct {
	// Area is where it was last drawn, and empty while it is closed.
	Area  geom.Rect
	shown *model.Edit
	field kit.Field
}

// Draw shows the box, if it is open. A press anywhere else closes it.
func (e *Editor) Draw(c *kit.Context, s *model.State) {
	const width, height = 290, 78
	edit := s.Hands.Edit
	value, exists := s.Edited()
	if !exists {
		s.Hands.Edit, e.Area = nil, geom.Rect{}
		return
	}
	if e.shown != edit {
		e.shown = edit
		e.field.Offer(value.Text)
	}
	window := c.Clip().Inset(4, 4)
	x, y := float64(edit.At.X)/c.Scale, float64(edit.At.Y)/c.Scale+2
	e.Area = geom.R(geom.Clamp(x, window.X, window.Right()-width), geom.Clamp(y, window.Y, window.Bottom()-height), width, height)

	r, dismissed := c.Popover("edit", e.Area)
	top := r.CutTop(26)
	r.CutTop(6)
	if value.Reading != nil {
		c.ButtonsRight(&top, kit.Button{ID: "edit/plot", Label: "Plot", Small: true, Tip: "Plot it on the timeline", Do: func() { s.PlotEdited(*value.Reading) }})
	}
	c.CutLabel(&top, words.Capital(value.Label), kit.Small.Strong().In(palette.Accent), 8)
	c.Label(top, edit.Owner.Label, kit.Note)
	e.control(c, s, r, value)
	// A field that has the keyboard keeps Esc from the shortcuts.
	escaped := slices.ContainsFunc(c.Strokes, func(k view.Stroke) bool { return k.Key == view.KeyEscape })
	if dismissed || escaped {
		s.Hands.Edit = nil
	}
}

func (e *Editor) control(c *kit.Context, s *model.State, r geom.Rect, value model.Value) {
	switch {
	case value.IsNeed():
		shown, _ := strconv.ParseFloat(value.Text, 64) // as rounded
		c.Slider(r, kit.Slider{ID: "edit/slider", Value: shown, High: 1, Fill: kit.Wary, Set: func(x float64) {
			s.SetEdited(strconv.FormatFloat(x, 'g', -1, 64))
		}})
	case value.Flag:
		flag := func(text string) kit.Button {
			return kit.Button{ID: "edit/" + text, Label: text, On: value.Text == text, MinWidth: r.W/2 - 2, Do: func() { s.SetEdited(text) }}
		}
		c.Buttons(r, flag("true"), flag("false"))
	default:
		set := func() { s.SetEdited(e.field.Text()) }
		c.ButtonsRight(&r, kit.Button{ID: "edit/set", Label: "Set", Tip: "Enter", Do: set})
		c.GiveKeyboard(&e.field)
		entered := c.Field("edit/field", r, &e.field, "nil")
		if entered {
			set()
		}
	}
}
