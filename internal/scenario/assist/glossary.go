package assist

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Kind is the sort of a word, for editors to give it an icon.
type Kind string

// The kinds. A Name is one that the scenario or its map gives, and a Value is a word such as forever.
const (
	Key      Kind = "key"
	Step     Kind = "step"
	Function Kind = "function"
	Field    Kind = "field"
	Local    Kind = "local"
	Name     Kind = "name"
	Value    Kind = "value"
)

// entry is what is known of a word.
type entry struct {
	kind Kind
	// what is a noun such as "room", or how a function is written.
	what, about string
	// at is where the scenario defines it, and value what is written there. Both can be missing.
	at    problem.Pos
	value *yamldoc.Node
}

// family is words that are offered together, such as the rules or the keys of an agent.
type family struct {
	entries map[string]entry
	// what is the noun of its first word.
	what string
	// local marks the names inside one definition, and encloses says that the cursor is in that one.
	local, encloses bool
	// shared counts those that are among the choices.
	shared int
}

func newFamily() *family { return &family{entries: map[string]entry{}} }

// add keeps the first meaning of a word.
func (f *family) add(word string, e entry) {
	if _, known := f.entries[word]; !known {
		f.entries[word], f.what = e, cmp.Or(f.what, e.what)
	}
}

// glossary has families, the likeliest first.
type glossary []*family

// glossary explains the choices. One word can be a rule, a story and a var at once, so it
// goes by the company that the word keeps: the family that is most like the choices comes first.
func (a answer) glossary() glossary {
	families := slices.Concat(a.definitions(a.place), a.entities(), builtIn(a.Source, a.isKey()))
	for _, f := range families {
		for word := range f.entries {
			if _, offered := slices.BinarySearch(a.choices, word); offered {
				f.shared++
			}
		}
	}
	startsExpression := slices.Contains(a.choices, "world")
	likeness := func(f *family) float64 {
		if f.encloses && (startsExpression || f.shared == len(a.choices)) {
			return 2 // a local hides any other name
		}
		return float64(f.shared) / float64(len(f.entries)+len(a.choices)-f.shared)
	}
	// The only rule and the only event can have one name, but the loader has said which it looked for.
	mentions := func(f *family) int { return strings.Count(a.complaint, "no "+f.what+" ") }
	families = slices.DeleteFunc(families, func(f *family) bool { return f.shared == 0 || startsExpression && f.local && !f.encloses })
	slices.SortStableFunc(families, func(x, y *family) int {
		return cmp.Or(cmp.Compare(likeness(y), likeness(x)), mentions(y)-mentions(x))
	})
	return families
}

func (g glossary) lookUp(word string) (entry, bool) {
	for _, f := range g {
		if e, known := f.entries[word]; known {
			return e, true
		}
	}
	return entry{kind: Value}, false
}
