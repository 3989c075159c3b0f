package model

import (
	"slices"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// BondNewsLasts is the real time for which a bond that has formed or ended draws the eye.
const BondNewsLasts = 4 * time.Second

// Bonds is who is bound to whom, in the panels' Block.
type Bonds struct {
	// People has those who are away too.
	People []view.Actor
	All    []view.Bond
	News   []BondNews

	source bondSource
}

// BondNews is a bond that has just formed or ended.
type BondNews struct {
	view.Bond
	Ended bool
	Age   time.Duration
}

// bondSource is what the bonds were read from. A difference between two sources is not news.
type bondSource struct {
	read                  bool
	version, jumps, block int
}

// HasBonds reports whether the scenario names any kind of bond.
func (s *State) HasBonds() bool { return len(s.Setting.Bonds) > 0 }

// closePeople leaves the People view, which an edit or another scenario can take away.
func (s *State) closePeople() {
	if s.Tab == People {
		s.Tab = Mind
	}
	if s.Enlarged == PeopleCanvas {
		s.Enlarged = NoCanvas
	}
}

// ReadBonds refreshes Bonds, and notes those that have formed or ended since the last call, some real time ago.
func (s *State) ReadBonds(elapsed time.Duration) {
	b := &s.Bonds
	if !s.HasBonds() {
		*b = Bonds{}
		return
	}
	source, before := bondSource{true, s.Setting.Version, s.Past.Jumps, s.Block()}, b.All
	b.People = s.Session.CastOf(source.block, b.People[:0])
	b.All = s.Session.Bonds(source.block, make([]view.Bond, 0, len(before)))
	if source != b.source {
		b.source, b.News = source, nil
		return
	}
	for i := range b.News {
		b.News[i].Age += elapsed
	}
	b.News = slices.DeleteFunc(b.News, func(n BondNews) bool { return n.Age >= BondNewsLasts })
	if slices.Equal(before, b.All) {
		return
	}
	for _, bond := range missing(b.All, before) {
		b.tell(BondNews{Bond: bond})
	}
	for _, bond := range missing(before, b.All) {
		b.tell(BondNews{Bond: bond, Ended: true})
	}
}

// tell adds news, in place of any earlier news of the same bond.
func (b *Bonds) tell(news BondNews) {
	b.News = slices.DeleteFunc(b.News, func(n BondNews) bool { return keyOf(n.Bond) == keyOf(news.Bond) })
	b.News = append(b.News, news)
}

// IsNew reports whether a bond has just formed.
func (b *Bonds) IsNew(bond view.Bond) bool {
	return slices.ContainsFunc(b.News, func(n BondNews) bool { return !n.Ended && keyOf(n.Bond) == keyOf(bond) })
}

type bondKey struct {
	kind     string
	from, to view.ID
}

func keyOf(b view.Bond) bondKey { return bondKey{b.Kind, b.From, b.To} }

// missing lists the bonds that others lacks.
func missing(bonds, others []view.Bond) []view.Bond {
	there := make(map[bondKey]bool, len(others))
	for _, bond := range others {
		there[keyOf(bond)] = true
	}
	return slices.DeleteFunc(slices.Clone(bonds), func(b view.Bond) bool { return there[keyOf(b)] })
}
