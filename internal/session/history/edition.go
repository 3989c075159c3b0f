package history

import (
	"bytes"
	"slices"
	"testing/fstest"

	"github.com/limbic/limbic/internal/scenario"
)

// mostCompiled is how many editions are kept ready to run. The others are loaded again when needed.
const mostCompiled = 4

// Edition is a scenario's files as they once were.
type Edition struct {
	// Source has Files for its FS.
	Source   scenario.Source
	Files    fstest.MapFS
	Settings []string
	// ExtensionsUsed is that of its scenario.
	ExtensionsUsed []string

	scenario *scenario.Scenario
}

// editionOf keeps a scenario's files, sharing those that the last edition has too.
func (h *History) editionOf(loaded *scenario.Scenario) *Edition {
	e := &Edition{Source: loaded.Source, Files: fstest.MapFS{}, Settings: loaded.Settings, ExtensionsUsed: loaded.ExtensionsUsed, scenario: loaded}
	e.Source.FS = e.Files
	var earlier fstest.MapFS
	if n := len(h.compiled); n > 0 {
		earlier = h.compiled[n-1].Files
	}
	for name, file := range loaded.Files {
		if same := earlier[name]; same != nil && bytes.Equal(same.Data, file.Data) {
			file = same
		} else {
			h.editionBytes += int64(len(file.Data))
		}
		e.Files[name] = file
	}
	h.use(e)
	return e
}

// scenarioOf gives an edition's scenario, which may have errors when it comes from a file.
func (h *History) scenarioOf(e *Edition) *scenario.Scenario {
	if e.scenario == nil {
		e.Source.Extensions = h.Extensions
		e.scenario = scenario.LoadAgain(e.Source, e.ExtensionsUsed, e.Settings...)
	}
	h.use(e)
	return e.scenario
}

// ScenarioAfter gives the scenario that runs once so many changes have been made.
func (p *Player) ScenarioAfter(applied int) *scenario.Scenario {
	if e := p.Line.EditionAt(applied); e != p.Edition() {
		return p.scenarioOf(e)
	}
	return p.Engine.Scenario
}

func (h *History) use(e *Edition) {
	h.compiled = append(slices.DeleteFunc(h.compiled, func(other *Edition) bool { return other == e }), e)
	if len(h.compiled) > mostCompiled {
		h.compiled[0].scenario = nil
		h.compiled = slices.Delete(h.compiled, 0, 1)
	}
}

// GoOnUnder switches a loaded run to the files of the named scenario, and adds settings.
// With no name it keeps its own files. The switch is recorded as an edit.
func (p *Player) GoOnUnder(name string, settings []string) (err error) {
	current := p.Edition()
	source, kept := current.Source, current.Settings
	if name == "" && len(settings) == 0 {
		return nil
	}
	if name != "" {
		source, err = scenario.Locate(name)
		if err != nil {
			return err
		}
	}
	source.Extensions = p.Extensions
	edited := scenario.Load(source, slices.Concat(kept, settings)...)
	if edited.Problems.Failed() {
		return edited.Problems
	}
	return p.Reload(edited, "The save goes on under other files or settings: "+edited.ChangesSince(p.Engine.Scenario))
}
