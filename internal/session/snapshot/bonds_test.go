package snapshot_test

import (
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestABondSaysWhetherItIsReturnedAndWhetherItsPersonIsGone(t *testing.T) {
	r := play(t, `
bonds: {friend: {}, rival: {}}
agents:
  Ann: {bonds: {friend: [Bob], rival: [Bob]}, do: {wait: forever}}
  Bob: {bonds: {friend: [Ann]}, do: {wait: forever}}
`)
	ann, bob := r.id("Ann"), r.id("Bob")
	equal(t, "kinds", r.read.Describe().Bonds, []string{"friend", "rival"})
	equal(t, "bonds", r.read.Bonds(0, nil), []view.Bond{
		{Kind: "friend", From: ann, To: bob, Who: "Ann", Whom: "Bob", Returned: true},
		{Kind: "rival", From: ann, To: bob, Who: "Ann", Whom: "Bob"},
		{Kind: "friend", From: bob, To: ann, Who: "Bob", Whom: "Ann", Returned: true},
	})

	r.do("", "remove: Bob")
	r.Step()
	equal(t, "once Bob is gone", r.read.Bonds(0, nil), []view.Bond{
		{Kind: "friend", From: ann, To: bob, Who: "Ann", Whom: "Bob", Gone: true},
		{Kind: "rival", From: ann, To: bob, Who: "Ann", Whom: "Bob", Gone: true},
	})
}

func TestEachBlockHasItsOwnBonds(t *testing.T) {
	r := playCityOf(t, `
bonds: {friend: {}}
agents:
  Ann: {bonds: {friend: [Bob]}, do: {wait: forever}}
  Bob: {do: {wait: forever}}
`)
	equal(t, "bonds", r.read.Bonds(2, nil), []view.Bond{{Kind: "friend", From: r.id("Block3/Ann"), To: r.id("Block3/Bob"), Who: "Ann", Whom: "Bob"}})
}
