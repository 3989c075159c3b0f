package view

import (
	"image"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
)

// Player is what the window needs to play a character, and a scenario's game.
type Player interface {
	// Play is cheap enough for every frame.
	Play() Play
	// Offers lists what the played character could do with a person or a thing, or for zero where it stands.
	Offers(target ID) []Offer
	// Talk lists what the played character could talk about.
	Talk() Talk
	Notebook() Notebook
	// Solution tells what really happened in each deed of the notebook, and how each false account began.
	Solution() []Finding
	// Again is Restart with the next seed.
	Again() (Session, error)
}

// Play is how playing stands.
type Play struct {
	// Actor is who is played. Its ID is zero for nobody.
	Actor Actor
	// Heading is the direction in which it is being steered.
	Heading image.Point
	// Busy says that a tree drives it, and InGroup that others are in that tree too.
	Busy, InGroup bool
	// Prompt is the question or invitation that waits for an answer. Patience is the share of the wait that is left, if it has a limit.
	Prompt   string
	Patience float64
	// Speaker has just said its Speech to the played character. Its ID is zero for nobody.
	Speaker Actor
	Game    Game
}

// Game is a scenario's game. With none, Player is empty.
type Game struct {
	// Player is a name, and Again the label of a button.
	Player, Goal, Again string
	HasNotebook         bool
	// Deadline is zero for none.
	Deadline time.Duration
	// Limited says that the session now gives only what the player sees and knows.
	Limited   bool
	Over, Won bool
	Verdict   string
}

// Offer is something that a player can ask for.
type Offer struct {
	// Name is that of its rule or event. Refusal says why it cannot be done now, if it cannot.
	Name, Words, Refusal string
	Command              command.Command
}

// Talk is what a character could tell, ask or make up.
type Talk struct {
	// Deeds are those of the notebook, and then the rest, newest first. People and Things are the rest of what it remembers.
	Deeds, People, Things []Mention
	Rules                 []RuleMention
}

// Mention is a memory, by the Name that a command takes.
type Mention struct {
	Name, Words string
	// Blames says that it is a deed, whose actor could be changed.
	Blames bool
}

// RuleMention is a rule, or an event of the notebook, as a subject for a question or a lie.
type RuleMention struct {
	// Words are as in "spilling the coffee", and Question as in "who was spilling the coffee?".
	Name, Words, Question string
	// Other names its first participant that is a person, if it has one.
	Other string
	// Noted says that the notebook keeps accounts of it.
	Noted, IsEvent bool
}

// Notebook is what the game's player has been told.
type Notebook struct {
	Deeds []NotedDeed
	// People are all whom the player knows. Like those in the Deeds, they have only an ID, a Name, a Label and a Sprite.
	People []Acquaintance
}

// NotedDeed has the accounts of one deed.
type NotedDeed struct {
	// Subject names its rule or event.
	Subject, Question string
	// Place, as in "the hall", and At are as the first account has them.
	Place string
	At    time.Duration
	// Sides are in the order first heard.
	Sides []Side
}

// AccountBy gives what someone has said of it and the index of that Side, or -1. Of several it gives the latest.
func (d NotedDeed) AccountBy(teller ID) (side int, account Account) {
	side = -1
	for i := range d.Sides {
		for _, a := range d.Sides[i].Accounts {
			if a.Teller.ID == teller && (side < 0 || a.At >= account.At) {
				side, account = i, a
			}
		}
	}
	return side, account
}

// Side is the accounts that blame one person, or with a zero Blamed nobody.
type Side struct {
	Blamed   Actor
	Accounts []Account
}

// Account is what one person has said of a deed.
type Account struct {
	Teller Actor
	At     time.Duration
	// Source is "claims to have seen it", "heard it from Ann" or the like.
	Words, Source string
	// From is the label of whom they have it from, unless it is FirstHand.
	From      string
	FirstHand bool
	Lie, Slip bool
}

// Acquaintance is someone whom the player knows.
type Acquaintance struct {
	Actor
	// Asked says that they have been asked since the notebook's latest deed.
	Asked bool
	// Remark is the last thing that they said in a rule of the player's.
	Remark string
}

// FindingKind is what a Finding is of.
type FindingKind uint8

// The kinds.
const (
	TheDeed FindingKind = iota
	TheWitnesses
	ALie
	ASlip
)

// Finding is one step of a game's solution.
type Finding struct {
	StoryStep
	Kind FindingKind
	// People have only an ID, a Name, a Label and a Sprite.
	People []Actor
}
