package action

import (
	"fmt"
	"strings"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Rule is what the world adds to a mind's rule.
type Rule struct {
	Tree  *Tree
	Level int32
	// Prompted rules are never drawn: an event gives them.
	Prompted bool
	// Playable rules are offered to a player, who is told the Refusal, if there is one, when a test fails.
	Playable bool
	Refusal  string
	// Offer, unless nil, words it for a player in place of Doing.
	Offer *lang.Expression
	// Cover, unless nil, is the lie that some tell of its deeds.
	Cover *Cover
	// When reads no participant. A test that does is among the Tests of the last one that it reads.
	When *lang.Expression
	// Musts are the parts of its participants' tests that read none of them.
	Musts []*lang.Expression
	// Importance, unless nil, multiplies its chance in place of a fixed number.
	Importance *lang.Expression
	Needs      []Need
	// Doing words it, such as "using the {printer}".
	Doing *lang.Expression
	// Told words a deed of it in a bubble, and Noticed is each onlooker's chance to witness one. Either may be nil.
	Told, Noticed *lang.Expression
	// Space is the scenario whose agents draw it, and whose things it uses.
	Space   *state.Namespace
	Written Written
}

// Cover is a lie that is told in place of a deed. Its expressions have the deed in their first slot, and the listener in their second.
type Cover struct {
	When *lang.Expression
	As   Arg
	Pos  problem.Pos
}

// ExtraSlot follows the participants' slots. It holds the actor for Told, and the witness for Noticed.
const ExtraSlot = agents.MaxParticipants

// Written is where the parts of a rule stand, or what stands in for each.
type Written struct{ Prefers, Result, Failed, Seen, Impression, Reputation problem.Pos }

// Need is what the world asks of a participant.
type Need struct {
	// Words is its Name as it reads in a sentence.
	Name, Words string
	Pos         problem.Pos
	// Reserve holds a thing for the rule, and casts an agent in it.
	Reserve bool
	// Own is 1 for only what the actor owns, and -1 for only what it does not.
	Own int
	// HasTraits, unless nil, tests an agent.
	HasTraits func(*state.World, *state.Actor) bool
	Tests     []*lang.Expression
	// Best, unless nil, gives the number by which the highest candidate is taken.
	Best *lang.Expression
	// MustReach says that the rule is no use with a participant behind a locked door.
	MustReach bool
	// TakesAnyDeed says that it asks for no rule's deeds in particular, and so passes over the actor's secrets.
	TakesAnyDeed bool
}

// condition words a participant's tests for the end of a sentence, if it has any.
func (n *Need) condition() string {
	if len(n.Tests) == 0 {
		return ""
	}
	sources := make([]string, len(n.Tests))
	for i, test := range n.Tests {
		sources[i] = test.Source
	}
	return " that passes " + strings.Join(sources, " and ")
}

// ruleToken marks the reservations of a rule's participants.
func ruleToken(run *Run) state.Token { return state.Token{Run: run.Serial, Node: -1} }

// Castable reports whether an actor can be drawn into a group at a level. Only
// a higher level takes a member out of a running one.
func (s *Scheduler) Castable(a *state.Actor, level int32) bool {
	return s.World.Present(a) && (a.Level < level || a.Level == level && !a.InGroup)
}

// obtainable reports whether a participant can be had for a rule.
func (s *Scheduler) obtainable(actor *state.Actor, need *Need, id state.ID, level int32) bool {
	if id > 0 && !s.World.Exists(id) {
		return false
	}
	if !need.Reserve {
		return true
	}
	if other := s.World.Actor(id); other != nil {
		return s.Castable(other, level) && (!other.Controlled || s.isFreeToInvite(other))
	}
	return id < 0 || s.World.Reservations.Reservable(id, actor.ID)
}

// BeginChosen starts a rule that an actor has chosen, unless someone else has
// taken one of its participants meanwhile.
func (s *Scheduler) BeginChosen(a *state.Actor, choice *agents.Choice) bool {
	begun := s.begin(a, choice, Order{Level: s.Definitions.Rules[choice.Rule].Level})
	if trace := s.TraceOf(a.ID); trace != nil && begun {
		trace.Draw.Serial = s.RunOf(a).Serial
	} else if trace != nil {
		trace.Outbid = trace.Draw
	}
	return begun
}

// begin starts a rule if its participants can be had. The order supplies Level, Event, Row and Because.
func (s *Scheduler) begin(a *state.Actor, choice *agents.Choice, o Order) bool {
	w, rule := s.World, &s.Definitions.Rules[choice.Rule]
	slots, members := &s.beginning.slots, append(s.beginning.cast[:0], a.ID)
	for i := range rule.Needs {
		id := choice.With[i]
		if !s.obtainable(a, &rule.Needs[i], id, o.Level) {
			return false
		}
		slots[i] = expr.RefOf(id)
		if rule.Needs[i].Reserve && w.Is(id, state.Agent) {
			members = append(members, id)
		}
	}
	name := w.Rules[choice.Rule].Name
	o.Tree, o.Members, o.Slots, o.Random = rule.Tree, members, slots[:len(rule.Needs)], &a.Random
	if o.Because == "" {
		o.Because = w.NameOf(a.ID)
	}
	run := s.Runs[s.Start(o)]
	for i, need := range rule.Needs {
		if id := choice.With[i]; need.Reserve && w.Exists(id) && !w.Is(id, state.Agent) {
			w.Reservations.Reserve(id, a.ID, ruleToken(run))
		}
	}
	for _, id := range members[1:] {
		w.Met(a, w.Actor(id))
	}
	w.Mind(a).Begin(*choice)
	a.Doing = name
	s.ticker.attach(run)
	s.ticker.frame.Self = a.ID
	if rule.Doing != nil {
		if caption, ok := s.ticker.frame.Eval(rule.Doing); ok {
			run.Caption = caption.Text
		}
	}
	s.invite(run)
	w.Log(state.Entry{Kind: "decide", Agent: w.NameOf(a.ID), Rule: name, Text: run.Caption})
	return true
}

// Give starts a rule that an actor has not chosen. Participants that the choice
// lacks are recalled; with insist, one that cannot be is pointed out to the actor.
func (s *Scheduler) Give(a *state.Actor, choice agents.Choice, o Order, insist bool) error {
	if err := s.complete(a, &choice, o, insist); err != nil {
		return err
	}
	return s.beginGiven(a, &choice, o)
}

func (s *Scheduler) complete(a *state.Actor, choice *agents.Choice, o Order, insist bool) error {
	w, rule := s.World, &s.Definitions.Rules[choice.Rule]
	why := agents.Cause{Way: agents.Set}
	if o.Event != 0 {
		why = agents.Cause{Way: agents.Heard, Who: o.Event}
	}
	w.Orient(a, &s.eyes)
	for _, id := range choice.With {
		w.Introduce(a, id, why)
	}
	s.picker.serve(a, o.Level)
	for {
		slot := w.Mind(a).Recall(choice, &s.picker)
		if slot < 0 {
			return nil
		}
		if insist {
			choice.With[slot] = s.picker.nearestFit(choice.Rule, choice.With[:slot])
		}
		if choice.With[slot] == 0 {
			return fmt.Errorf("%s finds no free %s for %s%s", w.NameOf(a.ID), rule.Needs[slot].Name, w.Rules[choice.Rule].Name, rule.Needs[slot].condition())
		}
		w.Introduce(a, choice.With[slot], why)
	}
}

func (s *Scheduler) beginGiven(a *state.Actor, choice *agents.Choice, o Order) error {
	w := s.World
	if !s.begin(a, choice, o) {
		return fmt.Errorf("what %s needs for %s is taken", w.NameOf(a.ID), w.Rules[choice.Rule].Name)
	}
	if s.picker.draw != nil {
		s.Trace.Given = s.picker.finishDraw(choice.Rule)
		s.Trace.Given.Serial = s.RunOf(a).Serial
	}
	return nil
}

// concludeRule lets go of the participants. A rule that ran to its end moves
// moods and opinions and is remembered; an interrupted one has no effect.
func (s *Scheduler) concludeRule(run *Run, status behavior.Status, because string) {
	w, index := s.World, run.Tree.Part
	a, needs := w.Actor(run.Lead()), s.Definitions.Rules[index].Needs
	for i := range needs {
		if id := state.ID(run.Slots[i].Ref); w.Exists(id) {
			w.Reservations.Release(id, ruleToken(run))
		}
	}
	entry := state.Entry{Kind: "fail", Agent: w.NameOf(a.ID), Rule: w.Rules[index].Name, Text: run.Caption, Reason: because}
	switch status {
	case behavior.Success:
		entry.Kind = "done"
		s.records.Of(a).count(index, len(w.Rules))
	case behavior.Failure:
		entry.About = run.FailedStep(w.Phrases())
	}
	w.Log(entry)
	if status == behavior.Halted {
		w.Mind(a).Abandon()
		return
	}
	s.spreadDeed(run, status == behavior.Success)
}

func (r *Record) count(rule, rules int) {
	if r.Done == nil {
		r.Done = make([]int32, rules)
	}
	r.Done[rule]++
}
