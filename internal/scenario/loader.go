package scenario

import (
	"cmp"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"github.com/limbic/limbic/internal/engine/feature/game"

	"github.com/limbic/limbic/internal/engine/feature/stories"

	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/needs"
	"github.com/limbic/limbic/internal/world/grid"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/feature/lessons"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/tiled"
)

// loader is the state of one Load.
type loader struct {
	yamldoc.Reader
	// part is the one that is being read now.
	*part
	parts  []*part
	source Source
	files  *recorder
	// outdented has at most one problem. See findOutdented.
	outdented problem.List
	// repeated is what the files have under repeat.scenario, if anything.
	repeated *yamldoc.Node

	tiles     *tiled.Map
	world     *state.Definitions
	actions   *action.Definitions
	events    *event.Definitions
	lessons   *lessons.Definitions
	decisions *decisions.Definitions
	allNeeds  *needs.Definitions
	allBonds  *bonds.Definitions
	stories   *stories.Definitions
	game      *game.Definitions
	// ground is what the grid is made from, and doorKeys the key: of each door, to be read once every type is known.
	ground   grid.Plan
	doorKeys []doorKey
	// running is set when a command is being compiled for that world. The definitions must then be left as they are.
	running *state.World

	steps          map[string]*action.Step
	stepNames      []string
	vocabulary     lang.Vocabulary
	extensionsUsed map[string]bool
	// fields are the names of all vars and traits; true marks a trait.
	fields map[string]bool
	// ambiguous are the names that several map objects have, each with the second one's place.
	ambiguous map[string]problem.Pos
	outlines  []lang.EventOutline
	// personalities has each character's personality as written, so that its copies in other blocks can draw their own.
	personalities []*yamldoc.Node
	// setBy gives the number, from 1, of the setting that a var's value comes from.
	setBy map[*yamldoc.Node]int
	// called marks the named trees that something calls.
	called map[*subtree]bool
	// changedTags are those that trees add or remove.
	changedTags []string
	// made lists the templates that some make: names.
	made []int
	// handedOut lists the things that agents start with.
	handedOut []state.ID
	numbers   []Number
	// formulas are the values that have been read as an expression or a time.
	formulas map[*yamldoc.Node]bool
	// sites is a digest of the lines that causes point to.
	sites codec.Digest
	// definitions has a fingerprint of each rule, agent and so on, to say what an edit changed.
	definitions map[string]string
	// rules and nodes count the rules and tree nodes of all parts so far.
	rules, nodes int
}

// shaped reads a map with the keys of a shape.
func (l *loader) shaped(n *yamldoc.Node, shape *keys.Shape) yamldoc.Fields {
	return l.AdvisedFields(n, shape.What, shape.Names(), keyAdvice[shape])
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
	if !l.Need(root, top, "a scenario", "map") {
		return name
	}
	if ok := l.readMap(top["map"]); !ok {
		return name
	}
	if ok := l.readPlacements(); !ok {
		return name
	}
	if IsMap(l.source.Path) {
		l.addWanderers()
	}
	l.forEachPart(func() {
		l.readWorldVars(l.top["vars"])
		l.readNeeds(l.top["needs"])
		l.declareBonds(l.top["bonds"])
		l.declareAgents(l.top["agents"])
		l.declareSubtrees(l.top["trees"])
		l.declareEvents(l.top["events"])
		l.readBlends(l.top["emotions"])
	})
	l.forEachPart(func() {
		l.readThings(l.top["things"])
		l.readTables(l.top["tables"])
		l.declareRules(l.top["rules"])
	})
	l.checkTreeSizes()
	l.hangDoors()
	l.forEachPart(func() {
		l.declareThingTemplates()
		l.readLessons(l.top["learning"])
	})
	l.forEachPart(func() {
		l.readBonds(l.top["bonds"])
		l.readRules(l.top["rules"])
	})
	l.forEachPart(func() {
		l.readHours()
		l.readRoutines()
		l.readEvents(l.top["events"])
		l.readPrimings(l.top["priming"])
		l.readStories(l.top["stories"])
	})
	l.readGame(top["game"])
	// Only the main part is checked, since a placement may leave out the agents that some of its trees are for.
	l.checkUnusedSubtrees()
	if !l.Problems.Failed() {
		l.forEachPart(l.fingerprintDefinitions)
		l.forEachPart(l.warn)
		l.forEachPart(l.collectNumbers)
		l.warnOfUnreachableRooms()
		l.warnOfMisspeltMarks()
	}
	if top["repeat"] != nil && !l.Problems.Failed() {
		l.repeat(top["repeat"])
	}
	return name
}

func (l *loader) forEachPart(read func()) {
	for _, p := range l.parts {
		l.part = p
		read()
	}
	l.part = l.parts[0]
}

// scope is the names that any expression of the scenario can use.
func (l *loader) scope() lang.Scope {
	return lang.Scope{Definitions: l.world, Names: l.space, Declared: l.fields, TraitOf: traits.ValueOf, Vocabulary: l.vocabulary, Events: l.outlines, Running: l.running}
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

// reopen gives a loader for compiling expressions and trees after the scenario has loaded.
// It reads only the files that the scenario has kept.
func (s *Scenario) reopen() *loader {
	l := &loader{
		part: s.parts[0], parts: s.parts, source: s.Source, files: &recorder{from: s.Files, files: fstest.MapFS{}},
		world: s.World, actions: s.Actions, events: s.Events, fields: s.fields, outlines: s.outlines, called: map[*subtree]bool{},
	}
	l.extend()
	for _, name := range state.DefinitionsOf[*needs.Definitions](s.World).Names {
		l.addNeedField(name)
	}
	return l
}
