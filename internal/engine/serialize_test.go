package engine_test

import (
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

func restored(t fixture.T, e *scenario.Engine) *scenario.Engine {
	t.Helper()
	again, err := e.Scenario.Restore(e.World.Seed, 1, e.Save(nil, state.JournalLength))
	if err != nil {
		t.Fatalf("at %v: %v", state.Time(e.World.Now), err)
	}
	return again
}

func TestASaveIsReadByNameWhateverTheOrderOfDefinitions(t *testing.T) {
	const ann, bob = "  Ann: {spawn: West, vars: {n: 1}}\n", "  Bob: {spawn: East, mood: {anger: 0.9}}\n"
	const look, rest = "  Look: {with: {lamp: lamp}, do: [{go_to: lamp}, {wait: 3s}]}\n", "  Rest: {do: {wait: 9s}, result: {fear: {to: 1, by: 0.1}}}\n"
	first := fixture.Play(t, "vars: {a: 1, b: 2}\nagents:\n"+ann+bob+"rules:\n"+look+rest)
	first.Run(3000)
	other := fixture.LoadFiles(fixture.Files("vars: {b: 0, a: 0}\nagents:\n" + bob + ann + "rules:\n" + rest + look))
	turned, err := other.Restore(1, 1, first.Save(nil, 0))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "Ann is numbered otherwise", turned.Find("Ann") != first.Find("Ann"), true)
	equal(t, "the var a", turned.World.Values[turned.World.Names.Vars["a"]].Num, 1)
	ann2, _ := turned.World.ActorNamed("Ann")
	equal(t, "Ann's mood", turned.World.Peek(ann2).Mood(), first.Mind("Ann").Mood())
	equal(t, "Ann's rests", turned.Scheduler.RecordOf(ann2).Done[turned.World.Names.Rules["Rest"]], first.Scheduler.RecordOf(first.Actor("Ann")).Done[first.World.Names.Rules["Rest"]])
	back, err := first.Scenario.Restore(1, 1, turned.Save(nil, 0))
	if err != nil {
		t.Fatal(err)
	}
	first.Run(1000)
	back.Run(1000)
	for _, name := range []string{"Ann", "Bob"} {
		a, _ := back.World.ActorNamed(name)
		equal(t, name+"'s mood later", back.World.Peek(a).Mood(), first.Mind(name).Mood())
		equal(t, name+"'s place later", back.World.Body(a).At, first.World.Body(first.Actor(name)).At)
	}
}

func TestASavesItemsAreMatchedByName(t *testing.T) {
	saved := fixture.Play(t, "vars: {ada: 30, ben: 40}").Save(nil, 0)
	more, err := fixture.LoadFiles(fixture.Files("vars: {ben: 0, new: 0, ada: 0}")).Restore(1, 1, saved)
	must(t, err)
	for i, want := range []float64{40, 0, 30} {
		equal(t, more.World.Vars[i].Name, more.World.Values[i].Num, want)
	}
	_, err = fixture.LoadFiles(fixture.Files("vars: {ada: 0}")).Restore(1, 1, saved)
	if err == nil || !strings.Contains(err.Error(), `no var "ben"`) {
		t.Errorf("without ben: %v", err)
	}
}
