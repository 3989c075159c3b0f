package school

import (
	"github.com/limbic/limbic/bench/fsm"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/waiting"
	"github.com/limbic/limbic/internal/engine/route"
	"github.com/limbic/limbic/internal/engine/state"
)

// The heat that one go of each means takes away.
const (
	coatCooling         = 0.2
	extinguisherCooling = 0.6
	hoseCooling         = 4.5
	bucketCooling       = 6
)

// closingIn is a state that runs as near to the fire as its heat allows.
func (p *person) closingIn(done func()) fsm.State {
	f := p.school.fire
	return p.travelling(func() (expr.Value, int32) { return f.at, f.reach() }, run, done)
}

func (p *person) atFire(pose, effect string) waiting.Show {
	tile, _ := p.world.Locate(p.school.fire.at)
	return waiting.Show{Pose: pose, Effect: effect, Aim: tile, Aiming: true}
}

// learnAttack defines a pair of states that close in and strike, once a second.
func (p *person) learnAttack(closing, striking fsm.ID, cooling float64, show waiting.Show) {
	p.Define(closing, p.closingIn(func() {
		p.school.fire.warm(-cooling)
		p.Change(striking)
	}))
	p.Define(striking, p.busy(second, show, p.goTo(closing)))
}

// claiming is a state that reserves what choose gives, or else beats at the fire with a coat.
func (p *person) claiming(choose func() state.ID, next fsm.ID) fsm.State {
	return fsm.State{Enter: func() {
		if p.claim(choose()) {
			p.Change(next)
		} else {
			p.Change(closingToBeat)
		}
	}}
}

func (p *person) learnBeating() {
	p.learnAttack(closingToBeat, beating, coatCooling, p.atFire("use", "flap"))
}

func (p *person) learnSmothering() {
	towel, building := p.school.find("Towel"), p.school.find("School")
	p.Define(seekingTowel, p.claiming(func() state.ID {
		p.decide()
		if p.world.Within(p.actor.ID, building) {
			return towel
		}
		return 0
	}, fetchingTowel))
	p.Define(fetchingTowel, p.fetching(run, closingToBeat, closingToBeat))
}

// learnExtinguishing waits for its turn, as there are only two extinguishers.
func (p *person) learnExtinguishing(turn int32) {
	p.Define(seekingExtinguisher, p.busy(turn*second/2, waiting.Show{}, p.goTo(choosingExtinguisher)))
	p.Define(choosingExtinguisher, p.claiming(func() state.ID {
		isFree := func(id state.ID) bool { return p.world.Reservations.Available(id, p.actor.ID) }
		return route.Nearest(p.world, p.actor, p.world.Names, p.school.block, "extinguisher", isFree)
	}, fetchingExtinguisher))
	p.Define(fetchingExtinguisher, p.fetching(run, closingToSpray, closingToBeat))
	p.learnAttack(closingToSpray, spraying, extinguisherCooling, p.atFire("", "foam"))
}

func (p *person) learnHosing() {
	hose := p.school.find("Hose")
	p.Define(orderingOut, after(func() { p.say("Everybody out! Now!") },
		p.claiming(func() state.ID { return hose }, fetchingHose)))
	p.Define(fetchingHose, p.fetching(run, closingToHose, closingToBeat))
	p.learnAttack(closingToHose, hosing, hoseCooling, p.atFire("", "water"))
}

func (p *person) learnPouring() {
	bucket, tap := p.school.find("Bucket"), p.school.place("Tap")
	p.Define(warningChildren, after(func() { p.say("Stay back, children!") },
		p.claiming(func() state.ID { return bucket }, fetchingBucket)))
	p.Define(fetchingBucket, p.fetching(run, goingToTap, closingToBeat))
	p.Define(goingToTap, p.walking(tap, run, p.goTo(filling)))
	p.Define(filling, p.busy(3*second/2, waiting.Show{Pose: "use"}, p.goTo(carryingWater)))
	p.Define(carryingWater, p.closingIn(p.goTo(splashing)))
	p.Define(splashing, p.busy(second, p.atFire("", "splash"), func() {
		p.school.fire.warm(-bucketCooling)
		p.Change(goingToTap)
	}))
}
