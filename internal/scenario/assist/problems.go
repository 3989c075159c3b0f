package assist

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario"
)

// Problem is a mistake, with the text to mark.
type Problem struct {
	Location
	Message string `json:"message"`
	Warning bool   `json:"warning"`
}

// Report is what a load of the project found.
type Report struct {
	Problems []Problem
	// Files are those that the loader asked for, even if they are missing.
	Files []string
	// Stuck says that a mistake stopped the loader early, so there may be more Files.
	Stuck bool
}

// Check finds the problems that the window would show.
func (p Project) Check() Report {
	l := p.open(context.Background())
	return Report{l.locate(l.Problems), l.Asked, l.Map == nil}
}

// Load gives the scenario as the editor has it.
func (p Project) Load() *scenario.Scenario { return p.open(context.Background()).Scenario }

// CheckStudies finds those under checks: and measures:, in a scenario that has no other errors.
// It is slow, as each set: is another load. What it gives means nothing once the context has ended.
func (p Project) CheckStudies(ctx context.Context) []Problem {
	l := p.open(ctx)
	if l.Problems.Failed() {
		return nil
	}
	return l.locate(l.CheckStudies())
}

func (l *loaded) locate(problems problem.List) []Problem {
	located := []Problem{}
	for _, p := range problems {
		at := Location{File: l.Source.Path}
		if file := l.names[p.File]; file != "" {
			t := l.text(file)
			at = Location{file, t.rangeOf(t.marked(p))}
		}
		located = append(located, Problem{at, p.Message, p.Warning})
	}
	return located
}

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// marked gives the word that a problem quotes, which may be far into an expression, or else the whole value.
func (t text) marked(p problem.Problem) span {
	start := t.at(p.Pos)
	mistake, _, _ := strings.Cut(p.Message, "; ")
	word, _ := strconv.Unquote(quoted.FindString(mistake))
	if found, ok := t.find(word, start); ok {
		return found
	}
	return t.value(start)
}
