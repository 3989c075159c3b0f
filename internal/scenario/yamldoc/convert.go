package yamldoc

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/problem"
)

// convert makes a Node of y and all that is in it. inline says that y is within braces or brackets.
func (p *parser) convert(y *yaml.Node, inline bool, depth int) *Node {
	n := &Node{Pos: p.fromLibrary(y.Line, y.Column), File: p.path, Dir: p.dir, Inline: inline || y.Style&yaml.FlowStyle != 0}
	before := p.converted
	if fits := p.count(n.Pos, amount{1, len(y.Value)}); !fits {
		return n
	}
	if depth > deepest {
		p.problems.Errorf(n.Pos, "values are nested more than %d deep", deepest)
		return n
	}
	if y.Kind == yaml.AliasNode {
		target := p.anchors[y.Alias]
		delete(p.unused, y.Alias)
		p.count(n.Pos, target.size)
		if target.node == nil {
			p.problems.Errorf(n.Pos, "the alias *%s is inside what it names", y.Value)
			return n
		}
		return target.node
	}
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
		// An alias is counted as one value by itself.
		p.anchors[y] = anchored{n, amount{p.converted.values - before.values - 1, p.converted.text - before.text}}
		if n.Kind == Scalar && !n.Quoted && !LooksNumeric(n) && !isNegation(y.Tag) {
			p.unused[y] = n
		}
	}
	return n
}

// isNegation reports whether a YAML tag is really the start of an expression such as !tired. Standard tags start with !!.
func isNegation(text string) bool {
	return strings.HasPrefix(text, "!") && !strings.HasPrefix(text, "!!")
}

func (p *parser) scalar(y *yaml.Node, n *Node) {
	n.Kind = Scalar
	n.Text, n.Comment = y.Value, y.LineComment
	n.Quoted = y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle|yaml.LiteralStyle|yaml.FoldedStyle) != 0
	if y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		n.Text = strings.TrimSpace(n.Text)
	}
	if y.Style&yaml.LiteralStyle != 0 {
		n.Block = p.block(y.Value, n.Pos)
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

// block finds the lines of a text in the file, below its header. It gives nil if they are not there as they stand.
func (p *parser) block(text string, header problem.Pos) (lines []*Node) {
	for i, line := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
		number := header.Line + 1 + i
		if number > len(p.lines) || !strings.HasSuffix(p.lines[number-1], line) {
			return nil
		}
		indentation := len(p.lines[number-1]) - len(line)
		lines = append(lines, &Node{Kind: Scalar, Pos: p.at(number, indentation+1), Text: line})
	}
	return lines
}

func (p *parser) mapping(y *yaml.Node, n *Node, depth int) {
	n.Kind = Map
	first := map[string]problem.Pos{}
	var merged []*Node
	for i := 0; i+1 < len(y.Content); i += 2 {
		key := p.convert(y.Content[i], n.Inline, depth+1)
		value := p.convert(y.Content[i+1], n.Inline, depth+1)
		at, twice := first[key.Text]
		merges := y.Content[i].Tag == "!!merge"
		switch {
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
				value = &Node{Pos: key.Pos, Dir: p.dir, Bare: !p.hasColon(key)}
			}
			first[key.Text] = key.Pos
			n.Pairs = append(n.Pairs, Pair{key, value})
		}
	}
	for _, other := range merged {
		if other.Kind != Map {
			p.problems.Errorf(other.Pos, "<< merges only keys with values")
		}
		for _, pair := range other.Pairs {
			if _, own := first[pair.Key.Text]; !own {
				first[pair.Key.Text] = pair.Key.Pos
				n.Pairs = append(n.Pairs, pair)
			}
		}
	}
}

// hasColon reports whether a colon follows a key in the file. The library reads {a} and {a: } alike.
func (p *parser) hasColon(key *Node) bool {
	fromKey := strings.TrimLeft(p.from(key.Pos), `"'`)
	afterKey := strings.TrimPrefix(fromKey, cmp.Or(key.Spelling, key.Text))
	return strings.HasPrefix(strings.TrimLeft(afterKey, `"' `), ":")
}
