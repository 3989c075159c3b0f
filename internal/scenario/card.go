package scenario

import (
	"strings"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// A card shares the inspector with the list of agents, so it is short.
const (
	longestCardLine = 160
	mostCardLines   = 4
)

// Card introduces a scenario to someone who has not seen it.
type Card struct {
	About      string
	Watch, Try []string
	// Hints are shown in turn over the world, once someone has been selected.
	Hints []string
}

func (l *loader) readCard(n *yamldoc.Node) (card Card) {
	if n == nil {
		return card
	}
	f := l.shaped(n, keys.Card)
	if l.Need(n, f, "a card", "about") {
		card.About = l.cardLine(f["about"], "about")
	}
	card.Watch, card.Try = l.cardLines(f["watch"], "watch"), l.cardLines(f["try"], "try")
	card.Hints = l.cardLines(f["hints"], "hints")
	return card
}

func (l *loader) cardLines(n *yamldoc.Node, key string) (lines []string) {
	items := l.Items(n)
	if len(items) > mostCardLines {
		l.Errorf(items[mostCardLines], "%s has %d lines, but a card has room for %d", key, len(items), mostCardLines)
	}
	for _, item := range items {
		lines = append(lines, l.cardLine(item, "a line of "+key))
	}
	return lines
}

func (l *loader) cardLine(n *yamldoc.Node, what string) string {
	if n.Kind == yamldoc.Map && !n.Inline {
		l.Errorf(n, "%s is one sentence; text with a colon in it needs quotes", what)
		return ""
	}
	text, ok := l.Text(n, what)
	text = strings.Join(strings.Fields(text), " ")
	switch length := utf8.RuneCountInString(text); {
	case ok && length == 0:
		l.Errorf(n, "%s is empty", what)
	case length > longestCardLine:
		l.Errorf(n, "%s has %d characters, but a card has room for %d", what, length, longestCardLine)
	}
	return text
}
