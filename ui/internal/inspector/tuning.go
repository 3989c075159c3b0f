package inspector

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// tuningPage is the state of the page that tunes rules. It holds the chosen rule by name, so that the choice survives a reload.
type tuningPage struct {
	rule           string
	rules, numbers kit.Scroll
}

// tunedMark goes before a number that has not been written back to its file, and before that number's rule.
const tunedMark = "• "

func (in *Inspector) tuningButton() (button kit.Button, offered bool) {
	s := in.state
	button = kit.Button{Label: "Tune rules", Small: true, Tip: "Move a rule's numbers while it runs"}
	if s.Status.Unsaved > 0 {
		button.Label = tunedMark + button.Label
	}
	return button, len(s.Setting.Tunables) > 0
}

func (in *Inspector) tuning(c *kit.Context, r geom.Rect) {
	s := in.state
	t := &in.tuningPage
	heading := r.CutTop(24)
	c.ButtonsRight(&heading, in.backButton())
	c.Heading(heading, "Tune a rule", "for everyone")
	r.CutTop(4)
	in.unsaved(c, r.CutBottom(kit.ButtonHeight))
	r.CutBottom(6)
	c.ScrollArea("tuning/rules", r.CutTop(r.H*0.42), &t.rules, in.rulesToTune)
	r.CutTop(8)

	chosen := slices.IndexFunc(s.Setting.Tunables, func(rule view.Tunable) bool { return rule.Name == t.rule })
	if chosen < 0 {
		c.Placeholder(r, "Choose a rule to see its numbers.")
		return
	}
	numbers := s.Setting.Tunables[chosen].Numbers
	c.Heading(r.CutTop(24), "Numbers", t.rule)
	if len(numbers) == 0 {
		c.Placeholder(r, "This rule has none. Write one in its file, such as importance: 1.")
		return
	}
	c.ScrollArea("tuning/numbers", r, &t.numbers, func(column *kit.Column) {
		for _, number := range numbers {
			in.number(column, number)
		}
	})
}

func (in *Inspector) rulesToTune(column *kit.Column) {
	t := &in.tuningPage
	prefixedButtons(column, in.state.Setting.Tunables, func(rule view.Tunable) string { return rule.Name }, func(rule view.Tunable, label string) kit.Button {
		if slices.ContainsFunc(rule.Numbers, func(n view.Number) bool { return n.Tuned }) {
			label = tunedMark + label
		}
		return kit.Button{
			ID: "tune/" + rule.Name, Label: label, Small: true, On: rule.Name == t.rule,
			Do: func() {
				t.rule = rule.Name
				t.numbers = kit.Scroll{}
			},
		}
	})
}

func (in *Inspector) number(column *kit.Column, number view.Number) {
	c, mark, style, fill, note := column.Context, "", kit.Small, palette.Accent, ""
	if number.Tuned {
		mark, style, fill, note = tunedMark, style.In(kit.Active), kit.Active, "The file still has another value."
	}
	const labelShare = 0.38
	label := column.Take(24)
	r := label
	if c.Width(number.Before+"0000"+number.After, style) > label.W*labelShare {
		r = column.Take(20)
	} else {
		label.W *= labelShare
	}
	r.CutLeft(r.W * labelShare)
	if number.Before == "" {
		c.Label(label, mark+number.Label, style)
	} else {
		inContext(c, label, mark, number, fill)
	}
	c.Link("number/"+number.Key+"/source", label, words.Join("\n", number.Label, note, model.EditTip(number.Pos)), func() { in.state.Edit(number.Pos) })
	c.Slider(r, kit.Slider{
		ID: "number/" + number.Key, Value: number.Value, Low: number.Low, High: number.High, Whole: number.Whole, Fill: fill,
		Set: func(value float64) {
			in.state.Requests.Retune = func(editor view.Editor) error { return editor.Tune(number.Key, value) }
		},
	})
}

// inContext shows a number in its expression, with as much on each side as fits.
func inContext(c *kit.Context, r geom.Rect, mark string, number view.Number, ink color.NRGBA) {
	before := number.Before
	for rest := []rune(before); len(rest) > 0 && c.Width(before, kit.Small) > r.W*0.7; {
		rest = rest[1+len(rest)/16:]
		before = "…" + string(rest)
	}
	c.CutLabel(&r, mark, kit.Small.In(ink), 0)
	c.CutLabel(&r, before, kit.Small, 0)
	c.CutLabel(&r, strconv.FormatFloat(number.Value, 'f', -1, 64), kit.Small.Strong().In(ink), 0)
	c.Label(r, number.After, kit.Small)
}

func (in *Inspector) unsaved(c *kit.Context, r geom.Rect) {
	s := in.state
	if s.Status.Unsaved == 0 {
		c.Label(r, "A number takes effect when you let go.", kit.Note)
		return
	}
	c.ButtonsRight(&r,
		kit.Button{ID: "tuning/write", Label: "Write back", Tip: "Save these numbers, and change nothing else", Do: func() { s.Requests.Retune = view.Editor.WriteBack }},
		kit.Button{ID: "tuning/revert", Label: "Revert", Tip: "Go back to the files' numbers", Do: func() { s.Requests.Retune = view.Editor.Untune }},
	)
	c.Label(r, words.Count(s.Status.Unsaved, "number", "numbers")+" not saved", kit.Small.In(kit.Active))
}
