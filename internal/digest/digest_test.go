package digest

import (
	"math"
	"testing"
)

func TestDifferentStatesHaveDifferentHashes(t *testing.T) {
	long := make([]int, 5000)
	seen := map[string]string{}
	for name, add := range map[string]func(*Digest){
		"nothing":      func(*Digest) {},
		"1 2":          func(d *Digest) { Ints(d, 1, 2) },
		"2 1":          func(d *Digest) { Ints(d, 2, 1) },
		"1, 2":         func(d *Digest) { Ints(d, 1); Ints(d, 2) },
		"ab c":         func(d *Digest) { d.Texts("ab", "c") },
		"a bc":         func(d *Digest) { d.Texts("a", "bc") },
		"yes no":       func(d *Digest) { d.Bools(true, false) },
		"no yes":       func(d *Digest) { d.Bools(false, true) },
		"one":          func(d *Digest) { Floats(d, 1.0) },
		"just over":    func(d *Digest) { Floats(d, math.Nextafter(1, 2)) },
		"1, then long": func(d *Digest) { Ints(d, 1); Ints(d, long...) },
		"2, then long": func(d *Digest) { Ints(d, 2); Ints(d, long...) },
	} {
		var d, again Digest
		add(&d)
		add(&again)
		hash := d.String()
		if other, ok := seen[hash]; ok || hash != again.String() || hash != d.String() {
			t.Errorf("%q has the hash %s, which is unsteady or also that of %q", name, hash, other)
		}
		seen[hash] = name
	}
}
