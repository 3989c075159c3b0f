package gossip

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// falsify turns a telling into the lie that its step asks for, if it asks for one.
func (r *Record) falsify(c *action.Call, t *Telling) error {
	switch {
	case c.Arg("that").Given:
		return r.invent(c.Frame, c.Arg("that"), t)
	case c.Arg("as").Given && t.Story[0].ID > 0:
		return fmt.Errorf("as: alters a deed, and %s is none", c.World.KeyOf(t.Story[0].ID))
	case c.Arg("as").Given:
		return t.alter(c.Frame, c.Arg("as"))
	case c.Has("about"):
		return nil // a deed that the tree has picked is told as the tree says
	}
	return r.coverUp(c.Scheduler, t)
}

// coverFor gives the cover that a teller would give a listener for a deed, or nil. It leaves the record's frame ready for that cover.
func (r *Record) coverFor(s *action.Scheduler, teller, listener *state.Actor, deed state.ID) *action.Cover {
	w := r.world
	belief, isDeed := w.Peek(teller).Belief(deed)
	if !isDeed || teller.Controlled {
		return nil
	}
	rule := w.SubjectOf(belief.Class).Rule
	if rule < 0 || s.Definitions.Rules[rule].Cover == nil {
		return nil
	}
	r.slots = [...]expr.Value{expr.RefOf(deed), expr.RefOf(listener.ID)}
	r.frame.Self, r.frame.Lead, r.frame.Slots, r.frame.Random = teller.ID, teller.ID, r.slots[:], &teller.Random
	if cover := s.Definitions.Rules[rule].Cover; r.frame.Holds(cover.When) {
		return cover
	}
	return nil
}

// coverUp turns a telling into its rule's cover, if the teller would give that.
func (r *Record) coverUp(s *action.Scheduler, t *Telling) error {
	cover := r.coverFor(s, r.world.Actor(t.Teller), r.world.Actor(t.Listener), t.Story[0].ID)
	if cover == nil {
		return nil
	}
	return t.alter(&r.frame, &cover.As)
}

func (t *Telling) alter(f *lang.Frame, fields *action.Arg) error {
	version := t.Believed
	if err := alter(f, fields, &version); err != nil {
		return err
	}
	// Blaming whom one believes guilty anyway is no lie.
	if version != t.Believed {
		t.lie(f.World, t.Story[0].ID, version)
	}
	return nil
}

// invent makes up a deed, which is here and now unless the step says otherwise. Told again, it is the same deed.
func (r *Record) invent(f *lang.Frame, fields *action.Arg, t *Telling) error {
	w, version := r.world, agents.Version{Anonymous: true}
	if err := alter(f, fields, &version); err != nil {
		return err
	}
	t.Invented, t.Believed = true, agents.Version{}
	deed, version := r.invented(t.Teller, w.RoomOf(t.Teller), version)
	t.lie(w, deed, version)
	return nil
}

// invented gives the number and the whole version of an invention.
func (r *Record) invented(liar, room state.ID, version agents.Version) (state.ID, agents.Version) {
	if earlier := r.invention(liar, &version); earlier != nil {
		return earlier.Deed, earlier.Forgeries[0].Version
	}
	version.Place, version.Time = cmp.Or(version.Place, room), cmp.Or(version.Time, r.world.Now)
	return r.world.NewEventID(), version
}

func (t *Telling) lie(w *state.World, deed state.ID, version agents.Version) {
	teller := w.Actor(t.Teller)
	introduceAll(w, teller, &version, agents.Cause{Way: agents.Knew})
	t.Story, t.Lie = w.Peek(teller).Lie(deed, version, t.Story[:0]), true
}

func introduceAll(w *state.World, a *state.Actor, version *agents.Version, why agents.Cause) {
	w.Introduce(a, version.Actor, why)
	w.Introduce(a, version.Place, why)
	for _, id := range version.With {
		w.Introduce(a, id, why)
	}
}

// alter sets the fields of a version that an as: or a that: gives.
func alter(f *lang.Frame, fields *action.Arg, version *agents.Version) error {
	if fields.Word != "" {
		changeRule(f.World, version, fields.Word)
	}
	for _, field := range fields.Bindings {
		value := field.Value.Eval(f)
		if value.Kind == expr.Failed {
			return errors.New(value.Text)
		}
		if err := setField(f.World, version, field.Name, value); err != nil {
			return err
		}
	}
	return nil
}

func setField(w *state.World, version *agents.Version, name string, value expr.Value) error {
	subject := w.SubjectOf(version.Class)
	id, slot := state.ID(value.Ref), slotOf(w, subject.Rule, name)
	switch {
	case slot >= 0 && Fits(w, id, &w.Rules[subject.Rule].With[slot]):
		version.With[slot] = id
	case slot < 0 && name == "time":
		version.Time = max(state.Ticks(value.Num), 1)
		if version.Time > w.Now && !subject.Planned {
			return errors.New("a deed cannot be told of as happening later than now")
		}
	case slot < 0 && name == "actor" && (id == 0 || id > 0 && w.Entities[id].Kind == state.Agent):
		version.Actor, version.Anonymous = id, id == 0 && subject.Rule >= 0
	case slot < 0 && name == "room" && w.Is(id, state.Room):
		version.Place = id
	case slot >= 0 || name == "actor" || name == "room":
		return fmt.Errorf("%s cannot be the %s of a deed", cmp.Or(w.KeyOf(id), "nothing"), name)
	default:
		return fmt.Errorf("%s has no participant %q", subject.Name, name)
	}
	return nil
}

// Fits reports whether something is of a participant's type, or is nothing.
func Fits(w *state.World, id state.ID, p *agents.Participant) bool {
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
