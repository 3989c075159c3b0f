package view

import (
	"cmp"
	"strconv"
	"time"
)

// Truth says how a version of a deed compares with what happened.
type Truth uint8

// The truths. Memories of rooms, things and people count as True.
const (
	True Truth = iota
	// LacksActor is true as far as it goes, but does not say who did it.
	LacksActor
	Altered
	Invented
)

// IsFalse reports whether it did not happen so, or did not happen at all.
func (t Truth) IsFalse() bool { return t == Altered || t == Invented }

// String words it for the watcher.
func (t Truth) String() string {
	return [...]string{True: "true", LacksActor: "lacks who did it", Altered: "false", Invented: "never happened"}[t]
}

// Rival is a version of a deed that an agent has met and does not believe.
type Rival struct {
	// Source is a phrase such as "heard from Ben".
	Words, Source string
	Truth         Truth
	Certainty     float64
}

// VersionKey tells the versions of one deed apart. It is zero where nobody has anything but the whole truth.
type VersionKey struct {
	// Number counts from 1, in the order that the versions arose. The one that only lacks the actor has none.
	Number int
	Truth  Truth
}

// Letter names a version: A to Z, then A2 and so on, or a question mark for the one that lacks the actor.
func (k VersionKey) Letter() string {
	const letters = 26
	if k.Number == 0 {
		return "?"
	}
	letter := string(rune('A' + (k.Number-1)%letters))
	if k.Number > letters {
		letter += strconv.Itoa((k.Number-1)/letters + 1)
	}
	return letter
}

// Version is one account of a deed.
type Version struct {
	VersionKey
	Words     string
	Believers int
	// Origins are the lies and the slips that began it, earliest first.
	Origins []Origin
}

// Origin is the first time that someone told a version which they did not believe.
type Origin struct {
	// By is zero for the user's whisper.
	By, To           ID
	Teller, Listener string
	When             time.Duration
	// Slip says that it was no lie.
	Slip bool
	// At is where its Bearer is now, in a repeated scenario.
	At Point
}

// Title is such as "Rook's lie", "Cy's slip" or "Your whisper".
func (o Origin) Title() string {
	switch {
	case o.By == 0:
		return "Your whisper"
	case o.Slip:
		return o.Teller + "'s slip"
	}
	return o.Teller + "'s lie"
}

// Bearer is who to mark on the map: the teller, or for a whisper the listener.
func (o Origin) Bearer() ID { return cmp.Or(o.By, o.To) }
