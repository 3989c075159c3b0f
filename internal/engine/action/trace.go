package action

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/decision"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Trace is what the engine notes about one agent as it works, for explaining.
// It keeps only the latest of each kind, and is no part of the simulated state.
// It holds names and definitions rather than numbers, so that it outlives a reload.
type Trace struct {
	Agent string
	// Draw is its last choice. Outbid is the last whose participant someone else took first.
	Draw, Outbid *Draw
	// Given is the last recall for a rule that it did not choose.
	Given *Draw
	// Handed is the last action that an event gave it, and Passed the last time that one gave none.
	Handed, Passed *Handout
	// Failures are oldest first, each node once.
	Failures []Failure
	Ended    *Ending
	// Told is what it was told on the last tick that it was told anything.
	Told []Telling
}

// Named is someone or something, by its lasting name and as it reads in a sentence.
type Named struct{ Name, Label string }

// Tested is an expression that was run, with the values that it read.
type Tested struct {
	Source string
	Pos    problem.Pos
	Values []Value
}

// Value is a part of an expression, and what it gave.
type Value struct{ Source, Words string }

// Draw is one decision, or one recall for a rule that was given.
type Draw struct {
	// Serial is that of the run that came of it, if one did.
	Tick, Serial int32
	Mood         agents.Mood
	// Rules and Wants are the two halves of the rules then in force.
	Rules []Rule
	Wants []agents.Rule
	// Chosen is an index into them, or -1.
	Chosen int
	decision.Notes
	// Barred has the rules that were kept out of the draw, by index.
	Barred map[int]Bar
	// Weighed has the importance of each rule whose importance is an expression, by index.
	Weighed map[int]Weighing
	// Refused has what the world turned down, by index into Searches.
	Refused map[int][]Refusal
	// Names has every ID in the Notes.
	Names map[int32]Named
}

// Weighing is what an importance came to.
type Weighing struct {
	Tested
	Value float64
}

// Bar is why a rule could not be drawn. It is Prompted, belongs Elsewhere, is Unimportant, or else its Test failed.
type Bar struct {
	Prompted, Elsewhere, Unimportant bool
	Test                             Tested
}

// Refusal is a candidate that the world turned down, for a Reason or else by a Test.
type Refusal struct {
	Who    Named
	Reason string
	Test   Tested
}

// Handout is an event's look at whether it has an action for an agent.
type Handout struct {
	Tick         int32
	Instance     state.ID
	Event, State string
	Pos          problem.Pos
	// Board says how the news reached it, such as "in the hall".
	Board string
	// Level is the event's, and Busy the agent's at the time.
	Level, Busy int32
	// Outranked says that the agent was too busy for any row to be tried.
	Outranked bool
	// Primed is the trait at its fore, and Priming what brought it there.
	Primed  string
	Priming Priming
	// Rows are those that were tried, in order. The last one matched when Matched.
	Rows    []RowTried
	Matched bool
	// Group and Role are set when it was cast. Rows then holds the role.
	Group, Role string
	// Lacks says why the matching row's rule could not start.
	Lacks string
}

// Priming is how a trait came to the fore. With no Cause it has been there from the start.
type Priming struct {
	Cause agents.Cause
	Who   Named
	Pos   problem.Pos
}

// RowTried is a row of an event's table, or a role.
type RowTried struct {
	Number      int
	Pos         problem.Pos
	Who, Action string
	// Test is its when:, if the traits let it be run.
	Test Tested
}

// Failure is a node that failed for a reason of its own.
type Failure struct {
	Tick, Serial int32
	Node         *Node
	Actor        Named
	Reason       string
	Values       []Value
}

// Ending is how a run ended. Because names what interrupted it.
type Ending struct {
	Tick, Serial     int32
	Caption, Because string
	Status           behavior.Status
	// Event names the one that had given it, if any.
	Event string
	Pos   problem.Pos
}

// Telling is a story as it was passed on.
type Telling struct {
	Tick   int32
	Teller string
	Topic  Named
	// Story is by the name of each memory, as the teller had it. Its IDs are those of that tick.
	Story map[string]agents.Memory
	// Lie and Slip say how it came to differ from what the teller believes, and Believed words that. It is "" for an invention.
	Lie, Slip bool
	Believed  string
	// Altered names the memories of the story that this touches.
	Altered []string
	// False says that its topic did not happen so.
	False    bool
	Reaction agents.Reaction
}

// TraceOf gives the trace if it is on an agent, and otherwise nil.
func (s *Scheduler) TraceOf(id state.ID) *Trace {
	if s.Trace != nil && id > 0 && s.World.Entities[id].Name == s.Trace.Agent {
		return s.Trace
	}
	return nil
}

// Name words anything as an actor knows it. It reads no other mind.
func (s *Scheduler) Name(a *state.Actor, id state.ID) Named {
	named := Named{Name: s.World.KeyOf(id), Label: "something that happened"}
	if s.World.Entity(id) != nil {
		named.Label = s.World.The(id)
	} else if memory, known := s.World.Peek(a).Memory(id); known {
		named.Label = "the memory of " + Spaced(s.EventName(memory))
	}
	return named
}

// TestOf words an expression that a frame has just run for an actor, and clears the frame's readings.
func (s *Scheduler) TestOf(x *lang.Expression, f *lang.Frame, a *state.Actor) Tested {
	return Tested{Source: x.Source, Pos: x.Pos, Values: s.takeValues(f, a)}
}

func (s *Scheduler) takeValues(f *lang.Frame, a *state.Actor) (values []Value) {
	for _, r := range f.Readings {
		value := Value{Source: r.Source}
		if r.Value.Kind == expr.Ref {
			value.Words = s.Name(a, state.ID(r.Value.Ref)).Label
		} else {
			value.Words = r.Value.Words(nil)
		}
		if value.Source != value.Words && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	f.Readings = f.Readings[:0]
	return values
}

// Note adds a telling to the trace on its listener.
func (t *Trace) Note(telling Telling) {
	t.Told = append(slices.DeleteFunc(t.Told, func(earlier Telling) bool { return earlier.Tick != telling.Tick }), telling)
}
