// Package rulefile reads Limbic's YAML for a game that uses package agents alone.
//
// It takes mind: and rules: from a file and its includes. No map is needed, and a rule needs no do:.
// What the rules do is the game's, and so are their tests.
package rulefile

import (
	"io/fs"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario"
)

// File is what agents.NewModel needs.
type File struct {
	// Settings take a mind's Clock to count ticks of 50 ms. For another unit, scale NewsLasts.
	Settings agents.Settings
	// Rules are in the order of the files.
	Rules []agents.Rule
	// Warnings has one for each key, such as when:, that bears on a choice and that only a world can honour.
	// Apply those in your agents.Host.
	Warnings []Problem
}

// Problem is a mistake in a file. It has the fields File, Line, Column, Message, and Source, the text of that line.
type Problem = problem.Problem

// Load reads a file, or the scenario.yaml of a folder. For mistakes in it the error has a line each,
// and errors.As with a **Problem gives the first.
func Load(fsys fs.FS, name string) (File, error) {
	source, err := scenario.In(fsys, name)
	if err != nil {
		return File{}, err
	}
	minds := scenario.LoadMinds(source)
	if minds.Problems.Failed() {
		return File{}, minds.Problems
	}
	return File{minds.Settings, minds.Rules, minds.Problems}, nil
}
