package scenarios_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// jamWatch finds the longest that anyone on their way has stood still.
type jamWatch struct {
	still   []int32
	longest int32
}

func (w *jamWatch) run(r *fixture.Run, d time.Duration) {
	for range state.Ticks(d.Seconds()) {
		r.Step()
		for i := range w.still {
			w.still[i]++
			if !r.World.Crowd.Bodies[i].Moving() || r.World.Crowd.Stepping(int32(i)) {
				w.still[i] = 0
			}
			w.longest = max(w.longest, w.still[i])
		}
	}
	r.Check()
}

func TestATownDay(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole day")
	}
	t.Parallel()
	r := fixture.Start(t, fixture.Builtin("town"), 11)
	people := len(r.World.Actors)
	watch := jamWatch{still: make([]int32, people)}
	share := func(prefix string, holds func(a *state.Actor) bool) float64 {
		var n, holding float64
		for i := range r.World.Actors {
			if a := r.World.Actors[i]; strings.HasPrefix(r.World.NameOf(a.ID), prefix) {
				n++
				if holds(a) {
					holding++
				}
			}
		}
		return holding / n
	}
	inOffice := func(a *state.Actor) bool { return r.World.Within(a.ID, r.ID("Office/Office")) }
	atStart := share("Office/", inOffice)
	watch.run(r, 2*time.Hour)
	atTen := share("Office/", inOffice)
	watch.run(r, 9*time.Hour)
	atSeven := share("Office/", inOffice)
	if people < 60 || atStart > 0 || atTen < 0.7 || atSeven > 0.2 {
		t.Errorf("%d people; the share of the office's in it is %.1f at first, %.1f at ten and %.1f at seven", people, atStart, atTen, atSeven)
	}
	watch.run(r, 4*time.Hour)
	if asleep := share("", func(a *state.Actor) bool {
		return a.Doing == "Sleep" && r.World.SeatOf(a) != 0 || a.Doing == "ServeTime"
	}); asleep < 1 {
		t.Errorf("at eleven %.2f are asleep in bed", asleep)
	}
	watch.run(r, 9*time.Hour)
	wakings := map[int32]bool{}
	for _, e := range r.Log {
		if e.Kind == "done" && e.Rule == "Sleep" {
			wakings[e.Time/(10*60*state.TicksPerSecond)] = true
		}
	}
	if len(wakings) < 6 || len(r.Lines("lock")) < 10 || len(r.Lines("unlock")) != len(r.Lines("lock")) {
		t.Errorf("people woke in %d stretches of ten minutes, and locked %d doors and unlocked %d", len(wakings), len(r.Lines("lock")), len(r.Lines("unlock")))
	}
	t.Logf("%d people; the longest that anyone was held up on the way is %v", people, state.Time(watch.longest))
	if trouble := r.Lines("stuck", "problem"); len(trouble) > 0 || watch.longest > 15*state.TicksPerSecond {
		t.Errorf("someone was held up for %v, with %q", state.Time(watch.longest), trouble)
	}
	for _, rule := range []string{"Weave", "SellWares", "CollectPay", "PayRent", "Eat", "Cook", "Chat", "Quarrel", "Steal", "Report", "Question"} {
		if !slices.ContainsFunc(r.Log, func(e state.Entry) bool { return e.Kind == "done" && e.Rule == rule }) {
			t.Errorf("nobody ever did %s", rule)
		}
	}
	checkNews(t, r.Log)
	checkStories(t, storiesOf(r.World, r.Log))
	if r.Var("EastShop/sales").Num < 3 || r.Var("WestShop/sales").Num < 3 {
		t.Error("a shop hardly sold")
	}
}

func TestTwoShopsHaveTwoPricesAndTheirOwnEvents(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("town", "place.WestShop.with.vars.price=9", "place.WestShop.with.vars.list_price=9", "rules.GoShopping.importance=4"), 1).For(20 * time.Minute)
	for keeper, want := range map[string]string{"EastShop/Shopkeeper": "Only 7 coins.", "WestShop/Shopkeeper": "Only 9 coins."} {
		i := slices.IndexFunc(r.Log, func(e state.Entry) bool { return e.Agent == keeper && strings.Contains(e.Text, "Only") })
		if i < 0 || !strings.HasSuffix(r.Log[i].Text, want) {
			t.Errorf("%s does not first say %q", keeper, want)
		}
	}
	for _, e := range r.Log {
		if shop, isHaggle := strings.CutSuffix(e.Event, "/Haggle"); isHaggle && e.Kind == "event" && e.Room != shop+"/Shop" {
			t.Fatalf("%s happens in %s", e.Event, e.Room)
		}
		if e.Kind == "decide" && strings.HasPrefix(e.Rule, "Office/") && e.Rule != "Office/ListenToSpeech" && !strings.HasPrefix(e.Agent, "Office/") {
			t.Fatalf("%s does %s", e.Agent, e.Rule)
		}
	}
}

func TestNewsOfTheFireCanBeTracedBackThroughItsTellers(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("town"), 2)
	r.For(5 * time.Minute).Must(command.Trigger{Event: "School/Fire"})
	r.Until(time.Hour, "the fire", func() bool { return r.When("event School/Fire low") > 0 })
	name := r.World.NameOf(r.Events.Live[slices.IndexFunc(r.Events.Live, func(in *event.Instance) bool { return r.Events.KindOf(in).Name == "School/Fire" })].ID)
	knowers := snapshot.Reader{Engine: r.For(time.Hour).Engine}.Knowers(name, nil)
	furthest := 0
	for _, k := range knowers {
		furthest = max(furthest, k.Hops)
		if k.From == 0 {
			continue
		}
		teller := knowers[slices.IndexFunc(knowers, func(other view.Knower) bool { return other.Agent == k.From })]
		if k.Way != "heard" || k.Hops != teller.Hops+1 || k.Since < teller.Since {
			t.Errorf("%+v does not follow from %+v", k, teller)
		}
	}
	if len(knowers) < 20 || furthest < 2 {
		t.Errorf("%d know of it, through at most %d tellers", len(knowers), furthest)
	}
}

func TestMistakesInPlacing(t *testing.T) {
	for setting, want := range map[string]string{
		"place.EastShop.with.vars.prise=1":   `there is no "prise" under vars to change; did you mean "price"?`,
		"place.EastShop.scenario=../shopp":   "cannot read scenarios/shopp/scenario.yaml",
		"place.EastShop.scenario=.":          "the scenario . is placed inside itself",
		"place.EastShop.open=self.fear > 0":  "self means nobody here",
		"map=../../maps/office.tmx":          "nothing on the map has a name that starts with EastShop/",
		"agents.Weaver.count=40":             `too few things of the type "workstation"`,
		"learning.WayOut.goal=Office/Hall":   "no room of the lesson leads to its goal",
		"rules.Steal.do={trigger: Hagle}":    `there is no event "Hagle"`,
		"agents.Rook.personality.trust=1..0": "trust is 0, but must be from 1 to 2",
	} {
		if got := fixture.Builtin("town", setting).Problems.Error(); !strings.Contains(got, want) {
			t.Errorf("%s: got %.300s, want %s", setting, got, want)
		}
	}
}
