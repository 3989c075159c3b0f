package crowd

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

// field is open ground with a body on about so many of every hundred tiles.
func field(side, percent int, r *random.Stream) *Crowd {
	c := New(sketch(slices.Repeat([]string{strings.Repeat(".", side)}, side)...), side*side, nil)
	for i := range int32(side * side) {
		if cell := grid.Cell(r.Below(side * side)); r.Below(100) < percent && c.IsVacant(cell) {
			c.Place(i, cell)
		}
	}
	return c
}

func TestNearestGivesWhatTheIndexDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := random.Stream(rapid.Uint64().Draw(t, "seed"))
		const side = 24
		c := field(side, r.Below(100), &r)
		var found []Nearby
		for range 10 {
			at, radius := image.Pt(r.Below(side), r.Below(side)), r.Below(side)
			got, want := slices.Collect(c.Nearest(at, radius, &found)), c.Index.Within(at, radius, nil)
			if !slices.Equal(got, want) || !slices.Equal(found, want) {
				t.Fatalf("within %d of %v it gives %d and collects %d, want %d", radius, at, len(got), len(found), len(want))
			}
		}
	})
}

func TestStoppingEarlyInAThrongLeavesTheRestUnread(t *testing.T) {
	r := random.Stream(1)
	c, at := field(40, 100, &r), image.Pt(20, 20)
	var found []Nearby
	for n := range c.Nearest(at, 12, &found) {
		if n.Offset() != (image.Point{}) {
			break
		}
	}
	if all := c.Index.Within(at, 12, nil); len(found) == 0 || len(found) > len(all)/10 {
		t.Errorf("it read %d of %d", len(found), len(all))
	}
}
