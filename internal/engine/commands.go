package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Do applies a command between two ticks. One that is refused may still have drawn on a mind.
func (e *Engine) Do(command view.Command) error {
	switch c := command.(type) {
	case view.SetMood:
		return e.setMood(c)
	case view.SetOpinion:
		return e.setOpinion(c)
	case view.ForceRule:
		return e.forceRule(c)
	case view.Trigger:
		return e.trigger(c)
	case view.Advance:
		return e.onEvent(c, e.Events.Advance)
	case view.End:
		return e.onEvent(view.Advance(c), e.Events.End)
	}
	return fmt.Errorf("there is no command %T", command)
}

// Find gives the ID of anything by the name that views give it, or zero.
func (e *Engine) Find(name string) state.ID { return e.findFrom(0, name) }

// findFrom takes a name with no block's prefix to be of a given block.
func (e *Engine) findFrom(block int32, name string) state.ID {
	w := e.World
	if id := w.FindFrom(w.Names, block, name); id != 0 {
		return id
	}
	if digits, isEvent := strings.CutPrefix(name, "#"); isEvent {
		n, _ := strconv.ParseInt(digits, 10, 32)
		return state.ID(-max(n, 0))
	}
	if name == state.OutsideKey {
		return w.Rooms[0]
	}
	return 0
}

// Actor finds an agent by name. The error is for the user.
func (e *Engine) Actor(name string) (*state.Actor, error) {
	w := e.World
	if a := w.Actor(w.Find(name)); a != nil {
		return a, nil
	}
	names := make([]string, len(w.Actors))
	for i := range w.Actors {
		names[i] = w.NameOf(w.Actors[i].ID)
	}
	return nil, fmt.Errorf("there is no agent %q%s", name, message.Hint(name, names))
}

// jumpTo makes the effect that sets one axis outright.
func jumpTo(axis int, value float64) (agents.Effect, error) {
	if axis < 0 || axis > 3 || !(value >= 0 && value <= 1) {
		return nil, fmt.Errorf("an emotion goes from 0 to 1, and cannot be %v", value)
	}
	return agents.Effect{{Emotion: agents.Emotion(2*axis + 1), To: value, By: 1}}, nil
}

func (e *Engine) setMood(c view.SetMood) error {
	a, noAgent := e.Actor(c.Agent)
	effect, err := jumpTo(c.Axis, c.Value)
	err = errors.Join(noAgent, err)
	if err == nil {
		e.World.Mind(a).Feel(effect, agents.Cause{Way: agents.Set})
	}
	return err
}

func (e *Engine) setOpinion(c view.SetOpinion) error {
	a, noAgent := e.Actor(c.Agent)
	effect, err := jumpTo(c.Axis, c.Value)
	err = errors.Join(noAgent, err)
	if err != nil {
		return err
	}
	if of := e.findFrom(e.World.BlockOf(a.ID), c.Of); !e.World.Mind(a).Judge(of, effect, agents.Cause{Way: agents.Set}) {
		return fmt.Errorf("%s does not remember %s", c.Agent, c.Of)
	}
	return nil
}

func (e *Engine) forceRule(c view.ForceRule) error {
	a, err := e.Actor(c.Agent)
	if err != nil {
		return err
	}
	var names []string
	for _, r := range e.World.Rules {
		names = append(names, r.Name)
	}
	rule := slices.Index(names, norm.NFC.String(c.Rule))
	switch {
	case rule < 0:
		return fmt.Errorf("there is no rule %q%s", c.Rule, message.Hint(c.Rule, names))
	case !e.World.Present(a):
		return fmt.Errorf("%s is not here", c.Agent)
	}
	order := action.Order{Level: e.Scheduler.Definitions.Rules[rule].Level, Because: "you"}
	return e.Scheduler.Give(a, agents.Choice{Rule: rule}, order, true)
}

func (e *Engine) trigger(c view.Trigger) error {
	// What has no block's prefix goes by the first that has one: the event, the place, the triggerer.
	w := e.World
	var block int32
	for _, name := range []string{c.By, c.At, c.Event} {
		if own, _, prefixed := w.Blocks.Split(name); prefixed {
			block = own
		}
	}
	t := action.Trigger{Event: e.Events.Index(c.Event)}
	if t.Event < 0 {
		t.Event = e.Events.Index(w.Blocks.Prefix(block) + c.Event)
	}
	if t.Event < 0 {
		var names []string
		for _, k := range e.Events.Kinds {
			names = append(names, e.World.Blocks.Plain(k.Name))
		}
		return fmt.Errorf("there is no event %q%s", c.Event, message.Hint(c.Event, names))
	}
	if c.By != "" {
		by, err := e.Actor(c.By)
		if err != nil {
			return err
		}
		t.By = by.ID
	}
	places := e.Events.Kinds[t.Event].Places
	if c.At != "" {
		places = []state.ID{e.findFrom(block, c.At)}
		if places[0] <= 0 {
			return fmt.Errorf("there is no place %q%s", c.At, message.Hint(c.At, e.World.Names.All()))
		}
		t.At = expr.RefOf(places[0])
	}
	if len(places) > 0 && !slices.ContainsFunc(places, func(id state.ID) bool { return !e.Events.LiveAt(t.Event, expr.RefOf(id)) }) {
		return fmt.Errorf("the %s is already happening there", action.Spaced(c.Event))
	}
	return e.Events.Trigger(t)
}

// Pin gives a command that names its event, if it is about a live one.
func (e *Engine) Pin(command view.Command) view.Command {
	pin := func(c view.Advance) view.Advance {
		if in := e.Events.Find(state.ID(c.Instance)); in != nil && c.Event == "" {
			return e.pinned(in)
		}
		return c
	}
	switch c := command.(type) {
	case view.Advance:
		return pin(c)
	case view.End:
		return view.End(pin(view.Advance(c)))
	}
	return command
}

func (e *Engine) pinned(in *event.Instance) view.Advance {
	return view.Advance{Instance: view.ID(in.ID), Event: e.Events.KindOf(in).Name, At: e.World.KeyOf(state.ID(in.At.Ref))}
}

func (e *Engine) onEvent(c view.Advance, change func(*event.Instance)) error {
	var found *event.Instance
	for _, in := range e.Events.Live {
		own := e.pinned(in)
		if named := own.Event == c.Event && own.At == c.At; own.Instance == c.Instance && (named || c.Event == "") || named && found == nil {
			found = in
		}
	}
	if found == nil {
		return errors.New("that event is over")
	}
	change(found)
	return nil
}
