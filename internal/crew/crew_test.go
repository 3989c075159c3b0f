package crew_test

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/crew"
)

func TestRunWaitsForAsManyAsItWasAskedForAndHas(t *testing.T) {
	runs := make([]int, 3)
	c := crew.New(len(runs), func(member int) { runs[member]++ })
	for _, n := range []int{0, 1, 2, 9} {
		c.Run(n)
	}
	if !slices.Equal(runs, []int{4, 2, 1}) {
		t.Errorf("the members ran %v times", runs)
	}
	if allocations := testing.AllocsPerRun(1000, func() { c.Run(3) }); allocations > 0 {
		t.Errorf("a run allocates %v times", allocations)
	}
}
