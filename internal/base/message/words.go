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

// Printable replaces control characters with spaces, so that a user's text cannot send commands to a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
