package action

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// InVain follows the words for a deed that failed.
const InVain = ", in vain"

// Describe words a version of a deed or event: who, and then what they were doing.
func (s *Scheduler) Describe(v agents.Version) string {
	w, phrases := s.World, s.World.Phrases()
	subject := w.SubjectOf(v.Class)
	if !v.IsDeed() {
		return phrases.Join("the ", s.wording().spaced(subject.Name), s.inPlace(v.Place))
	}
	actor := "someone"
	if e := w.Entity(v.Actor); e != nil {
		actor = e.Label
	}
	return phrases.Join(actor, " ", s.Activity(v, nil))
}

func (s *Scheduler) inPlace(place state.ID) string {
	if room := s.World.Entity(place); room != nil {
		return s.World.Phrases().Join(" in ", s.World.PlaceWords(room))
	}
	return ""
}

// wording is scratch space, so that describing allocates nothing.
type wording struct {
	slots  [ExtraSlot + 1]expr.Value
	frame  lang.Frame
	events map[string]string
}

func (s *Scheduler) wording() *wording {
	if s.World.Thinking() {
		return &wording{}
	}
	return &s.words
}

// spaced is Spaced for the names of events, which are few.
func (w *wording) spaced(name string) string {
	if w.events == nil {
		w.events = map[string]string{}
	}
	if w.events[name] == "" {
		w.events[name] = Spaced(name)
	}
	return w.events[name]
}

// Activity words what the actor of a deed was doing. talk is nil unless it is being said.
func (s *Scheduler) Activity(v agents.Version, talk *Talk) string {
	w, phrases := s.World, s.World.Phrases()
	subject := w.SubjectOf(v.Class)
	switch {
	case subject.Planned:
		return phrases.Join("planning the ", s.wording().spaced(subject.Name), s.inPlace(v.Place), " ", w.When(v.Time, w.Now))
	case subject.IsLie() && v.With[0] > 0:
		return phrases.Join("lying about ", cmp.Or(talk.pronoun(v.With[0]), w.The(v.With[0])))
	case subject.IsLie():
		return "lying"
	case subject.Rule < 0 && s.isEvent(subject.Name):
		return phrases.Join("causing the ", s.wording().spaced(subject.Name), s.inPlace(v.Place))
	}
	words := phrases.Join("doing ", state.Short(subject.Name))
	if subject.Rule >= 0 {
		words = cmp.Or(s.fillIn(s.Definitions.Rules[subject.Rule].Doing, subject.Rule, &v, talk), words)
	}
	if subject.Failed {
		return phrases.Join(words, InVain)
	}
	return words
}

func (s *Scheduler) isEvent(name string) bool {
	_, is := s.World.Names.Events[name]
	return is
}

// fillIn runs one of a rule's templates on a version of its deed, and gives "" if it cannot.
// A participant who is not known reads as "someone", or as its name in the rule.
func (s *Scheduler) fillIn(template *lang.Expression, rule int, v *agents.Version, talk *Talk) string {
	if template == nil {
		return ""
	}
	w := s.wording()
	for i, p := range s.World.Rules[rule].With {
		switch id := v.With[i]; {
		case talk.pronoun(id) != "":
			w.slots[i] = expr.TextOf(talk.pronoun(id))
		case id > 0:
			w.slots[i] = expr.RefOf(id)
		case p.Type == state.AgentType:
			w.slots[i] = expr.TextOf("someone")
		default:
			w.slots[i] = expr.TextOf(s.Definitions.Rules[rule].Needs[i].Words)
		}
	}
	w.slots[ExtraSlot] = expr.TextOf(s.actorWords(v.Actor, talk))
	w.frame = lang.Frame{World: s.World, Self: v.Actor, Lead: v.Actor, Slots: w.slots[:]}
	text := template.Eval(&w.frame)
	switch {
	case text.Kind == expr.Text:
		return text.Text
	case talk != nil:
		// A template may read a field of someone, which a pronoun lacks.
		return s.fillIn(template, rule, v, nil)
	}
	return ""
}

// EventName gives the name of the rule or event that a memory is of.
func (s *Scheduler) EventName(memory agents.Memory) string {
	return s.World.SubjectOf(memory.Class).Name
}

// Spaced turns a name such as "PhoneCall" or "phone_call" into "phone call".
func Spaced(name string) string {
	var words strings.Builder
	previous := ' '
	for _, r := range strings.ReplaceAll(state.Short(name), "_", " ") {
		if unicode.IsUpper(r) && previous != ' ' {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return words.String()
}
