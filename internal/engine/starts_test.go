package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/feature/traits"

	"github.com/limbic/limbic/internal/engine/command"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// In the first second, each var of the stall becomes 50.
const stall = `
vars: {a: 1, b: 2}
things: {Stool: {vars: {c: 3, d: 4}, tags: [low, dry]}}
events: {Sale: {at: Hall, start: 0, lasts: 1h, vars: {g: 7, h: 8}, do: {set: {event.g: 50, event.h: 50}}}}
agents:
  Ann:
    spawn: West
    vars: {e: 5, f: 6}
    mood: {anger: 0.6, happiness: 0.6}
    traits: {job: [cook, clerk]}
    knows: {Lamp1: {fear: 0.7}, Lamp2: {fear: 0.7}}
    do:
      - set: {world.a: 50, world.b: 50, Stool.c: 50, Stool.d: 50, self.e: 50, self.f: 50}
      - {tag: worn, on: Stool}
      - {go_to: Sign}
      - wait: forever
  Bob: {spawn: South, away: true, do: {wait: forever}}
`

func stallWith(changes ...string) *scenario.Scenario {
	return fixture.LoadFiles(fixture.Files(strings.NewReplacer(changes...).Replace(stall)))
}

// stallVars gives the vars a to h.
func stallVars(r *fixture.Run) (values [8]float64) {
	for i, path := range []string{"a", "b", "Stool.c", "Stool.d", "Ann.e", "Ann.f"} {
		values[i] = r.Var(path).Num
	}
	sale := r.Events.Live[0].ID
	values[6], values[7] = r.Events.Field(sale, "g").Num, r.Events.Field(sale, "h").Num
	return values
}

func TestAnEditedVarTakesEffectAndTheOthersKeepTheirValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := fixture.Play(t, stall).For(5 * time.Second)
		starts, want := [8]int{1, 2, 3, 4, 5, 6, 7, 8}, [8]float64{50, 50, 50, 50, 50, 50, 50, 50}
		for range 4 {
			which, value := rapid.IntRange(0, 7).Draw(t, "var"), rapid.IntRange(1, 8).Draw(t, "value")
			if value != starts[which] {
				starts[which], want[which] = value, float64(value)
			}
			var changes []string
			for i, start := range starts {
				changes = append(changes, fmt.Sprintf("{%c: %d,", 'a'+i, i+1), fmt.Sprintf("{%c: %d,", 'a'+i, start),
					fmt.Sprintf(" %c: %d}", 'a'+i, i+1), fmt.Sprintf(" %c: %d}", 'a'+i, start))
			}
			if err := r.Reload(stallWith(changes...)); err != nil {
				t.Fatal(err)
			}
			if got := stallVars(r); got != want {
				t.Fatalf("with the starts %v, the vars are %v, not %v", starts, got, want)
			}
		}
	})
}

func TestANewSettingOfAVarTakesEffectEvenAtTheValueInTheFile(t *testing.T) {
	r := fixture.Play(t, stall).For(5 * time.Second)
	settings := []string{"vars.a=1", "things.Stool.vars.c=3", "agents.Ann.vars.e=5", "events.Sale.vars.g=7"}
	set := fixture.LoadFiles(fixture.Files(stall), settings...)
	equal(t, "the changes", set.ChangesSince(r.Scenario), "changed agent Ann and 3 more")
	mustReload(t, r, set)
	equal(t, "vars", stallVars(r), [8]float64{1, 50, 3, 50, 5, 50, 7, 50})

	r = fixture.Start(t, set, 1).For(5 * time.Second)
	mustReload(t, r, fixture.LoadFiles(fixture.Files(stall), append(settings, "vars.b=9")...))
	equal(t, "vars that were set from the start", stallVars(r), [8]float64{50, 9, 50, 50, 50, 50, 50, 50})
}

func TestAVarEditedInARepeatedScenarioChangesInEveryBlock(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("city"), 1)
	mustReload(t, r, fixture.Builtin("city", "place.EastShop.with.vars.list_price=31"))
	var prices []float64
	for i, v := range r.World.Vars {
		if strings.HasSuffix(v.Name, "EastShop/list_price") {
			prices = append(prices, r.World.Values[i].Num)
		}
	}
	equal(t, "the prices", fmt.Sprint(prices), "[31 31 31]")
}

func TestAVarEditedWhileItsAgentIsRemovedTakesEffect(t *testing.T) {
	r := fixture.Play(t, stall).For(5 * time.Second)
	mustReload(t, r, stallWith("Ann:", "Abe:"))
	r.Engine = restored(t, r.Engine)
	mustReload(t, r, stallWith("e: 5,", "e: 9,"))
	equal(t, "her vars", [2]float64{r.Var("Ann.e").Num, r.Var("Ann.f").Num}, [2]float64{9, 50})
}

func TestOtherEditedStartsTakeEffect(t *testing.T) {
	r := fixture.Play(t, stall).For(5 * time.Second)
	r.Must(command.SetMood{Agent: "Ann", Axis: agents.Happiness.Axis(), Value: 1})
	r.Must(command.SetOpinion{Agent: "Ann", Of: "Lamp2", Axis: agents.Anger.Axis(), Value: 1})
	at := r.World.Body(r.Actor("Ann")).At
	mustReload(t, r, stallWith("anger: 0.6", "anger: 0.9", "[cook, clerk]", "[clerk, cook]", "Lamp1: {fear: 0.7}", "Lamp1: {fear: 1}, Cellar: {}",
		"[low, dry]", "[low, red]", "away: true", "away: false", "lasts: 1h", "lasts: 10s"))
	near(t, "her anger", r.Mind("Ann").Mood().Level(agents.Anger), 0.9)
	near(t, "her happiness", r.Mind("Ann").Mood().Level(agents.Happiness), 1)
	near(t, "her fear of Lamp1", r.Opinion("Ann", "Lamp1").Level(agents.Fear), 1)
	near(t, "her anger at Lamp2", r.Opinion("Ann", "Lamp2").Level(agents.Anger), 1)
	_, known := r.Mind("Ann").Memory(r.ID("Cellar"))
	equal(t, "she knows the Cellar", known, true)
	equal(t, "her trait", traits.Of(r.World, r.Actor("Ann")).Var, state.Var{Name: "job", Value: expr.TextOf("clerk")})
	equal(t, "her place", r.World.Body(r.Actor("Ann")).At, at)
	equal(t, "the stool's tags", fmt.Sprint(slices.Sorted(slices.Values(r.World.States[r.ID("Stool")].Tags))), "[low red worn]")
	equal(t, "Bob's room", r.Room("Bob"), "Hall")
	near(t, "the end of the sale", r.For(10*time.Second).When("event Sale end"), r.When("event Sale start")+10)

	mustReload(t, r, stallWith("spawn: West", "spawn: East"))
	equal(t, "Ann's room", r.Room("Ann"), "Kitchen")
	equal(t, "Bob is here", r.World.Present(r.Actor("Bob")), false)
	r.For(time.Minute).Check()
}
