// Package assist answers an editor's questions about a scenario: its problems, what can be written at the cursor,
// what a word means and where it is defined. The language server and the browser's pane share it.
//
// It has no rules of its own for what is allowed where. It puts message.Blank at the cursor, loads the scenario,
// and reads the choices that the loader then offers.
package assist

import (
	"context"
	"io/fs"
	"maps"
	"testing/fstest"

	"github.com/limbic/limbic/internal/scenario"
)

// Project is a scenario as an editor has it. Files are named as within the source.
type Project struct {
	Source scenario.Source
	// Unsaved has texts that stand in for files, or for files that are not there yet.
	Unsaved map[string]string
}

// with gives the project with another text in one file.
func (p Project) with(file, text string) Project {
	unsaved := map[string]string{}
	maps.Copy(unsaved, p.Unsaved)
	unsaved[file] = text
	return Project{p.Source, unsaved}
}

// overlay is a project's files. They cannot be read once the context has ended, which cuts loading short.
type overlay struct {
	Project
	ctx context.Context
}

func (o overlay) Open(name string) (fs.File, error) {
	if err := o.ctx.Err(); err != nil {
		return nil, err
	}
	if text, isUnsaved := o.Unsaved[name]; isUnsaved {
		return fstest.MapFS{name: {Data: []byte(text)}}.Open(name)
	}
	return o.Source.FS.Open(name)
}

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(o.Source.FS, name) }

// loaded is a project that has been through the loader.
type loaded struct {
	*scenario.Scenario
	project Project
	// names has each file's name within the source, by its name in messages.
	names map[string]string
	texts map[string]text
}

func (p Project) open(ctx context.Context) *loaded {
	source := p.Source
	source.FS = overlay{p, ctx}
	l := &loaded{project: p, Scenario: scenario.Load(source), names: map[string]string{}, texts: map[string]text{}}
	for _, name := range l.Asked {
		l.names[p.Source.Show(name)] = name
	}
	return l
}

func (l *loaded) text(file string) text {
	if l.texts[file] == nil {
		l.texts[file] = l.project.text(file)
	}
	return l.texts[file]
}
