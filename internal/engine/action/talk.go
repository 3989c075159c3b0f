package action

import (
	"cmp"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
)

// Talk is who speaks to whom, so that they read as "I" and "you".
type Talk struct{ Speaker, Listener state.ID }

// pronoun gives "me", "you", or "" for anyone else and for no talk.
func (t *Talk) pronoun(id state.ID) string {
	switch {
	case t == nil || id == 0:
		return ""
	case id == t.Speaker:
		return "me"
	case id == t.Listener:
		return "you"
	}
	return ""
}

// actorWords gives the subject of a sentence.
func (s *Scheduler) actorWords(actor state.ID, talk *Talk) string {
	e := s.World.Entity(actor)
	switch pronoun := talk.pronoun(actor); {
	case e == nil:
		return "someone"
	case pronoun == "me":
		return "I"
	default:
		return cmp.Or(pronoun, e.Label)
	}
}

// Tidings words the topic of a story as its teller says it, but for the capital letter.
func (s *Scheduler) Tidings(topic *agents.Memory, talk *Talk) string {
	w, phrases, v := s.World, s.World.Phrases(), topic.Version()
	if topic.ID > 0 {
		return phrases.Join("have you heard about ", cmp.Or(talk.pronoun(topic.ID), w.The(topic.ID)), "?")
	}
	subject := w.SubjectOf(v.Class)
	if subject.Planned || !v.IsDeed() {
		return s.eventTidings(topic, subject)
	}
	return s.Told(v, talk)
}

// Told is Tidings for a version of a deed.
func (s *Scheduler) Told(v agents.Version, talk *Talk) string {
	phrases, subject := s.World.Phrases(), s.World.SubjectOf(v.Class)
	if subject.Rule >= 0 && !subject.Failed {
		if told := s.fillIn(s.Definitions.Rules[subject.Rule].Told, subject.Rule, &v, talk); told != "" {
			return told
		}
	}
	actor, was := s.actorWords(v.Actor, talk), " was "
	if talk.pronoun(v.Actor) == "you" {
		was = " were "
	}
	return phrases.Join(actor, was, s.Activity(v, talk), "!")
}

func (s *Scheduler) eventTidings(topic *agents.Memory, subject state.Subject) string {
	w, phrases, v := s.World, s.World.Phrases(), topic.Version()
	name, article := s.wording().spaced(subject.Name), "a "
	if strings.IndexAny(name, "aeiou") == 0 {
		article = "an "
	}
	is, when := "there was ", ""
	if _, isLive := w.Events.BlockOf(topic.ID); isLive || v.Time > w.Now {
		is = "there is "
	}
	if subject.Planned {
		when = phrases.Join(" ", w.When(v.Time, w.Now))
	}
	return phrases.Join(is, article, name, s.inPlace(v.Place), when, "!")
}

// Question words the asking of what someone knows about a version, but for the capital letter.
func (s *Scheduler) Question(v agents.Version, talk *Talk) string {
	phrases := s.World.Phrases()
	switch {
	case v.Anonymous:
		return phrases.Join("who was ", s.Activity(v, talk), "?")
	case v.IsDeed():
		return phrases.Join("what of ", cmp.Or(talk.pronoun(v.Actor), s.actorWords(v.Actor, nil)), " ", s.Activity(v, talk), "?")
	}
	return phrases.Join("what do you know of ", s.Describe(v), "?")
}
