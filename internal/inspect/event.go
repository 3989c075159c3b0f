package inspect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/event"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// Event implements view.Session.
func (v Inspector) Event(instance view.ID, into *view.Event) bool {
	in, over := v.Desk.Follow(stage.ID(instance))
	if in == nil {
		return false
	}
	s, k := v.Stage, v.Desk.KindOf(in)
	now := s.Now
	if over {
		now = in.EndsAt
	}
	*into = view.Event{
		ID: instance, Name: k.Name, Place: v.label(stage.ID(in.At.Ref)), Level: int(v.Desk.StateOf(in).Level),
		Age: stage.Time(now - in.Started), InState: stage.Time(now - in.Entered), Ended: over, State: in.State,
		Vars: v.pairs(in.Vars, into.Vars[:0]), States: states(k),
	}
	if region := v.Desk.Region(in); len(region) == len(s.Rooms) {
		into.Region = []string{"everywhere"}
	} else if s.Blocks.Count > 0 && len(region) >= int(s.Blocks.Rooms) {
		into.Region = []string{"all of " + view.BlockName(int(k.Block))}
	} else {
		for _, room := range region {
			into.Region = append(into.Region, v.label(s.Rooms[room]))
		}
	}
	for _, row := range k.Rows {
		var names []string
		for _, state := range row.States {
			names = append(names, k.States[state].Name)
		}
		into.Rows = append(into.Rows, view.Row{Who: cmp.Or(row.Who.Words, "anyone"), State: strings.Join(names, ", "), Action: row.Words})
	}
	for i := range in.Groups {
		into.Groups = append(into.Groups, v.group(in, i))
	}
	for _, l := range in.Audience {
		a := &s.Actors[l.Actor]
		run := v.Director.RunOf(a)
		acting := run != nil && run.Event == in.ID
		if acting && run.Tree.Purpose != action.ForGroup && run.Row < len(into.Rows) {
			into.Rows[run.Row].Actors = append(into.Rows[run.Row].Actors, v.label(a.ID))
		}
		into.Audience = append(into.Audience, view.Listener{
			ID: view.ID(a.ID), Name: v.label(a.ID), Primed: s.PrimedWords(a), Board: v.Desk.Board(in, a), Doing: v.Doing(a), Acting: acting,
		})
	}
	return true
}

func states(k *event.Kind) (shown []view.State) {
	for _, state := range k.States {
		own := view.State{Name: state.Name, Level: int(state.Level)}
		for _, t := range state.Next {
			var when []string
			if t.After.Source != "" {
				when = append(when, "after "+t.After.Source)
			}
			if t.When != nil {
				when = append(when, "when "+t.When.Source)
			}
			own.Next = append(own.Next, view.Transition{To: t.To, When: cmp.Or(strings.Join(when, ", "), "at once")})
		}
		if !k.Stateless() {
			shown = append(shown, own)
		}
	}
	return shown
}

func (v Inspector) group(in *event.Instance, i int) view.Group {
	def, state := &v.Desk.KindOf(in).Groups[i], &in.Groups[i]
	group := view.Group{Name: def.Name, Missing: state.Missing, Dormant: def.States != nil && !slices.Contains(def.States, in.State)}
	if state.Run != stage.NoRun {
		v.run(v.Director.Runs[state.Run], false, &group.Tree)
	} else {
		v.run(&state.Last, true, &group.Tree)
	}
	return group
}
