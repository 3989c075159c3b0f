package action

import (
	"fmt"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/stage"
)

// Rule is what the stage adds to a mind's rule.
type Rule struct {
	Tree  *Tree
	Level int32
	// Prompted rules are never drawn: an event gives them.
	Prompted bool
	// When reads no participant. A test that does is in the last of them's Filters.
	When *stage.Expression
	// Musts are the parts of its participants' tests that read none of them.
	Musts []*stage.Expression
	Needs []Need
	// Doing words it, such as "using the {printer}".
	Doing *stage.Expression
	// Space is the scenario whose agents draw it, and whose things it uses.
	Space   *stage.Namespace
	Written Written
}

// Written is where the parts of a rule stand, or what stands in for each.
type Written struct{ Prefers, Result, Failed, Seen, Impression, Reputation problem.Pos }

// Need is what the stage asks of a participant.
type Need struct {
	// Words is its Name as it reads in a sentence.
	Name, Words string
	Pos         problem.Pos
	// Reserve holds a thing for the rule, and casts an agent in it.
	Reserve bool
	// Own is 1 for only what the actor owns, and -1 for only what it does not.
	Own    int
	Traits stage.Filter
	Tests  []*stage.Expression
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
func ruleToken(run *Run) stage.Token { return stage.Token{Run: run.Serial, Node: -1} }

// Castable reports whether an actor can be drawn into a group at a level. Only
// a higher level takes a member out of a running one.
func (d *Director) Castable(a *stage.Actor, level int32) bool {
	return d.Stage.Present(a) && (a.Level < level || a.Level == level && !a.InGroup)
}

// obtainable reports whether a participant can be had for a rule.
func (d *Director) obtainable(actor *stage.Actor, need *Need, id stage.ID, level int32) bool {
	if !need.Reserve {
		return true
	}
	if other := d.Stage.Actor(id); other != nil {
		return d.Castable(other, level)
	}
	return !d.Stage.Exists(id) || d.Stage.Reservable(id, actor.ID)
}

// BeginChosen starts a rule that an actor has chosen, unless someone else has
// taken one of its participants meanwhile.
func (d *Director) BeginChosen(a *stage.Actor, choice *agents.Choice) bool {
	begun := d.begin(a, choice, Order{Level: d.Script.Rules[choice.Rule].Level})
	if dossier := d.DossierOn(a.ID); dossier != nil && begun {
		dossier.Draw.Serial = d.RunOf(a).Serial
	} else if dossier != nil {
		dossier.Outbid = dossier.Draw
	}
	return begun
}

// begin starts a rule if its participants can be had. The order supplies Level, Event, Row and Because.
func (d *Director) begin(a *stage.Actor, choice *agents.Choice, o Order) bool {
	s, rule := d.Stage, &d.Script.Rules[choice.Rule]
	slots, members := &d.beginning.slots, append(d.beginning.cast[:0], a.ID)
	for i := range rule.Needs {
		id := choice.With[i]
		if !d.obtainable(a, &rule.Needs[i], id, o.Level) {
			return false
		}
		slots[i] = expr.RefOf(id)
		if rule.Needs[i].Reserve && s.Is(id, stage.Agent) {
			members = append(members, id)
		}
	}
	name := s.Rules[choice.Rule].Name
	o.Tree, o.Members, o.Slots, o.Random = rule.Tree, members, slots[:len(rule.Needs)], &a.Random
	if o.Because == "" {
		o.Because = s.NameOf(a.ID)
	}
	run := d.Runs[d.Start(o)]
	for i, need := range rule.Needs {
		if id := choice.With[i]; need.Reserve && s.Exists(id) && !s.Is(id, stage.Agent) {
			s.Reserve(id, a.ID, ruleToken(run))
		}
	}
	for _, id := range members[1:] {
		d.Events.Meet(a, s.Actor(id))
		d.Events.Meet(s.Actor(id), a)
	}
	s.Mind(a).Begin(*choice)
	a.Doing = name
	d.host.attach(run)
	d.host.frame.Self = a.ID
	if rule.Doing != nil {
		if caption, ok := d.host.frame.Eval(rule.Doing); ok {
			run.Caption = caption.Text
		}
	}
	s.Log(stage.Entry{Kind: "decide", Agent: s.NameOf(a.ID), Rule: name, Text: run.Caption})
	return true
}

// Give starts a rule that an actor has not chosen. Participants that the choice
// lacks are recalled; with insist, one that cannot be is pointed out to the actor.
func (d *Director) Give(a *stage.Actor, choice agents.Choice, o Order, insist bool) error {
	s, rule := d.Stage, &d.Script.Rules[choice.Rule]
	why := agents.Cause{Way: agents.Set}
	if o.Event != 0 {
		why = agents.Cause{Way: agents.Heard, Who: o.Event}
	}
	d.Orient(a, &d.eyes)
	for _, id := range choice.With {
		d.introduce(a, id, why)
	}
	d.picker.serve(a, o.Level)
	for {
		slot := s.Mind(a).Recall(&choice, &d.picker)
		if slot < 0 {
			break
		}
		if insist {
			choice.With[slot] = d.picker.nearestFit(choice.Rule, choice.With[:slot])
		}
		if choice.With[slot] == 0 {
			return fmt.Errorf("%s finds no free %s for %s%s", s.NameOf(a.ID), rule.Needs[slot].Name, s.Rules[choice.Rule].Name, rule.Needs[slot].condition())
		}
		d.introduce(a, choice.With[slot], why)
	}
	if !d.begin(a, &choice, o) {
		return fmt.Errorf("what %s needs for %s is taken", s.NameOf(a.ID), s.Rules[choice.Rule].Name)
	}
	if d.picker.draw != nil {
		d.Dossier.Given = d.picker.finishDraw(choice.Rule)
		d.Dossier.Given.Serial = d.RunOf(a).Serial
	}
	return nil
}

// concludeRule lets go of the participants. A rule that ran to its end moves
// moods and opinions and is remembered; an interrupted one has no effect.
func (d *Director) concludeRule(run *Run, status behavior.Status, because string) {
	s, index := d.Stage, run.Tree.Part
	a, needs := s.Actor(run.Lead()), d.Script.Rules[index].Needs
	for i := range needs {
		if id := stage.ID(run.Slots[i].Ref); s.Exists(id) {
			s.Release(id, ruleToken(run))
		}
	}
	entry := stage.Entry{Kind: "fail", Agent: s.NameOf(a.ID), Rule: s.Rules[index].Name, Text: run.Caption, Reason: because}
	if status == behavior.Success {
		entry.Kind = "done"
		a.Done[index]++
	}
	s.Log(entry)
	if status == behavior.Halted {
		s.Mind(a).Abandon()
		return
	}
	deed := s.Mind(a).Finish(s.NewEventID(), status == behavior.Success)
	deed.Actor = s.Appearance(a.ID, 0)
	for i := range needs {
		if other := s.Actor(stage.ID(run.Slots[i].Ref)); other != nil && s.Present(other) {
			deed.With[i] = s.Appearance(other.ID, 0)
		}
	}
	for i := range needs {
		if other := s.Actor(stage.ID(run.Slots[i].Ref)); other != nil && s.Present(other) {
			s.Mind(other).TakePart(deed)
		}
	}
	if s.Present(a) && !deed.Failed {
		d.showWitnesses(a, &deed)
	}
}

func (d *Director) showWitnesses(a *stage.Actor, deed *agents.Deed) {
	s := d.Stage
	s.Deeds = append(s.Deeds, *deed)
onlookers:
	for _, witness := range s.Onlookers(s.Crowd.Tile(a.Index), a.ID, &d.eyes) {
		for _, part := range deed.With {
			if part.ID == witness.ID {
				continue onlookers
			}
		}
		witness.Witnessed = append(witness.Witnessed, int32(len(s.Deeds)-1))
		s.Alert(witness)
	}
}
