package model

import (
	"reflect"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// Explaining is the window's state of explanations and breakpoints.
type Explaining struct {
	// Answer is the explanation on show.
	Answer
	// Held is set while the Answer is out of date because the user is reading it.
	Held bool
	// BreakForAnyone makes new breakpoints for anyone rather than for the selected agent.
	BreakForAnyone bool

	// wanted is what the user has asked in place of WhyThis.
	wanted view.Question
	past   pastVersion
	// revision grows when the Answer's sentences change.
	revision int
	// watched is the real time for which explanations have been on show.
	watched time.Duration
	// opinion is the one that the Answer traces.
	opinion view.Mood
	// toggled marks the rows that the user has opened or shut, and followUps caches their deeper answers. Both are
	// by Row.Key.
	toggled   map[string]bool
	followUps map[string]Answer
}

// Answer is what the session said to a question.
type Answer struct {
	view.Explanation
	Question view.Question
	Err      error
	// Awaited says that a replay for a fuller or a later answer is under way.
	Awaited bool
	// When is the simulated time at which it was asked.
	When time.Duration
	// watched and revision are copied from Explaining when the question is asked.
	watched  time.Duration
	revision int
}

// pastVersion changes whenever the past does, which makes every answer out of date.
type pastVersion struct{ jumps, branch, version int }

// While time runs, a question is asked again no more often than this. A costly one may replay the past.
const (
	cheapEvery  = 300 * time.Millisecond
	costlyEvery = 2 * time.Second
)

// AskWhy opens the Why tab on what the selected agent is doing.
func (s *State) AskWhy() {
	s.Tab = Why
	s.Explaining.wanted = view.Question{}
}

// AskWhyNot opens the Why tab on a rule that the selected agent is not following.
func (s *State) AskWhyNot(rule string) {
	s.Tab = Why
	s.Explaining.wanted = view.Question{Topic: view.WhyNot, Agent: s.Subject.Name, About: rule}
}

// AskOrigin turns the Memory tab to where the chosen memory came from.
func (s *State) AskOrigin() {
	s.Tab = Memory
	s.Explaining.wanted = view.Question{Topic: view.WhyOpinion, Agent: s.Subject.Name, About: s.Remembered}
}

// DropQuestion undoes AskWhyNot and AskOrigin.
func (s *State) DropQuestion() { s.Explaining.wanted = view.Question{} }

// Question returns the question that the open tab is asking.
func (s *State) Question() view.Question {
	wanted := s.Explaining.wanted
	if wanted.Topic == view.WhyNot && s.Tab == Why || wanted.Topic == view.WhyOpinion && s.Tab == Memory {
		return wanted
	}
	return view.Question{Agent: s.Subject.Name}
}

// ReadWhy refreshes the Answer when it is due. Call it once in each pass that shows it. While reading is set, the
// passing of time alone does not replace the Answer.
func (s *State) ReadWhy(elapsed time.Duration, reading bool) {
	e := &s.Explaining
	question := s.Question()
	e.watched += elapsed
	age := e.watched - e.Answer.watched
	present := pastVersion{s.Past.Jumps, s.Past.Current, s.Setting.Version}
	opinion := e.opinion
	if v := s.RememberedVertex(); v != nil {
		opinion = v.Opinion
	}
	var due bool
	switch {
	case question != e.Question:
		due = true
	case s.Past.Replaying():
		// A moment on the way is not worth a replay of its own.
	case present != e.past:
		// Dragging the timeline jumps on every frame, so do not ask every time.
		due = age >= cheapEvery
	case e.Awaited:
		due = age >= cheapEvery
	case reading && !s.Paused:
		due = false
	case question.Topic == view.WhyOpinion:
		due = opinion != e.opinion && (s.Paused || age >= costlyEvery)
	default:
		// A command can change the answer though no time passes.
		due = age >= cheapEvery || s.Paused && e.When != s.Scene.Now
	}
	if due {
		last := e.Answer
		if question != e.Question || present != e.past {
			clear(e.followUps)
			last = Answer{}
		}
		answer := s.ask(question, last)
		if !reflect.DeepEqual(answer.Sections, e.Sections) || answer.Headline != e.Headline {
			e.revision++
		}
		// A replay tells of the opinion as it was when the replay began.
		if !last.Awaited {
			e.opinion = opinion
		}
		e.Answer = answer
		e.past = present
	}
	e.Held = reading && !s.Paused && e.When != s.Scene.Now
}

// ask asks a question. Where the last answer to it was whole, and the new one about an origin is not yet, it gives the last again.
func (s *State) ask(question view.Question, last Answer) Answer {
	e := &s.Explaining
	answer := Answer{Question: question, When: s.Scene.Now, watched: e.watched, revision: e.revision}
	if s.Patience > 0 {
		answer.Explanation, answer.Err = s.Session.Inquire(question, s.Patience)
	} else {
		answer.Explanation, answer.Err = s.Session.Why(question)
	}
	answer.Awaited = answer.Pending
	isOfOrigin := question.Topic != view.WhyThis && question.Topic != view.WhyNot
	if answer.Pending && isOfOrigin && last.Question == question && last.Err == nil && !last.Pending {
		answer.Explanation = last.Explanation
	}
	return answer
}
