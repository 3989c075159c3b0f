package gossip

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// falsify turns a telling into the lie that its step asks for, if it asks for one.
func (r *Record) falsify(c *action.Call, t *Telling) behavior.Status {
	switch {
	case c.Arg("that").Given:
		return r.invent(c, t)
	case !c.Arg("as").Given:
		return behavior.Success
	case t.Story[0].ID > 0:
		return c.Fault("as: alters a deed, and %s is none", c.World.KeyOf(t.Story[0].ID))
	}
	version := t.Believed
	if status := alter(c, c.Arg("as"), &version); status != behavior.Success {
		return status
	}
	// Blaming whom one believes guilty anyway is no lie.
	if version != t.Believed {
		t.lie(c, t.Story[0].ID, version)
	}
	return behavior.Success
}

// invent makes up a deed, which is here and now unless the step says otherwise. Told again, it is the same deed.
func (r *Record) invent(c *action.Call, t *Telling) behavior.Status {
	w, version := c.World, agents.Version{Anonymous: true}
	if status := alter(c, c.Arg("that"), &version); status != behavior.Success {
		return status
	}
	t.Invented, t.Believed = true, agents.Version{}
	if earlier := r.invention(c.Self, &version); earlier != nil {
		t.lie(c, earlier.Deed, earlier.Forgeries[0].Version)
		return behavior.Success
	}
	version.Place, version.Time = cmp.Or(version.Place, w.RoomOf(c.Self)), cmp.Or(version.Time, w.Now)
	t.lie(c, w.NewEventID(), version)
	return behavior.Success
}

func (t *Telling) lie(c *action.Call, deed state.ID, version agents.Version) {
	w, named := c.World, agents.Cause{Way: agents.Knew}
	w.Introduce(c.Actor, version.Actor, named)
	w.Introduce(c.Actor, version.Place, named)
	for _, id := range version.With {
		w.Introduce(c.Actor, id, named)
	}
	t.Story, t.Lie = w.Peek(c.Actor).Lie(deed, version, t.Story[:0]), true
}

// alter sets the fields of a version that an as: or a that: gives.
func alter(c *action.Call, fields *action.Arg, version *agents.Version) behavior.Status {
	w := c.World
	if fields.Word != "" {
		changeRule(w, version, fields.Word)
	}
	subject := w.SubjectOf(version.Class)
	for _, field := range fields.Bindings {
		value, ok := c.Eval(field.Value)
		if !ok {
			return behavior.Failure
		}
		id, slot := state.ID(value.Ref), slotOf(w, subject.Rule, field.Name)
		switch {
		case slot >= 0 && !fits(w, id, &w.Rules[subject.Rule].With[slot]):
			return c.Fault("%s cannot be the %s of a deed", w.KeyOf(id), field.Name)
		case slot >= 0:
			version.With[slot] = id
		case field.Name == "time":
			version.Time = max(state.Ticks(value.Num), 1)
			if version.Time > w.Now && !subject.Planned {
				return c.Fault("a deed cannot be told of as happening later than now")
			}
		case field.Name == "actor" && (id == 0 || id > 0 && w.Entities[id].Kind == state.Agent):
			version.Actor, version.Anonymous = id, id == 0 && subject.Rule >= 0
		case field.Name == "room" && w.Is(id, state.Room):
			version.Place = id
		case field.Name == "actor" || field.Name == "room":
			return c.Fault("%s cannot be the %s of a deed", cmp.Or(w.KeyOf(id), "nothing"), field.Name)
		default:
			return c.Fault("%s has no participant %q", subject.Name, field.Name)
		}
	}
	return behavior.Success
}

// fits reports whether something is of a participant's type, or is nothing.
func fits(w *state.World, id state.ID, p *agents.Participant) bool {
	if id > 0 && p.Type != "" {
		kind := w.Entities[id].Type
		return kind == p.Type || p.Type == agents.PlaceType && w.Entities[id].Kind == state.Room
	}
	return id == 0 || (id < 0) == (p.Type == agents.EventType)
}

// changeRule keeps the participants that the new rule has under the same names.
func changeRule(w *state.World, version *agents.Version, name string) {
	was, wasRule := version.With, w.SubjectOf(version.Class).Rule
	version.Class, version.With, version.Anonymous = w.Model.Class(agents.EventType, name), [agents.MaxParticipants]state.ID{}, version.Actor == 0
	for slot, participant := range w.Participants[w.SubjectOf(version.Class).Rule] {
		if from := slotOf(w, wasRule, participant); from >= 0 {
			version.With[slot] = was[from]
		}
	}
}

// slotOf gives -1 for a participant that a rule lacks, and for no rule.
func slotOf(w *state.World, rule int, participant string) int {
	if rule < 0 {
		return -1
	}
	return slices.Index(w.Participants[rule], participant)
}
