package main

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"

	"github.com/limbic/limbic/bench/trees"
)

// measureParts has the rows that other packages' benchmarks give.
func measureParts(t *table) error {
	t.begin("timing trees, recall and the window")
	tree := trees.Measure()
	t.add("Tree tick against go-behaviortree", "1.5 × as fast", tree.Peer >= 1.5*tree.Limbic,
		"%.2f ×: %.0f ns and %.0f ns; a switch takes %.0f ns", tree.Peer/tree.Limbic, tree.Limbic, tree.Peer, tree.Switch)

	recalls, recallErr := benchmark("./agents", "^BenchmarkRecall$/./found", "ns/op")
	if len(recalls) == 2 {
		t.add("Recall at 4,000 associations against 400", "2 × at most", recalls[1] <= 2*recalls[0],
			"%.2f ×: %.1f and %.1f µs", recalls[1]/recalls[0], recalls[1]/1000, recalls[0]/1000)
	}
	const window, target = "The window at 10000, zoomed out", "4 ms of CPU to draw"
	frames, windowErr := benchmark("./game", "City/10000", "ms/frame")
	if len(frames) > 0 {
		t.add(window, target, frames[0] <= 4, "%.1f ms", frames[0])
	} else {
		t.add(window, target, false, "not measured: it needs Linux and a display, which xvfb-run gives")
	}
	return errors.Join(recallErr, windowErr)
}

// benchmark runs some of the main module's, and gives their figures in one unit.
func benchmark(pkg, pattern, unit string) (figures []float64, err error) {
	command := exec.Command("go", "test", pkg, "-run", "^$", "-bench", pattern)
	command.Dir = ".."
	out, err := command.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%s: %w (run this in the bench folder)\n%s", pkg, err, out)
	}
	return figuresIn(string(out), unit), nil
}

func figuresIn(out, unit string) (figures []float64) {
	for _, match := range regexp.MustCompile(`([0-9.]+) `+unit).FindAllStringSubmatch(out, -1) {
		if figure, err := strconv.ParseFloat(match[1], 64); err == nil {
			figures = append(figures, figure)
		}
	}
	return figures
}
