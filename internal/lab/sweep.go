package lab

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// sweep makes a cell for each mix of the settings' values. The last key varies fastest.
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
		var grown []Cell
		for _, cell := range cells {
			for i, value := range values {
				own := Cell{Set: append(slices.Clip(cell.Set), key+"="+value), Values: cell.Values}
				if len(values) > 1 && (value == "" || slices.Contains(values[:i], value)) {
					return nil, nil, fmt.Errorf("--set %s: one of its values is empty, or there twice", key)
				} else if len(values) > 1 {
					own.Values = append(slices.Clip(cell.Values), value)
				}
				grown = append(grown, own)
			}
		}
		cells = grown
	}
	return swept, cells, nil
}

// splitValues splits at the commas that are in no brackets or quotes.
func splitValues(text string) (values []string) {
	var quote rune
	depth, start, previous := 0, 0, ' '
	for i, r := range text {
		switch {
		case quote != 0:
			if r == quote && (quote == '\'' || previous != '\\') {
				quote = 0
			}
		case r == '"' || r == '\'' && !unicode.IsLetter(previous): // else it is an apostrophe
			quote = r
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == ',' && depth == 0:
			values, start = append(values, strings.TrimSpace(text[start:i])), i+1
		}
		previous = r
	}
	return append(values, strings.TrimSpace(text[start:]))
}
