package engine_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/feature/stories"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/scenario"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/state"
)

// guard compares two worlds field by field, private fields included. The hash cannot do this job: it is
// made from the same list of fields as a save, so it cannot tell that one is missing from both.
//
// A field that is rightly not kept says so in its tag:
//
//	state:"scratch"  it is worked out again, or holds nothing between two ticks
//	state:"wiring"   it points to another part, or follows from the definitions
//	state:"layout"   it is kept, but laid out or numbered afresh, and so is compared in check or sameMemories
//	state:"show"     a save keeps it, but a reload may drop it
type guard struct {
	reloaded bool
	worlds   [2]*state.World
	visited  map[uintptr]bool
	// used says of each field whether it has been seen with a value. One that has not could be left out unnoticed.
	used map[string]bool
}

func (g *guard) compare(w, twin *state.World, reloaded bool) string {
	g.worlds, g.reloaded, g.visited = [2]*state.World{w, twin}, reloaded, map[uintptr]bool{}
	return g.differ(reflect.ValueOf(w), reflect.ValueOf(twin))
}

// differ gives the path of the first field in which two values differ, or "".
func (g *guard) differ(a, b reflect.Value) string {
	if a.Type() == reflect.TypeFor[agents.Class]() {
		// Each world numbers classes in the order that it meets them.
		a = reflect.ValueOf(fmt.Sprint(g.worlds[0].Model.Describe(agents.Class(a.Int()))))
		b = reflect.ValueOf(fmt.Sprint(g.worlds[1].Model.Describe(agents.Class(b.Int()))))
	}
	switch a.Kind() {
	case reflect.Pointer:
		return g.differPointers(a, b)
	case reflect.Interface:
		return g.differ(a.Elem(), b.Elem())
	case reflect.Struct:
		return g.differStructs(a, b)
	case reflect.Map:
		return g.differMaps(a, b)
	case reflect.Slice, reflect.Array:
		if a.Len() != b.Len() {
			return " has another length"
		}
		// What is shared comes from the definitions.
		if a.Kind() == reflect.Slice && a.Pointer() == b.Pointer() {
			return ""
		}
		for i := range a.Len() {
			if path := g.differ(a.Index(i), b.Index(i)); path != "" {
				return fmt.Sprintf("[%d]%s", i, path)
			}
		}
	case reflect.Func:
		return " is a function, which cannot be saved"
	default:
		if !a.Equal(b) {
			return fmt.Sprintf(" is %v and %v", a, b)
		}
	}
	return ""
}

func (g *guard) differPointers(a, b reflect.Value) string {
	if a.Pointer() == b.Pointer() || g.visited[a.Pointer()] {
		return ""
	}
	if a.IsNil() || b.IsNil() {
		return " is nil in one"
	}
	g.visited[a.Pointer()] = true
	a, b = a.Elem(), b.Elem()
	switch {
	case a.Type() == reflect.TypeFor[action.Run]() && a.FieldByName("Serial").IsZero():
		// A free slot keeps what its last run left in it.
		return g.differ(a.FieldByName("Serial"), b.FieldByName("Serial"))
	case a.Type() == reflect.TypeFor[action.Tree]():
		// A command's tree is compiled again.
		return g.differ(a.FieldByName("Fingerprint"), b.FieldByName("Fingerprint"))
	case a.Type() == reflect.TypeFor[state.Description]() || a.Type() == reflect.TypeFor[state.Character]():
		// So is what a template says of something that was made.
		return ""
	}
	return g.differ(a, b)
}

func (g *guard) differStructs(a, b reflect.Value) string {
	for field, value := range a.Fields() {
		if tag := field.Tag.Get("state"); tag != "" && (tag != "show" || g.reloaded) {
			continue
		}
		isEmpty := value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
		name := a.Type().String() + "." + field.Name
		g.used[name] = g.used[name] || !isEmpty
		if path := g.differ(value, b.FieldByIndex(field.Index)); path != "" {
			return "." + field.Name + path
		}
	}
	return ""
}

// differMaps takes a key that is missing for one whose value is zero.
func (g *guard) differMaps(a, b reflect.Value) string {
	at := func(m, key reflect.Value) reflect.Value {
		if value := m.MapIndex(key); value.IsValid() {
			return reflect.Indirect(value)
		}
		if item := m.Type().Elem(); item.Kind() == reflect.Pointer {
			return reflect.Zero(item.Elem())
		}
		return reflect.Zero(m.Type().Elem())
	}
	for _, key := range slices.Concat(a.MapKeys(), b.MapKeys()) {
		if path := g.differ(at(a, key), at(b, key)); path != "" {
			return fmt.Sprintf("[%v]%s", key, path)
		}
	}
	return ""
}

// check compares an engine with a copy that has been saved, and with one that has been reloaded as well.
func (g *guard) check(t *testing.T, r *fixture.Run) {
	t.Helper()
	when := fmt.Sprintf("%s at tick %d", r.Scenario.Name, r.World.Now)
	saved := restored(t, r.Engine)
	if path := g.compare(r.World, saved.World, false); path != "" {
		t.Fatalf("%s, a save changes world%s", when, path)
	}
	equal(t, "the stories are the same", reflect.DeepEqual(stories.Of(r.World).Finished, stories.Of(saved.World).Finished), true)
	for i, a := range r.World.Actors {
		g.sameMemories(t, r.World, saved.World, a, saved.World.Actors[i])
	}
	// The first reload lets minds take in what they have just seen. After that there is nothing left to change.
	must(t, saved.Reload(saved.Scenario))
	reloaded := restored(t, saved)
	must(t, reloaded.Reload(reloaded.Scenario))
	if path := g.compare(saved.World, reloaded.World, true); path != "" {
		t.Fatalf("%s, a reload changes world%s", when, path)
	}
	if !slices.ContainsFunc(r.World.Actors, func(a *state.Actor) bool { return len(a.Witnessed) > 0 }) {
		if path := g.compare(r.World, saved.World, true); path != "" {
			t.Fatalf("%s, a reload changes world%s", when, path)
		}
	}
}

// sameMemories compares what the guard cannot, since a mind lays its graph out afresh when it is read.
func (g *guard) sameMemories(t *testing.T, w, saved *state.World, a, savedActor *state.Actor) {
	t.Helper()
	equal(t, "deeds just witnessed", len(savedActor.Witnessed), len(a.Witnessed))
	// Only deeds that succeed are witnessed, so these are not asked to use every field.
	ofDeeds := &guard{worlds: g.worlds, used: map[string]bool{}}
	for i, deed := range a.Witnessed {
		equal(t, "the difference in a deed", ofDeeds.differ(reflect.ValueOf(w.Deeds[deed]), reflect.ValueOf(saved.Deeds[savedActor.Witnessed[i]])), "")
	}
	mind, twin := w.Peek(a), saved.Peek(savedActor)
	equal(t, "associations are the same", slices.Equal(slices.Collect(twin.Associations()), slices.Collect(mind.Associations())), true)
	for memory := range mind.Memories() {
		other, _ := twin.Memory(memory.ID)
		equal(t, "the difference in a memory", g.differ(reflect.ValueOf(memory), reflect.ValueOf(other)), "")
	}
}

func TestNeitherASaveNorAReloadLeavesAFieldOut(t *testing.T) {
	g := &guard{used: map[string]bool{}}
	for _, name := range []string{"office", "school", "shop", "evacuation"} {
		r := fixture.Start(t, fixture.Builtin(name), 3)
		for range 12 {
			r.Run(307)
			g.check(t, r)
		}
	}
	city := fixture.Start(t, fixture.Builtin("city", "repeat.agents=70"), 3)
	city.Must(command.Run{Tree: "[{make: chair, at: Block2/Office/Kitchen}, {make: Office/Ada, at: Office/Kitchen}, {remove: Office/Ben}, {wait: 1h}]"})
	for range 3 {
		city.Run(1201)
		g.check(t, city)
	}
	for _, loaded := range []*scenario.Scenario{fixture.LoadFiles(fixture.Files(rarities)), onPlan(ring, chase), store(busyStore), fixture.LoadFiles(fixture.Files(rumours))} {
		r := fixture.Start(t, loaded, 1)
		for range 100 {
			r.Run(13)
			g.check(t, r)
		}
	}
	checkPlaying(t, g)
	for _, field := range slices.Sorted(maps.Keys(g.used)) {
		if !g.used[field] {
			t.Errorf("%s never has a value in these runs, so nothing shows that it is kept; make rarities use it", field)
		}
	}
}

// checkPlaying goes through what only a player brings about.
func checkPlaying(t *testing.T, g *guard) {
	t.Helper()
	r := fixture.Play(t, strings.Replace(lounge, "rules:", "events: {Alarm: {at: Stool, start: 1s, lasts: 1h, level: 1, actions: [{when: self == Ann, do: {wait: 1s}}]}}\nrules:", 1))
	r.Must(command.Control{Agent: "Ann"})
	for i := range 40 {
		r.Run(100)
		_ = r.Do([]command.Command{command.Reply{Agent: "Ann"}, command.Steer{Agent: "Ann", X: 1, Y: 1}, command.Steer{Agent: "Ann"}}[min(i%20, 2)])
		_ = r.Do(command.Reply{Agent: "Ann", Yes: i%2 == 0}) // there may be nothing to answer
		g.check(t, r)
	}
	r = fixture.Play(t, strings.Replace(rumours, "rules:", "game: {player: Bob, notebook: Steal, ends: world.time > 50, won: true, verdict: Done}\nrules:\n"+
		"  Greet: {prompted: true, playable: true, with: {other: {type: agent, reserve: true}}, do: {who: other, say: Hello}}", 1))
	r.Must(command.Do{Agent: "Bob", Rule: "Greet", With: map[string]string{"other": "Rook"}})
	r.Run(20)
	r.Must(command.Ask{Agent: "Bob", To: "Cy"})
	r.Must(command.Run{Agent: "Ann", Tree: "[{wait: 5s}, {tell: Bob, that: {rule: Steal}}]"})
	g.check(t, r.For(time.Minute))
}

// rarities, chase and rumours bring about the state that the built-in scenarios seldom have.
const rarities = `
vars: {none: 0}
agents:
  Stuck: {spawn: South, do: {go_to: Cellar, keep_away: 2}}
  Faulty: {spawn: East, do: [{trigger: Party, at: Hall, with: {guest: Stuck}}, {check: 1 / world.none > 0}]}
  Sitter: {count: 3, spawn: West, do: {fallback: [{reserve: Stool, do: {wait: 3s}}, {wait: 1s}]}}
  Pacer: {count: 8, spawn: Kitchen, do: [{go_to: Hall}, {go_to: Kitchen}]}
  Mover: {spawn: South, do: [{take: Old box}, {leave: here}, {wait: forever}]}
  Counter: {spawn: East, do: [{check: "any(agents(), any(agents(), nearest('lamp') == nil))"}]}
  Sleeper: {spawn: East, do: {wait: 9s, pose: lie}}
  Seeker: {spawn: East, knows: [Old box]}
rules:
  Seek: {with: {box: box}, do: {go_to: box}}
events:
  Flood: {at: Lamp2, start: 1s, lasts: 2s, blocks: true}
  Party:
    at: Hall
    states: {on: {}}
    groups:
      - {roles: {guest: {}}, do: {wait: 1s}}
      - {roles: {guest: {when: "false"}}, do: {wait: 1s}}
`

const rumours = `
mind: {distortion: 0.3}
agents:
  Rook: {spawn: West, knows: [Ann]}
  Ann: {spawn: West, do: [{wait: 2s}, {plan: Party, in: 9s}, {tell: Bob, about: Party}, {tell: Cy, about: Steal, as: {room: Kitchen}}]}
  Bob: {spawn: West, do: [{wait: 1s}, {tell: Cy, about: Steal, as: {actor: Ann}}, {tell: Ann, that: {rule: Steal, actor: Cy}}]}
  Cy: {spawn: West, do: [{wait: 1s}, {tell: Bob, about: Steal}, {ask: Ann, about: Steal}]}
rules:
  Steal: {secret: true, noticed: 0.5, with: {victim: {type: agent, aware: false}}, do: {check: "true"}, reputation: {disgust: {to: 1, by: 0.2}}}
events:
  Party: {lasts: 1s}
stories:
  Treat: {steps: [{event: Party}], headline: A party}
  Slander:
    steps: [{done: Steal, deed: d}, {tell: Steal, deed: d, to: dupe}]
    headline: "{dupe} hears of it"
`

const chase = `
agents:
  Ann: {spawn: West, do: [{go_to: Bob}, {go_to: West}]}
  Bob: {spawn: East, do: [{go_to: Ann}, {go_to: East}]}
`

func TestTheGuardFindsAFieldThatIsLeftOut(t *testing.T) {
	r := fixture.Play(t, "agents: {Ann: {do: [{say: Hello}, {wait: forever}]}}").For(3 * time.Second)
	saved := restored(t, r.Engine)
	speech.Of(saved.World, saved.World.Actors[0]).Until = 0
	g := &guard{used: map[string]bool{}}
	if path := g.compare(r.World, saved.World, false); !strings.Contains(path, ".Until is ") {
		t.Errorf("the guard gives %q", path)
	}
}
