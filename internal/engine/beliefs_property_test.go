package engine_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
)

// gossips steal, tell and ask at random, and lie as often as the rules' importance says.
const gossips = `
agents:
  P: {count: 7, spawn: Hall, knows: [agent]}
rules:
  Steal:
    secret: true
    noticed: 0.5
    with: {victim: {type: agent, aware: false}, helper: agent}
    do: [{go_to: victim}, {wait: 1s}]
    result: {anger: {to: 0.9, by: 0.2}}
    seen: {disgust: {to: 1, by: 0.3}}
  Roam: {with: {place: {type: room, when: place != Cellar}}, do: {wander: place}}
  Tell: {importance: 3, with: {other: agent}, do: [{tell: other}, {wait: 1s}]}
  Ask: {with: {other: agent}, do: [{ask: other, about: Steal}, {wait: 1s}]}
  Throw: {importance: 0.2, do: [{plan: Party, in: 20s}, {wait: 1s}]}
  Blame:
    importance: 0
    with: {story: {type: event, tags: [Steal, '!failed']}, other: agent, patsy: agent}
    do: [{tell: other, about: story, as: {actor: patsy}}, {wait: 1s}]
  Invent:
    importance: 0
    with: {other: agent, patsy: agent}
    do: [{tell: other, that: {rule: Steal, actor: patsy, victim: self}}, {wait: 1s}]
events:
  Party: {lasts: 5s, seen: {happiness: {to: 0.9, by: 0.3}}}
`

// onlooker keeps its own record of what happened and of what was forged, so that the engine's is not taken on trust.
type onlooker struct {
	truths map[state.ID]agents.Version
	forged map[state.ID][]agents.Version
}

func lookOn(r *fixture.Run) *onlooker {
	o, w := &onlooker{map[state.ID]agents.Version{}, map[state.ID][]agents.Version{}}, r.World
	r.Scheduler.OnDeed = append(r.Scheduler.OnDeed, func(deed *agents.Deed) {
		actor, _ := w.Peek(w.Actor(deed.Actor.ID)).Belief(deed.ID)
		truth := agents.Version{Class: actor.Class, Actor: deed.Actor.ID, Place: w.RoomOf(deed.Actor.ID), Time: w.Now}
		for slot, t := range deed.With {
			truth.With[slot] = t.ID
		}
		o.truths[deed.ID] = truth
	})
	record := gossip.Of(w)
	record.OnTell = append(record.OnTell, func(t *gossip.Telling) {
		if topic := t.Story[0]; t.Lie || t.Slip {
			o.forged[topic.ID] = append(o.forged[topic.ID], topic.Version())
		}
	})
	return o
}

// check counts the beliefs that are false, and those that are hearsay.
func (o *onlooker) check(t *rapid.T, r *fixture.Run) (wrong, heard int) {
	w := r.World
	for _, a := range w.Actors {
		for deed := range w.Peek(a).Remembered(agents.EventType) {
			belief, _ := w.Peek(a).Belief(deed)
			truth, happened := o.truths[deed]
			isTrue := gossip.Of(w).IsTrue(deed, belief.Version)
			if isTheft := w.SubjectOf(belief.Class).Name == "Steal"; isTheft && isTrue != (happened && !belief.Contradicts(&truth)) {
				t.Fatalf("%s believes %+v of %+v, and is_true says %v", w.NameOf(a.ID), belief, truth, isTrue)
			}
			if !isTrue && !slices.Contains(o.forged[deed], belief.Version) {
				t.Fatalf("%s believes %+v, which nobody began", w.NameOf(a.ID), belief)
			}
			if belief.Certainty < 0 || belief.Certainty > 1 || (belief.Certainty == 1) != (belief.Source.Hops == 0) {
				t.Fatalf("%s believes %+v", w.NameOf(a.ID), belief)
			}
			if !isTrue {
				wrong++
			}
			if belief.Source.Hops > 0 {
				heard++
			}
		}
	}
	return wrong, heard
}

func gossipFor(t *rapid.T, settings ...string) (wrong, heard int) {
	r := fixture.Start(t, fixture.LoadFiles(fixture.Files(gossips), settings...), rapid.Uint64().Draw(t, "seed"))
	o := lookOn(r)
	for range 6 {
		moreWrong, moreHeard := o.check(t, r.For(10*time.Second))
		wrong, heard = wrong+moreWrong, heard+moreHeard
	}
	return wrong, heard
}

func TestWithNoLieAndNoDistortionEveryBeliefIsTrue(t *testing.T) {
	heard := 0
	rapid.Check(t, func(t *rapid.T) {
		wrong, more := gossipFor(t, "mind.model="+rapid.SampledFrom([]string{"tuned", "paper"}).Draw(t, "model"))
		equal(t, "false beliefs", wrong, 0)
		heard += more
	})
	equal(t, "something was hearsay", heard > 0, true)
}

func TestEveryFalseBeliefIsAVersionThatALieOrASlipBegan(t *testing.T) {
	wrong := 0
	rapid.Check(t, func(t *rapid.T) {
		share := func(key string) string {
			return fmt.Sprint(key, "=", rapid.SampledFrom([]float64{0.3, 1}).Draw(t, key))
		}
		sources := []string{share("mind.distortion"), share("rules.Blame.importance"), share("rules.Invent.importance")}
		more, _ := gossipFor(t, rapid.Permutation(sources).Draw(t, "sources")[rapid.IntRange(0, 2).Draw(t, "left out"):]...)
		wrong += more
	})
	equal(t, "something was false", wrong > 0, true)
}
