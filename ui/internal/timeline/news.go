package timeline

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/limbic/limbic/internal/session/view"
)

const (
	// staleAfter is how long nothing like a line must have happened for it to be news again.
	staleAfter = 10 * time.Minute
	// Small talk is no news, but one telling in so many of the same thing shows a rumour spread.
	tellingsPerLine = 8
)

// news thins a crowd's journal to what has not happened lately, whoever does it.
type news struct {
	lines []view.Line
	names map[string]bool
	// heard holds when each topic last came up.
	heard    map[string]time.Duration
	tellings map[string]int
	// The lines up to until have been sifted, of which atUntil are of that very moment.
	until   time.Duration
	atUntil int
}

func newNews(cast []view.Actor) *news {
	n := &news{names: map[string]bool{}, heard: map[string]time.Duration{}, tellings: map[string]int{}}
	for _, actor := range cast {
		n.names[actor.Label] = true
	}
	return n
}

// sift takes in the journal's latest lines, oldest first. They may overlap those of the last call.
func (n *news) sift(latest []view.Line) {
	known := n.atUntil
	for _, line := range latest {
		switch {
		case line.Time < n.until:
			continue
		case line.Time > n.until:
			n.until, n.atUntil, known = line.Time, 0, 0
		case known > 0:
			known--
			continue
		}
		n.atUntil++
		if line.Headline || n.fresh(line) {
			n.lines = append(n.lines, line)
		}
	}
	n.lines = slices.Delete(n.lines, 0, max(len(n.lines)-journalLimit, 0))
}

func (n *news) fresh(line view.Line) bool {
	switch line.Kind {
	case "command", "problem", "stuck":
		return true
	case "say", "fail", "cast":
		return false
	case "tell":
		_, topic, _ := strings.Cut(line.Text, " about ")
		n.tellings[topic]++
		return n.tellings[topic]%tellingsPerLine == 0
	}
	parts := strings.FieldsFunc(line.Text, func(r rune) bool { return !unicode.IsLetter(r) })
	topic := strings.Join(slices.DeleteFunc(parts, func(word string) bool { return n.names[word] }), " ")
	last, before := n.heard[topic]
	n.heard[topic] = line.Time
	return !before || line.Time-last >= staleAfter
}
