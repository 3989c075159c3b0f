package scenario

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Number is a number of a rule that can be tuned, with where it is written.
type Number struct {
	// Rule and Label identify it across reloads. A label looks like "result anger by".
	Rule, Label      string
	Value, Low, High float64
	Node             *yamldoc.Node
}

// Key is unique within a scenario.
func (n *Number) Key() string { return n.Rule + " " + n.Label }

// untunable are the keys of a rule whose numbers are not offered for tuning.
var untunable = []string{"level", "when", "best", "doing", "traits", "primed", "tags", "type"}

// collectNumbers finds the tunable numbers below a node of a rule. In the rule's
// tree, only chances and effects can be tuned.
func (l *loader) collectNumbers(rule string, n *yamldoc.Node, path []string) {
	for _, item := range n.Items {
		l.collectNumbers(rule, item, path)
	}
	for _, p := range n.Pairs {
		l.collectNumbers(rule, p.Value, append(slices.Clip(path), yamldoc.Plain(p.Key.Text)))
	}
	if !yamldoc.LooksNumeric(n) || len(path) == 0 || n.File == "" {
		return
	}
	last := path[len(path)-1]
	inTree := path[0] == "do"
	inEffect := (last == "to" || last == "by") && len(path) > 3 && !slices.Contains(path, "with")
	switch {
	case inTree && last == "chance":
		path = path[len(path)-1:]
	case inTree && inEffect:
		path = path[len(path)-3:]
	case inTree || slices.ContainsFunc(untunable, func(key string) bool { return slices.Contains(path, key) }):
		return
	}
	number := Number{Rule: rule, Label: strings.Join(path, " "), High: 1, Node: n}
	number.Value = (&yamldoc.Reader{}).Number(n, "", 0, math.MaxFloat64, 0)
	if last == "importance" {
		number.High = max(10, math.Ceil(number.Value))
	}
	// A label that the rule has already gets a number, as in "chance #2".
	same := 1
	for i := len(l.numbers) - 1; i >= 0 && l.numbers[i].Rule == rule; i-- {
		if strings.HasPrefix(l.numbers[i].Label+" #", number.Label+" #") {
			same++
		}
	}
	if same > 1 {
		number.Label += " #" + strconv.Itoa(same)
	}
	l.numbers = append(l.numbers, number)
}

// Splice gives the files in which some numbers, by key, have other values, and
// nothing else has changed. Keys that the scenario lacks are passed over.
func (s *Scenario) Splice(values map[string]float64) (files map[string][]byte) {
	changes := map[string][]yamldoc.Change{}
	for i := range s.Numbers {
		n := &s.Numbers[i]
		if value, tuned := values[n.Key()]; tuned && value != n.Value {
			changes[n.Node.File] = append(changes[n.Node.File], yamldoc.Change{Node: n.Node, Value: value})
		}
	}
	files = map[string][]byte{}
	for name, own := range changes {
		files[name] = yamldoc.Splice(s.Files[name].Data, own)
	}
	return files
}
