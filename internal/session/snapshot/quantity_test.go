package snapshot_test

import (
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func reading(kind view.QuantityKind, name string, value float64) view.Reading {
	return view.Reading{Quantity: view.Quantity{Kind: kind, Name: name}, Label: name, Value: value}
}

func TestReadingsAreTheNumbersOfTheSubjectOrTheirMeansAndThenTheWorlds(t *testing.T) {
	r := play(t, `
vars: {price: 6, open: true}
things: {Lamp1: {vars: {watts: 40}}}
agents:
  Ann: {vars: {coins: 3, motto: hello}, do: {wait: forever}}
  Bob: {vars: {coins: 8}, do: {wait: forever}}
  Cal: {do: {wait: forever}}
`)
	price := reading(view.WorldVar, "price", 6)
	equal(t, "Ann's", r.read.Readings(r.id("Ann"), 0, nil), []view.Reading{reading(view.OwnVar, "coins", 3), price})
	equal(t, "the lamp's", r.read.Readings(r.id("Lamp1"), 0, nil), []view.Reading{reading(view.OwnVar, "watts", 40), price})
	equal(t, "everyone's", r.read.Readings(0, 0, nil), []view.Reading{reading(view.OwnVar, "coins", 5.5), price})

	for owner, want := range map[string]float64{"": 5.5, "Bob": 8, "Cal": 0, "Nobody": 0} {
		got, known := r.read.Value(owner, view.Quantity{Name: "coins"})
		if got != want || known != (want != 0) {
			t.Errorf("the coins of %q are %v, %v", owner, got, known)
		}
	}
}

func TestEachBlockOffersItsOwnWorldVars(t *testing.T) {
	r := playCityOf(t, "vars: {price: 6, tax: 2}"+idlers)
	got := r.read.Readings(0, 2, nil)
	equal(t, "labels", each(got, func(r view.Reading) string { return r.Label }), []string{"price", "tax"})
	equal(t, "names", each(got, func(r view.Reading) string { return r.Name }), []string{"Block3/price", "Block3/tax"})
}

func TestANeedIsReadAsItRises(t *testing.T) {
	r := play(t, "needs: {thirst: {fills_in: 10s, start: 0.25}}"+idlers)
	for range 100 {
		r.Step()
	}
	thirst := view.Quantity{Kind: view.Need, Name: "thirst"}
	for _, owner := range []string{"Ann", ""} {
		level, _ := r.read.Value(owner, thirst)
		near(t, "the thirst of "+owner, level, 0.75)
	}
}
