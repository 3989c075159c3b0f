package view

import "time"

// Kind says what a subject or a memory is of.
type Kind uint8

// The kinds.
const (
	KindRoom Kind = iota
	KindThing
	KindAgent
	KindEvent
)

// Pair is a named value, worded for display.
type Pair struct{ Name, Value string }

// Subject describes a room, thing or agent.
type Subject struct {
	ID          ID
	Kind        Kind
	Name, Label string
	// Role is a thing's type, or the value of an agent's primed trait.
	Role string
	Room string // its label
	// Block is the one that it belongs to, Lives that of an agent's home, and In where it is now.
	Block, Lives, In int
	Tags             []string
	Vars             []Pair
	Facts            []Pair // such as its owner and who has reserved it
	// Opinions are what each agent who remembers it thinks of it. Only its own block and those around are asked.
	Opinions []Opinion

	// The rest is for agents.
	Doing  string
	Mood   Mood
	Traits []Trait
	// Personality lists how it differs from the default, such as "resting: happiness 0.6".
	Personality []Pair
	// Moved gives, for each axis, a sentence on what did most to make it as it is, or "".
	Moved [4]string
	// Productivity is in [0, 2]; the two willingness measures are in [0, 1].
	Productivity, WillingToWork, WillingToRest float64
	// Way is the rest of its path.
	Way []Point
	// Items is all that it has, the one in its hand first.
	Items []Item
}

// Item is a thing that someone has, and stands for any others of theirs that are like it.
type Item struct {
	ID          ID
	Name, Label string
	Look        Look
	Count       int
	InHand      bool
}

// Look says where a thing's picture is.
type Look struct {
	// Sprite is a built-in prop or a path in Setting.Art. Without one, Object indexes Setting.Map.Objects, or is -1.
	Sprite string
	Object int
}

// Trait is one value of one of an agent's traits.
type Trait struct {
	Name, Value string
	Primed      bool
}

// Opinion is one agent's opinion of a subject.
type Opinion struct {
	Agent ID
	Name  string
	Mood  Mood
}

// Memory is an agent's memory graph.
type Memory struct {
	Vertices []Vertex
	Edges    []Edge
	// Recalled holds, for each participant of the last rule that had any, the
	// walk that found it: indexes into Vertices from the hook to the participant.
	Recalled [][]int
}

// Vertex is one memory.
type Vertex struct {
	ID   ID
	Kind Kind
	// Name is unique and lasts; Label is short; Detail is a longer phrase.
	Name, Label, Detail string
	Opinion             Mood
	// At is where the agent believes it to be, in Room. It is zero for what has no place on the map.
	At   Point
	Room ID
	// Outside marks the room that stands for all that no other covers.
	Outside bool
	// Lost says that the agent went there and did not find it.
	Lost bool
	// Source is a phrase such as "heard from Ben", and Since is when.
	Source string
	Since  time.Duration

	// The rest is for deeds and events. Truth is for the watcher: the agent does not know it.
	Truth     Truth
	Certainty float64
	Rivals    []Rival
	// Plan marks the word that an event is to come.
	Plan bool
}

// Caption is its Label, and says so if it is false.
func (v *Vertex) Caption() string {
	if v.Truth.IsFalse() {
		return "false: " + v.Label
	}
	return v.Label
}

// Edge is an association between two memories.
type Edge struct {
	A, B int // indexes into Vertices
	// Weight is about 0.001 just before it is forgotten, and rarely above 0.05.
	Weight float64
	Pinned bool
}

// Line is a sentence of the journal.
type Line struct {
	Time time.Duration
	// Kind is "say", "decide", "done", "fail", "enter", "tell", "ask", "plan", "read",
	// "make", "remove", "event", "cast", "prime", "choose", "face", "surprise", "blocked", "stuck", "command" or "problem".
	Kind string
	Text string
	// About is the agent or thing that a click selects, or zero.
	About ID
	// Headline marks a serious event of a repeated scenario.
	Headline bool
	// Lie marks a telling that its teller does not believe, and Slip one that came out wrong.
	Lie, Slip bool
}
