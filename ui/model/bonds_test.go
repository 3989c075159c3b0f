package model

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// fakeBonds is a fakeHistory with some bonds.
type fakeBonds struct {
	*fakeHistory
	bonds []view.Bond
}

func (f *fakeBonds) CastOf(_ int, into []view.Actor) []view.Actor { return into }
func (f *fakeBonds) Bonds(_ int, into []view.Bond) []view.Bond    { return append(into, f.bonds...) }

func openBonds(bonds ...view.Bond) (*State, *fakeBonds) {
	state, history := openHistory("Ann", "Bob")
	history.setting.Bonds = []string{"friend", "rival"}
	session := &fakeBonds{history, bonds}
	state.Open(session, "")
	state.ReadBonds(0)
	return state, session
}

func TestABondThatFormsOrEndsIsNewsForAMomentButNotAfterAJump(t *testing.T) {
	friend, rival := view.Bond{Kind: "friend", From: 1, To: 2}, view.Bond{Kind: "rival", From: 1, To: 2}
	s, session := openBonds(friend)
	expect := func(when string, want ...BondNews) {
		t.Helper()
		if !slices.Equal(s.Bonds.News, want) {
			t.Errorf("%s the news is %+v, want %+v", when, s.Bonds.News, want)
		}
	}
	expect("at first")

	session.bonds = []view.Bond{rival}
	s.ReadBonds(time.Second)
	s.ReadBonds(time.Second)
	expect("after a change", BondNews{Bond: rival, Age: time.Second}, BondNews{Bond: friend, Ended: true, Age: time.Second})
	s.ReadBonds(BondNewsLasts)
	expect("later")

	session.bonds = []view.Bond{friend}
	s.GoTo(0)
	s.Travel()
	s.ReadBonds(time.Second)
	expect("after a rewind")
}

func TestThePeopleViewClosesWhenTheScenarioLosesItsBonds(t *testing.T) {
	s, session := openBonds()
	s.Tab, s.Enlarged = People, PeopleCanvas
	s.Read()
	if s.Tab != People || s.Enlarged != PeopleCanvas {
		t.Fatalf("with bonds, the tab is %q and the canvas %q", s.Tab, s.Enlarged)
	}
	session.setting.Bonds = nil
	s.Read()
	if s.Tab != Mind || s.Enlarged != NoCanvas {
		t.Errorf("without bonds, the tab is %q and the canvas %q", s.Tab, s.Enlarged)
	}
}
