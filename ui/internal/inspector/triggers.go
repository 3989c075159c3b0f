package inspector

import (
	"fmt"
	"strings"

	"github.com/limbic/limbic/agents"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
)

// triggers has a button for each of the scenario's events.
func (in *Inspector) triggers(column *kit.Column, heading geom.Rect) {
	s := in.state
	column.Take(3)
	column.Heading(heading, "Trigger", s.InBlock())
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
		needsSelection := len(kind.Places) == 0 && command.At == ""
		switch {
		case needsSelection:
			button.Tip = "Happens where the selection is"
		case where == "":
			button.Tip = fmt.Sprintf("At one of %d places. Select one, or its owner, to choose.", len(kind.Places))
		}
		button.Do = func() {
			if needsSelection {
				s.ShowMessage("Select someone or something first: " + kind.Name + " has no place of its own.")
				return
			}
			in.trigger(command, words.Join(": ", button.Label, where))
		}
		buttons[i] = button
	}
	column.Flow(buttons)
}

// trigger starts an event and confirms that in a toast, unless the command is refused.
func (in *Inspector) trigger(command command.Trigger, confirmation string) {
	s := in.state
	done := s.Trigger(command)
	if !done {
		return
	}
	if s.Paused {
		confirmation += ". It starts on the next tick."
	}
	s.ShowMessage(confirmation)
}

// liveEvents lists the events that are going on, each with its controls, and highlights the chosen one.
func (in *Inspector) liveEvents(column *kit.Column, chosen view.ID) {
	const mostElsewhere = 4
	s := in.state
	c := column.Context
	here, elsewhere := s.LiveEvents()
	column.Section("Live events", s.InBlock())
	// Reserve a few rows, so that the controls below stay still as events come and go.
	bottom := column.Y + 2*eventRow
	if s.Crowded() {
		bottom += 2 * eventRow
	}
	if len(here) == 0 {
		c.Label(column.Take(eventRow), "Nothing is going on.", kit.Note)
	}
	in.eventRows(column, here, chosen)
	column.Y = max(column.Y, bottom)
	if len(elsewhere) > 0 {
		column.Section("Other blocks", words.Count(len(elsewhere), "serious event", "serious events"))
		in.eventRows(column, elsewhere[:min(len(elsewhere), mostElsewhere)], chosen)
	}
}

const eventRow = 28

func (in *Inspector) eventRows(column *kit.Column, markers []view.Marker, chosen view.ID) {
	s := in.state
	c := column.Context
	for _, marker := range markers {
		row := column.Take(eventRow)
		id := fmt.Sprintf("event/%s/%d", marker.Name, -marker.ID)
		buttons := []kit.Button{{ID: id + "/end", Label: "End", Small: true, Do: func() { s.Do(command.End{Instance: agents.ID(marker.ID)}) }}}
		if marker.State != "" {
			advance := kit.Button{ID: id + "/advance", Label: "Advance", Small: true, Tip: "Move to the next state"}
			advance.Do = func() { s.Do(command.Advance{Instance: agents.ID(marker.ID)}) }
			buttons = []kit.Button{advance, buttons[0]}
		}
		c.ButtonsRight(&row, buttons...)
		if c.Item(id, row.Inset(0, 1), marker.ID == chosen) {
			s.Show(marker.ID)
		}
		c.Mark(paint.Diamond, row.CutLeft(24).Mid(), 12, kit.Wary)
		prefix, name := words.SplitPrefix(marker.Name)
		if s.Repeated() {
			_, prefix, _ = strings.Cut(prefix, "/")
			if marker.Block != s.Block() {
				prefix = view.BlockName(marker.Block)
			}
		}
		c.CutLabel(&row, name, kit.Body, 8)
		c.Label(row, words.Join(" · ", marker.State, prefix, s.PlaceLabel(marker.Place)), kit.Note)
	}
}
