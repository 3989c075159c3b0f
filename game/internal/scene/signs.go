package scene

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/limbic/limbic/ui/palette"
)

// sign names a whole area of the map when it is zoomed out, where a label on each room would hide it.
type sign struct {
	label string
	// extent is in tiles.
	extent image.Rectangle
}

// signsFor makes one sign for all the rooms whose names share a prefix, and one for each other room, largest
// first. Rooms whose label is used more than twice, such as streets, get none.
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

func (s *drawState) drawSigns() {
	if s.afar {
		return
	}
	for _, block := range s.inSight {
		s.drawSignsAt(s.blocks.Tiles(block).Min)
	}
}

func (s *drawState) drawSignsAt(origin image.Point) {
	const narrowest = 7 // tiles
	for _, sign := range s.rooms.signs {
		extent := s.tilesOnScreen(sign.extent.Add(origin))
		size := s.ink.tagSize(sign.label)
		box := standingOn(image.Pt(round(middle(extent).x), extent.Max.Y+size.Y), size)
		if extent.Dx() >= size.X && sign.extent.Dx() >= narrowest && s.occupied.free(box) {
			s.ink.tag(sign.label, box, palette.Text, tagPlate)
			s.occupied.add(box)
		}
	}
}
