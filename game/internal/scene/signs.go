package scene

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/limbic/limbic/ui/palette"
)

// sign names a part of the map from afar, where a label on each room would bury it.
type sign struct {
	label string
	// extent is in tiles.
	extent image.Rectangle
}

// signsFor gives one sign to all the rooms under a prefix, and one to each
// other room whose label is its own: streets and the like go without.
func signsFor(all []room) []sign {
	shared := map[string]int{}
	for i := range all {
		shared[all[i].target().Label]++
	}
	var signs []sign
	for i := range all {
		r := &all[i]
		label := r.target().Label
		if shared[label] > 2 {
			continue
		}
		if prefix, _, placed := strings.Cut(r.Name, "/"); placed {
			label = spaced(prefix)
		}
		if j := slices.IndexFunc(signs, func(s sign) bool { return s.label == label }); j >= 0 {
			signs[j].extent = signs[j].extent.Union(r.extent)
		} else {
			signs = append(signs, sign{label, r.extent})
		}
	}
	slices.SortStableFunc(signs, func(a, b sign) int { return cmp.Compare(b.extent.Dx()*b.extent.Dy(), a.extent.Dx()*a.extent.Dy()) })
	return signs
}

// spaced turns "EastShop" into "East Shop".
func spaced(name string) string {
	var words strings.Builder
	last := 'A'
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
		last = r
	}
	return words.String()
}

func (s *shot) drawSigns(origin image.Point) {
	const narrowest = 7 // tiles
	for _, sign := range s.rooms.signs {
		extent, size := s.tilesOnScreen(sign.extent.Add(origin)), s.ink.tagSize(sign.label)
		box := standingOn(image.Pt(round(middle(extent).x), extent.Max.Y+size.Y), size)
		if extent.Dx() >= size.X && sign.extent.Dx() >= narrowest && s.crowding.free(box) {
			s.ink.tag(sign.label, box, palette.Text, tagPlate)
			s.crowding.take(box)
		}
	}
}
