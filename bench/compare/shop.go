package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/limbic/limbic/bench/measure"
	"github.com/limbic/limbic/internal/engine/state"
)

// longestVisit is how long to wait for a sale.
const longestVisit = 3600 * state.TicksPerSecond

func reportShop(w io.Writer, o options) error {
	shop := measure.Events(measure.Builtin("shop"))
	trials, haggles := make([]measure.Trial, 2), make([]int, 2)
	for i := range trials {
		var err error
		trials[i].Start = shop.Seeded(uint64(i + 1))
		trials[i].Ticks, haggles[i], err = untilFirstSale(trials[i].Start)
		if err != nil {
			return fmt.Errorf("shop, seed %d: %w", i+1, err)
		}
	}
	shorter := min(trials[0].Ticks, trials[1].Ticks)
	gaps, err := measure.Gaps(trials[0].Start, trials[1].Start, shorter)
	if err != nil {
		return err
	}
	rows := []string{
		"Up to the first sale\tSeed 1\tSeed 2",
		fmt.Sprintf("Ticks\t%d\t%d", trials[0].Ticks, trials[1].Ticks),
		fmt.Sprintf("Haggles\t%d\t%d", haggles[0], haggles[1]),
	}
	if err := printTable(w, "Shop: two seeds under smart events", rows); err != nil {
		return err
	}
	rows = nil
	for _, g := range gaps {
		rows = append(rows, g.Agent+"\t"+metres(g))
	}
	title := fmt.Sprintf("Shop: distance between the seeds' paths over %d ticks, mean / largest (m)", shorter)
	if err := printTable(w, title, rows); err != nil {
		return err
	}
	costs, err := measure.Costs(o.repeats, trials...)
	if err != nil {
		return err
	}
	return printCosts(w, fmt.Sprintf("Shop: cost, medians of %d runs", o.repeats), "Seed 1", "Seed 2", costs, paperShop)
}

func untilFirstSale(start measure.Start) (ticks, haggles int, err error) {
	run, err := start()
	if err != nil {
		return 0, 0, err
	}
	w := run.Engine.World
	sales, counted := w.Names.Vars["sales"]
	if !counted {
		return 0, 0, errors.New("the scenario has no var called sales")
	}
	w.Journal.Listen = func(e state.Entry) {
		if e.Event == "Haggle" && e.State == "start" {
			haggles++
		}
	}
	for ; w.Values[sales].Num == 0; ticks++ {
		if ticks == longestVisit {
			return 0, 0, fmt.Errorf("nothing was sold in %v", state.Time(longestVisit))
		}
		run.Step()
	}
	return ticks, haggles, nil
}
