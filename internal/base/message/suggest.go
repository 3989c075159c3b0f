package message

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// shortList is the most choices that a hint spells out.
const shortList = 12

// longestWord keeps the comparison of absurd input quick.
const longestWord = 100

// Closest gives the choice most like word, if any is like it.
func Closest(word string, choices []string) (best string, found bool) {
	if len(word) > longestWord {
		return "", false
	}
	word = strings.ToLower(word)
	least := len([]rune(word))/3 + 1
	for _, choice := range choices {
		lower := strings.ToLower(choice)
		d := levenshtein.ComputeDistance(word, lower)
		if d == 2 && sortLetters(word) == sortLetters(lower) {
			d = 1 // two letters swapped
		}
		winsTie := found && d == least && choice < best
		if d < least || winsTie {
			best, least, found = choice, d, true
		}
	}
	return best, found
}

func sortLetters(word string) string {
	letters := []rune(word)
	slices.Sort(letters)
	return string(letters)
}

// Hint ends a message about an unknown word: the closest choice, or else all of
// them when they are few or the word is Blank.
func Hint(word string, choices []string) string {
	if word == Blank {
		return everyChoice(choices)
	}
	if best, ok := Closest(word, choices); ok {
		return fmt.Sprintf("; did you mean %q?", best)
	}
	choices = slices.Compact(slices.Sorted(slices.Values(choices)))
	if len(choices) > 0 && len(choices) <= shortList {
		return "; the choices are " + strings.Join(choices, ", ")
	}
	return ""
}
