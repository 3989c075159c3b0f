package assist

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// answer is what the loader made of a blank.
type answer struct {
	*loaded
	// choices are sorted, and complaint is a message that offered some.
	choices   []string
	complaint string
	place
	// lacksColon says that it is a key, which has no colon yet.
	lacksColon bool
}

// place is where a blank is among a file's keys.
type place struct {
	// blank is the key or the value that has it, and parent the map or the list that this is in. Both are nil for a comment.
	blank, parent *yamldoc.Node
	// path leads there from the top.
	path []yamldoc.Pair
}

// isKey reports whether the blank is the whole of a key.
func (p place) isKey() bool {
	return len(p.path) > 0 && p.path[len(p.path)-1].Key == p.blank && p.blank.Text == message.Blank
}

// isUnder reports whether the blank is in a definition, such as the rule Eat.
func (p place) isUnder(section, name string) bool {
	for i := 1; i < len(p.path); i++ {
		if p.path[i-1].Key.Is(section) && p.path[i].Key.Text == name {
			return true
		}
	}
	return false
}

var (
	startsLine = regexp.MustCompile(`^\x{feff}?\s*$`)
	startsItem = regexp.MustCompile(`(^\s*(-\s+)+|[{\[,]\s*)$`)
)

// probe asks the loader what could stand in place of some text. A line that is being typed is seldom valid YAML,
// so it tries the line with what may be missing: a colon after the word, and the ends of brackets and quotes.
func (p Project) probe(file string, t text, s span) answer {
	before, after := t[s.line][:s.from], t[s.line][s.to:]
	colons := []string{""}
	switch {
	case strings.HasPrefix(strings.TrimSpace(after), ":"):
	case startsLine.MatchString(before):
		colons = []string{": ", ""}
	case startsItem.MatchString(before):
		colons = []string{"", ": "}
	}
	for _, colon := range colons {
		line := before + message.Blank + colon
		uncommented, _, _ := strings.Cut(after, " #")
		for _, tried := range slices.Compact([]string{closed(line + uncommented), line + after}) {
			edited := slices.Clone(t)
			edited[s.line] = tried
			if a := p.ask(file, strings.Join(edited, "\n")); len(a.choices) > 0 {
				a.lacksColon = colon != ""
				return a
			}
		}
	}
	return answer{}
}

// closed ends the brackets and quotes that a line leaves open.
func closed(line string) string {
	var open brackets
	for _, r := range line {
		open.read(r)
	}
	slices.Reverse(open.closers)
	return line + string(open.closers)
}

// ask loads the project with a text that has a blank in it, unless that could tell nothing.
func (p Project) ask(file, text string) (a answer) {
	a.place = findBlank(yamldoc.Parse([]byte(text), file, file, &problem.List{}), nil)
	if len(a.path) == 0 || a.isKey() && a.path[len(a.path)-1].Value.Bare {
		return a
	}
	a.loaded = p.with(file, text).open(context.Background())
	problems := a.Problems
	if section := a.path[0].Key; len(a.path) > 1 && (section.Is("checks") || section.Is("measures")) {
		inWithout := len(a.path) > 2 && a.path[2].Key.Is("without")
		_, problems = a.Study(scenario.Selection{Only: []string{a.path[1].Key.Text}, Without: inWithout})
	}
	for _, p := range problems {
		if choices := message.ChoicesIn(p.Message); choices != nil {
			a.choices, a.complaint = append(a.choices, choices...), p.Message
		}
	}
	// A thing with no name gets one with a #, which is nothing to write.
	a.choices = slices.DeleteFunc(a.choices, func(c string) bool { return c == "" || strings.Contains(c, "#") || strings.Contains(c, message.Blank) })
	slices.Sort(a.choices)
	a.choices = slices.Compact(a.choices)
	return a
}

func findBlank(n, parent *yamldoc.Node) place {
	if n == nil || strings.Contains(n.Text, message.Blank) {
		return place{blank: n, parent: parent}
	}
	for _, item := range n.Items {
		if found := findBlank(item, n); found.blank != nil {
			return found
		}
	}
	for _, p := range n.Pairs {
		for _, inner := range []*yamldoc.Node{p.Key, p.Value} {
			if found := findBlank(inner, n); found.blank != nil {
				found.path = slices.Insert(found.path, 0, p)
				return found
			}
		}
	}
	return place{}
}
