package engine

import (
	"slices"
	"testing"
)

func TestRunWaitsForAsManyAsItWasAskedForAndHas(t *testing.T) {
	runs := make([]int, 3)
	p := newPool(len(runs), func(worker int) { runs[worker]++ })
	for _, n := range []int{0, 1, 2, 9} {
		p.run(n)
	}
	if !slices.Equal(runs, []int{4, 2, 1}) {
		t.Errorf("the workers ran %v times", runs)
	}
	if allocations := testing.AllocsPerRun(1000, func() { p.run(3) }); allocations > 0 {
		t.Errorf("a run allocates %v times", allocations)
	}
}
