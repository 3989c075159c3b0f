package stories

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// MostNames is how many names a story can bind.
const MostNames = 8

// Definitions are a scenario's stories.
type Definitions struct{ Patterns []Pattern }

// Repeat implements state.FeatureDefinitions. All blocks share them.
func (*Definitions) Repeat(*state.Definitions) {}

// Patterns gives a scenario's.
func Patterns(d *state.Definitions) []Pattern { return state.DefinitionsOf[*Definitions](d).Patterns }

// Names lists their full names.
func Names(d *state.Definitions) (names []string) {
	for _, p := range Patterns(d) {
		names = append(names, p.Name)
	}
	return names
}

// Index gives the place of the pattern with a full name, or -1.
func Index(d *state.Definitions, name string) int {
	return slices.IndexFunc(Patterns(d), func(p Pattern) bool { return p.Name == name })
}

// Pattern is one entry under stories:.
type Pattern struct {
	Name string
	Pos  problem.Pos
	// Fingerprint changes when its steps do.
	Fingerprint   string
	Steps, Unless []Step
	// Names are in the order of their first use, and each has the slot of its place here.
	Names []lang.Local
	// Within is the most ticks from the first step to the last, or behavior.Never.
	Within int32
	// Once says that a step serves in only one story, whoever is in it.
	Once     bool
	Headline *lang.Expression
}

// Step describes what a story waits for.
type Step struct {
	// Kind is a kind of entry of the journal, or "lie" or "slip".
	Kind    string
	Options []Option
	// States are those that will do. With none, any will.
	States []string
	When   *lang.Expression
	// Uses are the names that it mentions, and Known those that earlier steps have bound.
	Uses, Known NameSet
}

// Option is one of the rules, events or other subjects that a step will take.
type Option struct {
	// Subject is a full name, or Anything.
	Subject string
	Terms   []Term
}

// Anything is the subject of a step that takes any.
const Anything = ""

// Term ties a field of what happens to a name of the story, or else to a Fixed entity of the first block.
type Term struct {
	Field Field
	Name  int
	Fixed state.ID
}

// Field is a part of what happens.
type Field uint8

// The fields. The participants follow With, in their rule's order.
const (
	Actor Field = iota
	To
	Room
	// About is a deed, a thing, or where an event is.
	About
	// Doer is the actor of a deed that is told.
	Doer
	With

	fieldCount = With + agents.MaxParticipants
)

// NameSet has a bit for each slot.
type NameSet uint8

// Has reports whether a slot is in the set.
func (s NameSet) Has(slot int) bool { return s&(1<<slot) != 0 }

// Cast is what each name stands for, or zero.
type Cast [MostNames]state.ID

func (c Cast) only(names NameSet) Cast {
	for slot := range c {
		if !names.Has(slot) {
			c[slot] = 0
		}
	}
	return c
}

// People lists the agents in a cast, each once, in the order of their names.
func (c Cast) People(w *state.World) (people []state.ID) {
	for _, id := range c {
		if isPerson(w, id) && !slices.Contains(people, id) {
			people = append(people, id)
		}
	}
	return people
}

// isPerson also holds for one who is gone.
func isPerson(w *state.World, id state.ID) bool { return id > 0 && w.Entities[id].Kind == state.Agent }
