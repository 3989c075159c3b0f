package engine_test

import (
	"flag"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/fixture"
	"github.com/limbic/limbic/internal/inspect"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// TestMain seeds the property tests. Flags on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// edits are, for each scenario, changes that a designer might save. Some are broken.
var edits = map[string][]string{
	"office": {
		"mind.model=paper", "mind.wmin=0.002", "rules.WorkAtDesk.do={wait: 3s}", "trees.Approach.do={wait: 1s}",
		"rules.GrabAMeal.with={fridge: fridge, seat: sofa}", "agents.Gus={count: 2, vars: {calls: 0, missed: 0}}",
		"events.PhoneCall={start: 1s}", "events.ScarySpeech.actions=[]", "rules.Argue.do={goto: rival}", "map=../../maps/shop.tmx",
	},
	"school": {
		"events.Fire.vars.growth=0", "trees.GetClose={go_to: event.at}", "events.Fire.groups=[]", "events.Fire.blocks=false",
		"agents.Policeman={count: 0}", "agents.Student={count: 3}", "events.Cordon.states={open: {}}", "trees.Burn=[]",
	},
	"evacuation": {
		"learning.WayOut={goal: A}", "tables.Reaction.decisions.Retreat={Hide: 1}", "agents.Mentor={count: 0}", "map=../../maps/shop.tmx",
	},
	"town": {"place.Office.open=false", "place.WestShop.scenario=../school", "agents.Weaver.count=3"},
	"shop": {
		"events.Haggle.groups=[]", "trees.Buy.do={who: buyer, leave: here}", "agents.Shopkeeper={count: 0}", "agents.Customer={count: 0}",
	},
}

// versions loads each scenario as it is, and then with each edit.
func versions() map[string][]*scenario.Scenario {
	loaded := map[string][]*scenario.Scenario{}
	for name, settings := range edits {
		loaded[name] = append(loaded[name], fixture.Builtin(name))
		for _, setting := range settings {
			loaded[name] = append(loaded[name], fixture.Builtin(name, setting))
		}
	}
	return loaded
}

func drawCommand(t *rapid.T, r *fixture.Run) view.Command {
	s := r.Stage
	pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "pick") }
	agent, anything := s.NameOf(s.Actors[pick(len(s.Actors))].ID), s.NameOf(stage.ID(pick(len(s.Entities))))
	commands := []view.Command{
		view.SetMood{Agent: agent, Axis: pick(4), Value: float64(pick(3)) / 2},
		view.SetOpinion{Agent: agent, Of: anything, Axis: pick(4), Value: float64(pick(3)) / 2},
		view.Trigger{Event: r.Desk.Kinds[pick(len(r.Desk.Kinds))].Name},
		view.Trigger{Event: r.Desk.Kinds[pick(len(r.Desk.Kinds))].Name, At: anything, By: agent},
	}
	if len(s.Rules) > 0 {
		commands = append(commands, view.ForceRule{Agent: agent, Rule: s.Rules[pick(len(s.Rules))].Name})
	}
	if len(r.Desk.Live) > 0 {
		id := view.ID(r.Desk.Live[pick(len(r.Desk.Live))].ID)
		commands = append(commands, view.Advance{Instance: id}, view.End{Instance: id})
	}
	return commands[pick(len(commands))]
}

// lookAtEverything reads all that the window can.
func lookAtEverything(e *engine.Engine) {
	v := inspect.Inspector{Engine: e}
	v.Describe()
	v.Scene(&view.Scene{})
	v.Journal(0, 50, nil)
	v.Lessons(nil)
	for id := range view.ID(len(e.Stage.Entities)) {
		v.Subject(id, &view.Subject{})
		v.Memory(id, &view.Memory{})
		v.Decision(id, &view.Decision{})
		v.Tree(id, &view.Tree{})
	}
	for _, in := range e.Desk.Live {
		v.Event(view.ID(in.ID), &view.Event{})
	}
}

// A replay is never looked at, so this also shows that looking changes nothing.
func TestAnyCommandsAndEditsLeaveASoundWorldThatReplaysExactly(t *testing.T) {
	loaded := versions()
	rapid.Check(t, func(t *rapid.T) {
		choices := loaded[rapid.SampledFrom([]string{"office", "school", "shop", "evacuation", "town"}).Draw(t, "scenario")]
		seed := rapid.Uint64().Draw(t, "seed")
		r := fixture.Start(t, choices[0], seed)
		for range 25 {
			r.Run(rapid.Int32Range(0, 400).Draw(t, "ticks"))
			if rapid.IntRange(0, 5).Draw(t, "edit") == 5 {
				reloadKeepingMinds(t, r, choices[rapid.IntRange(0, len(choices)-1).Draw(t, "version")])
			} else {
				// A refusal is as good an answer as any.
				_ = r.Do(drawCommand(t, r))
			}
			r.Check()
			lookAtEverything(r.Engine)
		}
		again := fixture.Start(t, choices[0], seed)
		if err := again.Replay(r.Record); err != nil {
			t.Fatal(err)
		}
		if again.Run(r.Stage.Now - again.Stage.Now); again.Hash() != r.Hash() {
			t.Fatalf("the replay ends with hash %s, not %s", again.Hash(), r.Hash())
		}
	})
}

func reloadKeepingMinds(t *rapid.T, r *fixture.Run, version *scenario.Scenario) {
	before := r.Stage
	err := r.Reload(version)
	if (err != nil) != version.Problems.Failed() {
		t.Fatalf("reloading gave %v", err)
	}
	for i := range before.Actors {
		was := &before.Actors[i]
		if now := r.Stage.Actor(r.Find(before.NameOf(was.ID))); now != nil && r.Stage.Peek(now) != before.Peek(was) {
			t.Fatalf("%s has lost their mind", before.NameOf(was.ID))
		}
	}
}

func TestTheSameSeedGivesTheSameRunWithAnyNumberOfWorkers(t *testing.T) {
	loaded := fixture.Builtin("office", "agents.Gus={count: 150, traits: {rank: worker}, vars: {calls: 0, missed: 0}}")
	var hashes []string
	for _, c := range []struct {
		seed    uint64
		workers int
	}{{1, 1}, {1, 2}, {1, 8}, {2, 1}} {
		e, err := engine.New(loaded, c.seed, c.workers)
		if err != nil {
			t.Fatal(err)
		}
		e.Run(stage.Ticks((2 * time.Minute).Seconds()))
		hashes = append(hashes, e.Hash())
	}
	equal(t, "another seed gives the same run", hashes[3] == hashes[0], false)
	equal(t, "one worker against two", hashes[1], hashes[0])
	equal(t, "one worker against eight", hashes[2], hashes[0])
}

func TestTheHashCoversMindsPlacesAndVars(t *testing.T) {
	plain := fixture.Play(t, workshop).For(time.Minute).Hash()
	for _, command := range []view.Command{
		view.SetMood{Agent: "Bob", Axis: 3, Value: 0.5001}, view.SetOpinion{Agent: "Bob", Of: "Lamp1", Value: 0.6},
	} {
		r := fixture.Play(t, workshop).For(time.Minute)
		if r.Must(command); r.Hash() == plain {
			t.Errorf("%+v leaves the hash as it was", command)
		}
	}
	for _, change := range [][]string{{"made: 0", "made: 1"}, {"tired: 0", "tired: 1"}, {"go_to: East", "go_to: Lamp1"}} {
		if fixture.Start(t, edited(change...), 1).For(time.Minute).Hash() == plain {
			t.Errorf("%q leaves the hash as it was", change)
		}
	}
}
