package model

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// TopChances returns at most limit chances, in their original order. It keeps the chosen rule and the one asked
// about first, then the dropped ones, then the earliest of the rest.
func TopChances(chances []view.Chance, limit int, asked string) []view.Chance {
	rank := func(chance view.Chance) int {
		switch {
		case chance.Chosen || chance.Rule == asked:
			return 2
		case chance.Dropped != "":
			return 1
		}
		return 0
	}
	kept := slices.Clone(chances)
	for len(kept) > limit {
		least := 0
		for i := range kept {
			if rank(kept[i]) <= rank(kept[least]) {
				least = i
			}
		}
		kept = slices.Delete(kept, least, least+1)
	}
	return kept
}

// LastShare is a rule's chance in the last draw that it took part in. When a rule is drawn and dropped, the others
// share its chance in the next draw.
func LastShare(chance view.Chance, all []view.Chance) float64 {
	rest := 0.0
	for _, other := range all {
		if other.Dropped == "" {
			rest += other.Share
		}
	}
	if chance.Dropped != "" || rest == 0 {
		return chance.Share
	}
	return chance.Share / rest
}
