package state

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/learn"
)

// actorSections lists what each agent has, but for its body.
func (k *Archive) actorSections() {
	section := func(name string, keep func(*Actor)) {
		k.Section(name, 1, func() { k.EachActor(keep) })
	}
	section("minds", k.mindOf)
	section("agents", k.activity)
	section("perception", k.perception)
	section("traits", k.priming)
	section("lessons", k.lessons)
	section("decisions", k.decision)
	section("speech", k.speech)
	section("errands", k.errand)
	section("pursuits", k.pursuit)
	section("shows", k.show)
	section("successes", k.successes)
}

func (k *Archive) activity(a *Actor) {
	codec.Bits(k.Coder, &a.Random)
	k.Texts(&a.Doing)
	codec.Within(k.Coder, &a.Run, NoRun, behavior.Never)
	codec.Ints(k.Coder, &a.Level, &a.LookAt, &a.DecideAt, &a.FreedAt, &a.CameFrom, &a.Stuck)
	k.Bools(&a.InGroup, &a.NewRoom, &a.Fresh)
}

func (k *Archive) perception(a *Actor) {
	w := k.world
	codec.List(k.Coder, &a.Witnessed, func(i *int32) {
		if k.Reading {
			*i = int32(len(w.Deeds))
			w.Deeds = append(w.Deeds, agents.Deed{})
		}
		k.deed(&w.Deeds[*i])
	})
	k.Entities(&a.Near)
	k.Entities(&a.Swaying)
}

func (k *Archive) priming(a *Actor) {
	k.Texts(&a.Primed.Name)
	k.Value(&a.Primed.Value)
	codec.Int(k.Coder, &a.Priming.Way)
	k.IDs(&a.Priming.Who)
	codec.Ints(k.Coder, &a.Priming.Site, &a.Priming.Time)
	if k.sitesMoved {
		a.Priming.Site = 0
	}
}

func (k *Archive) lessons(a *Actor) {
	codec.List(k.Coder, &a.Lessons, func(p *learn.Progress) { p.Serialize(k.Coder, k.IDs) })
	codec.Int(k.Coder, &a.Face.Until)
	k.Floats(&a.Face.Ratio)
}

func (k *Archive) decision(a *Actor) {
	k.Texts(&a.Decided.Table, &a.Decided.Emotion, &a.Decided.Decision)
	codec.Int(k.Coder, &a.Decided.At)
}

func (k *Archive) speech(a *Actor) {
	k.Texts(&a.Speech.Text)
	codec.Ints(k.Coder, &a.Speech.At, &a.Speech.Until)
}

func (k *Archive) errand(a *Actor) {
	k.token(&a.Errand.Token)
	k.Value(&a.Errand.Target)
	codec.Int(k.Coder, &a.Errand.Aim)
}

func (k *Archive) show(a *Actor) {
	k.Texts(&a.Prop)
	k.Bools(&a.Show.Aiming)
	k.Texts(&a.Show.Pose, &a.Show.Effect)
	k.token(&a.Show.Token)
	k.Point(&a.Show.Aim)
}

func (k *Archive) successes(a *Actor) {
	var done []int
	for rule, n := range a.Done {
		if n != 0 {
			done = append(done, rule)
		}
	}
	codec.List(k.Coder, &done, func(rule *int) {
		if k.Rule(rule) {
			codec.Int(k.Coder, &a.Done[*rule])
		}
	})
}

// Rule keeps the index of a rule, and reports whether all is well.
func (k *Archive) Rule(index *int) bool {
	rules := k.world.Rules
	return codec.Named(k.Coder, "rule", index, len(rules), func(i int) string { return rules[i].Name })
}

func (k *Archive) mindOf(a *Actor) {
	switch {
	case k.Hashing:
		k.mind = append(k.mind[:0], a.mind.Hash()...)
	case !k.Reading:
		k.mind = a.mind.Save(k.mind[:0])
	}
	k.Bytes(&k.mind)
	if !k.Filling() {
		return
	}
	mind, err := k.world.Model.Restore(k.mind, k.rename)
	if err == nil && k.sitesMoved {
		err = mind.Rebind(k.world.Model, nil)
	}
	if err != nil {
		k.Fail("%s: %w", k.world.NameOf(a.ID), err)
		return
	}
	a.mind = mind
	if k.world.Actor(a.ID) == a {
		k.world.shown[a.Index] = mind.Mood()
	}
}

func (k *Archive) deed(d *agents.Deed) {
	k.IDs(&d.ID)
	k.Bools(&d.Failed)
	k.thing(&d.Actor)
	if !k.Rule(&d.Rule) {
		return
	}
	participants := len(k.world.Rules[d.Rule].With)
	codec.Within(k.Coder, &participants, 0, len(d.With)+1)
	for slot := range participants {
		k.thing(&d.With[slot])
	}
	k.Need(d.ID < 0 && !slices.ContainsFunc(d.With[:], func(t agents.Thing) bool { return t.ID == d.ID }), "a deed takes part in itself")
}
