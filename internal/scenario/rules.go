package scenario

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// declareRules numbers them before any is read, since expressions can name them and their participants.
func (l *loader) declareRules(n *yamldoc.Node) {
	l.firstRule = l.rules
	for _, p := range l.names(n, "rules") {
		state.Declare(l.space, p.Key.Text, state.RulesOf, l.rules)
		l.rules++
		var participants []string
		if with := p.Value.Get("with"); with != nil {
			for _, participant := range with.Pairs[:min(len(with.Pairs), agents.MaxParticipants)] {
				participants = append(participants, participant.Key.Text)
			}
		}
		l.world.Participants = append(l.world.Participants, participants)
	}
}

// ruleIndex finds the rule that a node names, or gives -1.
func (l *loader) ruleIndex(n *yamldoc.Node) int {
	name, ok := l.Text(n, "rule")
	index, names := l.space.Lookup(name, state.RulesOf)
	if ok && index < 0 {
		l.Errorf(n, "there is no rule %q%s", name, message.Hint(name, names))
	}
	return index
}

func (l *loader) readRules(n *yamldoc.Node) {
	for _, p := range l.names(n, "rules") {
		l.readRule(p.Key, p.Value)
	}
}

func (l *loader) readRule(key, n *yamldoc.Node) {
	f := l.shaped(n, keys.Rule)
	mind := l.mindsRule(key, f)
	l.readSatisfies(f["satisfies"])
	rule := action.Rule{Space: l.space, Level: l.level(f["level"], 0), Prompted: l.Bool(f["prompted"], "prompted", false) || mind.Importance == 0}
	tree := &action.Tree{Key: "rule " + mind.Name, Name: key.Text, Title: mind.Name, Purpose: action.ForRule, Part: len(l.world.Rules), Pos: key.Pos}
	line := func(names ...string) problem.Pos {
		for _, name := range names {
			if f[name] != nil {
				return f[name].Pos
			}
		}
		return key.Pos
	}
	rule.Written = action.Written{
		Prefers: line("prefers"), Result: line("result"), Failed: line("failed"), Seen: line("seen"),
		Impression: line("impression", "result"), Reputation: line("reputation", "seen"),
	}

	c := context{Scope: l.scope(), who: action.Lead}
	c.Thinking, c.InRule = true, true
	shape, do := "", f["do"]
	for slot, p := range l.names(f["with"], "with") {
		if slot == agents.MaxParticipants {
			l.Errorf(p.Key, "a rule can have at most %d participants", agents.MaxParticipants)
		}
		local := lang.Local{Name: p.Key.Text, Slot: slot, Kind: expr.Ref, OnMap: !isDeed(p.Value)}
		c.Scope = c.With(local)
		wanted, need := l.readParticipant(p, c.Scope)
		if queues := l.queuesFor(p, wanted.Type, need.Reserve); queues {
			need.Reserve, do = false, inQueue(p.Key, do)
		}
		if need.Reserve && wanted.Type == state.AgentType {
			c.cast = append(c.cast, slot)
		}
		mind.With = append(mind.With, wanted)
		rule.Needs = append(rule.Needs, need)
		tree.Roles = append(tree.Roles, local)
		shape += fmt.Sprintln(need.Name, wanted.Type, need.Reserve)
	}
	// A test that reads participants is made once the last of them has a candidate.
	c.Notes = &lang.Notes{}
	when := l.expression(f["when"], "when", expr.Bool, c.Scope)
	if when != nil && c.Notes.LastSlot > 0 {
		need := &rule.Needs[c.Notes.LastSlot-1]
		need.Tests = append(need.Tests, when)
	} else {
		rule.When = when
	}
	if !hasFixedImportance(f) {
		rule.Importance = l.importance(f["importance"], c.Scope)
	}
	rule.Musts = preconditions(rule.Needs, c.Scope)
	c.Thinking, c.Notes = false, nil
	rule.Doing = l.template(f["doing"], "doing", c.Scope)
	l.readPublicity(&rule, f, c.Scope)
	l.readPlayability(&rule, f, c.Scope)
	rule.Cover = l.cover(f["cover"])
	tree.Slots = len(rule.Needs)
	if f["do"] == nil {
		l.Need(n, f, "a rule", "do")
	} else {
		l.buildTree(tree, do, c, shape)
	}
	markThoseToReach(rule.Needs, tree, c.cast)
	rule.Tree = tree
	l.world.Rules = append(l.world.Rules, mind)
	l.actions.Rules = append(l.actions.Rules, rule)
}

func (l *loader) importance(n *yamldoc.Node, scope lang.Scope) *lang.Expression {
	scope.Notes = &lang.Notes{}
	importance := l.expression(n, "importance", expr.Number, scope)
	if scope.Notes.LastSlot > 0 {
		l.Errorf(n, "importance is weighed before anyone is recalled, so it cannot read a participant; to prefer some, give the participant best:")
	}
	return importance
}

// queuesFor reads a participant's queue:.
func (l *loader) queuesFor(p yamldoc.Pair, kind string, reserves bool) bool {
	n := p.Value.Get("queue")
	queues := l.Bool(n, "queue", false)
	if queues && (!reserves || kind == state.AgentType) {
		l.Errorf(n, "queue: is for a thing or a room that has reserve: true")
	}
	return queues
}

// inQueue gives the step that waits in line for a participant, with a rule's tree inside.
func inQueue(participant, do *yamldoc.Node) *yamldoc.Node {
	step := &yamldoc.Node{Kind: yamldoc.Map, Pos: participant.Pos}
	put(step, "reserve", participant)
	put(step, "queue", &yamldoc.Node{Kind: yamldoc.Scalar, Pos: participant.Pos, Text: "true"})
	if do != nil {
		put(step, "do", do)
	}
	return step
}

// markThoseToReach marks the participants that a tree casts or walks to. One that unlocks doors may get to any.
func markThoseToReach(needs []action.Need, tree *action.Tree, cast []int) {
	unlocks := slices.ContainsFunc(tree.Nodes, func(n action.Node) bool { return n.Step != nil && n.Step.Unlocks })
	for slot := range needs {
		needs[slot].MustReach = !unlocks && (slices.Contains(cast, slot) || slices.Contains(tree.Destinations, slot))
	}
}

// preconditions compiles the parts of the participants' tests that read no participant.
// They are tested before the draw, so that no rule is drawn for which every candidate would fail.
func preconditions(needs []action.Need, scope lang.Scope) (parts []*lang.Expression) {
	for _, need := range needs {
		for _, test := range need.Tests {
			for _, part := range expr.Conjuncts(test.Term) {
				scope.Notes = &lang.Notes{}
				term, err := part.Compile(scope)
				readsParticipant := scope.Notes.LastSlot > 0
				if err == nil && !readsParticipant {
					parts = append(parts, &lang.Expression{Term: term, Pos: test.Pos})
				}
			}
		}
	}
	return parts
}

func (l *loader) readParticipant(p yamldoc.Pair, scope lang.Scope) (agents.Participant, action.Need) {
	wanted, f := l.mindsParticipant(p)
	l.offerKinds(f, scope)
	need := action.Need{Name: p.Key.Text, Words: action.Spaced(p.Key.Text), Pos: p.Key.Pos, Reserve: l.Bool(f["reserve"], "reserve", false)}
	if wanted.Type == agents.EventType {
		var namesAny bool
		wanted.Tags, namesAny = deedTags(wanted.Tags, scope)
		need.TakesAnyDeed = !namesAny
	}
	if filter := l.filter(f, nil); filter.Words != "" {
		need.HasTraits = filter.HasTraits
	}
	if f["own"] != nil {
		need.Own = -1
		if l.Bool(f["own"], "own", false) {
			need.Own = 1
		}
	}
	if when := l.expression(f["when"], "when", expr.Bool, scope); when != nil {
		need.Tests = append(need.Tests, when)
	}
	if best := l.expression(f["best"], "best", expr.Any, scope); best != nil {
		term, err := best.ExpectOrNil(expr.Number)
		need.Best = l.compiled(f["best"], term, err)
	}
	return wanted, need
}
