package main

import (
	"image"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/engine/state"
)

func TestCopiedMindsKnowTheirOwnBlock(t *testing.T) {
	block, err := warmBlock(5 * minute)
	if err != nil {
		t.Fatal(err)
	}
	city, err := warmCity(block, 4*len(block.World.Actors), 0, 1)
	if err != nil {
		t.Fatal(err)
	}
	if copied, original := meanAssociations(city), meanAssociations(block); copied < 0.98*original || copied > 1.02*original {
		t.Errorf("a copy has %.0f associations, and the original %.0f", copied, original)
	}
	w := city.World
	for i := range w.Actors {
		own := w.BlockOf(w.Actors[i].ID)
		bounds := image.Rectangle{Max: w.Blocks.Size}.Add(w.Blocks.Origin(own))
		for m := range w.Peek(w.Actors[i]).Memories() {
			if m.ID >= state.FirstInBlock && (w.BlockOf(m.ID) != own || !image.Pt(int(m.X), int(m.Y)).In(bounds)) {
				t.Fatalf("%s remembers %s at %d, %d", w.NameOf(w.Actors[i].ID), w.NameOf(m.ID), m.X, m.Y)
			}
		}
	}
}

func TestASmallTableHasAFigureInEveryRow(t *testing.T) {
	o := options{small: 62, large: 124, huge: 130, warm: minute, settle: second, timed: 20 * second, long: minute, towns: 1}
	rows := &table{progress: io.Discard}
	if err := measureSpeed(rows, o); err != nil {
		t.Fatal(err)
	}
	if err := measureLongRun(rows, o); err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := rows.print(&text); err != nil || len(rows.rows) < 10 || strings.Contains(text.String(), "NaN") || strings.Contains(text.String(), "Inf") {
		t.Errorf("%v\n%s", err, &text)
	}
}

func TestFiguresAreReadFromABenchmarksOutput(t *testing.T) {
	out := "BenchmarkA/400-2  \t 100\t  5120 ns/op\t 410.0 associations\nBenchmarkA/4000-2 \t 90\t 7.5 ns/op\n"
	if got := figuresIn(out, "ns/op"); !slices.Equal(got, []float64{5120, 7.5}) {
		t.Errorf("got %v", got)
	}
}
