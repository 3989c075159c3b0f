package school

import (
	"github.com/limbic/limbic/bench/fsm"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

// Paces, as multiples of a person's own speed.
const (
	stroll   = 1
	tagAlong = 1.15
	brisk    = 1.2
	trot     = 1.5
	run      = 1.6
)

const (
	followGap = 2
	lookEvery = second / 2
)

// setOff sends the body toward a target, and reports whether there is a spot to go to.
func (p *person) setOff(target expr.Value, pace float64, keepAway int32) bool {
	w, a := p.world, p.actor
	spot, ok := w.SpotFor(a, target, keepAway, &a.Random)
	if body := w.Body(a); ok && (body.Moving() || body.State == crowd.Lost || body.At != spot) {
		w.Crowd.Walk(a.Index, spot, int32(float64(a.Character.Speed)*pace))
		w.Alert(a)
	}
	return ok
}

func (p *person) halt() {
	p.world.Crowd.Stop(p.actor.Index)
	p.world.Alert(p.actor)
}

// travelling is a state that walks where aim says, and keeps trying while there is no way.
func (p *person) travelling(aim func() (target expr.Value, keepAway int32), pace float64, done func()) fsm.State {
	body := p.world.Body(p.actor)
	var target expr.Value
	var underWay bool
	update := func() {
		if !underWay || body.State == crowd.Lost {
			var keepAway int32
			target, keepAway = aim()
			underWay = p.setOff(target, pace, keepAway)
		}
		if underWay && !body.Moving() {
			p.turnTo(target)
			done()
		}
	}
	return fsm.State{
		Enter: func() {
			p.decide()
			underWay = false
			update()
		},
		Update: update,
		Exit:   p.halt,
	}
}

func (p *person) walking(target expr.Value, pace float64, done func()) fsm.State {
	return p.travelling(func() (expr.Value, int32) { return target, 0 }, pace, done)
}

// reaching is a state that walks only if its target is out of arm's reach.
func (p *person) reaching(target func() expr.Value, pace float64, done func()) fsm.State {
	state := p.travelling(func() (expr.Value, int32) { return target(), 0 }, pace, done)
	walk := state.Enter
	state.Enter = func() {
		if !p.world.Near(p.actor, target(), 1) {
			walk()
			return
		}
		p.face(target())
		done()
	}
	return state
}

// fetching is a state that picks up the person's item, unless someone else has by then.
func (p *person) fetching(pace float64, got, missed fsm.ID) fsm.State {
	return p.reaching(func() expr.Value { return expr.RefOf(p.item) }, pace, func() {
		if !p.world.Reservations.Available(p.item, p.actor.ID) {
			p.Change(missed)
			return
		}
		carrying.Take(p.world, p.actor, p.item)
		p.Change(got)
	})
}

// following is a state that keeps near a leader until it is over. It looks up
// twice a second, and on coming to a stop.
func (p *person) following(leader *person, pace float64, over func() bool, next fsm.ID) fsm.State {
	w, body, target := p.world, p.world.Body(p.actor), expr.RefOf(leader.actor.ID)
	var (
		nextLook       int32
		aim            grid.Cell
		aimed, walking bool
	)
	look := func() {
		switch at := w.Body(leader.actor).At; {
		case over():
			p.Change(next)
			return
		case w.Near(p.actor, target, followGap):
			p.turnTo(target)
		case !aimed || !body.Moving() || at != aim:
			aim, aimed = at, p.setOff(target, pace, 0)
		}
		nextLook, walking = w.Now+lookEvery, onItsWay(body)
	}
	return fsm.State{
		Enter: func() {
			p.decide()
			aimed = false
			look()
		},
		Update: func() {
			if w.Now >= nextLook || walking && !body.Moving() {
				look()
			}
		},
		Exit: p.halt,
	}
}

func onItsWay(body *crowd.Body) bool {
	return body.State == crowd.Planning || body.State == crowd.Walking
}

func (p *person) inside(region state.ID) bool { return p.world.Within(p.actor.ID, region) }
