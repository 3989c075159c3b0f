package view

import (
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
)

// Explainer tells why agents do what they do.
type Explainer interface {
	// Why answers a question about the current branch. Asking WhyThis or WhyNot
	// about one agent again and again is cheap while time runs on. Any other
	// question can replay some of the past: keep the answer.
	Why(q Question) (Explanation, error)
	// Inquire is Why, but waits only so long for a replay, which then goes on beside the run.
	// Until that is over the answer is Pending: ask again at least once a second.
	Inquire(q Question, patience time.Duration) (Explanation, error)
}

// Debugger stops a run when something happens.
type Debugger interface {
	// Breakpoints is shared, and holds until the next call that changes them.
	Breakpoints() []Breakpoint
	// SetBreakpoint adds one. The error is a sentence for the user, such as a mistake in the expression.
	SetBreakpoint(b Breakpoint) error
	ClearBreakpoint(index int)
	// Stopped reports whether the last Step hit a breakpoint. Seeking hits none.
	Stopped() (Hit, bool)
}

// Topic is what a Question asks.
type Topic uint8

// The topics.
const (
	// WhyThis asks what the agent is doing and feeling now, and why.
	WhyThis Topic = iota
	// WhyNot asks why it is not doing the rule named About.
	WhyNot
	// WhyOpinion asks where its memory and opinion of About, a Vertex.Name, came from.
	WhyOpinion
	// WhyKnown and WhyJudged each ask half of WhyOpinion: who passed the memory on,
	// and who did most to shape the opinion. Step.More uses them.
	WhyKnown
	WhyJudged
)

// Question is about an agent, by name.
type Question struct {
	Topic        Topic
	Agent, About string
	// At is a past moment to ask about a memory at. Zero is now.
	At time.Duration
}

// Explanation is what the engine did, in sentences.
type Explanation struct {
	// Chances are the rules that were in the agent's last draw, likeliest first.
	// There are none when something else drives it.
	Chances []Chance
	// Headline sums it up in one short sentence.
	Headline string
	// Sections each have a short title for Text, such as "The choice", and their sentences as Steps.
	Sections []Step
	// Pending says that it has only what the present can tell. The replay for the rest has reached Replaying, unless that is zero.
	Pending   bool
	Replaying time.Duration
}

// Chance is a rule's part in a draw.
type Chance struct {
	Rule string
	// Share is its chance at the first draw, from 0 to 1.
	Share  float64
	Chosen bool
	// Dropped, such as "no free rival", is set when it was drawn and could not be done.
	Dropped string
}

// Step is one sentence of an explanation.
type Step struct {
	Text string
	// Source is the file:line behind it, and Quote the text of that line. Some have none.
	Source, Quote string
	// Pos is Source in full.
	Pos problem.Pos

	// Agent names who it leads to, and Memory which of that agent's memories.
	// Either may be empty. At is the moment that it tells of, when Timed.
	Agent, Memory string
	At            time.Duration
	Timed         bool

	// Cause is what it says in fields, if it tells of a memory, an opinion or a feeling.
	Cause Cause

	// Steps give the detail. More, when set, is the question that goes deeper:
	// the Steps of its answer's sections belong under this one.
	Steps []Step
	More  *Question
}

// Cause is what a Step says, for a program to word.
type Cause struct {
	Way agents.Way
	// Who names the teller, or whoever or whatever was seen. Rule is what they did.
	Who, Rule string
	// Feeling is the emotion that it raised, and the part of that emotion which it accounts for.
	Feeling agents.Level
	// Lie and Slip mark the step with which a false account began. Who is then the one who began it.
	Lie, Slip bool
}

// BreakKind is what a Breakpoint waits for.
type BreakKind uint8

// The kinds of breakpoint.
const (
	// OnRule stops when the rule named What starts.
	OnRule BreakKind = iota
	// OnNode stops when the node whose Place is What starts.
	OnNode
	// OnExpression stops when the test written in What turns true.
	OnExpression
	// OnStory stops when the story named What finishes.
	OnStory
)

// Breakpoint pauses a run. It holds through reloads and across branches.
type Breakpoint struct {
	Kind BreakKind
	What string
	// Agent names the one agent that it is for, who is self in an expression. Empty is anyone.
	Agent string

	// The session sets these. Label words it, and Broken says why an edit has left it unable to stop.
	Label, Broken string
}

// Hit is a breakpoint that was reached.
type Hit struct {
	// Index is among Breakpoints.
	Index int
	// Agent names who reached it, if anyone, and Text is a sentence on it.
	Agent, Text string
}
