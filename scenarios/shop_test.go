package scenarios_test

import (
	"math"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/feature/carrying"

	"github.com/limbic/limbic/internal/dev/fixture"
)

// firstSale gives how many events and asks the first customer needs.
func firstSale(r *fixture.Run) (events, asks float64) {
	r.Until(time.Hour, "a pot is sold", func() bool { return r.Var("sales").Num == 1 })
	return r.Var("Customer.haggles").Num, r.Var("Customer.asks").Num
}

func TestTheHagglesKnownAnswers(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	const seeds = 1000
	loaded := fixture.Builtin("shop", "vars.mood_influence=0")
	var meanEvents, meanAsks float64
	share := map[float64]float64{}
	for seed := range uint64(seeds) {
		r := fixture.Start(t, loaded, seed+1)
		events, asks := firstSale(r)
		meanEvents, meanAsks = meanEvents+events/seeds, meanAsks+asks/seeds
		share[events] += 1.0 / seeds
		if price := r.Var("price").Num; price != 4 || asks != events+1 {
			t.Fatalf("seed %d: sold for %v after %v events and %v asks", seed+1, price, events, asks)
		}
	}
	t.Logf("means: %.3f events and %.3f asks; first event: %.3f", meanEvents, meanAsks, share[1])
	// Each may be off by three standard errors. The count of events has variance 4.
	within := func(what string, got, want, variance float64) {
		if math.Abs(got-want) > 3*math.Sqrt(variance/seeds) {
			t.Errorf("%s: got %.3f, want %.3f", what, got, want)
		}
	}
	within("mean events", meanEvents, 3, 4)
	within("mean asks", meanAsks, 4, 4)
	for n := 1.0; n <= 6; n++ {
		p := n / math.Pow(2, n+1)
		within("the chance of a number of events", share[n], p, p*(1-p))
	}
}

func TestAnAngryShopkeeperGivesFewerDiscounts(t *testing.T) {
	asks := func(settings ...string) (total float64) {
		loaded := fixture.Builtin("shop", append(settings, "agents.Shopkeeper.mood={anger: 0.85}")...)
		for seed := range uint64(60) {
			_, n := firstSale(fixture.Start(t, loaded, seed))
			total += n
		}
		return total
	}
	if with, without := asks(), asks("vars.mood_influence=0"); with < 1.5*without {
		t.Errorf("%v asks with mood's influence, and %v without", with, without)
	}
}

func TestThePotIsCarriedOutAndANewCustomerComes(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("shop"), 1)
	firstSale(r)
	r.Until(time.Minute, "the pot is in the street", func() bool { return r.Room("Pot3") == "Street" })
	if carrying.Of(r.World, r.Actor("Customer")).Carries != r.ID("Pot3") || r.Doing("Customer") != "Haggle" || r.Doing("Shopkeeper") != "Haggle" {
		t.Error("the group's tree does not carry the pot out")
	}
	if r.Var("Customer.coins").Num != 0 || r.Var("Shopkeeper.coins").Num != 4 {
		t.Error("the coins have not changed hands")
	}
	r.Until(time.Minute, "the next customer haggles", func() bool { return r.Var("Iris.haggles").Num == 1 })
	if r.World.Present(r.Actor("Customer")) || r.Var("price").Num != 6 {
		t.Errorf("the first is still here, or the price is %v", r.Var("price").Num)
	}
	r.For(2 * time.Hour).Check()
	if r.Var("sales").Num < 25 || r.Var("Customer.bought").Num < 2 || len(r.Lines("stuck", "problem")) > 0 {
		t.Errorf("%v sales in two hours, with %q", r.Var("sales").Num, r.Lines("stuck", "problem"))
	}
}
