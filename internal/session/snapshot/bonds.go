package snapshot

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Bonds implements view.Session.
func (v Reader) Bonds(block int, into []view.Bond) []view.Bond {
	w := v.World
	for _, a := range v.actorsOf(block) {
		for _, bond := range bonds.Of(w, a) {
			shown := view.Bond{
				Kind: bond.Kind, From: view.ID(a.ID), To: view.ID(bond.To), Who: v.label(a.ID), Whom: v.label(bond.To),
				Since: state.Time(bond.Since), Gone: !w.Exists(bond.To),
			}
			if other := w.Actor(bond.To); other != nil {
				shown.Returned = slices.ContainsFunc(bonds.Of(w, other), func(back bonds.Bond) bool { return back.To == a.ID && back.Kind == bond.Kind })
			}
			into = append(into, shown)
		}
	}
	return into
}
