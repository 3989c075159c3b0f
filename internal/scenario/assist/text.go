package assist

import (
	"cmp"
	"io/fs"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Position counts from 0, and along a line in UTF-16 units, as both the protocol and JavaScript do.
type Position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

// Range leaves out its End.
type Range struct {
	Start Position `json:"start"`
	End   Position `json:"end"`
}

// Location is a range in a file.
type Location struct {
	File  string `json:"file"`
	Range Range  `json:"range"`
}

// text is a file's lines. It has at least one.
type text []string

// span is some bytes of a line, which counts from 0.
type span struct{ line, from, to int }

const byteOrderMark = "\ufeff"

var lineEnding = regexp.MustCompile(`\r\n|\r|\n`)

// text gives a file as its editor has it. One that cannot be read is empty.
func (p Project) text(file string) text {
	if unsaved, ok := p.Unsaved[file]; ok {
		return lineEnding.Split(unsaved, -1) // an editor that sends a byte order mark also counts it
	}
	data, _ := fs.ReadFile(p.Source.FS, file)
	return yamldoc.Lines(data)
}

func (t text) in(s span) string { return t[s.line][s.from:s.to] }

// cursor gives the empty span at a position, or at the nearest that there is.
func (t text) cursor(at Position) span {
	line, units := min(max(at.Line, 0), len(t)-1), 0
	for i, r := range t[line] {
		units += utf16.RuneLen(r)
		if units > at.Character {
			return span{line, i, i}
		}
	}
	return span{line, len(t[line]), len(t[line])}
}

// at is cursor for a position of the loader's, which counts whole characters from 1.
func (t text) at(pos problem.Pos) span {
	line := min(max(pos.Line, 1), len(t)) - 1
	rest := strings.TrimPrefix(t[line], byteOrderMark)
	for column := 1; column < pos.Column && rest != ""; column++ {
		_, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
	}
	return span{line, len(t[line]) - len(rest), len(t[line]) - len(rest)}
}

func (t text) rangeOf(s span) Range {
	position := func(offset int) Position { return Position{s.line, len(utf16.Encode([]rune(t[s.line][:offset])))} }
	return Range{position(s.from), position(s.to)}
}

func isInWord(r rune) bool {
	return r == '_' || unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number)
}

// isInName allows for names such as Old box and School/Yard.
func isInName(r rune) bool { return isInWord(r) || strings.ContainsRune(" /-", r) }

// widen adds to a span the characters on both sides that pass a test, but no dash or space at either end.
func (t text) widen(s span, test func(rune) bool) span {
	line := t[s.line]
	from, to := len(strings.TrimRightFunc(line[:s.from], test)), len(line)-len(strings.TrimLeftFunc(line[s.to:], test))
	return span{s.line, s.from - len(strings.TrimLeft(line[from:s.from], " -")), s.to + len(strings.TrimRight(line[s.to:to], " -"))}
}

// find looks for a whole word in the value that starts at a span. A block of text goes on in the lines that are indented further.
func (t text) find(word string, start span) (span, bool) {
	for line, from := start.line, start.from; word != "" && line < len(t); line, from = line+1, 0 {
		if line > start.line && indentOf(t[line]) <= indentOf(t[start.line]) {
			break
		}
		for {
			i := strings.Index(t[line][from:], word)
			if i < 0 {
				break
			}
			found := span{line, from + i, from + i + len(word)}
			if t.isWhole(found) {
				return found, true
			}
			from = found.to
		}
	}
	return start, false
}

func (t text) isWhole(s span) bool {
	before, _ := utf8.DecodeLastRuneInString(t[s.line][:s.from])
	after, _ := utf8.DecodeRuneInString(t[s.line][s.to:])
	return !isInWord(before) && !isInWord(after)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// value gives the key or the value that starts at a span, as far as its line has it.
func (t text) value(start span) span {
	rest := t[start.line][start.from:]
	end := len(rest)
	var open brackets
	for i, r := range rest {
		endsKey := strings.HasPrefix(rest[i:], ": ") || rest[i:] == ":"
		if len(open.closers) == 0 && (endsKey || strings.HasPrefix(rest[i:], " #") || strings.ContainsRune(",]}", r)) {
			end = i
			break
		}
		open.read(r)
	}
	return span{start.line, start.from, start.from + len(cmp.Or(strings.TrimRight(rest[:end], " "), rest))}
}

// brackets follows the brackets and quotes that open and close along a line.
type brackets struct {
	// closers are what is still owed, innermost last.
	closers []rune
	last    rune
}

var closerOf = map[rune]rune{'(': ')', '[': ']', '{': '}', '"': '"', '\'': '\''}

func (b *brackets) read(r rune) {
	isApostrophe := r == '\'' && isInWord(b.last)
	b.last = r
	switch n := len(b.closers); {
	case n > 0 && b.closers[n-1] == r:
		b.closers = b.closers[:n-1]
	case closerOf[r] != 0 && !isApostrophe:
		b.closers = append(b.closers, closerOf[r])
	}
}
