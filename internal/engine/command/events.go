package command

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Trigger starts an event on the next tick. At may be empty for an event that
// has places of its own: one is then drawn. By, an agent, is optional.
type Trigger struct {
	Event string `json:"event,omitempty"`
	At    string `json:"at,omitempty"`
	By    string `json:"agent,omitempty"`
	// With gives some of its roles and vars, each as in SetVar.
	With map[string]string `json:"with,omitzero"`
}

// Apply implements Command.
func (c Trigger) Apply(s *action.Scheduler) error {
	w, events := s.World, event.Of(s.World)
	block := c.block(w)
	kind, err := c.kindIn(w, block)
	if err != nil {
		return err
	}
	t := event.Trigger{Event: kind}
	if c.By != "" {
		by, err := w.ActorNamed(c.By)
		if err != nil {
			return err
		}
		t.By = by.ID
	}
	t.With, err = c.values(w, &events.Kinds[kind])
	if err != nil {
		return err
	}
	places := events.Kinds[kind].Places
	if c.At != "" {
		at := w.Resolve(block, c.At)
		if at <= 0 {
			return message.Unknown("there is no place %q%s", c.At, message.Hint(c.At, w.Names.All()))
		}
		places, t.At = []state.ID{at}, expr.RefOf(at)
	}
	isFree := func(id state.ID) bool { return w.Exists(id) && !events.LiveAt(kind, expr.RefOf(id)) }
	switch {
	case len(places) == 0 || slices.ContainsFunc(places, isFree):
		return events.Trigger(t)
	case slices.ContainsFunc(places, w.Exists):
		return fmt.Errorf("the %s is already happening there", action.Spaced(c.Event))
	}
	return fmt.Errorf("the place for the %s has been removed", action.Spaced(c.Event))
}

func (c Trigger) values(w *state.World, kind *event.Kind) (values []state.Var, err error) {
	var names []string
	for _, v := range kind.Vars {
		names = append(names, v.Name)
	}
	for _, group := range kind.Groups {
		for _, role := range group.Roles {
			names = append(names, role.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.With)) {
		value := readValue(w, c.With[name])
		switch {
		case !slices.Contains(names, name):
			return nil, message.Unknown("the event %s has no role or var %q%s", c.Event, name, message.Hint(name, names))
		case value.Kind == expr.Failed:
			return nil, errors.New(value.Text)
		}
		values = append(values, state.Var{Name: name, Value: value})
	}
	return values, nil
}

// block gives the block that names with no prefix are in: the event's, else the place's, else the triggerer's.
func (c Trigger) block(w *state.World) int32 {
	for _, name := range []string{c.Event, c.At, c.By} {
		if block, _, prefixed := w.Blocks.Split(name); prefixed {
			return block
		}
	}
	return 0
}

func (c Trigger) kindIn(w *state.World, block int32) (int, error) {
	events := event.Of(w)
	for _, name := range []string{c.Event, w.Blocks.Prefix(block) + c.Event} {
		if kind := events.Index(name); kind >= 0 {
			return kind, nil
		}
	}
	return 0, message.Unknown("there is no event %q%s", c.Event, message.Hint(c.Event, slices.Collect(maps.Keys(w.Names.Events))))
}

// Describe implements Command.
func (c Trigger) Describe(*action.Scheduler) Description {
	return Description{Text: "You triggered the " + action.Spaced(c.Event), About: c.At}
}

// Advance moves a live event to its next state, or ends it after its last. Event and At may be left out, for Pin to add.
type Advance struct {
	Instance state.ID `json:"instance,omitempty"`
	Event    string   `json:"event,omitempty"`
	At       string   `json:"at,omitempty"`
}

// Apply implements Command.
func (c Advance) Apply(s *action.Scheduler) error {
	in, err := c.find(s.World)
	if err == nil {
		event.Of(s.World).Advance(in)
	}
	return err
}

// Describe implements Command.
func (c Advance) Describe(*action.Scheduler) Description {
	return Description{Text: "You advanced the " + action.Spaced(c.Event)}
}

// End ends a live event.
type End Advance

// Apply implements Command.
func (c End) Apply(s *action.Scheduler) error {
	in, err := Advance(c).find(s.World)
	if err == nil {
		event.Of(s.World).End(in)
	}
	return err
}

// Describe implements Command.
func (c End) Describe(*action.Scheduler) Description {
	return Description{Text: "You ended the " + action.Spaced(c.Event)}
}

// Pin adds its event's name and place to a command that has only a number for it. Call it before
// recording a command, so that it still finds its event in a branch that numbers events otherwise.
func Pin(c Command, w *state.World) Command {
	switch c := c.(type) {
	case Advance:
		return c.pinned(w)
	case End:
		return End(Advance(c).pinned(w))
	}
	return c
}

func (c Advance) pinned(w *state.World) Advance {
	if in := event.Of(w).Find(c.Instance); in != nil && c.Event == "" {
		return naming(w, in)
	}
	return c
}

func naming(w *state.World, in *event.Instance) Advance {
	return Advance{Instance: in.ID, Event: event.Of(w).KindOf(in).Name, At: w.KeyOf(state.ID(in.At.Ref))}
}

// find prefers the event with the command's number, and otherwise takes the first with its name and place.
func (c Advance) find(w *state.World) (*event.Instance, error) {
	events := event.Of(w)
	hasName := func(in *event.Instance) bool {
		own := naming(w, in)
		return own.Event == c.Event && own.At == c.At
	}
	if in := events.Find(c.Instance); in != nil && (c.Event == "" || hasName(in)) {
		return in, nil
	}
	if i := slices.IndexFunc(events.Live, hasName); i >= 0 {
		return events.Live[i], nil
	}
	return nil, errors.New("that event is over")
}
