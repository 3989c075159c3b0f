package scenario

import (
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

func (l *loader) readPrimings(n *yamldoc.Node) {
	for _, item := range l.Items(n) {
		f := l.shaped(item, keys.Priming)
		p := event.Priming{Event: event.AnyEvent, Site: l.site(item), When: l.expression(f["when"], "when", expr.Bool, l.scope()), Traits: l.wantedTraits(f["primes"], "primes")}
		l.Need(item, f, "a priming", "primes")
		enter, meet, emergency := f["enter"], f["meet"], f["emergency"]
		switch {
		case countGiven(enter, meet, emergency) != 1:
			l.Errorf(item, "a priming needs exactly one of enter:, meet: and emergency:")
		case enter.Given():
			p.On, p.Rooms = event.OnEntering, l.region(enter)
		case meet.Given() && meet.Kind == yamldoc.Map:
			p.On, p.Met = event.OnMeeting, l.filter(l.shaped(meet, keys.Meet), nil)
		case meet.Given():
			p.On, p.Other = event.OnMeeting, l.target(meet, "meet", l.scope())
		case yamldoc.LooksNumeric(emergency):
			p.On, p.Level = event.OnHearing, l.level(emergency, 0)
		default:
			p.On, p.Event = event.OnHearing, l.eventIndex(emergency)
		}
		l.events.Primings = append(l.events.Primings, p)
	}
}

func countGiven(nodes ...*yamldoc.Node) (count int) {
	for _, n := range nodes {
		if n.Given() {
			count++
		}
	}
	return count
}
