package snapshot

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/feature/steering"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// played gives the first actor that is controlled, or nil.
func (v Reader) played() *state.Actor {
	for _, a := range v.World.Actors {
		if a.Controlled {
			return a
		}
	}
	return nil
}

// portrait describes an agent by what never changes. It works for one who is away or gone.
func (v Reader) portrait(id state.ID) view.Actor {
	if id == 0 {
		return view.Actor{}
	}
	shown := view.Actor{ID: view.ID(id), Name: v.World.NameOf(id), Label: v.label(id), Mood: agents.Neutral()}
	if a := v.World.Actor(id); a != nil {
		shown.Sprite = a.Character.Sprite
	}
	return shown
}

// Play implements view.Session.
func (v Reader) Play() view.Play {
	w, progress := v.World, game.Of(v.World)
	play := view.Play{Game: view.Game{
		Player: w.NameOf(progress.Player), Goal: progress.Goal, Again: progress.Again, HasNotebook: len(progress.Notebook) > 0,
		Over: progress.Outcome.Over, Won: progress.Outcome.Won, Verdict: progress.Outcome.Verdict,
	}}
	a := v.played()
	if a == nil {
		return play
	}
	play.Actor, play.Heading = v.portrait(a.ID), steering.Held(w, a)
	if w.Present(a) {
		play.Actor = v.actor(a)
	}
	if run := v.Scheduler.RunOf(a); run != nil {
		play.Busy, play.InGroup = true, run.Lead() != a.ID || run.Tree.Purpose == action.ForGroup
	}
	if question := v.Scheduler.QuestionFor(a); question != nil {
		play.Prompt, play.Left = question.Words, state.Time(question.Until-w.Now)
	} else if open := v.Events.InvitationsFor(a); len(open) > 0 {
		play.Prompt, play.Left = open[0].Words, state.Time(v.Events.Patience(open[0]))
	}
	return play
}

// Offers implements view.Session.
func (v Reader) Offers(target view.ID) []view.Offer {
	a := v.played()
	switch {
	case a == nil || target != 0 && !v.World.Exists(state.ID(target)):
		return nil
	case target == 0:
		return append(v.offersAt(a, 0), v.offersAt(a, v.World.RoomOf(a.ID))...)
	}
	return v.offersAt(a, state.ID(target))
}

func (v Reader) offersAt(a *state.Actor, target state.ID) (offers []view.Offer) {
	w, name := v.World, v.World.NameOf(a.ID)
	for _, index := range v.Events.Openings(a, target) {
		kind := &v.Events.Kinds[index]
		offers = append(offers, view.Offer{
			Name: kind.Name, Words: cmp.Or(kind.Label, action.Spaced(kind.Name)), Command: command.Trigger{Event: kind.Name, At: w.NameOf(target), By: name},
		})
	}
	for _, offer := range v.Scheduler.Offers(a, target) {
		do := command.Do{Agent: name, Rule: w.Rules[offer.Rule].Name}
		if offer.Participant != "" {
			do.With = map[string]string{offer.Participant: w.NameOf(target)}
		}
		offers = append(offers, view.Offer{Name: do.Rule, Words: offer.Words, Refusal: offer.Refusal, Command: do})
	}
	return offers
}

// Talk implements view.Session.
func (v Reader) Talk() view.Talk { return v.talk(func(string) bool { return true }) }

// talk lists, of the rules that are not in the notebook, only those that are wanted.
func (v Reader) talk(wanted func(rule string) bool) (talk view.Talk) {
	w, a := v.World, v.played()
	if a == nil {
		return talk
	}
	mind := w.Peek(a)
	// Later deeds have lower IDs.
	for _, m := range slices.SortedFunc(mind.Memories(), func(a, b agents.Memory) int { return cmp.Compare(a.ID, b.ID) }) {
		mention := view.Mention{Name: w.KeyOf(m.ID), Words: v.label(m.ID)}
		switch belief, isDeed := mind.Belief(m.ID); {
		case isDeed:
			mention.Words, mention.Blames = v.Scheduler.Describe(belief.Version), belief.IsDeed()
			talk.Deeds = append(talk.Deeds, mention)
		case v.kindOf(m.ID) == view.KindAgent:
			talk.People = append(talk.People, mention)
		case v.kindOf(m.ID) == view.KindThing:
			talk.Things = append(talk.Things, mention)
		}
	}
	noted := game.Of(w).Notebook
	for _, name := range noted {
		talk.Rules = append(talk.Rules, v.ruleMention(name, true))
	}
	for i := range w.Rules {
		if name := w.Rules[i].Name; v.Scheduler.Definitions.Rules[i].Space == w.SpaceOf(a) && !slices.Contains(noted, name) && wanted(name) {
			talk.Rules = append(talk.Rules, v.ruleMention(name, false))
		}
	}
	return talk
}

func (v Reader) ruleMention(name string, noted bool) view.RuleMention {
	w := v.World
	rule, isRule := w.Names.Rules[name]
	vague := agents.Version{Class: w.Model.Class(agents.EventType, name), Anonymous: isRule}
	mention := view.RuleMention{Name: name, Words: v.Scheduler.Activity(vague, nil), Question: v.Scheduler.Question(vague, nil), Noted: noted, IsEvent: !isRule}
	if !isRule {
		return mention
	}
	if slot := slices.IndexFunc(w.Rules[rule].With, func(p agents.Participant) bool { return p.Type == state.AgentType }); slot >= 0 {
		mention.Other = w.Participants[rule][slot]
	}
	return mention
}
