package paint

import (
	"image"
	"slices"
	"testing"
)

func TestOnlyWhatChangesIsRepainted(t *testing.T) {
	type mark struct {
		bounds image.Rectangle
		hash   uint64
	}
	d := newDamage(image.Pt(1000, 700))
	ground := mark{image.Rect(0, 0, 1000, 700), 1}
	pass := func(marks ...mark) []image.Rectangle {
		for _, m := range append([]mark{ground}, marks...) {
			d.touch(m.bounds, m.hash)
		}
		return d.endPass()
	}
	expect := func(what string, got []image.Rectangle, want ...image.Rectangle) {
		t.Helper()
		if !slices.Equal(got, want) {
			t.Errorf("%s: repainted %v, want %v", what, got, want)
		}
	}
	a, b := mark{image.Rect(40, 40, 70, 50), 2}, mark{image.Rect(40, 40, 50, 50), 3}
	far := mark{image.Rect(995, 690, 1000, 700), 4}

	expect("the first pass", pass(a, b), ground.bounds)
	expect("the same again", pass(a, b))
	expect("a change of order", pass(b, a), image.Rect(32, 32, 64, 64))
	expect("one gone and one new", pass(b, far), image.Rect(32, 32, 96, 64), image.Rect(992, 672, 1000, 700))
}
