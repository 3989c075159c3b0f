package view

import (
	"github.com/limbic/limbic/internal/base/problem"
)

// Editor follows the scenario's files, and tunes their numbers.
type Editor interface {
	// Refresh applies files saved since the last call. It never blocks.
	Refresh()
	// Tune runs on with one of the Setting's numbers changed, as if its file said so.
	// It reloads, which can take a tenth of a second: call it when a drag ends.
	Tune(number string, value float64) error
	// WriteBack saves the tuned numbers into their files, and Untune forgets them.
	WriteBack() error
	Untune() error
	Status() Status
}

// Status tells how the files on disk stand.
type Status struct {
	// Serial grows whenever the rest changes.
	Serial int
	// Watching is false for an embedded scenario, which has no files to edit.
	Watching bool
	// Message is one short line, such as "rules.yaml reloaded: changed rule Argue".
	Message string
	// Unsaved counts the tuned numbers that have not been written back.
	Unsaved int
	// Broken says that the last save was refused and the old rules run on.
	Broken bool
	// Problems are the last save's errors and warnings, then the expressions
	// that failed while running.
	Problems problem.List
}
