// Package message helps to word messages: plurals, "did you mean", and users' text made safe for a shell or a terminal.
package message

import (
	"fmt"
	"strings"
	"unicode"
)

// Counted gives a number with its noun, such as "2 rules".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Listed joins words as in "a, b and c".
func Listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// Printable replaces control characters with spaces, so that a user's text cannot send commands to a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
