package yamldoc

import (
	"regexp"
	"strings"
)

// Literal is a number within a longer text, such as an expression or a time. It is Text[Start:End].
type Literal struct{ Start, End int }

var (
	// token matches what can have digits in it. Only a plain number is captured.
	token = regexp.MustCompile(strings.Join([]string{
		`"(?:[^"\\]|\\.)*"`, // quoted text
		`'(?:[^'\\]|\\.)*'`,
		`[\pL_][\pL\pM\pN_]*`,                    // a name
		`\d*\.?\d+(?:[eE][-+]?\d+|[xXoObB_]\w+)`, // a number with an exponent, a base or underscores
		`(\d+(?:\.\d+)?)(?:[a-z]+)?`,             // a plain number, and any unit
		`\.\.`,                                   // the dots of a range
		`\.\d+`,                                  // a number that starts with its point
	}, "|"))

	digits          = regexp.MustCompile(`\d+`)
	digitsOrEscapes = regexp.MustCompile(`\\(?:x..|u.{4}|U.{8}|.)|\d+`)
)

// Literals finds the plain numbers of an expression or a time.
func Literals(text string) (found []Literal) {
	for _, match := range token.FindAllStringSubmatchIndex(text, -1) {
		if match[2] >= 0 {
			found = append(found, Literal{match[2], match[3]})
		}
	}
	return found
}

// find gives where the literal of a value is written, in text that starts at the value's position.
// Quotes and folded lines move it, but leave the runs of digits before it as many as they were.
func (l Literal) find(text, value string) (start, end int, found bool) {
	at, runs := len(beforeValue.FindString(text)), digits
	if strings.HasPrefix(text[at:], `"`) {
		runs = digitsOrEscapes
	}
	earlier := len(digits.FindAllString(value[:l.Start], -1))
	for {
		match := runs.FindStringIndex(text[at:])
		if match == nil {
			return 0, 0, false
		}
		start, at = at+match[0], at+match[1]
		switch {
		case text[start] == '\\':
		case earlier > 0:
			earlier--
		default:
			return start, start + l.End - l.Start, strings.HasPrefix(text[start:], value[l.Start:l.End])
		}
	}
}
