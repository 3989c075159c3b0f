package savefile

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// outline is what decides how the runs of a save go, without their state.
type outline struct {
	*manifest
	// editions has a summary of each edition. Equal files and settings give equal summaries.
	editions []string
}

// continues reports whether one save holds all that an older one does: the same start,
// and each of its branches at least as far. It is false if either cannot be read.
func continues(next, old []byte) bool {
	ours, err := outlineOf(next)
	// Nothing says how an unrecorded run came to its end.
	if err != nil || ours.Unrecorded {
		return false
	}
	theirs, err := outlineOf(old)
	if err != nil || theirs.Unrecorded || ours.Seed != theirs.Seed || ours.editions[0] != theirs.editions[0] {
		return false
	}
	for _, earlier := range theirs.Branches {
		holdsIt := func(b branch) bool {
			if b.Discarded || b.End < earlier.End {
				return false
			}
			had := theirs.changesUpTo(&earlier, earlier.End)
			has := ours.changesUpTo(&b, earlier.End)
			if len(has) < len(had) || !slices.EqualFunc(has[:len(had)], had, sameChange) {
				return false
			}
			// Further changes continue the old branch only if they were made at its last tick.
			return len(has) == len(had) || has[len(had)].Tick >= earlier.End
		}
		if !earlier.Discarded && !slices.ContainsFunc(ours.Branches, holdsIt) {
			return false
		}
	}
	return true
}

func sameChange(a, b change) bool { return reflect.DeepEqual(a, b) }

func outlineOf(save []byte) (*outline, error) {
	u, err := unpack(bytes.NewReader(save), int64(len(save)))
	if err != nil {
		return nil, err
	}
	m, err := u.manifest()
	if err != nil {
		return nil, err
	}
	o := &outline{manifest: m}
	for _, e := range m.Editions {
		var text strings.Builder
		fmt.Fprintf(&text, "%q %q %t", e.Main, e.Settings, e.Boxes)
		for _, name := range slices.Sorted(maps.Keys(e.Files)) {
			if f := u.files[e.Files[name]]; f != nil {
				fmt.Fprintf(&text, " %q %d %d", name, f.UncompressedSize64, f.CRC32)
			}
		}
		o.editions = append(o.editions, text.String())
	}
	return o, nil
}

// changesUpTo gives a branch's changes in a form that can be compared between saves.
// Two saves may number their editions differently, so an edit carries a summary of its files in Note instead.
func (o *outline) changesUpTo(b *branch, tick int32) (changes []change) {
	for _, c := range b.Changes {
		if c.Tick > tick {
			break
		}
		c.Note = ""
		if c.Kind == editKind && c.Edition >= 0 && c.Edition < len(o.editions) {
			c.Note, c.Edition = o.editions[c.Edition], 0
		}
		changes = append(changes, c)
	}
	return changes
}
