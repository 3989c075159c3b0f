package engine_test

import (
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

func TestMain(m *testing.M) {
	fixture.SeedProperties(40)
	os.Exit(m.Run())
}

// The twin is never looked at, and is saved and restored all along, so this
// also shows that neither changes anything.
func TestAnyCommandsAndEditsLeaveASoundWorldThatReplaysExactly(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads many edits of every scenario")
	}
	loaded := fixture.Versions()
	rapid.Check(t, func(t *rapid.T) {
		choices := loaded[rapid.SampledFrom([]string{"office", "school", "shop", "evacuation", "town", "city"}).Draw(t, "scenario")]
		seed := rapid.Uint64().Draw(t, "seed")
		r, twin := fixture.Start(t, choices[0], seed), fixture.Start(t, choices[0], seed).Engine
		for range 25 {
			ticks := rapid.Int32Range(0, 400).Draw(t, "ticks")
			r.Run(ticks)
			twin.Run(ticks)
			// A refusal is as good an answer as any.
			if rapid.IntRange(0, 5).Draw(t, "edit") == 5 {
				version := choices[rapid.IntRange(0, len(choices)-1).Draw(t, "version")]
				reloadKeepingMinds(t, r, version)
				_ = twin.Reload(version)
			} else {
				c := fixture.DrawCommand(t, r.Engine)
				_, _ = r.Do(c), twin.Do(c)
			}
			r.Check()
			fixture.LookAtEverything(r.Engine)
			twin = restored(t, twin)
		}
		if twin.Hash() != r.Hash() {
			t.Fatalf("the twin ends with hash %s, not %s", twin.Hash(), r.Hash())
		}
	})
}

func reloadKeepingMinds(t *rapid.T, r *fixture.Run, version *scenario.Scenario) {
	before := r.World
	err := r.Reload(version)
	if (err != nil) != version.Problems.Failed() {
		t.Fatalf("reloading gave %v", err)
	}
	for _, was := range before.Actors {
		if now := r.World.Actor(r.Find(before.NameOf(was.ID))); now != nil && r.World.Peek(now) != before.Peek(was) {
			t.Fatalf("%s has lost their mind", before.NameOf(was.ID))
		}
	}
}

func TestTheSameSeedGivesTheSameRunWithAnyNumberOfWorkers(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a crowd four times")
	}
	loaded := fixture.Builtin("office", "agents.Gus={count: 150, traits: {rank: worker}, vars: {calls: 0, missed: 0}}")
	var hashes []string
	for _, c := range []struct {
		seed    uint64
		workers int
	}{{1, 1}, {1, 2}, {1, 8}, {2, 1}} {
		e, err := loaded.Start(c.seed, c.workers)
		if err != nil {
			t.Fatal(err)
		}
		e.Run(state.Ticks((2 * time.Minute).Seconds()))
		hashes = append(hashes, e.Hash())
	}
	equal(t, "another seed gives the same run", hashes[3] == hashes[0], false)
	equal(t, "one worker against two", hashes[1], hashes[0])
	equal(t, "one worker against eight", hashes[2], hashes[0])
}

func TestTheHashCoversMindsPlacesAndVars(t *testing.T) {
	plain := fixture.Play(t, workshop).For(time.Minute).Hash()
	for _, c := range []command.Command{
		command.SetMood{Agent: "Bob", Axis: 3, Value: 0.5001}, command.SetOpinion{Agent: "Bob", Of: "Lamp1", Value: 0.6},
	} {
		r := fixture.Play(t, workshop).For(time.Minute)
		r.Must(c)
		if r.Hash() == plain {
			t.Errorf("%+v leaves the hash as it was", c)
		}
	}
	for _, change := range [][]string{{"made: 0", "made: 1"}, {"tired: 0", "tired: 1"}, {"go_to: East", "go_to: Lamp1"}} {
		if fixture.Start(t, edited(change...), 1).For(time.Minute).Hash() == plain {
			t.Errorf("%q leaves the hash as it was", change)
		}
	}
}
