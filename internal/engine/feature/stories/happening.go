package stories

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
)

// topic is a kind of happening with its rule, event or other subject.
type topic struct{ kind, subject string }

// happening is what steps are matched against.
type happening struct {
	topic
	state  string
	fields [fieldCount]state.ID
	block  int32
	entry  state.Entry
	// moment is made of the entry when a match first needs it.
	moment *Moment
}

// listener is one option of a step, for the matches that have come to one stage.
type listener struct {
	post
	step     *Step
	option   *Option
	isUnless bool
}

// listen files every step under its topics. An unless comes first, so that it stops a story that the same happening would finish.
func (s *Sifter) listen() {
	s.listeners, s.kinds = map[topic][]listener{}, map[string]bool{}
	file := func(at post, step *Step) {
		s.kinds[step.Kind] = true
		for i := range step.Options {
			t := topic{step.Kind, step.Options[i].Subject}
			s.listeners[t] = append(s.listeners[t], listener{at, step, &step.Options[i], at.unless > 0})
		}
	}
	for index := range s.patterns {
		p := &s.patterns[index]
		for stage := len(p.Steps) - 1; stage >= 0; stage-- {
			for i := 0; stage > 0 && i < len(p.Unless); i++ {
				file(post{index, stage, i + 1}, &p.Unless[i])
			}
			file(post{index, stage, 0}, &p.Steps[stage])
		}
	}
}

// wants reports whether any step waits for a topic.
func (s *Sifter) wants(t topic) bool {
	return s.kinds[t.kind] && (s.listeners[t] != nil || s.listeners[topic{t.kind, Anything}] != nil)
}

func (s *Sifter) onDeed(deed *agents.Deed) {
	w, t := s.world, topic{"done", s.world.Rules[deed.Rule].Name}
	if deed.Failed {
		t.kind = "fail"
	}
	if !s.wants(t) {
		return
	}
	h := &s.current
	*h = happening{topic: t}
	h.fields[Actor], h.fields[Room], h.fields[About] = deed.Actor.ID, deed.Actor.Place, deed.ID
	// The actor may have forgotten a participant by now, but the run has them all.
	run := s.scheduler.RunOf(w.Actor(deed.Actor.ID))
	for slot := range w.Rules[deed.Rule].With {
		h.fields[With+Field(slot)] = state.ID(run.Slots[slot].Ref)
	}
	h.entry = state.Entry{
		Time: w.Now, Kind: t.kind, Agent: w.NameOf(deed.Actor.ID), Rule: t.subject,
		About: w.NameOf(deed.ID), Room: w.NameOf(deed.Actor.Place), Text: run.Caption,
	}
	s.sift(h, t.kind)
}

func (s *Sifter) onTelling(telling *gossip.Telling) {
	w, told := s.world, &telling.Story[0]
	if told.ID > 0 {
		return
	}
	subject, kinds := w.SubjectOf(told.Class), []string{"tell"}
	switch {
	case telling.Lie:
		kinds = []string{"lie", "tell"}
	case telling.Slip:
		kinds = []string{"slip", "tell"}
	}
	if subject.Failed || !slices.ContainsFunc(kinds, func(kind string) bool { return s.wants(topic{kind, subject.Name}) }) {
		return
	}
	h, version := &s.current, told.Version()
	*h = happening{topic: topic{subject: subject.Name}, state: cmp.Or(telling.Entry.State, "news"), entry: telling.Entry}
	h.fields[Actor], h.fields[To], h.fields[Room] = telling.Teller, telling.Listener, w.RoomOf(telling.Teller)
	h.fields[About], h.fields[Doer] = told.ID, version.Actor
	copy(h.fields[With:], version.With[:])
	h.entry.Time, h.entry.Room = w.Now, w.NameOf(h.fields[Room])
	s.sift(h, kinds...)
}

// onEntry takes the kinds of happening that the journal says all about.
func (s *Sifter) onEntry(e *state.Entry) {
	if !s.kinds[e.Kind] {
		return
	}
	w, h, actor := s.world, happening{topic: topic{kind: e.Kind}, state: e.State}, e.Agent
	switch e.Kind {
	case "event", "group", "plan":
		h.subject = w.Blocks.Plain(e.Event)
	case "cast":
		h.subject, h.state = w.Blocks.Plain(e.Event), e.Text
	case "bond":
		h.subject = e.Text
	case "enter":
		h.subject = w.Blocks.Plain(e.Room)
	case "give":
		h.subject, actor = s.typeOf(e.About), e.From
	case "make", "remove":
		h.subject = s.typeOf(e.About)
	default:
		return
	}
	if !s.wants(h.topic) {
		return
	}
	h.fields[Actor], h.fields[To], h.fields[About] = s.find(actor), s.find(e.To), s.find(e.About)
	h.fields[Room], h.entry = s.find(e.Room), *e
	if h.fields[Room] == 0 && w.Exists(h.fields[Actor]) {
		h.fields[Room] = w.RoomOf(h.fields[Actor])
	}
	h.block, _, _ = w.Blocks.Split(e.Event)
	s.current = h
	s.sift(&s.current, e.Kind)
}

func (s *Sifter) find(name string) state.ID {
	if name == "" {
		return 0
	}
	return s.world.Resolve(0, name)
}

// typeOf gives the type of a thing or an agent, or a var's name as it is.
func (s *Sifter) typeOf(name string) string {
	if e := s.world.Entity(s.find(name)); e != nil {
		return e.Type
	}
	return name
}

// bind gives what a happening makes of the names that a listener's step uses, and reports whether it fits the step.
func (s *Sifter) bind(l *listener, h *happening) (cast Cast, fits bool) {
	if l.step.States != nil && !slices.Contains(l.step.States, h.state) {
		return cast, false
	}
	for _, term := range l.option.Terms {
		id := h.fields[term.Field]
		switch {
		case id == 0:
			return cast, false
		case term.Fixed != 0:
			if id < 0 || id != s.world.InBlock(term.Fixed, s.world.BlockOf(id)) {
				return cast, false
			}
		case cast[term.Name] != 0 && cast[term.Name] != id:
			return cast, false
		default:
			cast[term.Name] = id
		}
	}
	return cast, true
}
