package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestASmallTableHasAFigureInEveryRow(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	o := options{root: root, small: 62, large: 124, timed: 20 * second, day: minute, towns: 1}
	today, err := buildToday(root, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var rows table
	if err := compareBuilds(&rows, o, today, today); err != nil {
		t.Fatal(err)
	}
	if err := measureDays(&rows, o); err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := rows.print(&text); err != nil || len(rows.rows) != 10 || strings.Contains(text.String(), "NaN") || strings.Contains(text.String(), "Inf") {
		t.Errorf("%v\n%s", err, &text)
	}
}

func TestAPartThatIsNotThereIsRefused(t *testing.T) {
	if _, err := partsNamed([]string{"trees", "sped"}); err == nil || !strings.Contains(err.Error(), "speed") {
		t.Errorf("got %v", err)
	}
}

func TestFiguresAreReadFromABenchmarksOutput(t *testing.T) {
	out := "BenchmarkA/400-2  \t 100\t  5120 ns/op\t 410.0 associations\nBenchmarkA/4000-2 \t 90\t 7.5 ns/op\n"
	if got := figuresIn(out, "ns/op"); !slices.Equal(got, []float64{5120, 7.5}) {
		t.Errorf("got %v", got)
	}
}
