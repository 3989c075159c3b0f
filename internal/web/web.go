// Package web is Limbic in a browser: the window beside a pane that edits the rules.
// The folder page has the pane, and wasm joins the two.
package web

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/limbic/limbic/internal/live"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/view"
)

// historyBudget is half the desktop's, as a tab never gives memory back.
const historyBudget = 256 << 20

// Pane is what the page shows beside the window.
type Pane struct {
	Scenario string       `json:"scenario"`
	Files    []File       `json:"files"`
	Message  string       `json:"message"`
	Broken   bool         `json:"broken"`
	Problems problem.List `json:"problems"`
}

// File is a file of rules. Original is its built-in text, and empty for one that is not built in.
type File struct {
	Path     string `json:"path"`
	Original string `json:"original"`
}

// Window starts what the query of an address asks for. It calls show whenever the pane changes.
func Window(query string, drafts *live.Drafts, show func(Pane)) (view.Window, error) {
	asked, err := parseAddress(query)
	if err != nil {
		return view.Window{}, fmt.Errorf("in the address, %w", err)
	}
	open := func(name string) (view.Session, error) {
		o := live.Options{Scenario: name, Seed: asked.seed, Drafts: drafts, Budget: historyBudget}
		if name == asked.scenario {
			o.Settings = asked.settings
		}
		running, err := live.Open(o)
		if err != nil {
			return nil, err
		}
		return &session{Session: running, name: name, show: show}, nil
	}
	first, err := open(asked.scenario)
	return view.Window{Session: first, Scenario: asked.scenario, Tabs: live.Tabs(), Open: open, Select: asked.selected}, err
}

// session keeps the pane up with its files.
type session struct {
	*live.Session
	name string
	show func(Pane)
	// shown is the Status.Serial that the pane has.
	shown int
}

func (s *session) Refresh() {
	s.Session.Refresh()
	status := s.Status()
	if status.Serial == s.shown {
		return
	}
	s.shown = status.Serial
	pane := Pane{Scenario: s.name, Message: status.Message, Broken: status.Broken, Problems: status.Problems}
	for _, name := range s.Files() {
		if slices.Contains([]string{".yaml", ".yml"}, path.Ext(name)) {
			original, _ := fs.ReadFile(scenario.Embedded(), name) // a missing one is there to be written
			pane.Files = append(pane.Files, File{name, string(original)})
		}
	}
	s.show(pane)
}
