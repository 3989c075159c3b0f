package stage

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/codec"
	"github.com/limbic/limbic/internal/learn"
)

func (k *Keeper) actor(a *Actor) {
	c, s := k.Coder, k.stage
	k.mindOf(a)
	codec.Bits(c, &a.Random)
	c.Texts(&a.Primed.Name, &a.Doing, &a.Prop)
	k.Value(&a.Primed.Value)
	codec.Int(c, &a.Priming.Way)
	k.IDs(&a.Priming.Who)
	if codec.Ints(c, &a.Priming.Site, &a.Priming.Time); k.sitesMoved {
		a.Priming.Site = 0
	}
	codec.Within(c, &a.Run, NoRun, behavior.Never)
	codec.Ints(c, &a.Level, &a.LookAt, &a.DecideAt, &a.FreedAt, &a.CameFrom, &a.Stuck)
	c.Bools(&a.InGroup, &a.NewRoom, &a.Fresh, &a.Show.Aiming)
	codec.List(c, &a.Witnessed, func(i *int32) {
		if c.Reading {
			*i, s.Deeds = int32(len(s.Deeds)), append(s.Deeds, agents.Deed{})
		}
		k.deed(&s.Deeds[*i])
	})
	k.Entities(&a.Near)
	k.Entities(&a.Swaying)
	k.IDs(&a.Carries)
	codec.List(c, &a.Lessons, func(p *learn.Progress) { p.Keep(c, k.IDs) })

	c.Texts(&a.Decided.Table, &a.Decided.Emotion, &a.Decided.Decision, &a.Show.Pose, &a.Show.Effect, &a.Speech.Text)
	codec.Ints(c, &a.Decided.At, &a.Face.Until, &a.Speech.At, &a.Speech.Until)
	c.Floats(&a.Face.Ratio)
	k.token(&a.Errand.Token)
	k.Value(&a.Errand.Target)
	codec.Int(c, &a.Errand.Aim)
	k.token(&a.Show.Token)
	k.Point(&a.Show.Aim)

	var done []int
	for rule, n := range a.Done {
		if n != 0 {
			done = append(done, rule)
		}
	}
	if c.Reading {
		a.Done = make([]int32, len(s.Rules))
	}
	codec.List(c, &done, func(rule *int) {
		if k.Rule(rule) {
			codec.Int(c, &a.Done[*rule])
		}
	})
}

// Rule keeps the index of a rule, and reports whether all is well.
func (k *Keeper) Rule(index *int) bool {
	rules := k.stage.Rules
	return codec.Named(k.Coder, "rule", index, len(rules), func(i int) string { return rules[i].Name })
}

func (k *Keeper) mindOf(a *Actor) {
	switch {
	case k.Hashing:
		k.mind = append(k.mind[:0], a.mind.Hash()...)
	case !k.Reading:
		k.mind = a.mind.Save(k.mind[:0])
	}
	if k.Bytes(&k.mind); !k.Filling() {
		return
	}
	mind, err := k.stage.Model.Restore(k.mind, k.rename)
	if err == nil && k.sitesMoved {
		err = mind.Rebind(k.stage.Model, nil)
	}
	if err != nil {
		k.Fail("%s: %w", k.stage.NameOf(a.ID), err)
		return
	}
	if a.mind = mind; k.stage.Actor(a.ID) == a {
		k.stage.shown[a.Index] = mind.Mood()
	}
}

func (k *Keeper) deed(d *agents.Deed) {
	k.IDs(&d.ID)
	k.Bools(&d.Failed)
	if k.thing(&d.Actor); k.Rule(&d.Rule) {
		for slot := range k.stage.Rules[d.Rule].With {
			k.thing(&d.With[slot])
		}
	}
	k.Need(d.ID < 0 && !slices.ContainsFunc(d.With[:], func(t agents.Thing) bool { return t.ID == d.ID }), "a deed takes part in itself")
}
