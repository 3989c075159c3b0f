// Package school is the school fire as hand-written state machines: one for
// each of the six agents, and one for the fire. It shares only the world with
// the scenario, and must be kept in step with the scenario's files by hand.
package school

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/bench/fsm"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

const second = state.TicksPerSecond

// StoryTicks is long enough for the fire, the tidying up and the mother's walk home.
const StoryTicks = 300 * second

// The messages. The fire's news comes first, since it indexes a person's reactions.
const (
	fireIsLow fsm.Message = iota
	fireIsMedium
	fireIsHigh
	fireIsOut
	allClear

	ignite
	timeIsUp
	nameCalled
)

// School runs the machines.
type School struct {
	world  *state.World
	post   fsm.Dispatcher
	fire   *fire
	people []*person

	decisions int
	missing   []string
}

// New starts the machines in a world at tick zero, whose agents nothing else drives.
func New(w *state.World) (*School, error) {
	s := &School{world: w}
	s.fire = newFire(s)
	for _, name := range []string{"Firefighter", "Policeman", "Teacher", "Student", "Mother", "Son"} {
		s.people = append(s.people, newPerson(s, name))
	}
	if len(s.missing) == 0 {
		s.person("Firefighter").beFirefighter()
		s.person("Policeman").bePoliceman()
		s.person("Teacher").beTeacher(s.person("Student"), s.person("Son"))
		s.person("Student").beStudent(s.person("Teacher"))
		s.person("Mother").beMother()
		s.person("Son").beSon(s.person("Mother"))
	}
	if len(s.missing) > 0 {
		return nil, fmt.Errorf("the state machines need %s, which the scenario lacks", strings.Join(s.missing, ", "))
	}
	return s, nil
}

// Tick dispatches the messages that are due and updates every machine.
func (s *School) Tick() {
	s.post.Now = s.world.Now
	s.fire.Update()
	s.post.Deliver(&s.fire.Machine)
	// Whoever is earlier gets the better spot, so they go by lot, as in the engine.
	lots := s.world.Lots()
	slices.SortFunc(s.people, func(a, b *person) int { return cmp.Compare(lots.Of(a.actor.Index), lots.Of(b.actor.Index)) })
	for _, p := range s.people {
		s.post.Deliver(&p.Machine)
		p.Update()
	}
}

// Decisions counts the steps begun, the fire's changes of state and the reactions to them.
func (s *School) Decisions() int { return s.decisions }

func (s *School) person(name string) *person {
	for _, p := range s.people {
		if p.name == name {
			return p
		}
	}
	return nil
}

func (s *School) find(name string) state.ID {
	id := s.world.Names.Find(name)
	if id == 0 {
		s.missing = append(s.missing, name)
	}
	return id
}

func (s *School) place(name string) expr.Value { return expr.RefOf(s.find(name)) }

func (s *School) middleOf(room string) expr.Value {
	id := s.find(room)
	return state.Pinpoint(id, s.world.Grid.Cell(s.world.Entities[id].Tile))
}
