package state

import (
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
)

// IsOverworked reports whether an expression over a list has taken too many steps since the last edit.
func (w *World) IsOverworked(source string) bool { return slices.Contains(w.overworked, source) }

// NoteOverworked records that one has. They are kept sorted, so it makes no difference which worker tells first.
func (w *World) NoteOverworked(source string) {
	if i, known := slices.BinarySearch(w.overworked, source); !known {
		w.overworked = slices.Insert(w.overworked, i, source)
	}
}

func (ar *Archive) overworked() {
	codec.List(ar.Coder, &ar.world.overworked, func(source *string) { ar.Texts(source) })
}
