package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/limbic/limbic/bench/measure"
)

// printTable lines up rows whose cells are parted by tabs.
func printTable(w io.Writer, title string, rows []string) error {
	fmt.Fprintf(w, "%s\n\n", title)
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, row)
	}
	fmt.Fprintln(table)
	return table.Flush()
}

// printCosts sets two costs side by side. A difference is the second's, against the first.
func printCosts(w io.Writer, title, first, second string, costs []measure.Cost, paper differences) error {
	a, b := costs[0], costs[1]
	rows := []string{fmt.Sprintf("Measure\t%s\t%s\tDifference\tPaper's", first, second)}
	for i, m := range [len(paper)]struct {
		name     string
		decimals int
		a, b     float64
	}{
		{"AI time per tick, mean (µs)", 3, a.MeanTime, b.MeanTime},
		{"AI time per tick, max (µs)", 1, a.MaxTime, b.MaxTime},
		{"Decisions per tick, mean", 3, a.MeanDecisions, b.MeanDecisions},
		{"Decisions per tick, max", 0, float64(a.MaxDecisions), float64(b.MaxDecisions)},
		{"Decisions in all", 0, float64(a.Decisions), float64(b.Decisions)},
		{"Ticks per second", 0, a.TicksPerSecond, b.TicksPerSecond},
	} {
		rows = append(rows, fmt.Sprintf("%s\t%.*f\t%.*f\t%s\t%+d%%", m.name, m.decimals, m.a, m.decimals, m.b, percent(m.a, m.b), paper[i]))
	}
	rows = append(rows, fmt.Sprintf("Clock's cost, taken off (µs)\t%.3f\t%.3f", a.Clock, b.Clock))
	return printTable(w, title, rows)
}

func percent(from, to float64) string {
	// A coarse clock can make a short time come to nothing.
	if from <= 0 {
		return "n/a"
	}
	return fmt.Sprintf("%+.0f%%", 100*(to-from)/from)
}
