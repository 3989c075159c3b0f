package action

import (
	"fmt"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// How long a question waits for a player's answer, and how long others then leave a player who has not said yes alone.
const (
	PatienceTicks = 15 * state.TicksPerSecond
	leftAloneFor  = 45 * state.TicksPerSecond
)

// Answer is a player's to a Question or an invitation.
type Answer uint8

// The answers.
const (
	Unanswered Answer = iota
	Yes
	No
)

// AnswerOf gives Yes or No.
func AnswerOf(yes bool) Answer {
	if yes {
		return Yes
	}
	return No
}

// Question is what a run waits for a player to say.
type Question struct {
	Words string
	// Until is when the run stops waiting.
	Until  int32
	Answer Answer
	// asker is the step that asks, or the rule that wants the player to take part.
	asker state.Token
}

// player is what only a controlled agent needs.
type player struct {
	question       Question
	leftAloneUntil int32
}

// Control gives an actor to a player, or lets it carry on alone.
func (s *Scheduler) Control(a *state.Actor, controlled bool) {
	w := s.World
	if a.Controlled == controlled {
		return
	}
	if controlled {
		s.Interrupt(a, "you")
	}
	a.Controlled, *s.players.Of(a) = controlled, player{}
	a.DecideAt = w.Now + 1
	w.Alert(a)
	s.Wake(a)
}

// QuestionFor gives what an actor's run is waiting for it to answer, or nil.
func (s *Scheduler) QuestionFor(a *state.Actor) *Question {
	q, run := &s.players.Of(a).question, s.RunOf(a)
	if run == nil || q.asker.Run != run.Serial || q.Answer != Unanswered {
		return nil
	}
	return q
}

// Reply answers an actor's Question, and reports whether there was one.
func (s *Scheduler) Reply(a *state.Actor, yes bool) bool {
	q := s.QuestionFor(a)
	if q != nil {
		q.Answer = AnswerOf(yes)
		s.Wake(a)
	}
	return q != nil
}

// Consult asks a player who has been drawn into someone else's tree, and gives their answer.
// While it gives Running the step must wait. decided is false if there is nobody to ask, or no answer comes.
func (c *Call) Consult(words string) (status behavior.Status, decided bool) {
	a := c.Actor
	isOwnDoing := c.Run.Tree.Purpose != ForGroup && c.Self == c.Run.Lead()
	if a == nil || !a.Controlled || isOwnDoing {
		return behavior.Failure, false
	}
	return c.AskPlayer(words)
}

// AskPlayer is Consult for an actor who is controlled, in any tree.
func (c *Call) AskPlayer(words string) (status behavior.Status, decided bool) {
	q := &c.Scheduler.players.Of(c.Actor).question
	if c.Starting() {
		*q = Question{Words: words, Until: c.World.Now + PatienceTicks, asker: c.Token()}
	}
	if q.asker == c.Token() && q.Answer == Unanswered && c.World.Now < q.Until {
		return c.Wait(q.Until), true
	}
	answer := q.Answer
	*q = Question{}
	return behavior.StatusOf(answer == Yes), answer != Unanswered
}

// isFreeToInvite reports whether another's rule may ask a player to take part.
func (s *Scheduler) isFreeToInvite(a *state.Actor) bool {
	return a.Run == state.NoRun && !s.World.Body(a).Moving() && s.World.Now >= s.players.Of(a).leftAloneUntil
}

// invite asks each player whom a rule has cast whether they will take part.
func (s *Scheduler) invite(run *Run) {
	w := s.World
	for _, id := range run.Members[1:] {
		if a := w.Actor(id); a.Controlled {
			lead := w.Actor(run.Lead())
			version := s.VersionOf(run)
			words := fmt.Sprintf("%s: %s?", w.The(lead.ID), s.Activity(version, &Talk{Listener: id}))
			s.players.Of(a).question = Question{Words: words, Until: w.Now + PatienceTicks, asker: ruleToken(run)}
		}
	}
}

// VersionOf gives the deed that a rule's run would be.
func (s *Scheduler) VersionOf(run *Run) agents.Version {
	w, rule := s.World, &s.World.Rules[run.Tree.Part]
	v := agents.Version{Class: w.Model.Class(agents.EventType, rule.Name), Actor: run.Lead(), Place: w.RoomOf(run.Lead()), Time: w.Now}
	for slot := range rule.With {
		v.With[slot] = state.ID(run.Slots[slot].Ref)
	}
	return v
}

// awaitConsent holds a rule back until every player in it has said yes, and halts it if one does not. It reports whether the rule may go on.
func (s *Scheduler) awaitConsent(index int32) bool {
	w, run := s.World, s.Runs[index]
	for _, id := range run.Members[1:] {
		a := w.Actor(id)
		p := s.players.Of(a)
		switch q := &p.question; {
		case !a.Controlled || q.asker != ruleToken(run) || q.Answer == Yes:
		case q.Answer == Unanswered && w.Now < q.Until:
			run.Waiting = true
			s.setWake(run, q.Until)
			return false
		default:
			p.leftAloneUntil = w.Now + leftAloneFor
			s.Halt(index, w.NameOf(id))
			return false
		}
	}
	return true
}

func (s *Scheduler) serializePlayers(ar *state.Archive) {
	w := s.World
	ar.Section("players", 1, func() {
		ar.EachEntity(func(id state.ID) bool { return w.Is(id, state.Agent) && w.Actor(id).Controlled }, func(id state.ID) {
			a := w.Actor(id)
			if !ar.Need(a != nil, "it takes one kind of thing for another") {
				return
			}
			p := s.players.Of(a)
			a.Controlled = true
			ar.Texts(&p.question.Words)
			ar.Token(&p.question.asker)
			codec.Within(ar.Coder, &p.question.Answer, 0, int(No)+1)
			codec.Ints(ar.Coder, &p.question.Until, &p.leftAloneUntil)
		})
	})
}
