package yamldoc

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
)

// Reader reads typed values. After a mistake it adds a problem and gives a
// harmless value, so that one pass finds every mistake. A nil node reads as
// not given.
type Reader struct {
	Problems problem.List
	// mistakes are the places that have an error, while within Try.
	mistakes map[problem.Pos]bool
}

// mostMistakes is how many are reported before reading stops. Each costs a search for what was meant.
const mostMistakes = 100

// giveUp is what Fatalf panics with, for Try to recover.
type giveUp struct{}

// Try calls read, and stops it once it has found too many mistakes to be worth going on, or a fatal one.
func (r *Reader) Try(read func()) {
	r.mistakes = map[problem.Pos]bool{}
	defer func() {
		caught := recover()
		if caught != nil && caught != (giveUp{}) {
			panic(caught)
		}
	}()
	read()
}

// Errorf adds a problem at a node.
func (r *Reader) Errorf(n *Node, format string, args ...any) {
	if r.mistakes != nil {
		r.mistakes[n.Pos] = true
		if len(r.mistakes) > mostMistakes {
			r.Fatalf(n.Pos, "there are more than %d mistakes; reading stops here", mostMistakes)
		}
	}
	r.Problems.Errorf(n.Pos, format, args...)
}

// Fatalf adds a problem, and ends the Try that it must be within.
func (r *Reader) Fatalf(at problem.Pos, format string, args ...any) {
	r.Problems.Errorf(at, format, args...)
	panic(giveUp{})
}

// Warnf adds a warning at a node.
func (r *Reader) Warnf(n *Node, format string, args ...any) { r.Problems.Warnf(n.Pos, format, args...) }

// Offer tells an editor what else can stand at a node, besides what the hint of a mistake there would list. See message.Blank.
func (r *Reader) Offer(n *Node, choices func() []string) {
	if n != nil && n.Text == message.Blank {
		r.Warnf(n, "%s", message.Hint(n.Text, choices()))
	}
}

// OfferWords is Offer for a list that is at hand.
func (r *Reader) OfferWords(n *Node, words ...string) {
	r.Offer(n, func() []string { return words })
}

// Fields are the values of a map's fixed keys.
type Fields map[string]*Node

// Fields reads a map whose keys are fixed. what names it in messages, as in "a rule".
func (r *Reader) Fields(n *Node, what string, keys ...string) Fields {
	return r.AdvisedFields(n, what, keys, nil)
}

// AdvisedFields is Fields, with an ending of its own for the message about some wrong keys.
func (r *Reader) AdvisedFields(n *Node, what string, keys []string, advice map[string]string) Fields {
	fields := Fields{}
	for _, p := range r.Pairs(n, what) {
		key := Plain(p.Key.Text)
		switch {
		case !slices.Contains(keys, key):
			r.Errorf(p.Key, "%s has no key %q%s", what, p.Key.Text, cmp.Or(advice[key], keyHint(n, p, keys)))
		case fields[key] != nil:
			r.Errorf(p.Key, "%q is here twice", key)
		default:
			fields[key] = p.Value
		}
	}
	return fields
}

func keyHint(n *Node, p Pair, keys []string) string {
	if hint := SplitHint(n, p); hint != "" {
		return hint
	}
	return message.Hint(p.Key.Text, keys)
}

// SplitHint explains a key that is really the rest of a value cut at a comma, or
// a key and value with no space between.
func SplitHint(n *Node, p Pair) string {
	switch {
	case !n.Inline || !p.Value.Bare:
		return ""
	case strings.Contains(p.Key.Text, ":"):
		return "; a colon needs a space after it"
	case p.Key == n.Pairs[0].Key:
		return ""
	case strings.Trim(p.Key.Text, "0123456789") == "":
		return "; inside { } a comma ends the value, so write decimals with a point"
	}
	return "; inside { } a comma ends the value, so text with a comma needs quotes"
}

// Pairs reads a map whose keys are names.
func (r *Reader) Pairs(n *Node, what string) []Pair {
	if !n.Given() {
		return nil
	}
	if n.Kind != Map {
		r.Errorf(n, "%s is written as keys with values, not as %s", what, n.shape())
	}
	return n.Pairs
}

// Items reads a list. A single value counts as a list of one.
func (r *Reader) Items(n *Node) []*Node {
	switch {
	case !n.Given():
		return nil
	case n.Kind == List:
		return n.Items
	}
	return []*Node{n}
}

// Need reports whether a key has a value, and adds a problem if it has none.
func (r *Reader) Need(parent *Node, fields Fields, what, key string) bool {
	if !fields[key].Given() && (parent.Kind == Map || parent.Kind == Empty) {
		r.Errorf(parent, "%s needs %s:", what, key)
	}
	return fields[key].Given()
}

// Text reads one value as it was written.
func (r *Reader) Text(n *Node, what string) (string, bool) {
	switch {
	case n == nil:
	case n.Kind == Empty:
		r.Errorf(n, "%s has no value", what)
	case n.Kind == Map && n.Inline:
		r.Errorf(n, "%s is one value; text that starts with { needs quotes", what)
	case n.Kind != Scalar:
		r.Errorf(n, "%s is one value, not %s", what, n.shape())
	default:
		return n.Text, true
	}
	return "", false
}

// Word reads one of a few words, in any letter case.
func (r *Reader) Word(n *Node, what string, words ...string) string {
	text, ok := r.Text(n, what)
	if ok && !slices.Contains(words, Plain(text)) {
		r.Errorf(n, "%s cannot be %q%s", what, text, message.Hint(text, words))
		return ""
	}
	return Plain(text)
}

// Bool reads true or false, in any of the words that Truth knows.
func (r *Reader) Bool(n *Node, what string, fallback bool) bool {
	text, ok := r.Text(n, what)
	r.OfferWords(n, "true", "false")
	if truth, isTruth := n.Truth(); isTruth {
		return truth
	}
	if ok {
		r.Errorf(n, "%s is true or false, not %q", what, text)
	}
	return fallback
}

var (
	decimal   = regexp.MustCompile(`^[-+]?(\d+([.,]\d*)?|\.\d+)([eE][-+]?\d+)?( ?%)?$`)
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	notFinite = regexp.MustCompile(`(?i)^[-+]?\.(nan|inf)$`)
)

// LooksNumeric reports whether a node is meant as a number, even a mistaken one.
func LooksNumeric(n *Node) bool {
	return n.Kind == Scalar && (decimal.MatchString(n.Text) || thousands.MatchString(n.Text) || notFinite.MatchString(n.Text))
}

// Number reads a number within bounds. It can have a decimal comma, or be a percentage.
func (r *Reader) Number(n *Node, what string, low, high, fallback float64) float64 {
	text, ok := r.Text(n, what)
	if !ok {
		return fallback
	}
	digits, percent := strings.CutSuffix(text, "%")
	x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(digits), ",", ".", 1), 64)
	if percent {
		x /= 100
	}
	switch {
	case thousands.MatchString(text):
		r.Errorf(n, "the comma in %s could mark thousands or decimals; leave it out, or use a point", text)
	case !decimal.MatchString(text) || err != nil:
		r.Errorf(n, "%s must be a number, not %q", what, text)
	case x < low || x > high:
		r.Errorf(n, "%s is %s, but must be from %s to %s", what, text, plainNumber(low), plainNumber(high))
	default:
		return x
	}
	return fallback
}

func plainNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// Whole reads a whole number within bounds.
func (r *Reader) Whole(n *Node, what string, low, high, fallback int) int {
	x := r.Number(n, what, float64(low), float64(high), float64(fallback))
	if x != math.Trunc(x) {
		r.Errorf(n, "%s must be a whole number, not %s", what, n.Text)
		return fallback
	}
	return int(x)
}

const longestShown = 80

func (n *Node) shape() string {
	switch n.Kind {
	case List:
		return "a list"
	case Map:
		return "keys with values"
	}
	// A file that is not YAML at all reads as one long value.
	if shown := []rune(n.Text); len(shown) > longestShown {
		return strconv.Quote(string(shown[:longestShown]) + "…")
	}
	return strconv.Quote(n.Text)
}
