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

// Schools runs the machines of every block.
type Schools []*School

// School is the machines of one block.
type School struct {
	world  *state.World
	block  int32
	post   fsm.Dispatcher
	fire   *fire
	people []*person

	decisions int
	missing   []string
}

// New starts the machines in a world at tick zero, whose agents nothing else drives.
func New(w *state.World) (all Schools, err error) {
	all = make(Schools, w.Blocks.Total())
	for block := 0; block < len(all) && err == nil; block++ {
		all[block], err = newSchool(w, int32(block))
	}
	return all, err
}

func newSchool(w *state.World, block int32) (*School, error) {
	s := &School{world: w, block: block}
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

// Prepare puts people in the order of the engine's lots, since whoever is earlier gets the better spot.
// It only makes the paths match. Machines could do with any order, so they are not charged for it.
func (all Schools) Prepare() {
	for _, s := range all {
		lots := s.world.Lots()
		slices.SortFunc(s.people, func(a, b *person) int { return cmp.Compare(lots.Of(a.actor.Index), lots.Of(b.actor.Index)) })
	}
}

// Tick dispatches the messages that are due and updates every machine.
func (all Schools) Tick() {
	for _, s := range all {
		s.post.Now = s.world.Now
		s.fire.Update()
		s.post.Deliver(&s.fire.Machine)
		for _, p := range s.people {
			s.post.Deliver(&p.Machine)
			p.Update()
		}
	}
}

// Decisions counts the steps begun, the fires' changes of state and the reactions to them.
func (all Schools) Decisions() (n int) {
	for _, s := range all {
		n += s.decisions
	}
	return n
}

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
	return s.world.InBlock(id, s.block)
}

func (s *School) place(name string) expr.Value { return expr.RefOf(s.find(name)) }

func (s *School) middleOf(room string) expr.Value {
	id := s.find(room)
	return state.Pinpoint(id, s.world.Grid.Cell(s.world.Entities[id].Tile))
}
