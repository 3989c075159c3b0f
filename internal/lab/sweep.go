package lab

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// sweep makes a cell for each combination of the settings' values. The last key varies fastest.
func sweep(settings []string) (swept []string, cells []Cell, err error) {
	cells = []Cell{{}}
	var keys []string
	for _, setting := range settings {
		key, text, _ := strings.Cut(setting, "=")
		values := splitValues(text)
		if slices.Contains(keys, key) {
			return nil, nil, fmt.Errorf("--set %s is given twice; to sweep it, write %[1]s=A,B", key)
		}
		keys = append(keys, key)
		if len(values) > 1 {
			swept = append(swept, key)
		}
		if len(cells)*len(values) > mostCells {
			return nil, nil, fmt.Errorf("a sweep can have at most %d mixes of values", mostCells)
		}
		for i, value := range values {
			if len(values) > 1 && (value == "" || slices.Contains(values[:i], value)) {
				return nil, nil, fmt.Errorf("--set %s: one of its values is empty, or there twice", key)
			}
		}
		var grown []Cell
		for _, cell := range cells {
			for _, value := range values {
				next := Cell{Set: append(slices.Clip(cell.Set), key+"="+value), Values: cell.Values}
				if len(values) > 1 {
					next.Values = append(slices.Clip(cell.Values), value)
				}
				grown = append(grown, next)
			}
		}
		cells = grown
	}
	return swept, cells, nil
}

// splitValues splits at the commas that are outside brackets and quotes.
func splitValues(text string) (values []string) {
	var quote rune
	depth, start, previous := 0, 0, ' '
	for i, r := range text {
		switch {
		case quote != 0:
			if r == quote && (quote == '\'' || previous != '\\') {
				quote = 0
			}
		case r == '"' || r == '\'' && !unicode.IsLetter(previous): // after a letter it is an apostrophe
			quote = r
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth == 0:
			values = append(values, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
		previous = r
	}
	return append(values, strings.TrimSpace(text[start:]))
}
