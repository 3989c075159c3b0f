// Package scenario turns YAML files and a map into checked, compiled definitions.
package scenario

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/limbic/limbic/internal/engine/feature/game"

	"github.com/limbic/limbic/internal/engine/feature/stories"

	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/needs"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/feature/lessons"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/tiled"
)

// Format is the version of scenario files that this release writes and reads.
const Format = 1

// Scenario is a loaded scenario. It is never changed, so many runs can share it.
type Scenario struct {
	engine.Definitions
	Name string
	Card Card
	Map  *tiled.Map

	Source   Source
	Settings []string
	// ExtensionsUsed names the source's extensions that the scenario uses, such as "leaf juggle", sorted.
	ExtensionsUsed []string
	// Files holds every file that was read, and Asked names the missing ones too.
	Files fstest.MapFS
	Asked []string
	// Problems has its warnings, and its errors when it cannot run.
	Problems problem.List

	// Numbers are the numbers in its rules, trees and events that can be tuned.
	Numbers []Number

	// parts, fields and outlines are kept from the loader, for reopen.
	parts    []*part
	fields   map[string]bool
	outlines []lang.EventOutline

	checks, measures *yamldoc.Node
	definitions      map[string]string

	// fileLines caches the lines of each file that a problem has quoted. mu guards it.
	mu        sync.Mutex
	fileLines map[string][]string
}

// Load reads a scenario, or a bare map. Each of settings is KEY=VALUE, with a
// dotted path for a key. The result is never nil, but can run only when its
// Problems have not Failed.
func Load(source Source, settings ...string) *Scenario { return load(source, settings, nil) }

// load also makes the changes that a check has under set:.
func load(source Source, settings []string, changes []yamldoc.Pair) *Scenario {
	l := &loader{
		source: source, files: &recorder{from: source.FS, files: fstest.MapFS{}},
		world:   &state.Definitions{},
		actions: &action.Definitions{Trees: map[string]*action.Tree{}, Hours: map[*state.Namespace]*lang.Expression{}},
		events:  &event.Definitions{}, lessons: &lessons.Definitions{ByBlock: make([][]*lessons.Lesson, 1)}, decisions: &decisions.Definitions{},
		allNeeds: &needs.Definitions{}, allBonds: &bonds.Definitions{}, stories: &stories.Definitions{}, game: &game.Definitions{},
		called: map[*subtree]bool{},
		fields: map[string]bool{}, ambiguous: map[string]problem.Pos{}, definitions: map[string]string{},
		setBy: map[*yamldoc.Node]int{},
	}
	l.world.Features = []state.FeatureDefinitions{l.lessons, l.decisions, l.allNeeds, l.allBonds, l.stories, l.game}
	l.extend()
	l.world.Names = l.world.NewNamespace(nil, "")
	l.part = &part{space: l.world.Names, file: source.Path}
	l.parts = []*part{l.part}
	s := &Scenario{Source: source, Settings: settings, Definitions: engine.Definitions{World: l.world, Actions: l.actions, Events: l.events}, fileLines: map[string][]string{}}
	l.Try(func() {
		root := l.document(settings)
		if root == nil {
			return
		}
		for _, p := range changes {
			l.set(root, p.Key.Text, p.Value, p.Key.Pos)
		}
		s.Name = l.compile(root)
		s.checks, s.measures = root.Get("checks"), root.Get("measures")
		s.Card = l.readCard(l.parts[0].top["card"])
	})
	s.World.SitesKey = l.sites.String()
	s.Actions.Compile = s.compileScript
	s.ExtensionsUsed = slices.Sorted(maps.Keys(l.extensionsUsed))
	s.parts, s.fields, s.outlines = l.parts, l.fields, l.outlines
	s.Map, s.Files, s.Asked = l.tiles, l.files.files, l.files.asked
	s.Numbers, s.definitions = l.numbers, l.definitions
	s.Problems = l.problems()
	s.Quote(s.Problems)
	return s
}

// Test compiles a condition for watching a run, such as a breakpoint's. Its names
// are looked up in the given namespace. usesSelf says whether it must be read for an agent.
func (s *Scenario) Test(source string, names *state.Namespace) (test expr.Term, usesSelf bool, err error) {
	scope := s.watching(names)
	test, err = expr.Compile(source, expr.Bool, scope)
	return test, scope.Notes.Self, err
}

func (s *Scenario) watching(names *state.Namespace) lang.Scope {
	scope := s.reopen().scope()
	scope.Names, scope.Notes = names, &lang.Notes{}
	delete(scope.Functions, "random") // watching a run must not draw a random number
	return scope
}

// longestQuote is the most bytes of a source line that a problem carries.
const longestQuote = 300

// Quote gives each problem in the scenario's files its source line.
func (s *Scenario) Quote(problems problem.List) {
	for i := range problems {
		problems[i].Source = cmp.Or(s.Line(problems[i].Pos), problems[i].Source)
	}
}

// Line gives the text at a position in the scenario's files, or "".
func (s *Scenario) Line(at problem.Pos) string {
	if at.Line < 1 {
		return ""
	}
	return quote(s.lines(at.File), at.Line)
}

func quote(lines []string, number int) string {
	if number < 1 || number > len(lines) {
		return ""
	}
	line := lines[number-1]
	return strings.ToValidUTF8(line[:min(len(line), longestQuote)], "?")
}

// lines splits a file, named as messages show it, the first time that it is asked for.
func (s *Scenario) lines(shown string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	lines, cached := s.fileLines[shown]
	if cached {
		return lines
	}
	for name, file := range s.Files {
		if s.Source.Show(name) == shown {
			lines = yamldoc.Lines(file.Data)
		}
	}
	s.fileLines[shown] = lines
	return lines
}
