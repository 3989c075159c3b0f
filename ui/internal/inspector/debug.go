package inspector

import (
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
)

// debug has the controls that change the run: events, and the selected agent's mood, rule and opinions.
func (in *Inspector) debug(column *kit.Column) {
	s := in.state
	heading := column.Take(24)
	in.openers(column.Context, &heading)
	in.triggers(column, heading)
	in.liveEvents(column, 0)
	if s.Agent() == 0 {
		column.Section("Someone", "to move a mood, force a rule or edit an opinion")
		const most = 80
		var cast []kit.Button
		actors := s.Cast()
		for _, actor := range actors[:min(len(actors), most)] {
			cast = append(cast, kit.Button{ID: "cast/" + actor.Name, Label: actor.Label, Small: true, Do: func() { s.Show(actor.ID) }})
		}
		column.Flow(cast)
		return
	}
	column.Section("Mood", "")
	in.moodSliders(column.Context, column.Take(kit.SlidersHeight))
	in.rules(column)
	column.Section("Opinions", "click one to edit it")
	if len(s.Memory.Vertices) == 0 {
		column.Paragraph(s.Subject.Label+" remembers nothing yet.", kit.Note)
	}
	in.memories(column, nil, true)
}

func (in *Inspector) rules(column *kit.Column) {
	s := in.state
	if len(s.Setting.Rules) == 0 {
		return
	}
	column.Section("Force a rule", "whatever the mood")
	ruleButtons(column, s.Setting.Rules, func(rule view.Rule, label string) kit.Button {
		return kit.Button{
			ID: "rule/" + rule.Name, Label: label, Small: true, On: !in.tree.Ended && in.tree.Title == rule.Name,
			Tip: "Prefers " + words.Feeling(rule.Prefers, 4),
			Do:  func() { s.Do(command.ForceRule{Agent: s.Subject.Name, Rule: rule.Name}) },
		}
	})
}

// ruleButtons has a button for each rule, grouped by prefix.
func ruleButtons(column *kit.Column, rules []view.Rule, button func(rule view.Rule, label string) kit.Button) {
	prefixedButtons(column, rules, func(rule view.Rule) string { return rule.Name }, button)
}

func prefixedButtons[T any](column *kit.Column, items []T, nameOf func(T) string, button func(item T, label string) kit.Button) {
	var prefixes []string
	buttons := map[string][]kit.Button{}
	for _, item := range items {
		prefix, label := words.SplitPrefix(nameOf(item))
		if buttons[prefix] == nil {
			prefixes = append(prefixes, prefix)
		}
		buttons[prefix] = append(buttons[prefix], button(item, label))
	}
	for _, prefix := range prefixes {
		if prefix != "" {
			column.Label(column.Take(22), prefix, kit.Note)
		}
		column.Flow(buttons[prefix])
	}
}
