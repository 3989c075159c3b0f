package engine

import (
	"slices"
	"testing"
)

func TestAPoolStartsAsManyAsItWasAskedForAndHas(t *testing.T) {
	runs := make([]int, 3)
	p := newPool(2, func(worker int) { runs[worker]++ })
	run := func(n int) {
		p.start(n)
		p.wait()
	}
	for _, n := range []int{-1, 0, 1, 2, 9} {
		run(n)
	}
	if !slices.Equal(runs, []int{0, 3, 2}) {
		t.Errorf("the workers ran %v times", runs)
	}
	if allocations := testing.AllocsPerRun(1000, func() { run(2) }); allocations > 0 {
		t.Errorf("a run allocates %v times", allocations)
	}
}

func TestSharesCoverEachNumberOnce(t *testing.T) {
	for _, count := range []int{0, 1, share, share + 1, 1000} {
		var s shares
		s.reset(count)
		visits := make([]int, count)
		p := newPool(4, func(int) {
			s.each(func(from, to int) {
				for i := from; i < to; i++ {
					visits[i]++
				}
			})
		})
		p.start(4)
		p.wait()
		if slices.ContainsFunc(visits, func(n int) bool { return n != 1 }) {
			t.Errorf("of %d, the numbers were visited %v times", count, visits)
		}
	}
}
