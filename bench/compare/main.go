// Compare prints the measures of the smart events paper: the school under smart
// events and under hand-written state machines, and two seeds of the shop.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
)

type options struct{ repeats, seeds int }

func main() {
	var o options
	flag.IntVar(&o.repeats, "repeats", 101, "how many times to time each run")
	flag.IntVar(&o.seeds, "seeds", 100, "compare the school's paths on seeds 1 to this")
	flag.Parse()
	if flag.NArg() > 0 || o.repeats < 1 || o.repeats > mostRepeats || o.seeds < 1 {
		fmt.Fprintf(os.Stderr, "compare takes only -repeats (1 to %d) and -seeds (1 or more)\n", mostRepeats)
		os.Exit(2)
	}
	if err := report(os.Stdout, o); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

// mostRepeats bounds the memory that the times of single ticks take.
const mostRepeats = 2000

func report(w io.Writer, o options) error {
	if err := reportSchool(w, o); err != nil {
		return err
	}
	return reportShop(w, o)
}
