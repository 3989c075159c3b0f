package grid_test

import (
	"testing"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

func TestItIsAPlainArrayAfterEveryReset(t *testing.T) {
	var array grid.SparseArray[int]
	draws := random.For(1, "sparse")
	for range 200 {
		plain := make([]int, 1+draws.Below(3)*160)
		array.Reset(len(plain))
		for range draws.Below(30) {
			i := draws.Below(len(plain))
			plain[i] = 1 + draws.Below(9)
			array.Set(int32(i), plain[i])
		}
		for i, want := range plain {
			if got := array.Get(int32(i)); got != want {
				t.Fatalf("item %d of %d is %d, want %d", i, len(plain), got, want)
			}
		}
	}
}
