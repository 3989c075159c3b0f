package model

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// Explaining is what the window holds of explanations and breakpoints.
type Explaining struct {
	// Answer is the explanation on show.
	Answer
	// Held says that time has run on since, while the user was reading.
	Held bool
	// BreakForAnyone makes new breakpoints for anyone rather than for the selected agent.
	BreakForAnyone bool

	// wanted is what the user has asked in place of WhyThis.
	wanted view.Question
	era    era
	// revision grows when the Answer's sentences change.
	revision int
	// watched is the real time for which explanations have been on show.
	watched time.Duration
	// opinion is the one that the Answer traces.
	opinion view.Mood
	// flipped and deeper are by Row.Key.
	flipped map[string]bool
	deeper  map[string]Answer
}

// Answer is what the session said to a question.
type Answer struct {
	view.Explanation
	Question view.Question
	Err      error
	// When is the simulated time at which it was asked.
	When time.Duration
	// watched and revision are Explaining's, as they then stood.
	watched  time.Duration
	revision int
}

// era lasts for as long as the past stays the same.
type era struct{ jumps, branch, version int }

// While time runs, a question is asked again no sooner than this. A costly one may replay the past.
const (
	cheapEvery  = 300 * time.Millisecond
	costlyEvery = 2 * time.Second
)

// AskWhy opens the Why tab on what the selected agent is doing.
func (s *State) AskWhy() { s.Tab, s.Explaining.wanted = Why, view.Question{} }

// AskWhyNot opens the Why tab on a rule that the selected agent is not following.
func (s *State) AskWhyNot(rule string) {
	s.Tab, s.Explaining.wanted = Why, view.Question{Topic: view.WhyNot, Agent: s.Subject.Name, About: rule}
}

// AskOrigin turns the Memory tab to where the chosen memory came from.
func (s *State) AskOrigin() {
	s.Tab, s.Explaining.wanted = Memory, view.Question{Topic: view.WhyOpinion, Agent: s.Subject.Name, About: s.Remembered}
}

// DropQuestion undoes AskWhyNot and AskOrigin.
func (s *State) DropQuestion() { s.Explaining.wanted = view.Question{} }

// Question is the one that the open tab stands for.
func (s *State) Question() view.Question {
	wanted := s.Explaining.wanted
	if wanted.Topic == view.WhyNot && s.Tab == Why || wanted.Topic == view.WhyOpinion && s.Tab == Memory {
		return wanted
	}
	return view.Question{Agent: s.Subject.Name}
}

// ReadWhy keeps the Answer up with the Question. Call it once in each pass that shows it.
// While the user is reading, running time does not take the sentences away.
func (s *State) ReadWhy(elapsed time.Duration, reading bool) {
	e, question := &s.Explaining, s.Question()
	e.watched += elapsed
	age := e.watched - e.Answer.watched
	present, opinion := era{s.Past.Jumps, s.Past.Current, s.Setting.Version}, e.opinion
	if v := s.RememberedVertex(); v != nil {
		opinion = v.Opinion
	}
	var due bool
	switch {
	case question != e.Question:
		due = true
	case present != e.era:
		// A drag along the timeline jumps on every frame.
		due = age >= cheapEvery
	case reading && !s.Paused:
	case question.Topic == view.WhyOpinion:
		due = opinion != e.opinion && (s.Paused || age >= costlyEvery)
	default:
		// A command can change the answer though no time passes.
		due = age >= cheapEvery || s.Paused && e.When != s.Scene.Now
	}
	if due {
		if question != e.Question || present != e.era {
			clear(e.deeper)
		}
		answer := s.ask(question)
		if !reflect.DeepEqual(answer.Explanation, e.Explanation) {
			e.revision++
		}
		e.Answer, e.era, e.opinion = answer, present, opinion
	}
	e.Held = reading && !s.Paused && e.When != s.Scene.Now
}

func (s *State) ask(question view.Question) Answer {
	e := &s.Explaining
	explanation, err := s.Session.Why(question)
	return Answer{Explanation: explanation, Question: question, Err: err, When: s.Scene.Now, watched: e.watched, revision: e.revision}
}

// Foremost gives at most so many chances in their order. The chosen, the rule asked about and then the dropped
// are the last to be left out.
func Foremost(chances []view.Chance, limit int, asked string) []view.Chance {
	rank := func(chance view.Chance) int {
		switch {
		case chance.Chosen || chance.Rule == asked:
			return 2
		case chance.Dropped != "":
			return 1
		}
		return 0
	}
	kept := slices.Clone(chances)
	for len(kept) > limit {
		least := 0
		for i := range kept {
			if rank(kept[i]) <= rank(kept[least]) {
				least = i
			}
		}
		kept = slices.Delete(kept, least, least+1)
	}
	return kept
}

// LastShare is a rule's chance in the last draw that it was in: the dropped left theirs to the rest.
func LastShare(chance view.Chance, all []view.Chance) float64 {
	rest := 0.0
	for _, other := range all {
		if other.Dropped == "" {
			rest += other.Share
		}
	}
	if chance.Dropped != "" || rest == 0 {
		return chance.Share
	}
	return chance.Share / rest
}

// ShowAgent selects the agent that a step leads to, and brings them into sight.
func (s *State) ShowAgent(step view.Step) (found bool) {
	name := cmp.Or(step.Agent, s.Subject.Name)
	id := s.Session.Find(name)
	if id == 0 {
		s.Say(name + " is no longer here.")
		return false
	}
	s.uncoverWorld()
	s.Show(id)
	return true
}

// ShowMemory opens the memory that a step leads to.
func (s *State) ShowMemory(step view.Step) {
	if !s.ShowAgent(step) {
		return
	}
	s.DropQuestion()
	s.Tab, s.Remembered = Memory, step.Memory
	if s.RememberedVertex() == nil {
		s.Remembered = ""
		s.Say(s.Subject.Label + " does not remember that now.")
	}
}

// ShowMoment goes to the moment that a step tells of, and to who it is about.
func (s *State) ShowMoment(step view.Step) {
	s.uncoverWorld()
	s.Visit(step.At, cmp.Or(step.Agent, s.Subject.Name))
}

func (s *State) uncoverWorld() {
	if s.Enlarged == WhyCanvas {
		s.Enlarged = NoCanvas
	}
}
