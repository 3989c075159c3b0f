package web

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/assist"
	"github.com/limbic/limbic/internal/session"
)

// Desk answers the pane's questions about its files. page/program.d.ts has the same methods.
type Desk struct {
	Drafts *session.Drafts
	maps   scenario.MapCache
}

// Question has the parameters of every method.
type Question struct {
	Scenario string `json:"scenario"`
	// Texts are those of the edited files, saved or not, by path.
	Texts map[string]string `json:"texts"`
	// File is a path, or the name of a file to add.
	File string          `json:"file"`
	At   assist.Position `json:"at"`
	Zip  []byte          `json:"zip"`
}

func (d *Desk) project(q Question) assist.Project {
	source := scenario.BuiltIn(q.Scenario)
	source.FS, source.Maps, source.Capacity = d.Drafts, &d.maps, capacity
	return assist.Project{Source: source, Unsaved: q.Texts}
}

// Check gives the problems of the files as they are typed.
func (d *Desk) Check(q Question) ([]assist.Problem, error) { return d.project(q).Check().Problems, nil }

// Complete gives the choices at a position.
func (d *Desk) Complete(q Question) (assist.Completion, error) {
	return d.project(q).Complete(q.File, q.At), nil
}

// Addition is a new file, and the main file with a text that includes it.
type Addition struct {
	Path     string `json:"path"`
	Main     string `json:"main"`
	MainText string `json:"mainText"`
}

var plainName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_ .-]{0,59}$`)

// Add works out how to add a file beside the main one. It changes nothing.
func (d *Desk) Add(q Question) (Addition, error) {
	project, name := d.project(q), strings.TrimSpace(q.File)
	if !plainName.MatchString(name) {
		return Addition{}, errors.New("a name is up to 60 letters, digits, spaces and dashes, such as people.yaml")
	}
	if !session.IsText(name) {
		name += ".yaml"
	}
	added := Addition{Path: path.Join(path.Dir(project.Source.Path), name), Main: project.Source.Path}
	// A file that nothing includes just now may be named again, and keeps its text.
	if _, err := fs.Stat(project.Load().Files, added.Path); err == nil {
		return Addition{}, fmt.Errorf("the scenario has a %s already", name)
	}
	var err error
	added.MainText, err = project.WithInclude(name)
	return added, err
}
