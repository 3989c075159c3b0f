package engine_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

func restored(t fixture.T, e *engine.Engine) *engine.Engine {
	t.Helper()
	again, err := engine.Restore(e.Scenario, e.World.Seed, 1, e.Save(nil, state.JournalLength))
	if err != nil {
		t.Fatalf("at %v: %v", state.Time(e.World.Now), err)
	}
	return again
}

// notState names the fields that a save rightly leaves out: scratch space,
// counters for measuring, and what is laid out or numbered afresh.
var notState = []string{
	"Engine.workers", "Engine.crew", "Engine.taken", "Engine.due", "Engine.proposals", "Engine.proposers", "Engine.turns",
	"Stage.Model", "Stage.touched", "Stage.things", "Actor.touched", "Stage.shown", "Stage.Deeds", "Actor.Witnessed", "Stage.scribe", "figure.class", "figure.eye", "figure.tile", "Thing.Class",
	"Journal.Listen", "Journal.entries", "Journal.count",
	"Mind.model", "Mind.records", "Graph.links", "Graph.sums", "Graph.lightest", "Graph.index", "node.cells",
	"Crowd.changed", "Crowd.due", "Crowd.turns", "Crowd.Searched", "Crowd.search", "Crowd.Index", "Body.nextHere", "Body.wasX", "Body.wasY", "stride.gait", "stride.glided",
	"Director.runner", "Director.host", "Director.eyes", "Director.story", "Director.picker", "Director.hours",
	"Director.words", "Director.awake", "Director.turns", "Director.beginning", "Director.LeavesBegun",
	"Desk.frame", "Desk.spare", "Desk.followed", "Desk.bound", "Desk.audience", "Desk.casting", "Desk.Decisions",
}

// differ gives the path of the first field in which two values differ, or "".
func differ(a, b reflect.Value, seen map[uintptr]bool) string {
	switch a.Kind() {
	case reflect.Pointer:
		if a.Pointer() == b.Pointer() || seen[a.Pointer()] {
			return ""
		}
		seen[a.Pointer()] = true
		if a.IsNil() || b.IsNil() {
			return " is nil in one"
		}
		// A free slot keeps what its last run left in it.
		if serial := a.Elem(); serial.Type().Name() == "Run" && serial.FieldByName("Serial").Int() == 0 {
			return differ(serial.FieldByName("Serial"), b.Elem().FieldByName("Serial"), seen)
		}
		return differ(a.Elem(), b.Elem(), seen)
	case reflect.Func, reflect.Map:
		if a.Pointer() != b.Pointer() && (a.Kind() == reflect.Func || fmt.Sprint(a) != fmt.Sprint(b)) {
			return " is not the same"
		}
	case reflect.Interface:
		return differ(a.Elem(), b.Elem(), seen)
	case reflect.Struct:
		for i := range a.NumField() {
			name := a.Type().Field(i).Name
			if slices.Contains(notState, a.Type().Name()+"."+name) {
				continue
			}
			if path := differ(a.Field(i), b.Field(i), seen); path != "" {
				return "." + name + path
			}
		}
	case reflect.Slice, reflect.Array:
		if a.Len() != b.Len() {
			return " has another length"
		}
		for i := range a.Len() {
			if path := differ(a.Index(i), b.Index(i), seen); path != "" {
				return fmt.Sprintf("[%d]%s", i, path)
			}
		}
	default:
		if !a.Equal(b) {
			return fmt.Sprintf(" is %v and %v", a, b)
		}
	}
	return ""
}

// The hash is made of the same list of fields as a save, so it cannot tell that one is missing from both.
func TestASaveLeavesNoFieldOut(t *testing.T) {
	for _, name := range scenario.Builtins() {
		r := fixture.Start(t, fixture.Builtin(name), 3)
		for range 12 {
			r.Run(307)
			again := restored(t, r.Engine)
			if path := differ(reflect.ValueOf(r.Engine), reflect.ValueOf(again), map[uintptr]bool{}); path != "" {
				t.Fatalf("%s at tick %d: engine%s", name, r.World.Now, path)
			}
			for i := range r.World.Actors {
				sameMemories(t, r.World, again.World, i)
			}
		}
	}
}

func sameMemories(t *testing.T, w, again *state.World, actor int) {
	t.Helper()
	mind, twin := w.Peek(&w.Actors[actor]), again.Peek(&again.Actors[actor])
	equal(t, "associations", fmt.Sprint(slices.Collect(twin.Associations())), fmt.Sprint(slices.Collect(mind.Associations())))
	for memory := range mind.Memories() {
		other, _ := twin.Memory(memory.ID)
		equal(t, "class", fmt.Sprint(again.Model.Describe(other.Class)), fmt.Sprint(w.Model.Describe(memory.Class)))
		other.Class = memory.Class
		equal(t, "memory", other, memory)
	}
}

func TestASaveIsReadByNameWhateverTheOrderOfDefinitions(t *testing.T) {
	const ann, bob = "  Ann: {spawn: West, vars: {n: 1}}\n", "  Bob: {spawn: East, mood: {anger: 0.9}}\n"
	const look, rest = "  Look: {with: {lamp: lamp}, do: [{go_to: lamp}, {wait: 3s}]}\n", "  Rest: {do: {wait: 9s}, result: {fear: {to: 1, by: 0.1}}}\n"
	first := fixture.Play(t, "vars: {a: 1, b: 2}\nagents:\n"+ann+bob+"rules:\n"+look+rest)
	first.Run(3000)
	other := fixture.LoadFiles(fixture.Files("vars: {b: 0, a: 0}\nagents:\n" + bob + ann + "rules:\n" + rest + look))
	turned, err := engine.Restore(other, 1, 1, first.Save(nil, 0))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "Ann is numbered otherwise", turned.Find("Ann") != first.Find("Ann"), true)
	equal(t, "the var a", turned.World.Values[turned.World.Names.Vars["a"]].Num, 1)
	ann2, _ := turned.Actor("Ann")
	equal(t, "Ann's mood", turned.World.Peek(ann2).Mood(), first.Mind("Ann").Mood())
	equal(t, "Ann's rests", ann2.Done[turned.World.Names.Rules["Rest"]], first.Actor("Ann").Done[first.World.Names.Rules["Rest"]])
	back, err := engine.Restore(first.Scenario, 1, 1, turned.Save(nil, 0))
	if err != nil {
		t.Fatal(err)
	}
	first.Run(1000)
	back.Run(1000)
	for _, name := range []string{"Ann", "Bob"} {
		a, _ := back.Actor(name)
		equal(t, name+"'s mood later", back.World.Peek(a).Mood(), first.Mind(name).Mood())
		equal(t, name+"'s place later", back.World.Body(a).At, first.World.Body(first.Actor(name)).At)
	}
}
