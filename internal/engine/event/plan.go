package event

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Plan is a trigger that waits for its time.
type Plan struct {
	Trigger
	Time int32
}

var plan = &action.Step{
	About: "Makes an event start later. The agent knows of it, and can tell others.",
	Params: []action.Param{
		{Name: "plan", Kind: action.EventName}, {Name: "in", Kind: action.Time}, {Name: "at", Kind: action.Target}, {Name: "with", Kind: action.EventValues},
	},
	Check: func(given func(string) bool) string {
		if !given("in") {
			return "plan needs in:, the time until the event starts"
		}
		return ""
	},
	Actorless: true,
	IsCause:   true,
	Start: func(c *action.Call) behavior.Status {
		w, m := c.World, Of(c.World)
		t, status := triggerOf(c, "plan")
		if status != behavior.Success {
			return status
		}
		ticks, ok := c.Arg("in").Duration.Draw(c.Frame)
		if !ok {
			return behavior.Failure
		}
		if ticks == behavior.Forever || ticks > state.LastTick-w.Now {
			return c.Fault("a plan must be for a time within a year of the start")
		}
		if err := m.settle(&t); err != nil {
			return c.Fault("%v", err)
		}
		// Word of it must say where, so the place is drawn now.
		if t.At.Kind == expr.Nil {
			t.At = m.drawPlace(t.Event)
		}
		if t.At.Kind == expr.Nil {
			return c.Fail("there is no free place for it", 0)
		}
		t.With = slices.Clone(t.With)
		m.addPlan(c, Plan{t, w.Now + max(ticks, 1)})
		return behavior.Success
	},
}

func (m *Manager) addPlan(c *action.Call, p Plan) {
	w, k := m.world, &m.Kinds[p.Event]
	after, _ := slices.BinarySearchFunc(m.plans, p.Time+1, func(p Plan, time int32) int { return cmp.Compare(p.Time, time) })
	m.plans = slices.Insert(m.plans, after, p)

	tile, _ := w.Locate(p.At)
	at, room := state.ID(p.At.Ref), w.Rooms[w.Grid.Room(w.Grid.Cell(tile))]
	if !w.Is(at, state.Thing) {
		at = room
	}
	id := w.NewEventID()
	w.Log(state.Entry{
		Kind: "plan", Agent: w.NameOf(c.Self), Event: k.Name, About: w.NameOf(id), Room: w.NameOf(room), Text: w.When(p.Time, w.Now),
	})
	if c.Actor != nil {
		event := agents.Thing{ID: id, Class: w.Model.Class(agents.EventType, w.Blocks.Plain(k.Name)), Place: room, X: int16(tile.X), Y: int16(tile.Y)}
		w.Orient(c.Actor, &c.Eyes)
		w.Mind(c.Actor).Plan(event, w.Appearance(at, c.Self), p.Time, c.Cause(agents.Planned, 0))
	}
}

// triggerPlans triggers the plans whose time has come. One whose place or cast is gone comes to nothing.
func (m *Manager) triggerPlans() {
	for len(m.plans) > 0 && m.plans[0].Time <= m.world.Now {
		due := m.plans[0]
		m.plans = m.plans[1:]
		if err := m.Trigger(due.Trigger); err != nil {
			m.world.Log(state.Entry{Kind: "event", Event: m.Kinds[due.Event].Name, State: "end", Reason: err.Error()})
		}
	}
}

// expected gives an actor's memory of the soonest plan for a kind of event that is still to come, or is happening.
func (m *Manager) expected(a *state.Actor, kind int) (soonest state.ID) {
	w, time := m.world, int32(behavior.Never)
	mind := w.Peek(a)
	for id := range mind.OfClass(w.Model.Class(agents.EventType, w.Blocks.Plain(m.Kinds[kind].Name), agents.PlannedTag)) {
		belief, _ := mind.Belief(id)
		isOn := slices.ContainsFunc(m.Live, func(in *Instance) bool { return in.Kind == kind && in.Started <= belief.Time && !in.over })
		if (belief.Time >= w.Now || isOn) && belief.Time < time {
			soonest, time = id, belief.Time
		}
	}
	return soonest
}

func expects(s lang.Scope, args []expr.Term) (expr.Term, error) {
	words, err := lang.Quoted(args, "the name of an event")
	if err != nil {
		return expr.Term{}, err
	}
	kind, err := kindNamed(s, words[0])
	if err != nil {
		return expr.Term{}, err
	}
	self, err := s.Self()
	return expr.Map(self, expr.Ref, func(env expr.Env, who expr.Value) expr.Value {
		f := lang.FrameOf(env)
		w := f.World
		if a := w.Actor(state.ID(who.Ref)); a != nil {
			return expr.RefOf(Of(w).expected(a, w.Blocks.Event(kind, f.Block())))
		}
		return expr.Value{}
	}), err
}

// expectations words the plans that an actor knows of, for Why.
func (m *Manager) expectations(a *state.Actor) (sentences []string) {
	w := m.world
	for id := range w.Peek(a).Remembered(agents.EventType) {
		belief, _ := w.Peek(a).Belief(id)
		if subject := w.SubjectOf(belief.Class); subject.Planned && belief.Time >= w.Now {
			event := m.scheduler.Describe(agents.Version{Class: belief.Class, Place: belief.Place})
			sentences = append(sentences, fmt.Sprintf("%s expects %s %s.", w.The(a.ID), event, w.When(belief.Time, w.Now)))
		}
	}
	return sentences
}
