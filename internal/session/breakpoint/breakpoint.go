// Package breakpoint watches a run for a rule, a node of a tree, a story, or a test that turns true.
package breakpoint

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/feature/stories"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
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
	engine   *scenario.Engine
	scenario *scenario.Scenario
	hit      *view.Hit
}

type binding struct {
	// agent is zero for anyone.
	agent state.ID
	nodes []*action.Node
	test  expr.Term
	// perAgent says that the test reads self.
	perAgent bool
	// held has the agents for whom the test held at the last check. A test about nobody uses the key zero.
	held map[state.ID]bool
}

// Add adds a breakpoint, unless it is there already.
func (s *Set) Add(e *scenario.Engine, b view.Breakpoint) error {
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
func (s *Set) Remove(e *scenario.Engine, index int) {
	if index >= 0 && index < len(s.List) {
		s.List = slices.Delete(slices.Clone(s.List), index, index+1)
		s.Attach(e)
	}
}

// Attach watches an engine from its present moment. A test that is already true must turn false before it can stop the run.
func (s *Set) Attach(e *scenario.Engine) {
	s.engine, s.scenario = e, e.Scenario
	s.bound = make([]binding, len(s.List))
	e.Scheduler.OnStart = nil
	for i := range s.List {
		s.rebind(i)
	}
	// This notes the tests that hold already.
	s.Check(e)
	s.hit = nil
}

// rebind binds a breakpoint to the engine, or else marks it as broken.
func (s *Set) rebind(index int) {
	b := &s.List[index]
	own, err := bind(s.engine, b)
	if err != nil {
		s.bound[index], b.Broken = binding{agent: own.agent}, err.Error()
		return
	}
	s.bound[index], b.Broken = own, ""
	if len(own.nodes) > 0 {
		s.engine.Scheduler.OnStart = s.started
	}
}

// agentCameOrWent reports whether the agent of a breakpoint has been made or removed since it was bound.
func (s *Set) agentCameOrWent(index int) bool {
	w, name, own := s.engine.World, s.List[index].Agent, &s.bound[index]
	if name == "" {
		return false
	}
	if own.agent != 0 {
		return w.Actor(own.agent) == nil
	}
	return w.Actor(w.Find(name)) != nil
}

// Detach stops watching an engine.
func (s *Set) Detach() {
	if s.engine != nil {
		s.engine.Scheduler.OnStart = nil
		s.engine = nil
	}
}

func bind(e *scenario.Engine, b *view.Breakpoint) (own binding, err error) {
	w, names, who := e.World, e.World.Names, "anyone"
	if b.Agent != "" {
		a, err := e.World.ActorNamed(b.Agent)
		if err != nil {
			return own, err
		}
		own.agent, names, who = a.ID, w.Entities[a.ID].Space, w.The(a.ID)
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
	case view.OnStory:
		if stories.Index(w.Definitions, b.What) < 0 {
			return own, fmt.Errorf("there is no story %q%s", b.What, message.Hint(b.What, stories.Names(w.Definitions)))
		}
		b.Label = fmt.Sprintf("%s is in the story %s", who, b.What)
	default:
		own.test, own.perAgent, err = e.Scenario.Test(b.What, names)
		own.held, b.Label = map[state.ID]bool{}, b.What
		if own.perAgent {
			b.Label += ", for " + who
		}
	}
	return own, err
}

func (s *Set) started(run *action.Run, node int, actor state.ID) {
	n := &run.Tree.Nodes[node]
	for i := range s.bound {
		b, onRule := &s.bound[i], s.List[i].Kind == view.OnRule
		self := actor
		if onRule {
			self = run.Lead()
		}
		// A node with no actor of its own counts for every member of its run.
		isWatched := b.agent == 0 || b.agent == self || self == 0 && slices.Contains(run.Members, b.agent)
		if s.hit != nil || !slices.Contains(b.nodes, n) || !isWatched {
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
func (s *Set) Check(e *scenario.Engine) (hit view.Hit, reached bool) {
	if len(s.List) == 0 {
		return hit, false
	}
	if e != s.engine || e.Scenario != s.scenario {
		// Attach would drop a hit from earlier in the tick.
		earlier := s.hit
		s.Attach(e)
		s.hit = earlier
	}
	for i := range s.bound {
		if s.agentCameOrWent(i) {
			s.rebind(i)
		}
		if s.bound[i].test.Eval != nil {
			s.evaluate(i)
		}
		if s.List[i].Kind == view.OnStory && s.List[i].Broken == "" {
			s.lookForStory(i)
		}
	}
	if s.hit == nil {
		return hit, false
	}
	hit = *s.hit
	s.hit = nil
	return hit, true
}

// lookForStory goes through the stories that the last tick finished.
func (s *Set) lookForStory(index int) {
	w, agent := s.engine.World, s.bound[index].agent
	for _, story := range slices.Backward(stories.Of(w).Finished) {
		if story.Time() < w.Now || s.hit != nil {
			return
		}
		people := story.Cast.People(w)
		if story.Name == s.List[index].What && (agent == 0 || slices.Contains(people, agent)) {
			s.hit = &view.Hit{Index: index, Agent: w.NameOf(cmp.Or(append([]state.ID{agent}, people...)...)), Text: story.Headline}
		}
	}
}

func (s *Set) evaluate(index int) {
	b, w := &s.bound[index], s.engine.World
	// This frame has no random stream, so a test cannot change the run.
	frame := s.engine.Scheduler.NewFrame()
	if !b.perAgent || b.agent != 0 {
		s.test(index, &frame, b.agent)
		return
	}
	for _, a := range w.Actors {
		s.test(index, &frame, a.ID)
	}
}

func (s *Set) test(index int, frame *lang.Frame, self state.ID) {
	b, w := &s.bound[index], s.engine.World
	frame.Self = self
	if !b.test.Eval(frame).True() {
		delete(b.held, self)
		return
	}
	if !b.held[self] && s.hit == nil {
		s.hit = &view.Hit{Index: index, Agent: w.NameOf(self), Text: s.List[index].What + " has turned true"}
		if self != 0 {
			s.hit.Text += " for " + w.The(self)
		}
	}
	b.held[self] = true
}
