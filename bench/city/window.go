package main

import (
	"fmt"
	"strings"
)

const noDisplay = "not measured: it needs Linux, a display and the tools of docs/testing.md"

// measureWindow times the tools and the drawing at 10,000 agents.
func measureWindow(t *table, o options) error {
	out, err := benchmark(o, "./game", "^BenchmarkTools$", "-benchtime", "1x")
	if err != nil {
		return err
	}
	var waits []string
	longest := 0.0
	for _, tool := range []string{"why", "rewind", "save", "reload", "hands", "playing"} {
		for _, wait := range figuresIn(out, tool+"-wait-ms") {
			waits, longest = append(waits, fmt.Sprintf("%s %.0f", tool, wait)), max(longest, wait)
		}
	}
	t.addIfShown(len(waits) > 0, "A frame's wait for a tool, at 10000", "under 50 ms", longest < 50, strings.Join(waits, ", ")+" ms")

	out, err = benchmark(o, "./game", "City/10000")
	frame, shown := figureIn(out, "ms/frame")
	t.addIfShown(shown, "Drawing 10000, zoomed out", "4 ms of CPU", frame <= 4, fmt.Sprintf("%.1f ms", frame))
	return err
}

// measureHistory weighs the town's window with its history full.
func measureHistory(t *table, o options) error {
	out, err := benchmark(o, "./e2e", "^BenchmarkTownMemory$", "-benchtime", "1x", "-timeout", "30m")
	filled, _ := figureIn(out, "filled-MB")
	late, _ := figureIn(out, "late-MB")
	peak, shown := figureIn(out, "peak-MB")
	t.addIfShown(shown, "The town's window at Max, with 512 MB of history", "level, and 762 MB at most", peak <= 512+250 && late <= 1.05*filled,
		fmt.Sprintf("%.0f MB when full, %.0f later, %.0f at most", filled, late, peak))
	return err
}

func figureIn(out, unit string) (figure float64, found bool) {
	if figures := figuresIn(out, unit); len(figures) > 0 {
		return figures[0], true
	}
	return 0, false
}

// addIfShown adds a row from a benchmark that skips when it has no window.
func (t *table) addIfShown(shown bool, measure, target string, met bool, result string) {
	if !shown {
		met, result = false, noDisplay
	}
	t.add(measure, target, met, "%s", result)
}
