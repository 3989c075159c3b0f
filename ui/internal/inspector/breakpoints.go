package inspector

import (
	"fmt"
	"math"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

// breakpointsPage is the state of the page of breakpoints.
type breakpointsPage struct {
	expression           kit.Field
	list, rules, stories kit.Scroll
	// onStories offers the stories in place of the rules.
	onStories bool
}

func (in *Inspector) breakpointsButton() (button kit.Button, offered bool) {
	button = kit.Button{Label: "Breakpoints", Small: true, Tip: "Pause on a rule, a node, a story or an expression"}
	if count := len(in.state.Session.Breakpoints()); count > 0 {
		button.Label += fmt.Sprintf(" (%d)", count)
	}
	return button, true
}

func (in *Inspector) breakpoints(c *kit.Context, r geom.Rect) {
	s := in.state
	b := &in.breakpointsPage
	heading := r.CutTop(24)
	c.ButtonsRight(&heading, in.backButton())
	c.Heading(heading, "Breakpoints", "each one pauses the run")
	r.CutTop(4)
	list := r.CutTop(math.Round(r.H * 0.28))
	c.Round(list, kit.Radius, palette.Background)
	if len(s.Session.Breakpoints()) == 0 {
		c.Placeholder(list, "None yet. Set one below, or click the mark of a node in a tree.")
	}
	c.ScrollArea("breakpoints", list.Inset(kit.Gutter, 4), &b.list, in.breakpointList)
	r.CutTop(8)
	in.breakFor(c, r.CutTop(24))
	in.breakOnExpression(c, &r)
	r.CutTop(4)
	in.breakOnRuleOrStory(c, r)
}

func (in *Inspector) breakOnRuleOrStory(c *kit.Context, r geom.Rect) {
	s := in.state
	b := &in.breakpointsPage
	hasRules := len(s.Setting.Rules) > 0
	heading := r.CutTop(26)
	if hasRules && s.HasStories() {
		c.ButtonsRight(&heading,
			kit.Button{ID: "break/rules", Label: "Rules", Small: true, On: !b.onStories, Do: func() { b.onStories = false }},
			kit.Button{ID: "break/stories", Label: "Stories", Small: true, On: b.onStories, Do: func() { b.onStories = true }})
	}
	switch {
	case s.HasStories() && (b.onStories || !hasRules):
		c.Heading(heading, "When a story finishes", "")
		c.ScrollArea("breakpoints/stories", r, &b.stories, in.storiesToBreakOn)
	case hasRules:
		c.Heading(heading, "When a rule starts", "")
		c.ScrollArea("breakpoints/rules", r, &b.rules, in.rulesToBreakOn)
	}
}

func (in *Inspector) breakpointList(column *kit.Column) {
	const markWidth, line = 22, 26
	s := in.state
	c := column.Context
	removed := -1
	for i, breakpoint := range s.Session.Breakpoints() {
		id := fmt.Sprintf("breakpoint/%d", i)
		remove := kit.Button{ID: id + "/remove", Label: "Remove", Small: true, Do: func() { removed = i }}
		width := column.W - markWidth - c.ButtonWidth(remove) - 8
		label := breakpoint.Label
		reason := words.Capital(breakpoint.Broken)
		if breakpoint.Kind != view.OnExpression {
			label = words.Capital(label)
		}
		top := column.Y
		pad := (line - kit.Small.Leading()) / 2
		text := kit.Column{Context: c, X: column.X + markWidth, Y: top + pad, W: width}
		text.Paragraph(label, kit.Small)
		mark := geom.Pt(column.X+8, top+line/2)
		if reason == "" {
			c.BreakMark(mark, true)
		} else {
			c.Mark(paint.Cross, mark, 12, kit.Wary)
			c.Name(id+"/broken", geom.R(text.X, text.Y, width, kit.Small.Leading()))
			text.Paragraph(reason, kit.Small.In(kit.Wary))
		}
		row := column.Take(text.Y + pad - top)
		row.H = line
		c.ButtonsRight(&row, remove)
	}
	if removed >= 0 {
		s.Session.ClearBreakpoint(removed)
	}
}

// breakFor lets the user choose whether new breakpoints are for the selected agent or for anyone.
func (in *Inspector) breakFor(c *kit.Context, r geom.Rect) {
	s := in.state
	anyone := &in.state.Explaining.BreakForAnyone
	if s.Agent() == 0 {
		c.Label(r, "New ones are for anyone. Select someone to narrow them.", kit.Note)
		return
	}
	c.CutLabel(&r, "New ones are for", kit.Note, 8)
	c.Buttons(r,
		kit.Button{ID: "break/for/selected", Label: s.Subject.Label, Small: true, On: !*anyone, Do: func() { *anyone = false }},
		kit.Button{ID: "break/for/anyone", Label: "Anyone", Small: true, On: *anyone, Do: func() { *anyone = true }},
	)
}

func (in *Inspector) breakOnExpression(c *kit.Context, r *geom.Rect) {
	const example = "self.anger > 0.7"
	scope := in.state.BreakScope()
	field := &in.breakpointsPage.expression
	add := func() {
		if text := strings.TrimSpace(field.Text()); text != "" {
			field.Err = scope.Set(view.OnExpression, text)
			if field.Err == nil {
				field.Clear()
				c.ReleaseKeyboard()
			}
		}
	}
	r.CutTop(4)
	c.Heading(r.CutTop(26), "When an expression turns true", "")
	row := r.CutTop(kit.ButtonHeight)
	c.ButtonsRight(&row, kit.Button{ID: "break/add", Label: "Add", Tip: "Enter", Do: add})
	entered := c.Field("break/expression", row, field, example)
	if entered {
		add()
	}
	r.CutTop(4)
	note, style := "As in a rule's condition, with "+scope.Who()+" as self.", kit.Note
	if field.Err != nil {
		note, style = words.Capital(field.Err.Error()), kit.Small.In(kit.Bad)
	}
	under := r.CutTop(min(c.ProseHeight(note, style, r.W), 5*style.Leading()))
	c.Lines(under, note, style)
	if field.Err != nil {
		c.Name("break/error", under)
	}
}

func (in *Inspector) rulesToBreakOn(column *kit.Column) {
	scope := in.state.BreakScope()
	ruleButtons(column, in.state.Setting.Rules, func(rule view.Rule, label string) kit.Button {
		return kit.Button{
			ID: "break/rule/" + rule.Name, Label: label, Small: true, On: scope.Has(view.OnRule, rule.Name),
			Tip: scope.Tip(view.OnRule, rule.Name), Do: func() { scope.Toggle(view.OnRule, rule.Name) },
		}
	})
}

func (in *Inspector) storiesToBreakOn(column *kit.Column) {
	scope := in.state.BreakScope()
	var buttons []kit.Button
	for _, name := range in.state.Setting.Stories {
		buttons = append(buttons, kit.Button{
			ID: "break/story/" + name, Label: name, Small: true, On: scope.Has(view.OnStory, name),
			Tip: scope.Tip(view.OnStory, name), Do: func() { scope.Toggle(view.OnStory, name) },
		})
	}
	column.Take(4)
	column.Flow(buttons)
}
