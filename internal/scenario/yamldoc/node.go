// Package yamldoc reads YAML into a tree that remembers its positions, and reads
// typed values from that tree with messages in a designer's words.
package yamldoc

import (
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
)

// Kind is the shape of a node.
type Kind uint8

// The kinds. Empty is a key with no value, or null.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// Node is a value, with aliases and merge keys resolved. Nodes can be shared.
type Node struct {
	Kind Kind
	Pos  problem.Pos
	// File is its file within the source, if it has one, and Dir the folder that the paths in it are relative to.
	File string
	Dir  string
	// Text is in Unicode's composed form (NFC), so that names which look the same are equal.
	// Spelling is the text as written, when that differs. A file's name must be looked up that way.
	Text, Spelling string
	Quoted         bool
	// Comment is the one at the end of the value's line.
	Comment string
	// Inline is set for what is written in braces or brackets.
	Inline bool
	// Bare is set for the Empty value of a key with no colon after it, such as b in {a: 1, b}.
	Bare bool
	// Block has each line of text that is written after a |, with its own position and its spaces.
	Block []*Node
	Items []*Node
	Pairs []Pair
}

// Pair is a key with its value.
type Pair struct{ Key, Value *Node }

// Given reports whether a node is there and has a value.
func (n *Node) Given() bool { return n != nil && n.Kind != Empty }

// Is reports whether a node is a word, in any letter case.
func (n *Node) Is(word string) bool {
	return n != nil && n.Kind == Scalar && strings.EqualFold(n.Text, word)
}

// Truth gives what true, yes, on, false, no or off means, and reports whether a node is one of them.
func (n *Node) Truth() (truth, ok bool) {
	truth = n.Is("true") || n.Is("yes") || n.Is("on")
	return truth, truth || n.Is("false") || n.Is("no") || n.Is("off")
}

// Get gives the value of a fixed key, or nil.
func (n *Node) Get(key string) *Node {
	if n != nil {
		for _, p := range n.Pairs {
			if Plain(p.Key.Text) == key {
				return p.Value
			}
		}
	}
	return nil
}

var separators = strings.NewReplacer("-", "_", " ", "_")

// Plain normalizes a fixed key: lower case, with underscores for hyphens and spaces.
func Plain(key string) string { return separators.Replace(strings.ToLower(key)) }

// String writes a node on one line.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, item.String())
	}
	for _, p := range n.Pairs {
		parts = append(parts, p.Key.Text+": "+p.Value.String())
	}
	switch n.Kind {
	case List:
		return "[" + strings.Join(parts, ", ") + "]"
	case Map:
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return n.Text
}

// Flow writes a node on one line as YAML that reads back the same.
func (n *Node) Flow() string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, item.Flow())
	}
	for _, p := range n.Pairs {
		parts = append(parts, p.Key.Flow()+": "+p.Value.Flow())
	}
	switch {
	case n.Kind == List:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Kind == Map:
		return "{" + strings.Join(parts, ", ") + "}"
	case n.Kind == Empty:
		return "null"
	// With a point for its comma, 1,000 would pass for 1. In quotes it is still refused as unclear.
	case n.Quoted || thousands.MatchString(n.Text) || !LooksNumeric(n) && strings.ContainsAny(n.Text, ",:#{}[]\"'!&*|>%@`?\n"):
		return strconv.Quote(n.Text)
	case LooksNumeric(n):
		return strings.Replace(n.Text, ",", ".", 1)
	}
	return n.Text
}

// Brief is String without the outer braces or brackets.
func (n *Node) Brief() string {
	text := n.String()
	if n != nil && (n.Kind == List || n.Kind == Map) {
		return text[1 : len(text)-1]
	}
	return text
}
