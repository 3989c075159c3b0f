package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/limbic/limbic/bench/measure"
)

func TestDifferencesAreTheSecondAgainstTheFirst(t *testing.T) {
	var out strings.Builder
	costs := []measure.Cost{{MeanTime: 2, Decisions: 200}, {MeanTime: 3, Decisions: 150}}
	if err := printCosts(&out, "Title", "A", "B", costs, paperSchool); err != nil {
		t.Fatal(err)
	}
	for _, row := range []string{`mean \(µs\) +2.000 +3.000 +\+50% +-34%`, `in all +200 +150 +-25% +-4%`, `second +0 +0 +n/a +\+1%`} {
		if !regexp.MustCompile(row).MatchString(out.String()) {
			t.Errorf("no row matches %s in:\n%s", row, &out)
		}
	}
}

func TestTheShopStopsOnTheTickOfTheFirstSale(t *testing.T) {
	start := measure.Events(measure.Builtin("shop")).Seeded(1)
	ticks, haggles, err := untilFirstSale(start)
	if err != nil || haggles < 1 {
		t.Fatalf("%d haggles, error %v", haggles, err)
	}
	run, err := start()
	if err != nil {
		t.Fatal(err)
	}
	w := run.Engine.World
	sales := &w.Values[w.Names.Vars["sales"]]
	run.Engine.Run(int32(ticks - 1))
	before := sales.Num
	run.Engine.Step()
	if before != 0 || sales.Num != 1 {
		t.Errorf("sales go from %v to %v on tick %d, want 0 to 1", before, sales.Num, ticks)
	}
}
