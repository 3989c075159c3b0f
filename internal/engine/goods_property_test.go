package engine_test

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// busyStore has people who trade, queue, lock up and shift things, all at once.
const busyStore = `
needs: {hunger: {fills_in: 1m..2m, start: 0.1, presses: {anger: 0.7}}}
bonds: {friend: {forms: other.coins > 6, ends: other.coins < 4}}
things:
  Door: {door: {locked: true, key: Key}}
  loaf: {label: loaf}
  Counter: {vars: {coins: 0}}
agents:
  Ann: {spawn: West, vars: &purse {coins: 5}, items: [Key, loaf], bonds: {sister: Bob}, knows: [agent]}
  Bob: {spawn: East, vars: *purse, items: [loaf, loaf], knows: [agent], sight: {cone: 120}}
  Extra: {count: 6, vars: *purse, knows: [agent]}
rules:
  Pay: {with: {other: agent}, do: {give: {coins: 'random(0, 4)'}, to: other}}
  Rob: {with: {other: agent}, do: {give: {coins: 2}, from: other}}
  Share: {with: {other: agent}, when: len(items(self)) > 0, do: {give: 'best(items(self), random(0, 9))', to: other}}
  Snatch: {with: {other: {type: agent, when: len(items(other)) > 0}}, do: {give: 'best(items(other), 0)', from: other}}
  Shop: {satisfies: {hunger: 1}, do: {reserve: Counter, queue: true, do: [{give: {coins: 1}, to: Counter}, {wait: 5s}]}}
  Tidy: {with: {first: {type: lamp}, second: stool}, do: [{take: first}, {take: second}, {wait: 3s}, {drop: first}, {drop: second}]}
  Shift: {do: [{take: Crate}, {wander: here}, {drop: Crate}]}
  Turn: {do: {random: [{lock: Door}, {unlock: Door}]}}
  Roam: {do: {random: [{wander: Hall}, {wander: Kitchen}]}}
events:
  Alarm: {at: Door, start: 20s, every: 45s, lasts: 5s, level: 2, region: Hall, blocks: true, actions: [{do: {wait: 1s}}]}
`

// meddle plays the busy store, and between ticks interrupts it in every way that a user can. It calls check after each tick.
func meddle(t *rapid.T, check func(r *fixture.Run)) {
	versions := []*scenario.Scenario{store(busyStore), store(busyStore, "rules.Pay.do={give: {coins: 1}, to: other}", "rules.Shop.do.do={wait: 2s}")}
	r := fixture.Start(t, versions[0], rapid.Uint64().Draw(t, "seed"))
	for range 20 {
		for range rapid.IntRange(1, 400).Draw(t, "ticks") {
			r.Step()
			check(r)
		}
		agent := r.World.NameOf(rapid.SampledFrom(r.World.Actors).Draw(t, "agent").ID)
		switch rapid.IntRange(0, 6).Draw(t, "meddling") {
		case 0:
			r.Must(command.Run{Agent: agent, Tree: "{wait: 1s}"})
		case 1:
			r.Must(command.Run{Tree: "{set: {Door.locked: '!Door.locked'}}"})
		case 2:
			r.Must(command.Run{Tree: "{restore: Crate}"})
		case 3:
			r.Must(command.Run{Tree: "{restore: Key}"})
		case 4:
			must(t, r.Reload(rapid.SampledFrom(versions).Draw(t, "version")))
		case 5:
			_ = r.Do(command.ForceRule{Agent: agent, Rule: rapid.SampledFrom(r.World.Rules).Draw(t, "rule").Name})
		case 6:
			twin := restored(t, r.Engine)
			r.Step()
			twin.Step()
			equal(t, "the hash of a save that goes on", twin.Hash(), r.Hash())
			r.Engine = twin
		}
		check(r)
		r.Check()
	}
}

func TestCoinsAndThingsAreNeverMadeOrLostByGive(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many runs to meet the cases that matter")
	}
	changes := 0
	rapid.Check(t, func(t *rapid.T) {
		var last float64
		meddle(t, func(r *fixture.Run) {
			w := r.World
			coins, had := r.Var("Counter.coins").Num, map[state.ID]int{}
			for _, a := range w.Actors {
				own := r.Var(w.NameOf(a.ID) + ".coins").Num
				equal(t, "is in debt", own < 0, false)
				coins += own
				for _, id := range carrying.Of(w, a).Items {
					had[id]++
				}
			}
			equal(t, "all coins", coins, 40)
			for _, name := range []string{"Key", "loaf#1", "loaf#2", "loaf#3"} {
				id := r.ID(name)
				_, onMap := w.Locate(expr.RefOf(id))
				equal(t, name+" is somewhere", onMap, true)
				equal(t, "those who have "+name, had[id], min(int(w.States[id].Carrier), 1))
			}
			if ann := r.Var("Ann.coins").Num; ann != last {
				last = ann
				changes++
			}
		})
	})
	equal(t, "coins changed hands often", changes > 20, true)
}

func TestNobodyPassesALockedDoorWithoutItsKey(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many runs to meet the cases that matter")
	}
	passed := 0
	rapid.Check(t, func(t *rapid.T) {
		was := map[string]int{}
		meddle(t, func(r *fixture.Run) {
			w := r.World
			for _, a := range w.Actors {
				// The door is in column 9, so the side is -1, 0 or 1.
				name := w.NameOf(a.ID)
				side := cmp.Compare(tileOf(r, name).X, 9)
				before, seen := was[name]
				was[name] = side
				if !seen || before == 0 || side == before || !w.Locked(r.ID("Door")) {
					continue
				}
				passed++
				equal(t, "who has the key as "+name+" passes", w.NameOf(w.States[r.ID("Key")].Carrier), name)
			}
		})
	})
	equal(t, "someone with the key passed", passed > 0, true)
}

func TestAQueueServesInOrderOfArrival(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many runs to meet the cases that matter")
	}
	waited := 0
	rapid.Check(t, func(t *rapid.T) {
		var before []string
		holder := ""
		meddle(t, func(r *fixture.Run) {
			var now []string
			for id := range r.World.Reservations.Queue(r.ID("Counter")) {
				now = append(now, r.World.NameOf(id))
			}
			stayed := slices.DeleteFunc(slices.Clone(before), func(name string) bool { return !slices.Contains(now, name) })
			equal(t, "those who stayed are in front, in their order", slices.Equal(now[:len(stayed)], stayed), true)
			if next := r.Holder("Counter"); next != holder && next != "" && len(stayed) > 0 {
				waited++
				place := slices.Index(before, next)
				equal(t, next+" was before all who still wait", place >= 0 && place < slices.Index(before, stayed[0]), true)
			}
			before, holder = now, r.Holder("Counter")
		})
	})
	equal(t, "someone was served while others waited", waited > 0, true)
}
