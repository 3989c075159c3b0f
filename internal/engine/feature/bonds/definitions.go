package bonds

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Definitions are a scenario's bonds.
type Definitions struct {
	// Names lists each kind once.
	Names []string
	// ByEntry is by Character.Routine.
	ByEntry []Entry
}

// Entry is what holds for the agents of one entry under agents:.
type Entry struct {
	Kinds []Kind
	// Given are their bonds from the start, to agents of the first block.
	Given []Bond
}

// Kind is a kind of bond. Its tests may be nil, and have the other agent in their first slot.
type Kind struct {
	Name        string
	Forms, Ends *lang.Expression
	// ReadsOtherMinds says that its tests cannot run while minds think.
	ReadsOtherMinds bool
}

// Repeat implements state.FeatureDefinitions. All blocks share them.
func (*Definitions) Repeat(*state.Definitions) {}

// Kinds names a scenario's kinds of bond.
func Kinds(d *state.Definitions) []string { return state.DefinitionsOf[*Definitions](d).Names }

func (d *Definitions) kindFor(a *state.Actor, name string) *Kind {
	kinds := d.ByEntry[a.Character.Routine].Kinds
	if i := slices.IndexFunc(kinds, func(k Kind) bool { return k.Name == name }); i >= 0 {
		return &kinds[i]
	}
	return nil
}

// given lists the bonds that an actor starts with, in its own block. An entry may list its own agents, so it leaves the actor out.
func (d *Definitions) given(w *state.World, a *state.Actor) (bonds []Bond) {
	for _, bond := range d.ByEntry[a.Character.Routine].Given {
		bond.To = w.InBlock(bond.To, w.BlockOf(a.ID))
		if bond.To != 0 && bond.To != a.ID {
			bonds = append(bonds, bond)
		}
	}
	return bonds
}
