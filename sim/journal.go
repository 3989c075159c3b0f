package sim

import (
	"time"

	"github.com/limbic/limbic/internal/engine/state"
)

// The kinds of Entry, each with the fields that it sets besides Agent. Later releases may add kinds.
const (
	KindSay    = "say"    // Text
	KindDecide = "decide" // Rule
	KindDone   = "done"   // Rule
	KindFail   = "fail"   // Rule; About names the step that failed, or Reason what interrupted it
	KindEnter  = "enter"  // Room

	KindWitness = "witness" // Rule, its actor in To, the deed in About, and Room; only with [Options.Witnesses]
	KindTell    = "tell"    // To, About, Lie, Slip, and in State how it was taken unless it was news
	KindAsk     = "ask"     // To and About
	KindPlan    = "plan"    // Event, Room, About, and when it is in Text
	KindRead    = "read"    // About

	KindEvent  = "event"  // Event, State ("start", a state's name or "end"), About (its place) and Room; Reason when no group could be cast
	KindGroup  = "group"  // Event, its name in Text, State ("waiting", "done" or "failed") and Reason
	KindCast   = "cast"   // Event, and the role in Text
	KindPrime  = "prime"  // Text
	KindChoose = "choose" // the emotion in State, and the action in About
	KindFace   = "face"   // the expression in Text, To, and the move from About to Room

	KindMake   = "make"   // About, and its Room; To when it is made among someone's items
	KindRemove = "remove" // About, and its Room
	KindGive   = "give"   // the thing or the var in About, From, To, and a phrase such as "3 coins" in Text
	KindLock   = "lock"   // About
	KindUnlock = "unlock" // About
	KindBond   = "bond"   // To, its kind in Text, and State ("start" or "end")

	KindStory   = "story"   // Story, its headline in Text, its first two people in Agent and To, and Room
	KindVerdict = "verdict" // State ("won" or "lost") and Text

	KindSurprise = "surprise" // About
	KindBlocked  = "blocked"  // the walk's target in About, and Reason
	KindStuck    = "stuck"    // Text; About and Reason when it was trying to get somewhere
	KindProblem  = "problem"  // Text
	KindCommand  = "command"  // Text
)

// Entry is one thing that happened. As JSON it is a line of `limbic run --journal`.
type Entry struct {
	// Time is in simulated seconds.
	Time float64 `json:"time"`
	// Kind, such as [KindSay], says which other fields are set.
	Kind string `json:"kind"`
	// Agent is empty for what nobody did.
	Agent  string `json:"agent"`
	Rule   string `json:"rule,omitempty"`
	Event  string `json:"event,omitempty"`
	Story  string `json:"story,omitempty"`
	State  string `json:"state,omitempty"`
	Room   string `json:"room,omitempty"`
	From   string `json:"from,omitempty"`
	To     string `json:"to,omitempty"`
	About  string `json:"about,omitempty"`
	Reason string `json:"reason,omitempty"`
	Text   string `json:"text,omitempty"`
	// Lie marks a tell that its teller does not believe, and Slip one that came out wrong.
	Lie  bool `json:"lie,omitempty"`
	Slip bool `json:"slip,omitempty"`
}

// At gives Time as [Simulation.Now] does.
func (e Entry) At() time.Duration { return state.Time(state.Ticks(e.Time)) }

func entryOf(e *state.Entry) Entry {
	return Entry{
		Time: seconds(e.Time), Kind: e.Kind, Agent: e.Agent, Rule: e.Rule, Event: e.Event, Story: e.Story, State: e.State,
		Room: e.Room, From: e.From, To: e.To, About: e.About, Reason: e.Reason, Text: e.Text, Lie: e.Lie, Slip: e.Slip,
	}
}
