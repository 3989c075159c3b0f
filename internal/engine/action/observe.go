package action

import (
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/internal/base/decision"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// mostFailures is how many nodes' failures a trace keeps.
const mostFailures = 8

// excuse is why the node at hand is failing: words, with %s where About goes.
type excuse struct {
	words string
	about state.ID
}

// observe makes the host watch the nodes of its run, if anyone wants to know.
func (h *host) observe() {
	s := h.scheduler
	h.subject, h.frame.Noting, h.runner.Observer = nil, false, nil
	for i := 0; s.Trace != nil && i < len(h.run.Members); i++ {
		if s.TraceOf(h.run.Members[i]) != nil {
			h.subject, h.frame.Noting = s.World.Actor(h.run.Members[i]), true
		}
	}
	if h.subject != nil || s.OnStart != nil {
		h.runner.Observer = h
	}
}

// Entering implements behavior.Observer.
func (h *host) Entering(node int, afresh bool) {
	h.excuse, h.frame.Readings = excuse{}, h.frame.Readings[:0]
	if afresh && h.scheduler.OnStart != nil {
		h.at(node)
		h.scheduler.OnStart(h.run, node, h.frame.Self)
	}
}

// Failed implements behavior.Observer. It passes over a node that only hands a failure up.
func (h *host) Failed(node int) {
	s, n, kind := h.scheduler, h.at(node), h.run.Tree.Program[node].Kind
	switch {
	case h.subject == nil || n.Key == "":
		return
	case kind == behavior.Invert:
		h.excuse = excuse{words: "the step inside it succeeded"}
	case kind == behavior.Timeout && h.run.Cells[node+1].Status == behavior.Halted:
		h.excuse = excuse{words: "its time ran out"}
	case kind != behavior.Leaf && h.excuse.words == "":
		return
	}
	failure := Failure{Tick: s.World.Now, Serial: h.run.Serial, Node: n, Reason: h.excuse.words, Values: s.takeValues(&h.frame, h.subject)}
	if h.excuse.about != 0 {
		failure.Reason = strings.Replace(failure.Reason, "%s", s.Name(h.subject, h.excuse.about).Label, 1)
	}
	if h.frame.Self != 0 {
		failure.Actor = s.Name(h.subject, h.frame.Self)
	}
	kept := slices.DeleteFunc(s.Trace.Failures, func(f Failure) bool { return f.Node == n })
	kept = append(kept, failure)
	s.Trace.Failures, h.excuse = kept[max(len(kept)-mostFailures, 0):], excuse{}
}

// noteEnding tells the trace of a run that ends, if it is on one of the members.
func (s *Scheduler) noteEnding(run *Run, status behavior.Status, because string) {
	for _, id := range run.Members {
		if trace := s.TraceOf(id); trace != nil {
			trace.Ended = &Ending{Tick: s.World.Now, Serial: run.Serial, Caption: run.Caption, Because: because, Status: status, Pos: run.Tree.Pos}
			if run.Event != 0 {
				trace.Ended.Event = s.World.Events.Field(run.Event, "name").Text
			}
			// A rule's caption is worded for its own agent, and without doing: it is only a name.
			switch {
			case run.Tree.Purpose != ForRule:
			case id != run.Lead():
				trace.Ended.Caption = "taking part in " + s.World.The(run.Lead()) + "'s " + run.Tree.Name
			case run.Caption == run.Tree.Title:
				trace.Ended.Caption = "doing " + run.Tree.Name
			}
		}
	}
}

// Notes implements decision.Asker.
func (c *Chooser) Notes() *decision.Notes {
	if c.draw == nil {
		return nil
	}
	return &c.draw.Notes
}

// startDraw begins taking notes, if there is a trace on the actor.
func (c *Chooser) startDraw() {
	s, w := c.scheduler, c.scheduler.World
	c.draw, c.Frame.Noting = nil, s.TraceOf(c.actor.ID) != nil
	if c.Frame.Noting {
		c.draw = &Draw{
			Tick: w.Now, Mood: w.Peek(c.actor).Mood(), Rules: s.Definitions.Rules, Wants: w.Rules, Chosen: -1,
			Barred: map[int]Bar{}, Weighed: map[int]Weighing{}, Refused: map[int][]Refusal{}, Names: map[int32]Named{},
		}
	}
}

// finishDraw names all that the notes mention, while it is still remembered.
func (c *Chooser) finishDraw(chosen int) *Draw {
	draw := c.draw
	draw.Chosen = chosen
	for _, search := range draw.Searches {
		ids := slices.Clone(search.Walk)
		for _, candidate := range slices.Concat(search.Unfit, search.Finalists) {
			ids = append(ids, candidate.ID)
		}
		for _, id := range ids {
			draw.Names[id] = c.scheduler.Name(c.actor, state.ID(id))
		}
	}
	return draw
}

// bar notes why a rule is kept out of the draw: by what it is, or else by a test that has just run.
func (c *Chooser) bar(index int, test *lang.Expression) {
	if c.draw == nil {
		return
	}
	rule := &c.scheduler.Definitions.Rules[index]
	bar := Bar{Prompted: rule.Prompted, Elsewhere: rule.Space != c.space}
	if test != nil {
		bar.Test = c.scheduler.TestOf(test, &c.Frame, c.actor)
	}
	c.draw.Barred[index] = bar
}

// noteImportance notes what an expression that has just run gave.
func (c *Chooser) noteImportance(index int, importance *lang.Expression, value float64) {
	if c.draw == nil {
		return
	}
	c.draw.Weighed[index] = Weighing{c.scheduler.TestOf(importance, &c.Frame, c.actor), value}
	if value <= 0 {
		c.draw.Barred[index] = Bar{Unimportant: true}
	}
}

// refuse notes why a candidate is turned down: for a reason, or else by a test that has just run.
func (c *Chooser) refuse(id state.ID, reason string, test *lang.Expression) {
	if c.draw == nil || len(c.draw.Searches) == 0 {
		return
	}
	refusal, search := Refusal{Who: c.scheduler.Name(c.actor, id), Reason: reason}, len(c.draw.Searches)-1
	if test != nil {
		refusal.Test = c.scheduler.TestOf(test, &c.Frame, c.actor)
	}
	c.draw.Refused[search] = append(c.draw.Refused[search], refusal)
}
