// Package breakpoint watches a run for a rule, a node of a tree, or a test that turns true.
package breakpoint

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/view"
)

// most is how many breakpoints there can be.
const most = 32

// Set is some breakpoints. They are kept by name, and bound afresh whenever the scenario changes.
type Set struct {
	List []view.Breakpoint

	bound    []binding
	engine   *engine.Engine
	scenario *scenario.Scenario
	hit      *view.Hit
}

type binding struct {
	// agent is zero for anyone.
	agent state.ID
	nodes []*action.Node
	test  expr.Term
	// holds is, by actor, what the test last gave. With no self in the test there is only one.
	holds []bool
}

// Add adds a breakpoint, unless it is there already.
func (s *Set) Add(e *engine.Engine, b view.Breakpoint) error {
	b.What = strings.TrimSpace(b.What)
	if slices.ContainsFunc(s.List, func(own view.Breakpoint) bool {
		return own.Kind == b.Kind && own.What == b.What && own.Agent == b.Agent
	}) {
		return nil
	}
	if len(s.List) == most {
		return fmt.Errorf("there can be at most %d breakpoints", most)
	}
	if _, err := bind(e, &b); err != nil {
		return err
	}
	s.List = append(slices.Clip(s.List), b)
	s.Attach(e)
	return nil
}

// Remove removes a breakpoint.
func (s *Set) Remove(e *engine.Engine, index int) {
	if index >= 0 && index < len(s.List) {
		s.List = slices.Delete(slices.Clone(s.List), index, index+1)
		s.Attach(e)
	}
}

// Attach watches an engine from its present moment. A test that holds already stops only once it has not.
func (s *Set) Attach(e *engine.Engine) {
	s.engine, s.scenario, s.bound, s.hit = e, e.Scenario, s.bound[:0], nil
	e.Scheduler.OnStart = nil
	for i := range s.List {
		b := &s.List[i]
		own, err := bind(e, b)
		b.Broken = ""
		if err != nil {
			own, b.Broken = binding{}, err.Error()
		}
		s.bound = append(s.bound, own)
		if len(own.nodes) > 0 {
			e.Scheduler.OnStart = s.started
		}
	}
	s.Check(e)
	s.hit = nil
}

// Detach stops watching an engine.
func (s *Set) Detach() {
	if s.engine != nil {
		s.engine.Scheduler.OnStart, s.engine = nil, nil
	}
}

func bind(e *engine.Engine, b *view.Breakpoint) (own binding, err error) {
	w, names, who := e.World, e.World.Names, "anyone"
	if b.Agent != "" {
		a, err := e.Actor(b.Agent)
		if err != nil {
			return own, err
		}
		own.agent, names, who = a.ID, w.Declared[a.ID].Space, w.The(a.ID)
	}
	switch b.Kind {
	case view.OnRule:
		rule, choices := names.Lookup(b.What, state.RulesOf)
		if rule < 0 {
			return own, fmt.Errorf("there is no rule %q%s", b.What, message.Hint(b.What, choices))
		}
		own.nodes, b.Label = []*action.Node{&e.Scheduler.Definitions.Rules[rule].Tree.Nodes[0]}, who+" starts "+b.What
	case view.OnNode:
		own.nodes = e.Scheduler.Definitions.NodesAt(b.What)
		if len(own.nodes) == 0 {
			return own, errors.New("that step is not in its tree now")
		}
		b.Label = fmt.Sprintf("%s reaches %s (%s)", who, own.nodes[0].Words(), own.nodes[0].Pos.Brief())
	default:
		var usesSelf bool
		own.test, usesSelf, err = e.Scenario.Test(b.What, names)
		own.holds, b.Label = make([]bool, 1), b.What
		if usesSelf {
			own.holds, b.Label = make([]bool, len(w.Actors)), b.What+", for "+who
		}
	}
	return own, err
}

func (s *Set) started(run *action.Run, node int, actor state.ID) {
	n := &run.Tree.Nodes[node]
	for i := range s.bound {
		b, onRule, self := &s.bound[i], s.List[i].Kind == view.OnRule, actor
		if onRule {
			self = run.Lead()
		}
		if s.hit != nil || !slices.Contains(b.nodes, n) || b.agent != 0 && b.agent != self && (self != 0 || !slices.Contains(run.Members, b.agent)) {
			continue
		}
		who, did := "The event", fmt.Sprintf("reaches %s (%s)", n.Words(), n.Pos.Brief())
		self = cmp.Or(self, b.agent, run.Lead())
		if self != 0 {
			who = s.engine.World.The(self)
		}
		if onRule {
			did = "starts " + run.Tree.Name
		}
		s.hit = &view.Hit{Index: i, Agent: s.engine.World.NameOf(self), Text: who + " " + did}
	}
}

// Check is called after each tick. It gives the first breakpoint that the tick reached.
func (s *Set) Check(e *engine.Engine) (hit view.Hit, reached bool) {
	if len(s.List) == 0 {
		return hit, false
	}
	if early := s.hit; e != s.engine || e.Scenario != s.scenario {
		s.Attach(e)
		s.hit = early
	}
	for i := range s.bound {
		if s.bound[i].test.Eval != nil {
			s.evaluate(i)
		}
	}
	reached = s.hit != nil
	if reached {
		hit, s.hit = *s.hit, nil
	}
	return hit, reached
}

func (s *Set) evaluate(index int) {
	b, w := &s.bound[index], s.engine.World
	// It has no random stream, so looking draws nothing.
	frame := s.engine.Scheduler.NewFrame()
	for i, held := range b.holds {
		frame.Self = b.agent
		if len(b.holds) == len(w.Actors) {
			frame.Self = w.Actors[i].ID
			if b.agent != 0 && frame.Self != b.agent {
				continue
			}
		}
		b.holds[i] = b.test.Eval(&frame).True()
		if !b.holds[i] || held || s.hit != nil {
			continue
		}
		s.hit = &view.Hit{Index: index, Agent: w.NameOf(frame.Self), Text: s.List[index].What + " has turned true"}
		if frame.Self != 0 {
			s.hit.Text += " for " + w.The(frame.Self)
		}
	}
}
