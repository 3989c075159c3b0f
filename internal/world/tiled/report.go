package tiled

import (
	"fmt"
	"strconv"

	"github.com/limbic/limbic/internal/base/problem"
)

func (l *loader) errorf(at problem.Pos, format string, args ...any) {
	l.errorCount++
	l.report(problem.Problem{Pos: at, Message: fmt.Sprintf(format, args...)})
}

func (l *loader) warnf(at problem.Pos, format string, args ...any) {
	l.report(problem.Problem{Pos: at, Message: fmt.Sprintf(format, args...), Warning: true})
}

// report keeps each problem once, and stops at maxProblems. The first error is
// always kept, since it says why there is no map.
func (l *loader) report(p problem.Problem) {
	firstError := !p.Warning && l.errorCount == 1
	switch {
	case l.reported[p]:
	case firstError || len(l.problems) < maxProblems:
		l.reported[p] = true
		l.problems = append(l.problems, p)
	case len(l.problems) == maxProblems:
		l.problems.Warnf(problem.Pos{File: p.File}, "there are more problems than the %d listed", maxProblems)
	}
}

// quote makes a user's text safe and short enough for a message.
func quote(text string) string {
	const longest = 60
	if len(text) > longest {
		return fmt.Sprintf("%.*q", longest, text) + "…"
	}
	return strconv.Quote(text)
}
