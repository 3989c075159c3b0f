package state

import (
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/problem"
)

// JournalLength is how many entries are kept.
const JournalLength = 4096

// Entry is one thing that happened. It holds names, so that it outlives a reload.
type Entry struct {
	Time                    int32
	Kind, Agent             string
	Rule, Event, State      string
	Room, To, About, Reason string
	// From is who parted with what was given.
	From string
	// Story names one that has finished.
	Story string
	// Text is what was said, or else a phrase on what happened.
	Text string
	// Lie marks a telling that its teller does not believe, and Slip one that came out wrong.
	Lie, Slip bool
}

// Journal is a ring of the latest entries. It is not part of the simulated state.
type Journal struct {
	// Listen, when set, is given every entry as it is made.
	Listen func(Entry) `state:"wiring"`
	// Witnesses asks that Listen be told who witnesses each deed too. Those entries are many, and are not kept.
	Witnesses bool `state:"wiring"`
	// Faults are the expressions and leaves that went wrong, each once.
	Faults problem.List `state:"show"`

	entries []Entry `state:"layout"`
	count   int     `state:"layout"`
}

// Log adds an entry at the current time.
func (w *World) Log(e Entry) {
	j := w.Journal
	e.Time = w.Now
	place := j.count % JournalLength
	if len(j.entries) < JournalLength {
		j.entries = append(j.entries, e)
	} else {
		j.entries[place] = e
	}
	j.count++
	if j.Listen != nil {
		j.Listen(e)
	}
	for _, hook := range w.OnLog {
		hook(&j.entries[place])
	}
}

// Latest lists the entries, newest first.
func (j *Journal) Latest() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for i := j.count - 1; i >= j.count-len(j.entries); i-- {
			if !yield(&j.entries[i%JournalLength]) {
				return
			}
		}
	}
}

// Report notes a fault, unless its place has had one already.
func (w *World) Report(p problem.Problem) {
	if !slices.ContainsFunc(w.Journal.Faults, func(known problem.Problem) bool { return known.Pos == p.Pos }) {
		w.Journal.Faults = append(w.Journal.Faults, p)
		w.Log(Entry{Kind: "problem", Text: p.String()})
	}
}

// Serialize lists the faults, and so many of the latest entries. A journal that is read must be empty.
func (j *Journal) Serialize(c *codec.Coder, most int) {
	c.Section("faults", 1, func() { j.serializeFaults(c) })
	c.Section("journal", entryVersion, func() { j.serializeEntries(c, most) })
}

func (j *Journal) serializeEntries(c *codec.Coder, most int) {
	n := c.Count(min(most, len(j.entries)))
	for i := 0; i < n && c.Need(n <= JournalLength, "its journal is too long"); i++ {
		if c.Reading {
			j.entries, j.count = append(j.entries, Entry{}), j.count+1
		}
		e := &j.entries[len(j.entries)-1]
		if !c.Reading {
			e = &j.entries[(j.count-n+i)%JournalLength]
		}
		e.serialize(c, c.Version)
	}
}

// entryVersion is that of the journal's section.
const entryVersion = 3

// Serialize lists an entry, with the version of its fields.
func (e *Entry) Serialize(c *codec.Coder) {
	version := entryVersion
	codec.Within(c, &version, 1, entryVersion+1)
	e.serialize(c, version)
}

func (e *Entry) serialize(c *codec.Coder, version int) {
	codec.Int(c, &e.Time)
	c.Texts(&e.Kind, &e.Agent, &e.Rule, &e.Event, &e.State, &e.Room, &e.To, &e.About, &e.Reason, &e.Text)
	if version >= 2 {
		c.Texts(&e.From)
	}
	if version >= 3 {
		c.Bools(&e.Lie, &e.Slip)
		c.Texts(&e.Story)
	}
}

func (j *Journal) serializeFaults(c *codec.Coder) {
	codec.List(c, &j.Faults, func(p *problem.Problem) {
		c.Texts(&p.File, &p.Message)
		codec.Ints(c, &p.Line, &p.Column)
		c.Bools(&p.Warning)
	})
}
