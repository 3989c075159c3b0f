package timeline

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/limbic/limbic/internal/session/view"
)

const (
	// staleAfter is how long a topic must go unmentioned before it is news again.
	staleAfter = 10 * time.Minute
	// Only one in tellingsPerLine tellings of the same thing is news. That hides small talk, but shows a rumour spreading.
	tellingsPerLine = 8
)

// news filters a crowd's journal down to the kinds of thing that have not happened lately, to anyone.
type news struct {
	lines []view.Line
	names map[string]bool
	// lastSeen holds when each topic last came up.
	lastSeen map[string]time.Duration
	tellings map[string]int
	// until is the time of the last line added, and atUntil counts the lines added with exactly that time.
	until   time.Duration
	atUntil int
}

func newNews(cast []view.Actor) *news {
	n := &news{names: map[string]bool{}, lastSeen: map[string]time.Duration{}, tellings: map[string]int{}}
	for _, actor := range cast {
		n.names[actor.Label] = true
	}
	return n
}

// add takes in the journal's latest lines, oldest first. They may overlap those of the last call.
func (n *news) add(latest []view.Line) {
	known := n.atUntil
	for _, line := range latest {
		switch {
		case line.Time < n.until:
			continue
		case line.Time > n.until:
			n.until = line.Time
			n.atUntil = 0
			known = 0
		case known > 0:
			known--
			continue
		}
		n.atUntil++
		isNews := line.Headline
		if !isNews {
			isNews = n.noteTopic(line)
		}
		if isNews {
			n.lines = append(n.lines, line)
		}
	}
	n.lines = slices.Delete(n.lines, 0, max(len(n.lines)-journalLimit, 0))
}

// noteTopic records a line's topic, and reports whether the line is news. The topic is its words without people's names.
func (n *news) noteTopic(line view.Line) bool {
	switch line.Kind {
	case "command", "problem", "stuck":
		return true
	case "say", "fail", "cast":
		return false
	case "tell":
		if line.Lie || line.Slip {
			break // this is where a rumour begins, so it need not wait its turn
		}
		_, topic, _ := strings.Cut(line.Text, " about ")
		n.tellings[topic]++
		return n.tellings[topic]%tellingsPerLine == 0
	}
	parts := strings.FieldsFunc(line.Text, func(r rune) bool { return !unicode.IsLetter(r) })
	topic := strings.Join(slices.DeleteFunc(parts, func(word string) bool { return n.names[word] }), " ")
	last, before := n.lastSeen[topic]
	n.lastSeen[topic] = line.Time
	return !before || line.Time-last >= staleAfter
}
