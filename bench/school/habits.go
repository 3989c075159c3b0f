package school

import (
	"github.com/limbic/limbic/bench/fsm"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/waiting"
	"github.com/limbic/limbic/internal/engine/state"
)

// stareFrom is how many steps from the fire a child stops.
const stareFrom = 4

// learnSitting sits for a spell, and then goes on to next.
func (p *person) learnSitting(seat string, next fsm.ID) {
	p.Define(goingToSeat, p.walking(p.school.place(seat), stroll, p.goTo(sitting)))
	p.Define(sitting, p.busy(10*second, waiting.Show{Pose: "use"}, p.goTo(next)))
}

// learnTidying puts back each of the things that is lying about, and then goes on to next.
func (p *person) learnTidying(next fsm.ID, names ...string) {
	w := p.world
	var things []state.ID
	for _, name := range names {
		things = append(things, p.school.find(name))
	}
	p.Define(tidying, fsm.State{Enter: func() {
		for _, thing := range things {
			p.decide()
			if moved := w.States[thing].Moved; (moved.X != 0 || moved.Y != 0) && w.Reservations.Available(thing, p.actor.ID) {
				p.item = thing
				p.Change(fetchingStray)
				return
			}
		}
		p.Change(next)
	}})
	p.Define(fetchingStray, p.fetching(stroll, returningStray, tidying))
	p.Define(returningStray, p.reaching(func() expr.Value { return w.Home(p.item) }, stroll, func() {
		carrying.DropAt(w, p.actor, w.Entities[p.item].Tile)
		p.Change(tidying)
	}))
}

func (p *person) learnLeading() {
	gate := p.school.place("SchoolGate")
	p.Define(rallying, p.saying(leadingOut, "This way. Stay close."))
	p.Define(leadingOut, p.walking(p.school.middleOf("Yard"), brisk, func() {
		p.face(gate)
		p.Change(standing)
	}))
}

// learnChildhood is all that a child does in a fire: stare, follow, and answer the roll call.
func (p *person) learnChildhood(leader *person) {
	fire, building, teacher := p.school.fire, p.school.find("School"), p.school.place("Teacher")
	p.Define(exclaiming, p.saying(goingToStare, "Whoa!", "Fire! Fire!", "Is that for science?"))
	p.Define(goingToStare, p.travelling(func() (expr.Value, int32) { return fire.at, stareFrom }, stroll, p.goTo(standing)))
	p.Define(followingOut, p.following(leader, trot, func() bool {
		return !p.inside(building) && !leader.inside(building) && !p.world.Body(leader.actor).Moving()
	}, standing))
	p.Define(awaitingName, fsm.State{Handle: func(m fsm.Message) bool {
		if m == nameCalled {
			p.face(teacher)
			p.say("Here!", "Present!", "That was so cool!")
		}
		return m == nameCalled
	}})
}
