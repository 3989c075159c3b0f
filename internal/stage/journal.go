package stage

import (
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/problem"
)

// journalLength is how many entries are kept.
const journalLength = 4096

// Entry is one thing that happened. It holds names, so that it outlives a reload.
type Entry struct {
	Time                    int32
	Kind, Agent             string
	Rule, Event, State      string
	Room, To, About, Reason string
	// Text is what was said, or else a phrase on what happened.
	Text string
}

// Journal is a ring of the latest entries. It is not part of the simulated state.
type Journal struct {
	// Listen, when set, is given every entry as it is made.
	Listen func(Entry)
	// Faults are the expressions and leaves that went wrong, each once.
	Faults problem.List

	entries []Entry
	count   int
}

// Log adds an entry at the current time.
func (s *Stage) Log(e Entry) {
	j := s.Journal
	e.Time = s.Now
	if len(j.entries) < journalLength {
		j.entries = append(j.entries, e)
	} else {
		j.entries[j.count%journalLength] = e
	}
	j.count++
	if j.Listen != nil {
		j.Listen(e)
	}
}

// Latest lists the entries, newest first.
func (j *Journal) Latest() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for i := j.count - 1; i >= j.count-len(j.entries); i-- {
			if !yield(&j.entries[i%journalLength]) {
				return
			}
		}
	}
}

// Report notes a fault, unless its place has had one already.
func (s *Stage) Report(p problem.Problem) {
	if !slices.ContainsFunc(s.Journal.Faults, func(known problem.Problem) bool { return known.Pos == p.Pos }) {
		s.Journal.Faults = append(s.Journal.Faults, p)
		s.Log(Entry{Kind: "problem", Text: p.String()})
	}
}
