package view

import "time"

// Faces are the expressions with which someone who knows the way answers a move, best first.
var Faces = [...]string{"smile", "frown", "scowl"}

// Lesson is what one agent has learnt about the way to one goal.
type Lesson struct {
	Agent ID
	// Who is the agent's label, and Name the lesson's.
	Who, Name, Goal string
	// Values are its Q-values: only the moves that have one.
	Values []Move
	// Seen are the expressions that it remembers, in the order first seen.
	Seen []Move
	// Attempts holds the moves of each attempt that reached the goal, and Moves those of the current one.
	Attempts []int
	Moves    int
	// Fewest is the moves of the best way from where the last attempt began.
	Fewest int
}

// Move is a step from one room to the next.
type Move struct {
	From, To string // the rooms' names
	// Door is where it crosses, and Heading the unit vector along which.
	Door, Heading Point
	// Value is its Q-value, and Best says that no move from its room has a higher one.
	Value float64
	Best  bool
	// Face is one of Faces, in Seen.
	Face string
	// Latest marks the agent's last move.
	Latest bool
}

// Decision is a decision table as one agent last used it.
type Decision struct {
	Name string
	// Feeling is the agent's dominant emotion now, which may have changed since.
	Feeling string
	At      time.Duration
	// Emotions gives decisions for each emotion, and Decisions actions for each decision.
	Emotions, Decisions []Options
}

// Options is one row of a decision table.
type Options struct {
	Name    string
	Options []Option
	// Used marks the row that the agent went by.
	Used bool
}

// Option is a decision or an action with its percentage. The highest in its row Wins.
type Option struct {
	Name    string
	Percent float64
	Wins    bool
}

// Knower is an agent who remembers something.
type Knower struct {
	Agent ID
	Who   string
	// Way is "done", "seen", "read", "heard" or "known" from the start.
	Way string
	// From is who told it or what it was read on, or zero. A teller may have
	// forgotten it since, and is then no Knower. Hops counts the tellers in all.
	From    ID
	Teller  string
	Hops    int
	Since   time.Duration
	Opinion Mood
	// Version is the one that they believe.
	Version VersionKey
	// At and TellerAt are where the two are, in a repeated scenario. They are zero for one who is away.
	At, TellerAt Point
}
