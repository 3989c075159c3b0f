package sim

import "github.com/limbic/limbic/internal/engine/state"

// Entry is one thing that happened. As JSON it is a line of `limbic run --journal`.
// Later releases may add kinds.
type Entry struct {
	// Time is in simulated seconds.
	Time float64 `json:"time"`
	// Kind says which other fields are set:
	//
	//	say                 Text
	//	decide, done, fail  Rule; Reason when it was interrupted
	//	enter               Room
	//	tell                To, About, Lie, Slip, and in State how it was taken unless it was news
	//	ask                 To and About
	//	plan                Event, Room, About, and when it is in Text
	//	read                About
	//	event               Event, State ("start", a state's name or "end"), About (its place)
	//	                    and Room; Reason when no group could be cast
	//	group               Event, its name in Text, State ("waiting", "done" or "failed") and Reason
	//	cast                Event, and the role in Text
	//	choose              the emotion in State, and the action in About
	//	face                the expression in Text, To, and the move from About to Room
	//	make, remove        About, and its Room; To when it is made among someone's items
	//	give                the thing or the var in About, From, To, and a phrase such as "3 coins" in Text
	//	lock, unlock        About
	//	bond                To, its kind in Text, and State ("start" or "end")
	//	story               Story, its headline in Text, its first two people in Agent and To, and Room
	//	verdict             State ("won" or "lost") and Text
	//	surprise            About
	//	blocked             the walk's target in About, and Reason
	//	stuck               Text; About and Reason when it was trying to get somewhere
	//	prime, problem, command  Text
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

func entryOf(e *state.Entry) Entry {
	return Entry{
		Time: seconds(e.Time), Kind: e.Kind, Agent: e.Agent, Rule: e.Rule, Event: e.Event, Story: e.Story, State: e.State,
		Room: e.Room, From: e.From, To: e.To, About: e.About, Reason: e.Reason, Text: e.Text, Lie: e.Lie, Slip: e.Slip,
	}
}
