// City prints how fast and how large the city is, beside the targets.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/pprof"
	"text/tabwriter"
)

// options are the sizes of what is measured. Times are ticks.
type options struct {
	small, large, huge        int
	warm, settle, timed, long int32
	towns                     int
	profile                   string
}

func main() {
	o := options{small: 1000, large: 10_000, warm: hour, settle: 4 * minute, timed: 2 * minute, long: hour, towns: 16}
	huge := flag.Bool("huge", false, "also run 100,000 agents, which takes 6 GB and several minutes")
	flag.StringVar(&o.profile, "profile", "", "write a CPU profile of the largest city's timed ticks to this `file`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if *huge {
		o.huge = 100_000
	}
	fmt.Printf("%s/%s, %d cores, %s\n\n", runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0), runtime.Version())
	t := &table{progress: os.Stderr}
	err := errors.Join(measureSpeed(t, o), measureLongRun(t, o), measureParts(t))
	err = errors.Join(err, t.print(os.Stdout))
	if err != nil {
		fmt.Fprintln(os.Stderr, "city:", err)
		os.Exit(1)
	}
}

type row struct {
	measure, target, result string
	met                     bool
}

type table struct {
	rows     []row
	progress io.Writer
}

func (t *table) add(measure, target string, met bool, format string, args ...any) {
	t.rows = append(t.rows, row{measure, target, fmt.Sprintf(format, args...), met})
}

func (t *table) begin(format string, args ...any) { fmt.Fprintf(t.progress, format+"\n", args...) }

func (t *table) print(w io.Writer) error {
	columns := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(columns, "Measure\tTarget\t\tResult")
	for _, r := range t.rows {
		fmt.Fprintf(columns, "%s\t%s\t%s\t%s\n", r.measure, r.target, map[bool]string{true: "met", false: "NOT MET"}[r.met], r.result)
	}
	return columns.Flush()
}

// profiled writes a CPU profile of some work to a file, if one is named.
func profiled(name string, work func()) error {
	if name == "" {
		work()
		return nil
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	err = pprof.StartCPUProfile(file)
	if err == nil {
		work()
		pprof.StopCPUProfile()
	}
	return errors.Join(err, file.Close())
}
