// Package web is Limbic in a browser: the window beside a pane that edits the rules.
// The folder page has the pane, and wasm joins the two.
package web

import (
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/view"
)

// historyBudget is half the desktop's, as a tab never gives memory back.
const historyBudget = 256 << 20

// capacity is about that of a city of mostAgents. A browser gives a program 4 GB, and an edit has two worlds in it at once.
var capacity = scenario.Capacity{Of: "a browser", Agents: mostAgents, Tiles: 2_000_000, Entities: 250_000}

// Pane is what the page shows beside the window. page/program.d.ts has the same fields.
type Pane struct {
	Scenario string `json:"scenario"`
	// Query is the address of this run, and Notes say what was wrong with the one that the page was given.
	Query string   `json:"query"`
	Notes []string `json:"notes"`
	// Files are the YAML files that the scenario asks for. A missing one is listed too, so that the visitor can write it.
	Files []string `json:"files"`
	// Running are the edited texts, by path, that last loaded without errors.
	Running  map[string]string `json:"running"`
	Message  string            `json:"message"`
	Broken   bool              `json:"broken"`
	Problems problem.List      `json:"problems"`
}

// Window starts what the query of an address asks for. It calls show whenever the pane changes.
func Window(query string, drafts *session.Drafts, show func(Pane)) (view.Window, error) {
	asked := parseAddress(query)
	started := false
	start := func(name string) (*paneSession, error) {
		running, err := session.Open(session.Options{
			Scenario: name, Seed: asked.seed, Settings: asked.settings(name), Drafts: drafts, Capacity: capacity, Budget: historyBudget,
		})
		if err != nil {
			return nil, err
		}
		player := running.Play().Game.Player
		if !started {
			asked.findSelected(running)
			if asked.selected != "" {
				player = "" // the address is for looking at someone
			}
		}
		started = true
		curtain, err := session.Show(running, player)
		return &paneSession{Curtain: curtain, name: name, address: asked, show: show}, err
	}
	first, err := start(asked.scenario)
	if err != nil && asked.agents > 0 {
		// The built-in files always load, so the size is at fault.
		asked.agents = 0
		asked.notef("agents is left out, since %q has no size to set", asked.scenario)
		first, err = start(asked.scenario)
	}
	if err != nil {
		return view.Window{}, err
	}
	open := func(name string) (view.Session, error) {
		opened, err := start(name)
		if err != nil {
			return nil, err
		}
		return opened, nil
	}
	return view.Window{Session: first, Scenario: asked.scenario, Tabs: session.Tabs(), Open: open, Select: asked.selected}, nil
}

// paneSession is a session that updates the pane whenever its status changes.
type paneSession struct {
	*session.Curtain
	name    string
	address *address
	show    func(Pane)
	// shown is the Status.Serial that the pane has.
	shown int
}

func (s *paneSession) Restart() (view.Session, error) { return s.follow(s.Curtain.Restart()) }

func (s *paneSession) Again() (view.Session, error) { return s.follow(s.Curtain.Again()) }

// follow gives the pane and the address to the next run.
func (s *paneSession) follow(next view.Session, err error) (view.Session, error) {
	if err != nil {
		return nil, err
	}
	s.address.seed = next.Setting().Seed
	return &paneSession{Curtain: next.(*session.Curtain), name: s.name, address: s.address, show: s.show}, nil
}

func (s *paneSession) Refresh() {
	s.Curtain.Refresh()
	status := s.Status()
	if status.Serial == s.shown {
		return
	}
	s.shown = status.Serial
	pane := Pane{
		Scenario: s.name, Query: s.address.query(s.name), Notes: s.address.notes, Running: s.Edits(),
		Message: status.Message, Broken: status.Broken, Problems: status.Problems,
	}
	for _, name := range s.Files() {
		if session.IsText(name) {
			pane.Files = append(pane.Files, name)
		}
	}
	s.show(pane)
}
