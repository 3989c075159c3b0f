// Package words phrases values for the panels and fits text into a width.
package words

import (
	"sort"
	"strings"
)

// slack allows for rounding errors in a width that was itself worked out from a measurement.
const slack = 0.01

// Wrap breaks prose at spaces and newlines, and inside a word only when the
// word alone is too wide.
func Wrap(prose string, width float64, measure func(string) float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(prose, "\n") {
		line := ""
		for _, word := range strings.Fields(paragraph) {
			if line != "" {
				if measure(line+" "+word) <= width+slack {
					line += " " + word
					continue
				}
				lines = append(lines, line)
			}
			rest := []rune(word)
			for len(rest) > 1 && measure(string(rest)) > width+slack {
				n := max(fitting(rest, "", width, measure), 1)
				lines, rest = append(lines, string(rest[:n])), rest[n:]
			}
			line = string(rest)
		}
		lines = append(lines, line)
	}
	return lines
}

// Shorten makes one line of text, and ends it with an ellipsis when it is too wide.
func Shorten(text string, width float64, measure func(string) float64) string {
	text = strings.ReplaceAll(text, "\n", " ")
	if measure(text) <= width+slack {
		return text
	}
	if measure("…") > width+slack {
		return ""
	}
	runes := []rune(text)
	return strings.TrimRight(string(runes[:fitting(runes, "…", width, measure)]), " ,:·") + "…"
}

// fitting is how many runes fit in width with a suffix after them.
func fitting(runes []rune, suffix string, width float64, measure func(string) float64) int {
	return sort.Search(len(runes), func(n int) bool { return measure(string(runes[:n+1])+suffix) > width+slack })
}
