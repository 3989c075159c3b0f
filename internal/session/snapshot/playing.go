package snapshot

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/feature/speech"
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
	if due, ok := progress.Due(); ok {
		play.Game.Deadline = state.Time(due)
	}
	a := v.played()
	if a == nil {
		return play
	}
	play.Actor, play.Heading = v.portrait(a.ID), steering.Held(w, a)
	if w.Present(a) {
		play.Actor, play.Speaker = v.actor(a), v.speakerTo(a)
	}
	if run := v.Scheduler.RunOf(a); run != nil {
		play.Busy, play.InGroup = true, run.Lead() != a.ID || run.Tree.Purpose == action.ForGroup
	}
	if question := v.Scheduler.QuestionFor(a); question != nil {
		play.Prompt, play.Patience = question.Words, float64(question.Until-w.Now)/action.PatienceTicks
	} else if open := v.Events.InvitationsFor(a); len(open) > 0 {
		play.Prompt, play.Patience = open[0].Words, float64(v.Events.Patience(open[0]))/action.PatienceTicks
	}
	return play
}

// speakerTo describes whoever has last spoken to an actor, if that was within a second.
func (v Reader) speakerTo(a *state.Actor) view.Actor {
	w := v.World
	for e := range w.Journal.Latest() {
		if e.Time < w.Now-state.TicksPerSecond {
			break
		}
		speaker := v.addresser(a, e)
		if speaker == nil || speaker == a {
			continue
		}
		if said := speech.Bubble(w, speaker); said.At == e.Time {
			shown := v.portrait(speaker.ID)
			shown.Speech, shown.SpokeAt, shown.Emotion = said.Text, state.Time(said.At), v.actor(speaker).Emotion
			return shown
		}
	}
	return view.Actor{}
}

// addresser gives who speaks to an actor in an entry, or nil.
func (v Reader) addresser(a *state.Actor, e *state.Entry) *state.Actor {
	w, name := v.World, v.World.NameOf(a.ID)
	switch {
	case e.Kind == "ask" && e.Agent == name:
		return w.Actor(w.Find(e.To))
	case (e.Kind == "ask" || e.Kind == "tell") && e.To == name:
		return w.Actor(w.Find(e.Agent))
	case e.Kind == "say" && a.Run != state.NoRun && e.Time >= v.Scheduler.RunOf(a).Began:
		if other := w.Actor(w.Find(e.Agent)); other != nil && other.Run == a.Run {
			return other
		}
	}
	return nil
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
	mind, noted := w.Peek(a), game.Of(w).Notebook
	var foremost []view.Mention
	// Later deeds have lower IDs.
	for _, m := range slices.SortedFunc(mind.Memories(), func(a, b agents.Memory) int { return cmp.Compare(a.ID, b.ID) }) {
		mention := view.Mention{Name: w.KeyOf(m.ID), Words: v.label(m.ID)}
		switch belief, isDeed := mind.Belief(m.ID); {
		case isDeed:
			mention.Words, mention.Blames = v.Scheduler.Describe(belief.Version), belief.IsDeed()
			if slices.Contains(noted, w.SubjectOf(belief.Class).Name) {
				foremost = append(foremost, mention)
			} else if !slices.ContainsFunc(talk.Deeds, func(later view.Mention) bool { return later.Words == mention.Words }) {
				talk.Deeds = append(talk.Deeds, mention)
			}
		case v.kindOf(m.ID) == view.KindAgent:
			talk.People = append(talk.People, mention)
		case v.kindOf(m.ID) == view.KindThing:
			talk.Things = append(talk.Things, mention)
		}
	}
	talk.Deeds = append(foremost, talk.Deeds...)
	for _, mentions := range [...][]view.Mention{talk.People, talk.Things} {
		slices.SortStableFunc(mentions, func(a, b view.Mention) int { return cmp.Compare(a.Words, b.Words) })
	}
	for _, name := range noted {
		talk.Rules = append(talk.Rules, v.ruleMention(name, true))
	}
	for i := range w.Rules {
		if name := w.Rules[i].Name; v.Scheduler.Definitions.Rules[i].Space == w.SpaceOf(a) && !slices.Contains(noted, name) && wanted(name) {
			mention := v.ruleMention(name, false)
			if !slices.ContainsFunc(talk.Rules, func(other view.RuleMention) bool { return other.Words == mention.Words }) {
				talk.Rules = append(talk.Rules, mention)
			}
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
