// Package scenario turns YAML files and a map into checked, compiled definitions.
package scenario

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/tiled"
)

// Format is the version of scenario files that this release writes and reads.
const Format = 1

// Scenario is a loaded scenario. It is never changed, so many runs can share it.
type Scenario struct {
	Name    string
	Card    Card
	Map     *tiled.Map
	World   *state.Definitions
	Actions *action.Definitions
	Events  *event.Definitions

	Source   Source
	Settings []string
	// ExtensionsUsed names those of the source's that it uses, such as "leaf juggle", in order.
	ExtensionsUsed []string
	// Files holds every file that was read, and Asked names the missing ones too.
	Files fstest.MapFS
	Asked []string
	// Problems has its warnings, and its errors when it cannot run.
	Problems problem.List

	// Numbers are those of its rules that can be tuned.
	Numbers []Number

	scope            state.Scope
	checks, measures *yamldoc.Node
	definitions      map[string]string
	splitting        sync.Mutex
	split            map[string][]string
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
		actions: &action.Definitions{Trees: map[string]*action.Tree{}}, events: &event.Definitions{},
		steps: action.Steps(), functions: state.Functions(),
		fields: map[string]bool{}, ambiguous: map[string]problem.Pos{}, definitions: map[string]string{},
		setBy: map[*yamldoc.Node]int{},
	}
	l.extend()
	l.stepNames = stepNames(l.steps)
	l.world.Names = l.world.NewNamespace(nil, "")
	l.part = &part{space: l.world.Names, file: source.Path}
	l.parts = []*part{l.part}
	s := &Scenario{Source: source, Settings: settings, World: l.world, Actions: l.actions, Events: l.events, split: map[string][]string{}}
	l.Try(func() {
		root := l.document(settings)
		if root == nil {
			return
		}
		for _, p := range changes {
			l.set(root, p.Key.Text, p.Value, p.Key.Pos)
		}
		s.Name, s.checks, s.measures = l.compile(root), root.Get("checks"), root.Get("measures")
		s.Card = l.readCard(l.parts[0].top["card"])
	})
	s.World.SitesKey, s.ExtensionsUsed = l.sites.String(), slices.Sorted(maps.Keys(l.extensionsUsed))
	s.scope = state.Scope{Definitions: l.world, Names: l.world.Names, Fields: l.fields, Functions: l.functions, Events: l.outlines}
	s.Map, s.Files, s.Asked = l.tiles, l.files.files, l.files.asked
	s.Problems, s.Numbers, s.definitions = l.Problems.Sorted(), l.numbers, l.definitions
	s.Quote(s.Problems)
	return s
}

// Test compiles an expression that gives true or false, to watch a run by, as
// one of the scenario's parts could write it. It reports whether that needs a self.
func (s *Scenario) Test(source string, names *state.Namespace) (test expr.Term, usesSelf bool, err error) {
	scope := s.scope
	scope.Names, scope.Notes = names, &state.Notes{}
	scope.Functions = maps.Clone(scope.Functions)
	delete(scope.Functions, "random") // only looking, it may draw nothing
	test, err = expr.Compile(source, expr.Bool, scope)
	return test, scope.Notes.Self, err
}

// loader is the state of one Load.
type loader struct {
	yamldoc.Reader
	// part is the one of parts that is being read.
	*part
	parts  []*part
	source Source
	files  *recorder
	// repeated is what the files have under repeat.scenario, if anything.
	repeated *yamldoc.Node

	tiles   *tiled.Map
	world   *state.Definitions
	actions *action.Definitions
	events  *event.Definitions

	steps          map[string]*action.Step
	stepNames      []string
	functions      map[string]state.Function
	extensionsUsed map[string]bool
	// fields are the names of all vars and traits; true marks a trait.
	fields map[string]bool
	// ambiguous are the names that several map objects have, each with the second one's place.
	ambiguous map[string]problem.Pos
	outlines  []state.EventOutline
	// personalities are by agent. Its copies in other blocks draw their own from them.
	personalities []*yamldoc.Node
	// setBy gives the number, from 1, of the setting that a var's value comes from.
	setBy map[*yamldoc.Node]int
	// addedTags are those that trees add or remove.
	addedTags   []string
	numbers     []Number
	sites       codec.Digest
	definitions map[string]string
	// rules and nodes count those of all parts.
	rules, nodes int
}

// shaped reads a map with the keys of a shape.
func (l *loader) shaped(n *yamldoc.Node, shape *keys.Shape) yamldoc.Fields {
	return l.Fields(n, shape.What, shape.Names()...)
}

// compile declares every name first, so that the order of definitions does not matter.
func (l *loader) compile(root *yamldoc.Node) (name string) {
	top := l.shaped(root, keys.Scenario)
	name, _ = l.Text(top["name"], "name")
	l.top = top
	if name == "" {
		name = path.Base(path.Dir(l.source.Path))
	}
	l.readSettings(top["mind"])
	l.readClock(top["clock"])
	if !l.Need(root, top, "a scenario", "map") || !l.readMap(top["map"]) || !l.readPlacements() {
		return name
	}
	if IsMap(l.source.Path) {
		l.addWanderers()
	}
	l.forEachPart(func() {
		l.readWorldVars(l.top["vars"])
		l.declareAgents(l.top["agents"])
		l.declareSubtrees(l.top["trees"])
		l.declareEvents(l.top["events"])
		l.readLessons(l.top["learning"])
		l.readBlends(l.top["emotions"])
	})
	l.forEachPart(func() {
		l.readThings(l.top["things"])
		l.readTables(l.top["tables"])
		l.declareRules(l.top["rules"])
	})
	l.forEachPart(func() { l.readRules(l.top["rules"]) })
	l.forEachPart(func() {
		l.readHours()
		l.readRoutines()
		l.readEvents(l.top["events"])
		l.readPrimings(l.top["priming"])
	})
	// A placement may leave out the agents that some of its trees are for.
	l.checkUnusedSubtrees()
	if !l.Problems.Failed() {
		l.forEachPart(l.outline)
		l.forEachPart(l.warn)
		l.warnOfUnreachableRooms()
	}
	if top["repeat"] != nil && !l.Problems.Failed() {
		l.repeat(top["repeat"])
	}
	return name
}

func (l *loader) forEachPart(read func()) {
	for _, l.part = range l.parts {
		read()
	}
	l.part = l.parts[0]
}

// scope is the names that any expression of the scenario can use.
func (l *loader) scope() state.Scope {
	return state.Scope{Definitions: l.world, Names: l.space, Fields: l.fields, Functions: l.functions, Events: l.outlines}
}

// resolve turns a path written in a file into one within the source.
func (l *loader) resolve(n *yamldoc.Node, what string) (string, bool) {
	written, ok := l.Text(n, what)
	written = strings.ReplaceAll(cmp.Or(n.Spelling, written), `\`, "/")
	name := path.Join(n.Dir, written)
	if root := strings.ReplaceAll(l.source.Root, `\`, "/"); root != "" && strings.HasPrefix(written, root) {
		name = path.Clean(written[len(root):])
	}
	if ok && !fs.ValidPath(name) {
		l.Errorf(n, "the path %q leads outside the scenario's files", written)
		return "", false
	}
	return name, ok
}

// read gives a file that a node names.
func (l *loader) read(n *yamldoc.Node, what string) (name string, data []byte, ok bool) {
	name, ok = l.resolve(n, what)
	if !ok {
		return "", nil, false
	}
	data, err := fs.ReadFile(l.files, name)
	if err != nil {
		l.Errorf(n, "cannot read %s: %v", l.source.Show(name), cause(err))
	}
	return name, data, err == nil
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
	lines := s.lines(at.File)
	if at.Line > len(lines) {
		return ""
	}
	line := lines[at.Line-1]
	return strings.ToValidUTF8(line[:min(len(line), longestQuote)], "?")
}

// lines splits a file, named as messages show it, the first time that it is asked for.
func (s *Scenario) lines(shown string) []string {
	s.splitting.Lock()
	defer s.splitting.Unlock()
	if _, done := s.split[shown]; !done {
		s.split[shown] = nil
		for name, file := range s.Files {
			if s.Source.Show(name) == shown {
				s.split[shown] = yamldoc.Lines(file.Data)
			}
		}
	}
	return s.split[shown]
}
