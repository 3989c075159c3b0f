package yamldoc

import (
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/limbic/limbic/internal/base/problem"
)

// The limits of one file. An alias counts for as many values and as much text as it stands for.
const (
	LargestFile = 1 << 20
	mostValues  = 500_000
	mostText    = 16 << 20
	deepest     = 200
)

// Lines decodes a file as editors save it: UTF-8 or UTF-16, any line ending.
func Lines(data []byte) []string {
	if text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		data = text
	}
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n")
}

// Text pasted from a web page has no-break spaces where YAML needs plain ones.
const noBreakSpace = "\u00a0"

// lineStart matches a line's indentation, dashes and key, with the space after the colon.
var lineStart = regexp.MustCompile(`^[- \x{a0}]*([\pL\pM\pN_./ ]+:[ \x{a0}]+)?`)

// parser converts the YAML library's tree of one file into Nodes.
type parser struct {
	file, path, dir string
	lines           []string
	problems        *problem.List
	// libraryLines has where each line starts as the library counts them. See findLibraryLines.
	libraryLines []problem.Pos
	// anchors holds each anchored value once it has been converted. An alias that is not in it refers to its own parent.
	anchors map[*yaml.Node]anchored
	// converted is how much has been so far, with aliases expanded, and stoppedAt where that became too much.
	converted amount
	stoppedAt problem.Pos
	// unused holds the anchors on plain text that no alias refers to yet. The & may have been meant as text.
	unused map[*yaml.Node]*Node
}

type anchored struct {
	node *Node
	size amount
}

// amount is a number of values, and the bytes of their text.
type amount struct{ values, text int }

func (a amount) isTooMuch() bool { return a.values > mostValues || a.text > mostText }

// count adds to what has been converted, and reports whether the file is still within its limits.
func (p *parser) count(at problem.Pos, more amount) (fits bool) {
	if !p.converted.isTooMuch() {
		p.converted = amount{p.converted.values + more.values, p.converted.text + more.text}
		p.stoppedAt = at
	}
	return !p.converted.isTooMuch()
}

// Parse reads one document. file is its name in messages, and name its path
// within the source, which ends in a slash for text that is in no file.
// It returns nil after adding a problem that leaves nothing to read.
func Parse(data []byte, file, name string, problems *problem.List) *Node {
	if len(data) > LargestFile {
		problems.Errorf(problem.Pos{File: file, Line: 1, Column: 1}, "the file is larger than %d MB; split it with include:", LargestFile>>20)
		return nil
	}
	p := &parser{
		file: file, dir: path.Dir(name), lines: Lines(data), problems: problems,
		anchors: map[*yaml.Node]anchored{}, unused: map[*yaml.Node]*Node{},
	}
	if !strings.HasSuffix(name, "/") {
		p.path = name
	}
	if i := slices.IndexFunc(p.lines, isNotText); i >= 0 {
		problems.Errorf(p.at(i+1, 1), "this line is not UTF-8 text; save the file as UTF-8")
		return nil
	}
	p.replaceNoBreakSpaces()

	p.findLibraryLines()
	earlier := len(*problems)
	root, err := p.readDocuments()
	if p.converted.isTooMuch() {
		// Conversion was cut short, so its other problems may be false.
		*problems = (*problems)[:earlier]
		problems.Errorf(p.stoppedAt, "the file holds more than %d values or %d MB of text once its aliases are written out", mostValues, mostText>>20)
		return nil
	}
	*problems = (*problems)[:min(len(*problems), earlier+mostMistakes)]
	if err != nil {
		p.explain(err)
		return nil
	}
	for y, n := range p.unused {
		problems.Warnf(n.Pos, "YAML reads &%s as an anchor, which nothing uses; if it is part of the text, put that in quotes", y.Anchor)
	}
	return root
}

func isNotText(line string) bool { return !utf8.ValidString(line) || strings.ContainsRune(line, 0) }

// replaceNoBreakSpaces makes plain spaces of those in a line's indentation and around its key. Values keep theirs.
func (p *parser) replaceNoBreakSpaces() {
	for i, line := range p.lines {
		if strings.Contains(line, noBreakSpace) {
			p.lines[i] = lineStart.ReplaceAllStringFunc(line, func(s string) string { return strings.ReplaceAll(s, noBreakSpace, " ") })
		}
	}
}

// findLibraryLines allows for the three characters that end a line for the YAML library, but not for an editor.
// Text that is pasted from a word processor can have them.
func (p *parser) findLibraryLines() {
	for i, line := range p.lines {
		p.libraryLines = append(p.libraryLines, p.at(i+1, 1))
		column := 1
		for _, r := range line {
			column++
			if r == '\u0085' || r == '\u2028' || r == '\u2029' {
				p.libraryLines = append(p.libraryLines, p.at(i+1, column))
			}
		}
	}
}

// fromLibrary turns a position that the library gives into the one that an editor shows.
func (p *parser) fromLibrary(line, column int) problem.Pos {
	start := p.libraryLines[min(max(line, 1), len(p.libraryLines))-1]
	return p.at(start.Line, start.Column+max(column, 1)-1)
}

// readDocuments gives the first document that is not empty. Any further one is a problem.
func (p *parser) readDocuments() (*Node, error) {
	loader, err := yaml.NewLoader(strings.NewReader(strings.Join(p.lines, "\n")))
	if err != nil {
		return nil, err
	}
	root := &Node{Pos: p.at(1, 1), Dir: p.dir}
	for !p.converted.isTooMuch() {
		var document yaml.Node
		err := loader.Load(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if len(document.Content) == 0 {
			continue
		}
		node := p.convert(document.Content[0], false, 0)
		if node.Given() && root.Given() {
			p.problems.Errorf(node.Pos, "a second document starts here; remove the --- or use include:")
		} else if node.Given() {
			root = node
		}
	}
	return root, nil
}

func (p *parser) at(line, column int) problem.Pos {
	return problem.Pos{File: p.file, Line: line, Column: column}
}

// from gives the rest of a line, from a position on. It gives nothing far along a very long line.
func (p *parser) from(at problem.Pos) string {
	// Counting columns for every value of such a line would take quadratic time.
	const furthest = 4096
	if at.Column > furthest {
		return ""
	}
	return fromColumn(p.lines[at.Line-1], at.Column)
}

// fromColumn drops the characters before a column, which counts from 1.
func fromColumn(text string, column int) string {
	for range column - 1 {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	return text
}
