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
	Node  *Node
	Value float64
}

var lineWithEnding = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n|$)`)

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
	text, _ := codec.NewDecoder().Bytes(data)
	lines := lineWithEnding.FindAllString(string(text), -1)

	// From the right, so that earlier columns stay true. Aliases share a node, which changes once.
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Node.Pos.Line, b.Node.Pos.Line), cmp.Compare(b.Node.Pos.Column, a.Node.Pos.Column))
	})
	for _, c := range slices.CompactFunc(changes, func(a, b Change) bool { return a.Node.Pos == b.Node.Pos }) {
		line := []rune(lines[c.Node.Pos.Line-1])
		before, rest := string(line[:c.Node.Pos.Column-1]), string(line[c.Node.Pos.Column-1:])
		// An anchor's name could have the same digits in it.
		if anchor, after, found := strings.Cut(rest, " "); found && strings.HasPrefix(anchor, "&") {
			before, rest = before+anchor+" ", after
		}
		lines[c.Node.Pos.Line-1] = before + strings.Replace(rest, c.Node.Text, styledLike(c.Node.Text, c.Value), 1)
	}
	spliced, _ := codec.NewEncoder().Bytes([]byte(strings.Join(lines, "")))
	return spliced
}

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
