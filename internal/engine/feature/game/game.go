// Package game gives a scenario a player, a goal, a notebook and a verdict. It only watches.
package game

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{New: newProgress}

// Definitions are a scenario's game:. With none, Player is zero.
type Definitions struct {
	Player      state.ID
	Goal, Again string
	// Limited says that until the end the player is shown only what their character sees and knows.
	Limited bool
	// Notebook has the full names of the rules and events whose accounts are written down.
	Notebook []string
	// Any of these may be nil. In them self is the player.
	Ends, Deadline, Won, Verdict *lang.Expression
}

// Repeat implements state.FeatureDefinitions. The game is that of the first block.
func (*Definitions) Repeat(*state.Definitions) {}

// Account is what someone has told the player.
type Account struct {
	At           int32
	Teller, Deed state.ID
	// From is whom the teller says that they have it from, or zero for first hand.
	From state.ID
	agents.Version
	// Lie and Slip are not for the player to know before the end.
	Lie, Slip bool
}

// Interview is what has passed between the player and one other.
type Interview struct {
	Who state.ID
	// AskedAt is when they were last Asked.
	Asked   bool
	AskedAt int32
	// Remark is the last thing that they said in a rule of the player's.
	Remark string
}

// Outcome is how a game has ended.
type Outcome struct {
	Over, Won bool
	At        int32
	Verdict   string
}

// mostAccounts is how many the notebook holds.
const mostAccounts = 1000

// Progress is how a game stands.
type Progress struct {
	*Definitions `state:"wiring"`
	// Accounts are oldest first, and no teller has the same one twice.
	Accounts   []Account
	Interviews []Interview
	Outcome    Outcome

	world     *state.World      `state:"wiring"`
	scheduler *action.Scheduler `state:"wiring"`
	frame     lang.Frame        `state:"scratch"`
}

// Of gives a world's Progress.
func Of(w *state.World) *Progress { return state.ComponentOf[*Progress](w) }

func newProgress(s *action.Scheduler) state.Component {
	w := s.World
	p := &Progress{Definitions: state.DefinitionsOf[*Definitions](w.Definitions), world: w, scheduler: s, frame: s.NewFrame()}
	if len(p.Notebook) > 0 {
		gossip.Of(w).OnTell = append(gossip.Of(w).OnTell, p.noteAccount)
		w.OnLog = append(w.OnLog, p.noteInterview)
	}
	if p.Ends != nil || p.Deadline != nil {
		w.OnTick = append(w.OnTick, p.judge)
	}
	return p
}

func (p *Progress) noteAccount(t *gossip.Telling) {
	topic := &t.Story[0]
	if t.Listener != p.Player || topic.ID > 0 || p.Outcome.Over || !slices.Contains(p.Notebook, p.world.SubjectOf(topic.Class).Name) {
		return
	}
	account := Account{At: p.world.Now, Teller: t.Teller, Deed: topic.ID, Version: topic.Version(), Lie: t.Lie, Slip: t.Slip}
	if topic.Source.Hops > 0 {
		// What was whispered from outside the world is put down to the teller.
		account.From = cmp.Or(max(topic.Source.Who, 0), t.Teller)
	}
	isRepeat := slices.ContainsFunc(p.Accounts, func(a Account) bool {
		return a.Teller == account.Teller && a.Deed == account.Deed && a.Version == account.Version
	})
	if !isRepeat {
		p.Accounts = append(p.Accounts[max(len(p.Accounts)+1-mostAccounts, 0):], account)
	}
}

func (p *Progress) noteInterview(e *state.Entry) {
	w := p.world
	switch {
	case p.Outcome.Over:
	case e.Kind == "ask" && e.Agent == w.NameOf(p.Player):
		interview := p.interviewWith(w.Find(e.To))
		interview.Asked, interview.AskedAt = true, w.Now
	case e.Kind == "say":
		speaker := w.Actor(w.Find(e.Agent))
		if speaker == nil || speaker.ID == p.Player {
			return
		}
		// What is said as the game ends must not replace a clue.
		if run := p.scheduler.RunOf(speaker); run != nil && run.Lead() == p.Player && !p.eval(p.Ends).True() {
			p.interviewWith(speaker.ID).Remark = e.Text
		}
	}
}

func (p *Progress) interviewWith(who state.ID) *Interview {
	i := slices.IndexFunc(p.Interviews, func(i Interview) bool { return i.Who == who })
	if i < 0 {
		i, p.Interviews = len(p.Interviews), append(p.Interviews, Interview{Who: who})
	}
	return &p.Interviews[i]
}

// Due gives the tick of the deadline, if there is one. It is for looking, and so reports no fault.
func (p *Progress) Due() (tick int32, ok bool) {
	if p.Deadline == nil {
		return 0, false
	}
	p.frame.Self = p.Player
	due := p.Deadline.Eval(&p.frame)
	return state.Ticks(due.Num), due.Kind == expr.Number
}

func (p *Progress) isLate() bool {
	due := p.eval(p.Deadline)
	return due.Kind == expr.Number && p.world.Now >= state.Ticks(due.Num)
}

// judge ends the game once its test holds or its time is up. The world goes on.
func (p *Progress) judge() {
	if p.Outcome.Over || !p.eval(p.Ends).True() && !p.isLate() {
		return
	}
	p.Outcome = Outcome{Over: true, Won: p.eval(p.Won).True(), At: p.world.Now, Verdict: p.eval(p.Verdict).Text}
	entry := state.Entry{Kind: "verdict", Agent: p.world.NameOf(p.Player), State: "lost", Text: p.Outcome.Verdict}
	if p.Outcome.Won {
		entry.State = "won"
	}
	p.world.Log(entry)
}

// eval gives nil for an expression that is missing or fails.
func (p *Progress) eval(x *lang.Expression) expr.Value {
	if x == nil {
		return expr.Value{}
	}
	p.frame.Self = p.Player
	v := x.Eval(&p.frame)
	if v.Kind == expr.Failed {
		p.world.Report(problem.Problem{Pos: x.Pos, Message: v.Text, Warning: true})
		return expr.Value{}
	}
	return v
}

// Serialize implements state.Component.
func (p *Progress) Serialize(ar *state.Archive) {
	if p.Player == 0 && !ar.Reading {
		return
	}
	ar.Section("game", 1, func() {
		codec.List(ar.Coder, &p.Accounts, func(a *Account) {
			ar.Times(&a.At)
			ar.IDs(&a.Teller, &a.Deed, &a.From)
			ar.Account(&a.Version)
			ar.Bools(&a.Lie, &a.Slip)
		})
		codec.List(ar.Coder, &p.Interviews, func(i *Interview) {
			ar.IDs(&i.Who)
			ar.Bools(&i.Asked)
			ar.Times(&i.AskedAt)
			ar.Texts(&i.Remark)
		})
		ar.Bools(&p.Outcome.Over, &p.Outcome.Won)
		ar.Times(&p.Outcome.At)
		ar.Texts(&p.Outcome.Verdict)
	})
}
