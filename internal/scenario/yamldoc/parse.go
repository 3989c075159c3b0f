package yamldoc

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/problem"
)

// The limits of one file. Values are counted with every alias written out.
const (
	LargestFile = 1 << 20
	mostValues  = 500_000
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

type parser struct {
	file, path, dir string
	lines           []string
	problems        *problem.List
	done            map[*yaml.Node]converted
	values          int
	// unused are the anchors on plain text that no alias has named yet.
	unused map[*yaml.Node]*Node
}

type converted struct {
	node *Node // nil while it is being converted
	size int
}

// Parse reads one document. file is its name in messages, and name its path
// within the source, which ends in a slash for text that is in no file.
// It returns nil after adding a problem that leaves nothing to read.
func Parse(data []byte, file, name string, problems *problem.List) *Node {
	start, earlier := problem.Pos{File: file, Line: 1, Column: 1}, len(*problems)
	if len(data) > LargestFile {
		problems.Errorf(start, "the file is larger than %d MB; split it with include:", LargestFile>>20)
		return nil
	}
	dir := path.Dir(name)
	if strings.HasSuffix(name, "/") {
		name = ""
	}
	p := &parser{file: file, path: name, dir: dir, lines: Lines(data), problems: problems, done: map[*yaml.Node]converted{}, unused: map[*yaml.Node]*Node{}}
	if i := slices.IndexFunc(p.lines, func(l string) bool { return !utf8.ValidString(l) || strings.ContainsRune(l, 0) }); i >= 0 {
		problems.Errorf(p.at(i+1, 1), "this line is not UTF-8 text; save the file as UTF-8")
		return nil
	}
	for i, line := range p.lines {
		if strings.Contains(line, noBreakSpace) {
			p.lines[i] = lineStart.ReplaceAllStringFunc(line, func(s string) string { return strings.ReplaceAll(s, noBreakSpace, " ") })
		}
	}
	loader, err := yaml.NewLoader(bytes.NewReader([]byte(strings.Join(p.lines, "\n"))))
	root := &Node{Pos: start, Dir: dir}
	for err == nil {
		var document yaml.Node
		err = loader.Load(&document)
		if err != nil || len(document.Content) == 0 {
			continue
		}
		if node := p.convert(document.Content[0], false, 0); p.values > mostValues {
			// What was cut short would only add false problems.
			*problems = (*problems)[:earlier]
			problems.Errorf(start, "the file holds more than %d values once its aliases are written out", mostValues)
			return nil
		} else if node.Given() && root.Given() {
			problems.Errorf(node.Pos, "a second document starts here; remove the --- or use include:")
		} else if node.Given() {
			root = node
		}
	}
	*problems = (*problems)[:min(len(*problems), earlier+mostMistakes)]
	if !errors.Is(err, io.EOF) {
		p.explain(err)
		return nil
	}
	for y, n := range p.unused {
		problems.Warnf(n.Pos, "YAML reads &%s as an anchor, which nothing uses; if it is part of the text, put that in quotes", y.Anchor)
	}
	return root
}

func (p *parser) at(line, column int) problem.Pos {
	return problem.Pos{File: p.file, Line: min(max(line, 1), len(p.lines)), Column: max(column, 1)}
}

// from gives the rest of a line.
func (p *parser) from(at problem.Pos) string {
	// Counting along one very long line for each of its values would take for ever.
	const furthest = 4096
	if at.Column > furthest {
		return ""
	}
	line := p.lines[at.Line-1]
	for range at.Column - 1 {
		_, size := utf8.DecodeRuneInString(line)
		line = line[size:]
	}
	return line
}

func (p *parser) convert(y *yaml.Node, inline bool, depth int) *Node {
	n := &Node{Pos: p.at(y.Line, y.Column), File: p.path, Dir: p.dir, Inline: inline || y.Style&yaml.FlowStyle != 0}
	p.values++
	if p.values > mostValues {
		return n
	}
	if depth > deepest {
		p.problems.Errorf(n.Pos, "values are nested more than %d deep", deepest)
		return n
	}
	if y.Kind == yaml.AliasNode {
		target := p.done[y.Alias]
		delete(p.unused, y.Alias)
		p.values += target.size
		if target.node == nil {
			p.problems.Errorf(n.Pos, "the alias *%s is inside what it names", y.Value)
			return n
		}
		return target.node
	}
	before := p.values
	switch y.Kind {
	case yaml.ScalarNode:
		p.scalar(y, n)
	case yaml.SequenceNode:
		n.Kind = List
		for _, item := range y.Content {
			n.Items = append(n.Items, p.convert(item, n.Inline, depth+1))
		}
	case yaml.MappingNode:
		p.mapping(y, n, depth)
	}
	if y.Kind != yaml.ScalarNode && isNegation(y.Tag) {
		p.problems.Errorf(n.Pos, "YAML reads %s as a tag; put the whole value in quotes", y.Tag)
	}
	if y.Anchor != "" {
		p.done[y] = converted{n, p.values - before}
		if n.Kind == Scalar && !n.Quoted && !LooksNumeric(n) && !isNegation(y.Tag) {
			p.unused[y] = n
		}
	}
	return n
}

func isNegation(text string) bool {
	return strings.HasPrefix(text, "!") && !strings.HasPrefix(text, "!!")
}

func (p *parser) scalar(y *yaml.Node, n *Node) {
	n.Kind, n.Text, n.Comment = Scalar, y.Value, y.LineComment
	n.Quoted = y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle|yaml.LiteralStyle|yaml.FoldedStyle) != 0
	if y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		n.Text = strings.TrimSpace(n.Text)
	}
	// YAML takes a leading ! for a tag, but a designer means "not".
	if isNegation(y.Tag) || strings.HasPrefix(p.from(n.Pos), "! ") {
		written, _, _ := strings.Cut(p.from(n.Pos), " #")
		written = strings.TrimSpace(written)
		switch {
		case y.Value == "" && y.Anchor == "" && !strings.ContainsAny(y.Tag, ",[]{}"):
			n.Text = y.Tag
		case !n.Inline && !n.Quoted && written != "" && strings.HasSuffix(written, y.Value):
			n.Text = written
		default:
			p.problems.Errorf(n.Pos, "YAML reads a leading ! as a tag; put the whole value in quotes")
		}
	} else if y.Tag == "!!null" {
		n.Kind = Empty
	}
	if composed := norm.NFC.String(n.Text); composed != n.Text {
		n.Text, n.Spelling = composed, n.Text
	}
}

func (p *parser) mapping(y *yaml.Node, n *Node, depth int) {
	n.Kind = Map
	first := map[string]problem.Pos{}
	var merged []*Node
	for i := 0; i+1 < len(y.Content); i += 2 {
		key, value := p.convert(y.Content[i], n.Inline, depth+1), p.convert(y.Content[i+1], n.Inline, depth+1)
		at, twice := first[key.Text]
		switch merges := y.Content[i].Tag == "!!merge"; {
		case key.Kind == List || key.Kind == Map:
			p.problems.Errorf(key.Pos, "a key must be a word; text that starts with { or [ needs quotes")
		case merges && value.Kind == List:
			merged = append(merged, value.Items...)
		case merges:
			merged = append(merged, value)
		case twice:
			p.problems.Errorf(key.Pos, "%q is here twice; the first is on line %d", key.Text, at.Line)
		default:
			if value.Kind == Empty {
				rest := strings.TrimPrefix(strings.TrimLeft(p.from(key.Pos), `"'`), cmp.Or(key.Spelling, key.Text))
				value = &Node{Pos: key.Pos, Dir: p.dir, Bare: !strings.HasPrefix(strings.TrimLeft(rest, `"' `), ":")}
			}
			first[key.Text], n.Pairs = key.Pos, append(n.Pairs, Pair{key, value})
		}
	}
	for _, other := range merged {
		if other.Kind != Map {
			p.problems.Errorf(other.Pos, "<< merges only keys with values")
		}
		for _, pair := range other.Pairs {
			if _, own := first[pair.Key.Text]; !own {
				first[pair.Key.Text], n.Pairs = pair.Key.Pos, append(n.Pairs, pair)
			}
		}
	}
}

var (
	bareNegation = regexp.MustCompile(`(^|[\s\[{,])![\w(]`)
	bareBrace    = regexp.MustCompile(`:\s+\{[^}:]*\}\s*\S`)
)

// explain rewords the parser's error by its likely cause.
func (p *parser) explain(err error) {
	var located *yaml.LoadError
	if !errors.As(err, &located) {
		p.problems.Errorf(p.at(1, 1), "this is not YAML: %v", err)
		return
	}
	at, message := p.at(located.Mark.Line, located.Mark.Column), located.Message
	opened := p.at(located.ContextMark.Line, located.ContextMark.Column)
	line, says := p.lines[at.Line-1], func(part string) bool { return strings.Contains(message, part) }
	switch indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]; {
	case strings.Contains(indent, "\t"):
		message = "this line is indented with a tab; YAML needs spaces"
	case says("max depth"):
		message = fmt.Sprintf("values are nested more than %d deep", deepest)
	case says("unknown anchor"):
		message += "; text that starts with * needs quotes"
	case says("escape") || says("hexdecimal") || says("hexadecimal"):
		message = `a backslash in double quotes starts an escape; use single quotes, or / in a path`
	case bareNegation.MatchString(line) && !strings.Contains(line, `"!`) && !strings.Contains(line, `'!`):
		message = "YAML reads a leading ! as a tag; put the whole value in quotes"
	case strings.Contains(located.ContextMsg, "quoted scalar"):
		at, message = opened, "this quote is never closed"
	case bareBrace.MatchString(line):
		message = "text with { } in it needs quotes"
	case says("',' or ']'") || says("',' or '}'"):
		if at.Line != opened.Line {
			at, message = opened, "this bracket is never closed"
		} else {
			message = "a comma or a closing bracket is missing here, or text with special characters needs quotes"
		}
	case says("mapping values are not allowed"):
		message = "a colon cannot stand here: check the indentation of this line, or put text with a colon in quotes"
	case says("could not find expected ':'"):
		at, message = opened, "this line needs a colon after its key"
	case (says("expected key") || says("'-' indicator")) && at.Column-1 > len(indent):
		message = "the value goes on after its end; put all of it in one pair of quotes"
	case says("expected key") || says("'-' indicator") || says("block sequence entries"):
		message = "this line is not indented like the others of its level"
	case says("cannot start any token"):
		message = "text that starts with this character needs quotes"
	}
	p.problems.Errorf(at, "%s", message)
}
