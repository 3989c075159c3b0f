package event

import (
	"slices"
	"sort"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// Instance is a live event.
type Instance struct {
	ID          state.ID
	Kind, State int
	// At is where it happens, Cell its tile and Room its room.
	At   expr.Value
	Cell grid.Cell
	Room state.ID
	By   state.ID

	Started, Entered, EndsAt int32
	// Due is when the time of each of the state's transitions is up.
	Due  []int32
	Vars []state.Var
	// Bound are the roles that its trigger filled.
	Bound  []state.Var
	Random random.Stream

	// Audience is all who have heard of it, in the order of their IDs.
	Audience []Listener
	Groups   []GroupState
	// Acting counts its runs that drive someone.
	Acting int
	// OwnRun is the run of the state's own tree, or state.NoRun.
	OwnRun int32
	Patch  Patch

	informedAt int32
	over       bool `state:"scratch"`
	// restart asks for the state's own tree to start again after an edit.
	restart bool `state:"scratch"`
}

// Listener is an agent who has heard of an event.
type Listener struct {
	Agent state.ID
	// Own says that the event has given it an action, in any state.
	Own bool
	// These hold for the current state.
	Handed, Heard, Saw bool
}

// GroupState is how one row of the group table stands in the current state.
type GroupState struct {
	Cast, Succeeded bool
	// Run is its run, or state.NoRun. Last is how it ended, which is only for show.
	Run  int32
	Last action.Run `state:"show"`
	// Missing says why it could not be cast.
	Missing string
}

// listener finds or adds an actor in the audience.
func (in *Instance) listener(a *state.Actor) *Listener {
	i, found := in.placeOf(a.ID)
	if !found {
		in.Audience = slices.Insert(in.Audience, i, Listener{Agent: a.ID})
	}
	return &in.Audience[i]
}

// placeOf gives where an agent is in the audience, or would be.
func (in *Instance) placeOf(id state.ID) (i int, found bool) {
	i = sort.Search(len(in.Audience), func(i int) bool { return in.Audience[i].Agent >= id })
	return i, i < len(in.Audience) && in.Audience[i].Agent == id
}

// Find gives the live event with an ID, or nil.
func (m *Manager) Find(id state.ID) *Instance {
	// Most who ask are the expressions of the event whose turn it is.
	if m.current != nil && m.current.ID == id {
		return m.current
	}
	// Later events have lower IDs.
	i := sort.Search(len(m.Live), func(i int) bool { return m.Live[i].ID <= id })
	if i == len(m.Live) || m.Live[i].ID != id {
		return nil
	}
	return m.Live[i]
}

// KindOf gives an instance's template.
func (m *Manager) KindOf(in *Instance) *Kind { return &m.Kinds[in.Kind] }

// StateOf gives an instance's current state.
func (m *Manager) StateOf(in *Instance) *State { return &m.Kinds[in.Kind].States[in.State] }

// Region lists the grid's rooms that hear of an instance now.
func (m *Manager) Region(in *Instance) []int {
	if region := m.StateOf(in).Region; region != nil {
		return region
	}
	if m.world.IsRegion(in.At) {
		return m.world.Entities[in.At.Ref].Rooms
	}
	return m.world.Entities[in.Room].Rooms
}

// Field implements state.Events.
func (m *Manager) Field(id state.ID, name string) expr.Value {
	in := m.Find(id)
	if in == nil {
		return expr.Fail("the event is over")
	}
	if v := state.FindVar(in.Vars, name); v != nil {
		return *v
	}
	switch name {
	case "name":
		return expr.TextOf(m.world.Blocks.Plain(m.KindOf(in).Name))
	case "state":
		return expr.TextOf(m.StateOf(in).Name)
	case "level":
		return expr.NumberOf(float64(m.StateOf(in).Level))
	case "at":
		return in.At
	case "by":
		return expr.RefOf(in.By)
	case "room":
		return expr.RefOf(in.Room)
	case "age":
		return expr.NumberOf(float64(m.world.Now-in.Started) / state.TicksPerSecond)
	case "time_in_state":
		return expr.NumberOf(float64(m.world.Now-in.Entered) / state.TicksPerSecond)
	case "group":
		return expr.TextOf(in.groupStanding())
	case "acting":
		return expr.NumberOf(float64(in.Acting))
	}
	return expr.Value{}
}

// Happening implements state.Events.
func (m *Manager) Happening(kind int, states []string) bool {
	return slices.ContainsFunc(m.Live, func(in *Instance) bool {
		return in.Kind == kind && !in.over && (len(states) == 0 || slices.Contains(states, m.StateOf(in).Name))
	})
}

// BlockOf implements state.Events.
func (m *Manager) BlockOf(id state.ID) (block int32, live bool) {
	if in := m.Find(id); in != nil {
		return m.KindOf(in).Block, true
	}
	return 0, false
}

// SetField implements state.Events.
func (m *Manager) SetField(id state.ID, name string, v expr.Value) {
	if in := m.Find(id); in != nil {
		state.SetVar(&in.Vars, name, v)
	}
}
