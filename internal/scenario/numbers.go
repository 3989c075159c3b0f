package scenario

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Number is one that can be tuned, with where it is written.
type Number struct {
	// Owner and Label identify it across reloads. The owner is a rule's name, or such as "Fire (event)".
	// A label looks like "result anger by".
	Owner, Label     string
	Value, Low, High float64
	// Whole is set for what is written as a count.
	Whole bool
	Node  *yamldoc.Node
	// Literal is zero unless it is a part of an expression or a time, under the key Under.
	Literal yamldoc.Literal
	Under   string
}

// Key is unique within a scenario.
func (n *Number) Key() string { return n.Owner + " " + n.Label }

// NumberPlace is where a number is written. An alias, or a scenario placed twice, gives one place several numbers.
type NumberPlace struct {
	pos     problem.Pos
	literal yamldoc.Literal
}

// Place gives where it is written.
func (n *Number) Place() NumberPlace { return NumberPlace{n.Node.Pos, n.Literal} }

// mostNumbers is the most that one owner offers.
const mostNumbers = 200

var (
	// The numbers anywhere under these keys go from 0 to 1.
	shareKeys = []string{
		"prefers", "result", "failed", "seen", "impression", "reputation", "opinion", "limit", "impact", "work", "rest",
		"satisfies", "noticed", "chance", "soothe", "feel", "show",
	}
	// These are no counts, even when they are written with no point.
	measureKeys = []string{"importance", "pace"}
)

func (l *loader) noteFormula(n *yamldoc.Node) {
	if l.formulas == nil {
		l.formulas = map[*yamldoc.Node]bool{}
	}
	l.formulas[n] = true
}

// collectNumbers finds those of the part's rules, routines, named trees and events.
func (l *loader) collectNumbers() {
	for _, section := range []struct{ key, suffix string }{{"rules", ""}, {"agents", " (routine)"}, {"trees", " (tree)"}, {"events", " (event)"}} {
		for _, p := range l.Pairs(l.top[section.key], section.key) {
			c := numberCollector{loader: l, owner: l.space.Prefix + p.Key.Text + section.suffix, labels: map[string]int{}}
			if section.key != "agents" {
				c.collect(p.Value, nil)
			} else if routine := p.Value.Get("do"); routine != nil {
				c.collect(routine, []string{"do"})
			}
		}
	}
}

type numberCollector struct {
	*loader
	owner string
	// labels counts the uses of each, and count all of them.
	labels map[string]int
	count  int
}

func (c *numberCollector) collect(n *yamldoc.Node, path []string) {
	if c.count >= mostNumbers {
		return
	}
	for _, item := range n.Items {
		c.collect(item, path)
	}
	for _, p := range n.Pairs {
		c.collect(p.Value, append(slices.Clip(path), yamldoc.Plain(p.Key.Text)))
	}
	switch {
	case n.Kind != yamldoc.Scalar || len(path) == 0 || n.File == "":
	case yamldoc.LooksNumeric(n) && !strings.HasPrefix(n.Text, "-"):
		c.addBare(n, path)
	case c.formulas[n]:
		c.addLiterals(n, path[len(path)-1])
	}
}

// addBare adds a value that is only a number.
func (c *numberCollector) addBare(n *yamldoc.Node, path []string) {
	value, last := (&yamldoc.Reader{}).Number(n, "", 0, math.MaxFloat64, 0), path[len(path)-1]
	number := Number{Label: strings.Join(path, " "), Value: value, High: 1, Node: n}
	if slices.Contains(path, "do") {
		number.Label = last
		if isEffect := last == "to" || last == "by"; isEffect && len(path) > 3 {
			number.Label = strings.Join(path[len(path)-3:], " ")
		}
	}
	isShare := value <= 1 && slices.ContainsFunc(path, func(key string) bool { return slices.Contains(shareKeys, key) })
	switch {
	case isShare:
	case slices.Contains(measureKeys, last):
		number.High = max(10, math.Ceil(value))
	case c.formulas[n]:
		number.Whole, number.High = reach(n.Text, value)
	default:
		return
	}
	c.add(number)
}

func (c *numberCollector) addLiterals(n *yamldoc.Node, key string) {
	for _, literal := range yamldoc.Literals(n.Text) {
		written := n.Text[literal.Start:literal.End]
		value, _ := strconv.ParseFloat(written, 64)
		number := Number{Label: key, Under: key, Value: value, Node: n, Literal: literal}
		number.Whole, number.High = reach(written, value)
		c.add(number)
	}
}

// reach guesses from how a number is written whether it is a count, and how high someone may want it.
func reach(written string, value float64) (whole bool, high float64) {
	whole = !strings.ContainsAny(written, ".,%")
	if !whole && value <= 1 {
		return false, 1
	}
	return whole, max(10, math.Ceil(4*value))
}

func (c *numberCollector) add(number Number) {
	c.count++
	c.labels[number.Label]++
	// A label that the owner has already gets a number, as in "chance #2".
	if same := c.labels[number.Label]; same > 1 {
		number.Label += " #" + strconv.Itoa(same)
	}
	number.Owner = c.owner
	c.numbers = append(c.numbers, number)
}

// Splice gives the files in which some numbers, by key, have other values, and
// nothing else has changed. Keys that the scenario lacks are passed over.
func (s *Scenario) Splice(values map[string]float64) (files map[string][]byte) {
	changes := map[string][]yamldoc.Change{}
	for i := range s.Numbers {
		n := &s.Numbers[i]
		if value, tuned := values[n.Key()]; tuned && value != n.Value {
			changes[n.Node.File] = append(changes[n.Node.File], yamldoc.Change{Node: n.Node, Literal: n.Literal, Value: value})
		}
	}
	files = map[string][]byte{}
	for name, own := range changes {
		files[name] = yamldoc.Splice(s.Files[name].Data, own)
	}
	return files
}
