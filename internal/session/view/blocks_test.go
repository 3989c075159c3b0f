package view

import (
	"image"
	"slices"
	"testing"
)

func TestTheEmptySlotsOfTheLastRowAreNoBlocks(t *testing.T) {
	b := Blocks{Count: 5, Columns: 3, Size: image.Pt(10, 8)}
	if got := b.Bounds(); got != image.Rect(0, 0, 30, 16) {
		t.Errorf("the bounds are %v", got)
	}
	for tiles, want := range map[image.Rectangle][]int{
		image.Rect(-99, -99, 99, 99): {0, 1, 2, 3, 4}, image.Rect(10, 7, 21, 9): {1, 2, 4}, image.Rect(20, 8, 30, 16): nil, {}: nil,
	} {
		if got := slices.Collect(b.Under(tiles)); !slices.Equal(got, want) {
			t.Errorf("under %v are %v, want %v", tiles, got, want)
		}
	}
	for _, c := range []struct {
		tile  image.Point
		block int
		on    bool
	}{{image.Pt(19, 15), 4, true}, {image.Pt(25, 12), 2, false}, {image.Pt(-1, 99), 3, false}} {
		if block, on := b.At(c.tile); block != c.block || on != c.on {
			t.Errorf("at %v is block %d (%v), want %+v", c.tile, block, on, c)
		}
	}
}
