package snapshot_test

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// run is a simulation under test, with a reader of it.
type run struct {
	*fixture.Run
	read snapshot.Reader
}

func play(t *testing.T, yaml string) run {
	t.Helper()
	r := fixture.Play(t, yaml)
	return run{r, snapshot.Reader{Engine: r.Engine}}
}

// The size of the usual map, and so of a block, in tiles.
const blockWidth, blockHeight = 23, 9

// playCity repeats the idlers four times, in two rows of two.
func playCity(t *testing.T) run {
	t.Helper()
	return playCityOf(t, idlers)
}

// playCityOf repeats a scenario until it has eight agents.
func playCityOf(t *testing.T, yaml string) run {
	t.Helper()
	files := fixture.Files(yaml)
	files["city/scenario.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nrepeat: {scenario: ../test, agents: 8}")}
	r := fixture.Start(t, scenario.Load(scenario.Source{FS: files, Path: "city/scenario.yaml"}), 1)
	return run{r, snapshot.Reader{Engine: r.Engine}}
}

const idlers = `
agents:
  Ann: {spawn: West, do: {wait: forever}}
  Bob: {spawn: East, do: {wait: forever}}
`

func (r run) id(name string) view.ID { return view.ID(r.ID(name)) }

// do gives a tree to an agent, or with no name to the world.
func (r run) do(agent, tree string) { r.Must(command.Run{Agent: agent, Tree: tree}) }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-6) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// each gives one field of every item.
func each[T, F any](items []T, field func(T) F) (fields []F) {
	for _, item := range items {
		fields = append(fields, field(item))
	}
	return fields
}

// named gives the one item that has a name.
func named[T any](t *testing.T, items []T, nameOf func(T) string, name string) T {
	t.Helper()
	found := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return nameOf(item) != name })
	if len(found) != 1 {
		t.Fatalf("%s is not once among %q", name, each(items, nameOf))
	}
	return found[0]
}

func actorName(a view.Actor) string   { return a.Name }
func thingName(t view.Thing) string   { return t.Name }
func vertexName(v view.Vertex) string { return v.Name }
