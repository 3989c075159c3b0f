package inspector

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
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
	return button, len(s.Setting.Rules) > 0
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

	chosen := slices.IndexFunc(s.Setting.Rules, func(rule view.Rule) bool { return rule.Name == t.rule })
	if chosen < 0 {
		c.Placeholder(r, "Choose a rule to see its numbers.")
		return
	}
	numbers := s.Setting.Rules[chosen].Numbers
	c.Heading(r.CutTop(24), "Numbers", t.rule)
	if len(numbers) == 0 {
		c.Placeholder(r, "This rule has none. Write one in its file, such as importance: 1.")
		return
	}
	c.ScrollArea("tuning/numbers", r, &t.numbers, func(column *kit.Column) {
		for _, number := range numbers {
			in.number(c, column.Take(24), number)
		}
	})
}

func (in *Inspector) rulesToTune(column *kit.Column) {
	t := &in.tuningPage
	ruleButtons(column, in.state.Setting.Rules, func(rule view.Rule, label string) kit.Button {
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

func (in *Inspector) number(c *kit.Context, r geom.Rect, number view.Number) {
	label := number.Label
	style := kit.Small
	fill := palette.Accent
	note := ""
	if number.Tuned {
		label = tunedMark + label
		style = style.In(kit.Active)
		fill = kit.Active
		note = "The file still has another value."
	}
	c.Label(r.CutLeft(r.W*0.38), label, style)
	c.Tip(r, words.Join("\n", number.Label, number.Source, note))
	c.Slider(r, kit.Slider{
		ID: "number/" + number.Key, Value: number.Value, Low: number.Low, High: number.High, Fill: fill,
		Set: func(value float64) {
			in.state.Requests.Retune = func(editor view.Editor) error { return editor.Tune(number.Key, value) }
		},
	})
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
