package message

import (
	"regexp"
	"strings"
)

// Blank is a word that nobody writes. An editor puts it where the cursor is and loads the scenario.
// The hint about it then lists all that could have stood there, so completion needs no lists of its own.
const Blank = "ǂǂblankǂǂ"

// ASCII's separators mark such a list in a message.
const startOfChoices, betweenChoices, endOfChoices = "\x1d", "\x1f", "\x1e"

var listOfChoices = regexp.MustCompile(startOfChoices + "([^" + endOfChoices + "]+)" + endOfChoices)

func everyChoice(choices []string) string {
	return startOfChoices + strings.Join(choices, betweenChoices) + endOfChoices
}

// ChoicesIn gives what a message about Blank offers in its place.
func ChoicesIn(text string) (choices []string) {
	for _, list := range listOfChoices.FindAllStringSubmatch(text, -1) {
		choices = append(choices, strings.Split(list[1], betweenChoices)...)
	}
	return choices
}
