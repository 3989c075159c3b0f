package scenario

import (
	"slices"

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
		switch meet, emergency := f["meet"], f["emergency"]; {
		case len(slices.DeleteFunc([]*yamldoc.Node{f["enter"], meet, emergency}, func(n *yamldoc.Node) bool { return !n.Given() })) != 1:
			l.Errorf(item, "a priming needs exactly one of enter:, meet: and emergency:")
		case f["enter"].Given():
			p.On, p.Rooms = event.OnEntering, l.region(f["enter"])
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
