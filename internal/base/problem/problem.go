// Package problem describes mistakes in a user's files, with their positions.
package problem

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// Pos is a place in a file. Line and Column count from 1; 0 means unknown.
type Pos struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// String gives file:line:column, or only the file when the line is unknown.
func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, max(p.Column, 1))
}

// Brief gives only the file's own name and the line.
func (p Pos) Brief() string { return fmt.Sprintf("%s:%d", filepath.Base(p.File), p.Line) }

// Problem is one mistake, in a designer's words.
type Problem struct {
	Pos
	Message string `json:"message"`
	// Warning marks something suspicious that does not stop a run.
	Warning bool `json:"warning"`
	// Source is the text of the offending line, when it is known.
	Source string `json:"source,omitempty" state:"scratch"`
}

// String gives the problem as file:line:column: message.
func (p Problem) String() string {
	if p.Warning {
		return fmt.Sprintf("%s: warning: %s", p.Pos, p.Message)
	}
	return fmt.Sprintf("%s: %s", p.Pos, p.Message)
}

// Error is String, for errors.As.
func (p *Problem) Error() string { return p.String() }

// List collects problems, so that a user sees them all at once.
type List []Problem

// Errorf adds a problem that stops a run.
func (l *List) Errorf(at Pos, format string, args ...any) {
	*l = append(*l, Problem{Pos: at, Message: fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (l *List) Warnf(at Pos, format string, args ...any) {
	*l = append(*l, Problem{Pos: at, Message: fmt.Sprintf(format, args...), Warning: true})
}

// Failed reports whether any problem is more than a warning.
func (l List) Failed() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return !p.Warning })
}

// Sorted returns the problems in order of position, each once.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(sorted)
}

// Error gives one problem a line.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Unwrap gives the problems that are more than warnings, each as a *Problem.
func (l List) Unwrap() (errs []error) {
	for i := range l {
		if !l[i].Warning {
			errs = append(errs, &l[i])
		}
	}
	return errs
}
