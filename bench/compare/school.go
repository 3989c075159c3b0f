package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/limbic/limbic/bench/measure"
	"github.com/limbic/limbic/bench/school"
)

func reportSchool(w io.Writer, o options) error {
	shipped := measure.Builtin("school")
	if err := reportSchoolPaths(w, measure.Handwritten(shipped, school.New), measure.Events(shipped), o.seeds); err != nil {
		return err
	}
	sizes, err := school.CompareSizes(o.repeats)
	if err != nil {
		return err
	}
	six := sizes[0]
	title := fmt.Sprintf("School: cost like for like, seed 1, %d ticks, medians of %d runs", school.StoryTicks, six.Repeats)
	if err := printCosts(w, title, "Machines", "Events", []measure.Cost{six.Machines, six.Events}, paperSchool); err != nil {
		return err
	}
	whole, err := school.Compare(shipped, o.repeats)
	if err != nil {
		return err
	}
	rows := []string{"People\tRuns\tMachines\tEvents\tDifference"}
	for _, c := range sizes {
		rows = append(rows, sizeRow(c, ""))
	}
	return printTable(w, "School: AI time per tick, mean (µs)", append(rows, sizeRow(whole, ", events as shipped")))
}

func sizeRow(c school.Comparison, note string) string {
	machines, events := c.Machines.MeanTime, c.Events.MeanTime
	return fmt.Sprintf("%d%s\t%d\t%.3f\t%.3f\t%s", c.People, note, c.Repeats, machines, events, percent(machines, events))
}

func reportSchoolPaths(w io.Writer, machines, events measure.Method, seeds int) error {
	var first, worst []measure.Gap
	var beyond []int
	identical := 0
	for seed := 1; seed <= seeds; seed++ {
		gaps, err := measure.Gaps(machines.Seeded(uint64(seed)), events.Seeded(uint64(seed)), school.StoryTicks)
		if err != nil {
			return err
		}
		if seed == 1 {
			first, worst = gaps, slices.Clone(gaps)
		}
		for i, g := range gaps {
			worst[i].Mean, worst[i].Largest = max(worst[i].Mean, g.Mean), max(worst[i].Largest, g.Largest)
		}
		if slices.ContainsFunc(gaps, func(g measure.Gap) bool { return !g.WithinPaper() }) {
			beyond = append(beyond, seed)
		} else if !slices.ContainsFunc(gaps, func(g measure.Gap) bool { return g.Largest > 0 }) {
			identical++
		}
	}
	rows := []string{"Agent\tSeed 1\tWorst seed\tPaper's"}
	for i, g := range first {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s", g.Agent, metres(g), metres(worst[i]), metres(paperGaps[g.Agent])))
	}
	if err := printTable(w, "School: distance between the two paths, mean / largest (m)", rows); err != nil {
		return err
	}
	fmt.Fprintf(w, "Of seeds 1 to %d, %d are within the paper's %.2f / %.2f, and %d have identical paths.\n",
		seeds, seeds-len(beyond), measure.PaperMean, measure.PaperLargest, identical)
	if len(beyond) > 0 {
		fmt.Fprintf(w, "Beyond it: seeds %v.\n", beyond)
	}
	fmt.Fprintln(w)
	return nil
}

func metres(g measure.Gap) string { return fmt.Sprintf("%.3f / %.3f", g.Mean, g.Largest) }
