package agents

import "fmt"

// Way is how something reached a mind.
type Way uint8

// The ways.
const (
	// Never is the zero Way: nothing has happened yet.
	Never Way = iota
	// Saw is seeing Who, or seeing Who do Rule.
	Saw
	// Did is the mind's own deed under Rule, or one that it took part in with Who.
	Did
	// Met is the impact of the participant Who in Rule.
	Met
	// Heard is being told by Who, and Read is reading it on Who.
	Heard
	Read
	// Felt is an effect that the host applied, at its Site.
	Felt
	// Set is a change from outside the world, such as a slider. No Sensitivity applies to it.
	Set
	// Calmed is soothing after Rule.
	Calmed
	// Missed is not finding Who where it was believed to be.
	Missed
	// Knew is knowing something from the start.
	Knew
	// Needed is the press of a need, at its Site.
	Needed
	// Befell is a deed under Rule in which the mind took part, unaware of who did it.
	Befell
	// Caught is catching Who in a lie.
	Caught
	// Planned is the mind's own plan, made at its Site.
	Planned
)

var wayNames = [...]string{
	Never: "never", Saw: "saw", Did: "did", Met: "met", Heard: "heard", Read: "read", Felt: "felt", Set: "set",
	Calmed: "calmed", Missed: "missed", Knew: "knew", Needed: "needed", Befell: "befell", Caught: "caught", Planned: "planned",
}

// String gives the way's name in lower case.
func (w Way) String() string {
	if int(w) >= len(wayNames) {
		return fmt.Sprintf("Way(%d)", uint8(w))
	}
	return wayNames[w]
}

// MarshalText gives the way's name.
func (w Way) MarshalText() ([]byte, error) { return wordFor(w, wayNames[:], "way") }

// UnmarshalText reads a way's name.
func (w *Way) UnmarshalText(text []byte) error { return readWord(w, text, wayNames[:], "way") }

// Cause says why a mood or an opinion moved, or where a memory came from. It is
// mostly kept for explaining, so the zero Cause will do wherever one is asked for.
// Only the Way [Set], and Who in [Mind.Learn] and [Mind.Striking], change what a mind does.
type Cause struct {
	Way Way
	// Hops counts the tellers that it passed through.
	Hops uint8
	// Failed is set if the deed under Rule failed.
	Failed bool
	Who    ID
	// Rule is 1 + the rule's index, or zero.
	Rule int32
	// Site is the host's own mark, such as a line of a file.
	Site int32 `state:"show"`
	// Time is the mind's Clock at that moment. The mind sets it.
	Time int32
}
