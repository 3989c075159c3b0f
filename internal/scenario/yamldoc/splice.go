package yamldoc

import (
	"bytes"
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Change is a new value for a number.
type Change struct {
	Node *Node
	// Literal is zero when the number is the whole of the node.
	Literal Literal
	Value   float64
}

var (
	lineEnding = regexp.MustCompile(`\r\n|\r|\n`)
	// beforeValue matches what can stand between a node's position and its value: an anchor, a tag,
	// the header of a block, and comments. Any of them can have digits in it.
	beforeValue = regexp.MustCompile(`^([&!|>]\S*\s+|#[^\r\n]*\s+)*`)
)

// Splice rewrites numbers in the file that their nodes came from. Every other
// byte stays, and so does each number's own style: a percentage or a decimal comma.
func Splice(data []byte, changes []Change) []byte {
	codec := encoding.Nop
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		codec = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		codec = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		codec = unicode.UTF8BOM
	}
	// It was decoded once already, to be parsed.
	decoded, _ := codec.NewDecoder().Bytes(data)
	text := string(decoded)
	lineStarts := []int{0}
	for _, ending := range lineEnding.FindAllStringIndex(text, -1) {
		lineStarts = append(lineStarts, ending[1])
	}

	// The file is changed from its end backward, so that the positions still to come do not move.
	// Aliases share a node, which must be changed only once.
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(
			cmp.Compare(b.Node.Pos.Line, a.Node.Pos.Line),
			cmp.Compare(b.Node.Pos.Column, a.Node.Pos.Column),
			cmp.Compare(b.Literal.Start, a.Literal.Start),
		)
	})
	for _, c := range slices.CompactFunc(changes, func(a, b Change) bool { return a.Node.Pos == b.Node.Pos && a.Literal == b.Literal }) {
		rest := fromColumn(text[lineStarts[c.Node.Pos.Line-1]:], c.Node.Pos.Column)
		text = text[:len(text)-len(rest)] + c.applied(rest)
	}
	spliced, _ := codec.NewEncoder().Bytes([]byte(text))
	return spliced
}

// applied makes the change in text that starts at its node's position.
func (c Change) applied(text string) string {
	if c.Literal == (Literal{}) {
		start, end := findNumber(text, c.Node.Text)
		return text[:start] + styledLike(c.Node.Text, c.Value) + text[end:]
	}
	start, end, found := c.Literal.find(text, c.Node.Text)
	if !found {
		return text
	}
	number := styledLike("", c.Value)
	// A point shows that the number is a measure and no count, so it stays.
	if strings.Contains(text[start:end], ".") && !strings.Contains(number, ".") {
		number += ".0"
	}
	return text[:start] + number + text[end:]
}

// findNumber gives where a number is written, in text that starts at its node's position.
func findNumber(text, number string) (start, end int) {
	start = len(beforeValue.FindString(text))
	rest := text[start:]
	switch {
	case strings.HasPrefix(rest, number):
		return start, start + len(number)
	case rest[0] == '"' || rest[0] == '\'':
		return start + 1, start + 1 + strings.IndexByte(rest[1:], rest[0])
	}
	// Only a percentage has a space, at which it can go on to another line.
	return start, start + strings.IndexByte(rest, '%') + 1
}

// styledLike writes a value to four decimals, as a percentage or with a decimal comma if the old one was.
func styledLike(old string, value float64) string {
	suffix := ""
	if strings.HasSuffix(old, "%") {
		value, suffix = value*100, "%"
	}
	text := plainNumber(math.Round(value*1e4) / 1e4)
	// Three digits after a comma would read as thousands.
	if comma := strings.Replace(text, ".", ",", 1); strings.Contains(old, ",") && !thousands.MatchString(comma) {
		text = comma
	}
	return text + suffix
}
