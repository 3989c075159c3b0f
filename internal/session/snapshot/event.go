package snapshot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Event implements view.Session.
func (v Reader) Event(instance view.ID, into *view.Event) bool {
	in, over := v.Events.Follow(state.ID(instance))
	if in == nil {
		return false
	}
	w, k := v.World, v.Events.KindOf(in)
	now := w.Now
	if over {
		now = in.EndsAt
	}
	*into = view.Event{
		ID: instance, Name: k.Name, Place: v.label(state.ID(in.At.Ref)), Level: int(v.Events.StateOf(in).Level),
		Age: state.Time(now - in.Started), InState: state.Time(now - in.Entered), Ended: over, State: in.State,
		Vars: v.pairs(in.Vars, into.Vars[:0]), States: states(k), Region: v.regionWords(in),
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
		a := w.Actor(l.Agent)
		if a == nil {
			continue // removed since the event ended
		}
		run := v.Scheduler.RunOf(a)
		acting := run != nil && run.Event == in.ID
		if acting && run.Tree.Purpose != action.ForGroup && run.Row < len(into.Rows) {
			into.Rows[run.Row].Actors = append(into.Rows[run.Row].Actors, v.label(a.ID))
		}
		into.Audience = append(into.Audience, view.Listener{
			ID: view.ID(a.ID), Name: v.label(a.ID), Primed: traits.PrimedWords(w, a), Board: v.Events.Board(in, a), Doing: v.Doing(a), Acting: acting,
		})
	}
	return true
}

// regionWords names the rooms that hear of an event, or sums them up when they are a whole block or more.
func (v Reader) regionWords(in *event.Instance) (words []string) {
	w, region := v.World, v.Events.Region(in)
	switch {
	case len(region) == len(w.Rooms):
		return []string{"everywhere"}
	case w.Blocks.Count > 0 && len(region) >= int(w.Blocks.Rooms):
		return []string{"all of " + view.BlockName(int(v.Events.KindOf(in).Block))}
	}
	for _, room := range region {
		words = append(words, v.label(w.Rooms[room]))
	}
	return words
}

func states(k *event.Kind) (shown []view.State) {
	if k.Stateless() {
		return nil
	}
	for _, current := range k.States {
		own := view.State{Name: current.Name, Level: int(current.Level)}
		for _, t := range current.Next {
			var when []string
			if t.After.Source != "" {
				when = append(when, "after "+t.After.Source)
			}
			if t.When != nil {
				when = append(when, "when "+t.When.Source)
			}
			own.Next = append(own.Next, view.Transition{To: t.To, When: cmp.Or(strings.Join(when, ", "), "at once")})
		}
		shown = append(shown, own)
	}
	return shown
}

func (v Reader) group(in *event.Instance, i int) view.Group {
	def, standing := &v.Events.KindOf(in).Groups[i], &in.Groups[i]
	group := view.Group{Name: def.Name, Missing: standing.Missing, Dormant: def.States != nil && !slices.Contains(def.States, in.State)}
	if standing.Run != state.NoRun {
		v.run(v.Scheduler.Runs[standing.Run], false, &group.Tree)
	} else {
		v.run(&standing.Last, true, &group.Tree)
	}
	return group
}
