package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
)

// These tests read a state under other files than it was saved with. That
// stands for a later release, which makes something else of the same files.
func restoreUnder(t *testing.T, r *fixture.Run, yaml string) *fixture.Run {
	t.Helper()
	again := fixture.Play(t, yaml)
	e, err := again.Scenario.Restore(r.World.Seed, 1, r.Save(nil, 0))
	if err != nil {
		t.Fatal(err)
	}
	again.Engine = e
	again.Check()
	return again
}

func TestWhatASaveLacksStartsFresh(t *testing.T) {
	const before = "vars: {rung: 0}\nagents:\n  Ann: {spawn: West, mood: {anger: 0.9}}\n"
	const more = "  Bob: {spawn: East, vars: {coins: 3}}\nevents:\n  Bell: {at: Hall, start: 20s, lasts: 1s, do: {set: {world.rung: world.rung + 1}}}\n"
	r := fixture.Play(t, before).For(10 * time.Second)
	again := restoreUnder(t, r, before+more)
	equal(t, "Ann's mood", again.Mind("Ann").Mood(), r.Mind("Ann").Mood())
	equal(t, "Bob is there", again.World.Present(again.Actor("Bob")), true)
	equal(t, "Bob's coins", again.Var("Bob.coins").Num, 3)
	equal(t, "rings before its time", again.For(5*time.Second).Var("rung").Num, 0)
	equal(t, "rings after it", again.For(10*time.Second).Var("rung").Num, 1)
}

func TestATreeWhoseShapeHasChangedStartsAgain(t *testing.T) {
	const held = "{reserve: Stool, do: {wait: 1h}}"
	const yaml = "vars: {begun: 0}\nagents:\n  Ann: {spawn: West, do: [{set: {world.begun: world.begun + 1}}, " + held + "]}\n"
	r := fixture.Play(t, yaml).For(10 * time.Second)
	equal(t, "the holder", r.Holder("Stool"), "Ann")
	again := restoreUnder(t, r, strings.Replace(yaml, held, "{wait: 1s}, {wait: 1s}, {wait: 1h}", 1))
	equal(t, "the holder afterwards", again.Holder("Stool"), "")
	equal(t, "beginnings", again.For(time.Second).Var("begun").Num, 2)

	same := restoreUnder(t, r, yaml)
	equal(t, "beginnings with the same shape", same.For(time.Second).Var("begun").Num, 1)
}

func numbers[T ~uint8](values ...T) string {
	plain := make([]int, len(values))
	for i, v := range values {
		plain[i] = int(v)
	}
	return fmt.Sprint(plain)
}

// Saves hold these numbers, so a new value goes at the end of its list.
func TestSavedEnumerationsKeepTheirNumbers(t *testing.T) {
	equal(t, "kinds of entity", numbers(state.Room, state.Area, state.Spot, state.Thing, state.Agent), "[1 2 3 4 5]")
	equal(t, "kinds of value", numbers(expr.Nil, expr.Number, expr.Bool, expr.Text, expr.Ref, expr.Failed), "[0 1 2 3 4 5]")
	equal(t, "states of a body", numbers(crowd.Still, crowd.Planning, crowd.Walking, crowd.Lost, crowd.Absent), "[0 1 2 3 4]")
	equal(t, "statuses", numbers(behavior.Idle, behavior.Running, behavior.Success, behavior.Failure, behavior.Halted), "[0 1 2 3 4]")
	equal(t, "kinds of node", numbers(
		behavior.Leaf, behavior.Sequence, behavior.Fallback, behavior.ReactiveSequence, behavior.ReactiveFallback, behavior.Parallel,
		behavior.Random, behavior.Invert, behavior.Repeat, behavior.Retry, behavior.While, behavior.Timeout, behavior.Scope,
	), "[0 1 2 3 4 5 6 7 8 9 10 11 12]")
	equal(t, "ways", numbers(
		agents.Never, agents.Saw, agents.Did, agents.Met, agents.Heard, agents.Read, agents.Felt, agents.Set, agents.Calmed, agents.Missed,
	), "[0 1 2 3 4 5 6 7 8 9]")
	equal(t, "emotions", numbers(
		agents.Sadness, agents.Happiness, agents.Disgust, agents.Acceptance, agents.Fear, agents.Anger, agents.Surprise, agents.Anticipation,
	), "[0 1 2 3 4 5 6 7]")
}
