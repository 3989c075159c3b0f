package inspector

import (
	"fmt"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
)

// debug is the Debug tab.
func (in *Inspector) debug(column *kit.Column) {
	s := in.state
	in.triggers(column)
	in.liveEvents(column)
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
			Do:  func() { s.Do(view.ForceRule{Agent: s.Subject.Name, Rule: rule.Name}) },
		}
	})
}

// ruleButtons has a button for each rule, grouped by prefix.
func ruleButtons(column *kit.Column, rules []view.Rule, button func(rule view.Rule, label string) kit.Button) {
	var prefixes []string
	buttons := map[string][]kit.Button{}
	for _, rule := range rules {
		prefix, label := words.Unprefixed(rule.Name)
		if buttons[prefix] == nil {
			prefixes = append(prefixes, prefix)
		}
		buttons[prefix] = append(buttons[prefix], button(rule, label))
	}
	for _, prefix := range prefixes {
		if prefix != "" {
			column.Label(column.Take(22), prefix, kit.Note)
		}
		column.Flow(buttons[prefix])
	}
}

// triggers has a button for each of the scenario's events.
func (in *Inspector) triggers(column *kit.Column) {
	s := in.state
	heading := column.Take(24)
	column.Take(3)
	if s.Tab == model.Debug {
		in.offerTuning(column.Context, &heading)
		in.offerBreakpoints(column.Context, &heading)
	}
	column.Heading(heading, "Trigger", s.Here())
	kinds := s.EventKinds()
	if len(kinds) == 0 {
		column.Paragraph("This scenario has no events.", kit.Note)
	}
	const mostLarge = 5
	buttons := make([]kit.Button, len(kinds))
	for i, kind := range kinds {
		command, where := s.TriggerFor(kind)
		button := kit.Button{ID: "trigger/" + kind.Name, Label: kind.Label, Small: len(buttons) > mostLarge, Tip: "At " + where}
		if button.Label == "" {
			button.Label = kind.Name
		}
		aimless := len(kind.Places) == 0 && command.At == ""
		switch {
		case aimless:
			button.Tip = "Happens where the selection is"
		case where == "":
			button.Tip = fmt.Sprintf("At one of %d places. Select one, or its owner, to choose.", len(kind.Places))
		}
		button.Do = func() {
			switch {
			case aimless:
				s.Say("Select someone or something first: " + kind.Name + " has no place of its own.")
			case !s.Trigger(command):
			case s.Paused:
				s.Say(words.Join(": ", button.Label, where) + ". It starts on the next tick.")
			default:
				s.Say(words.Join(": ", button.Label, where))
			}
		}
		buttons[i] = button
	}
	column.Flow(buttons)
}
