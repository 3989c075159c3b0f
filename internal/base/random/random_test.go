package random

import (
	"math"
	"testing"
)

func TestStreamIsSplitMix64(t *testing.T) {
	var s Stream
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Uint64(); got != want {
			t.Errorf("drew %#x, want %#x", got, want)
		}
	}
}

func TestEachSeedAndNameHasItsOwnStream(t *testing.T) {
	seen := map[Stream]bool{}
	for seed := range uint64(200) {
		for _, name := range []string{"", "a", "b", "ab", "ba"} {
			seen[For(seed, name)] = true
		}
	}
	if len(seen) != 1000 {
		t.Errorf("1000 pairs have %d streams", len(seen))
	}
}

func TestDrawsHaveTheRightOdds(t *testing.T) {
	s := For(1, "odds")
	for name, c := range map[string]struct {
		draw func() int
		want [5]float64
	}{
		"Float":    {func() int { return int(s.Float() * 4) }, [5]float64{.25, .25, .25, .25}},
		"Below":    {func() int { return s.Below(2) }, [5]float64{.5, .5}},
		"Between":  {func() int { return s.Between(1, 4) }, [5]float64{0, .25, .25, .25, .25}},
		"Weighted": {func() int { return s.Weighted([]float64{1, -2, math.NaN(), 3, 0}) }, [5]float64{.25, 0, 0, .75}},
	} {
		const draws = 40000
		var got [5]float64
		for s = For(1, name); got[0]+got[1]+got[2]+got[3]+got[4] < draws; {
			got[c.draw()]++
		}
		for i, want := range c.want {
			if math.Abs(got[i]-want*draws) > 4*math.Sqrt(want*draws) {
				t.Errorf("%s drew %d %v times in %d", name, i, got[i], draws)
			}
		}
	}
	if got := s.Weighted([]float64{0, -1}); got != -1 {
		t.Errorf("with no positive weight it drew %d", got)
	}
}
