// City prints how fast and how large the city is, beside the targets. Run it in the bench folder.
//
//	go run ./city [PART...]
//
// With no part named, it measures all but huge.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"text/tabwriter"

	"github.com/limbic/limbic/internal/engine/state"
)

const (
	second = state.TicksPerSecond
	minute = 60 * second
	day    = 24 * 60 * minute
)

// options are the sizes of what is measured. Times are ticks.
type options struct {
	// root is the folder of the main module.
	root               string
	small, large, huge int
	timed, day         int32
	towns              int
}

// part measures some rows of the table.
type part struct {
	name    string
	measure func(*table, options) error
}

var parts = []part{
	{"speed", measureSpeed}, {"days", measureDays}, {"window", measureWindow}, {"history", measureHistory}, {"crowds", measureCrowds},
	{"trees", measureTrees}, {"events", measureEvents}, {"recall", measureRecall}, {"huge", measureHuge},
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "city:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	chosen, err := partsNamed(names)
	if err != nil {
		return err
	}
	root, err := filepath.Abs("..")
	if err != nil {
		return err
	}
	o := options{root: root, small: 1000, large: 10_000, huge: 100_000, timed: 20 * minute, day: day, towns: 16}
	fmt.Printf("%s/%s, %d cores, %s\n\n", runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0), runtime.Version())
	var t table
	for _, p := range chosen {
		fmt.Fprintln(os.Stderr, "measuring", p.name)
		err = errors.Join(err, p.measure(&t, o))
	}
	return errors.Join(err, t.print(os.Stdout))
}

func partsNamed(names []string) (chosen []part, err error) {
	if len(names) == 0 {
		return parts[:len(parts)-1], nil
	}
	var all []string
	for _, p := range parts {
		all = append(all, p.name)
	}
	for _, name := range names {
		i := slices.Index(all, name)
		if i < 0 {
			return nil, fmt.Errorf("there is no part %q; the parts are %v", name, all)
		}
		chosen = append(chosen, parts[i])
	}
	return chosen, nil
}

type row struct {
	measure, target, result string
	met                     bool
}

type table struct{ rows []row }

func (t *table) add(measure, target string, met bool, format string, args ...any) {
	t.rows = append(t.rows, row{measure, target, fmt.Sprintf(format, args...), met})
}

func (t *table) print(w io.Writer) error {
	columns := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(columns, "Measure\tTarget\t\tResult")
	for _, r := range t.rows {
		fmt.Fprintf(columns, "%s\t%s\t%s\t%s\n", r.measure, r.target, map[bool]string{true: "met", false: "NOT MET"}[r.met], r.result)
	}
	return columns.Flush()
}
