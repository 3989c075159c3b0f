package main

import (
	"regexp"
	"strconv"

	"github.com/limbic/limbic/bench/door"
	"github.com/limbic/limbic/bench/room"
	"github.com/limbic/limbic/bench/school"
	"github.com/limbic/limbic/bench/trees"
)

func measureCrowds(t *table, _ options) error {
	inRoom, err := room.Measure(20)
	if err != nil {
		return err
	}
	t.add("One room, 500 people against 50", "12 × at most", inRoom.Many <= 12*inRoom.Few,
		"%.1f ×, and %.1f × against 50 as tightly packed", inRoom.Many/inRoom.Few, inRoom.Many/inRoom.Packed)
	atDoor, err := door.Measure()
	if err != nil {
		return err
	}
	t.add("One door, 2,000 people against 200", "1.3 × at most, for each", atDoor.Ratio() <= 1.3,
		"%.2f ×: %.1f and %.1f µs a person and second", atDoor.Ratio(), atDoor.Many, atDoor.Few)
	return nil
}

func measureTrees(t *table, _ options) error {
	tree := trees.Measure()
	t.add("Tree tick against go-behaviortree", "1.25 × as fast", tree.Peer >= 1.25*tree.Limbic,
		"%.2f ×: %.0f ns and %.0f ns; a switch takes %.0f ns", tree.Peer/tree.Limbic, tree.Limbic, tree.Peer, tree.Switch)
	return nil
}

func measureEvents(t *table, _ options) error {
	all, err := school.CompareSizes(51)
	if err != nil {
		return err
	}
	few, some, many := all[0], all[1], all[2]
	t.add("Smart events against state machines", "1 × at 6 people, 0.66 × at 600", few.Ratio() <= 1 && many.Ratio() <= 0.66,
		"%.2f ×, %.2f × and %.2f × the time, at %d, %d and %d", few.Ratio(), some.Ratio(), many.Ratio(), few.People, some.People, many.People)
	return nil
}

func measureRecall(t *table, o options) error {
	out, err := benchmark(o, "./agents", "^BenchmarkRecall$/./found")
	if recalls := figuresIn(out, "ns/op"); len(recalls) == 2 {
		t.add("Recall at 4,000 associations against 400", "2 × at most", recalls[1] <= 2*recalls[0],
			"%.2f ×: %.1f and %.1f µs", recalls[1]/recalls[0], recalls[1]/1000, recalls[0]/1000)
	}
	return err
}

// benchmark runs some of the main module's.
func benchmark(o options, pkg, pattern string, flags ...string) (string, error) {
	return output(o.root, "go", append([]string{"test", pkg, "-run", "^$", "-bench", pattern}, flags...)...)
}

// figuresIn finds the figures of one unit in what benchmarks printed.
func figuresIn(out, unit string) (figures []float64) {
	for _, match := range regexp.MustCompile(`([0-9.]+) `+unit).FindAllStringSubmatch(out, -1) {
		if figure, err := strconv.ParseFloat(match[1], 64); err == nil {
			figures = append(figures, figure)
		}
	}
	return figures
}
