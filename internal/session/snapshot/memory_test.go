package snapshot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// rumour goes from Ann to Bob to Cy, who cannot see the lamp. Di is out of reach.
const rumour = `
mind: {sight_effect: 0}
agents:
  Cy: {spawn: South, do: {wait: forever}}
  Bob: {spawn: Sign, do: [{wait: 5s}, {tell: Cy, about: Lamp1}, {wait: forever}]}
  Ann: {spawn: West, knows: {Lamp1: {fear: 1}}, do: [{wait: 1s}, {tell: Bob, about: Lamp1}, {wait: forever}]}
  Di: {spawn: Cellar, do: {wait: forever}}
`

func TestMemoriesSayWhereTheyCameFromAndWhatIsGone(t *testing.T) {
	r := play(t, rumour)
	r.For(20 * time.Second)
	r.do("", "[{remove: Ann}, {remove: Stool}]")
	var memory view.Memory
	r.read.Memory(r.id("Bob"), &memory)
	for name, want := range map[string][2]string{
		"Lamp1": {"Lamp1, in Kitchen", "heard from Ann"}, "Lamp2": {"Lamp2, in Hall", "seen"}, "Hall": {"Hall", "seen"},
		"Stool": {"Stool, which is gone", "seen"}, "Ann": {"Ann, who is gone", "seen"},
	} {
		vertex := named(t, memory.Vertices, vertexName, name)
		equal(t, name, [2]string{vertex.Detail, vertex.Source}, want)
	}
	stool := named(t, memory.Vertices, vertexName, "Stool")
	equal(t, "where the stool is believed to be", []any{stool.Kind, stool.At, stool.Room}, []any{view.KindThing, view.Point{X: 4.5, Y: 4.5}, r.id("Hall")})
	joinsLampAndHall := func(e view.Edge) bool {
		ends := []string{memory.Vertices[e.A].Name, memory.Vertices[e.B].Name}
		return slices.Contains(ends, "Lamp2") && slices.Contains(ends, "Hall")
	}
	equal(t, "a thing is joined to its room", slices.ContainsFunc(memory.Edges, joinsLampAndHall), true)

	r.read.Memory(r.id("Ann"), &memory)
	equal(t, "the size of a removed agent's memory", len(memory.Vertices)+len(memory.Edges), 0)
}

func TestKnowersComeInTheOrderThatTheyLearntAndOutlastTheirTeller(t *testing.T) {
	r := play(t, rumour)
	r.For(20 * time.Second)
	words := func(k view.Knower) string {
		return fmt.Sprintf("%s: %s from %q, %d hops, fear %.2f", k.Who, k.Way, k.Teller, k.Hops, agents.Mood(k.Opinion).Level(agents.Fear))
	}
	// Each telling passes on 0.6 of the teller's distance from neutral.
	want := []string{`Ann: known from "", 0 hops, fear 1.00`, `Bob: heard from "Ann", 1 hops, fear 0.80`, `Cy: heard from "Bob", 2 hops, fear 0.68`}
	equal(t, "knowers", each(r.read.Knowers("Lamp1", nil), words), want)
	r.do("", "[{remove: Ann}, {remove: Lamp1}]")
	equal(t, "knowers once Ann and the lamp are gone", each(r.read.Knowers("Lamp1", nil), words), want[1:])
	equal(t, "knowers of nothing", len(r.read.Knowers("Nothing", nil)), 0)
}

func TestAnOutsideWithNoFloorHasNoPlaceOnTheMap(t *testing.T) {
	files := fixture.Files(idlers)
	files["test/map.tmx"].Data = []byte(fixture.Map(strings.Replace(fixture.Plan, "a.b", "a#b", 1)))
	r := fixture.Start(t, fixture.LoadFiles(files), 1)
	ann := r.World.Actor(r.ID("Ann"))
	r.World.Introduce(ann, r.World.Rooms[grid.Outside], agents.Cause{Way: agents.Saw})
	var memory view.Memory
	snapshot.Reader{Engine: r.Engine}.Memory(view.ID(ann.ID), &memory)
	equal(t, "its place", named(t, memory.Vertices, vertexName, state.OutsideKey).At, view.Point{})
}
