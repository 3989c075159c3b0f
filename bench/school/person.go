package school

import (
	"github.com/limbic/limbic/bench/fsm"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/feature/waiting"
	"github.com/limbic/limbic/internal/engine/state"
)

// The states of people. Each person defines those that they can be in.
const (
	// carryOn is no state: as a reaction, it ignores the news.
	carryOn fsm.ID = iota
	takingStock
	standing

	// Everyday life.
	goingToSeat
	sitting
	tidying
	fetchingStray
	returningStray
	goingToBoard
	writing
	explaining
	callingSon
	goingToClass
	visiting
	goingHome
	atHome
	taggingAlong

	// Fighting the fire.
	warningChildren
	fetchingBucket
	goingToTap
	filling
	carryingWater
	splashing
	fetchingOwnExtinguisher
	bringingExtinguisher
	seekingTowel
	fetchingTowel
	closingToBeat
	beating
	seekingExtinguisher
	choosingExtinguisher
	fetchingExtinguisher
	closingToSpray
	spraying
	orderingOut
	fetchingHose
	closingToHose
	hosing

	// Getting everyone out.
	exclaiming
	goingToStare
	rallying
	leadingOut
	followingOut
	goingToGate
	guarding
	callingRoll
	counting
	awaitingName
)

// person is one agent's machine.
type person struct {
	fsm.Machine
	school *School
	world  *state.World
	name   string
	actor  *state.Actor

	// reactions gives the state that each piece of news leads to.
	reactions reactions
	// intent is the state that follows takingStock.
	intent fsm.ID
	// item is the thing that it is after, and claimed says that it has reserved it.
	item    state.ID
	claimed bool
}

func newPerson(s *School, name string) *person {
	p := &person{school: s, world: s.world, name: name, actor: s.world.Actor(s.find(name))}
	p.Global = p.hear
	// A state of its own, so that all have let go of things before anyone chooses one.
	p.Define(takingStock, fsm.State{Enter: p.letGo, Update: func() { p.Change(p.intent) }})
	p.Define(standing, fsm.State{Enter: p.decide})
	return p
}

func (p *person) begin(first fsm.ID) {
	p.intent = first
	p.Change(takingStock)
}

func (p *person) hear(m fsm.Message) {
	if m <= allClear && p.reactions[m] != carryOn {
		p.decide()
		p.begin(p.reactions[m])
	}
}

// decide counts a decision. Every step calls it once, as it begins.
func (p *person) decide() { p.school.decisions++ }

func (p *person) token() state.Token { return state.Token{Run: p.actor.Index + 1} }

// claim reserves a thing, unless there is none or someone else has it.
func (p *person) claim(thing state.ID) bool {
	p.item, p.claimed = thing, thing != 0 && p.world.Reservations.Reserve(thing, p.actor.ID, p.token())
	return p.claimed
}

func (p *person) letGo() {
	if p.claimed {
		p.world.Reservations.Release(p.item, p.token())
	}
	p.claimed, carrying.Of(p.world, p.actor).Prop = false, ""
	carrying.Drop(p.world, p.actor)
}

func (p *person) say(lines ...string) {
	p.decide()
	now, line := p.world.Now, lines[p.actor.Random.Below(len(lines))]
	*speech.Of(p.world, p.actor) = speech.Speech{Text: line, At: now, Until: now + 2*second + int32(len(line))}
	p.world.Log(state.Entry{Kind: "say", Agent: p.world.NameOf(p.actor.ID), Text: line})
}

func (p *person) face(target expr.Value) {
	p.decide()
	p.turnTo(target)
}

func (p *person) turnTo(target expr.Value) {
	body, from := p.world.Body(p.actor), p.world.Crowd.Tile(p.actor.Index)
	if to, ok := p.world.Locate(target); ok && to != from && !body.Moving() {
		body.Heading = to.Sub(from)
	}
}

// goTo makes the change to a state, for a state to call when it is done.
func (p *person) goTo(next fsm.ID) func() { return func() { p.Change(next) } }

// saying is a state that speaks and moves on.
func (p *person) saying(next fsm.ID, lines ...string) fsm.State {
	return fsm.State{Enter: func() {
		p.say(lines...)
		p.Change(next)
	}}
}

// busy is a state that lasts a time, in a pose or with an effect.
func (p *person) busy(ticks int32, show waiting.Show, done func()) fsm.State {
	return p.lasting(ticks, fsm.State{
		Enter: func() {
			p.decide()
			*waiting.Of(p.world, p.actor) = show
		},
		Exit: func() { *waiting.Of(p.world, p.actor) = waiting.Show{} },
	}, done)
}

// lasting gives a state a time limit, by a delayed message.
func (p *person) lasting(ticks int32, state fsm.State, done func()) fsm.State {
	state.Handle = func(m fsm.Message) bool {
		if m == timeIsUp {
			done()
		}
		return m == timeIsUp
	}
	return after(func() { p.school.post.Remind(ticks, &p.Machine, timeIsUp) }, state)
}

// after gives a state that does something first whenever it is entered.
func after(first func(), state fsm.State) fsm.State {
	enter := state.Enter
	state.Enter = func() {
		first()
		enter()
	}
	return state
}
