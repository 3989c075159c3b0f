// Package portable checks that a run is the same on every processor and with any
// number of workers. Only its own tests use it.
package portable

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/limbic/limbic/sim"
)

// Run is one run of a built-in scenario.
type Run struct {
	Scenario string
	Set      []string
	For      time.Duration
	Workers  int
}

// hashes is how many times a transcript gives the hash. A wrong last bit can
// fade from the state before the end, and may never reach the journal.
const hashes = 20

// Transcribe writes all that must agree as lines of JSON: the journal, hashes
// along the way, and the last report.
func (r Run) Transcribe(w io.Writer) error {
	out := bufio.NewWriter(w)
	lines := json.NewEncoder(out)
	var failure error
	write := func(line any) {
		if failure == nil {
			failure = lines.Encode(line)
		}
	}
	s, err := sim.Open(r.Scenario, sim.Options{Seed: 1, Set: r.Set, Workers: r.Workers, Journal: func(e sim.Entry) { write(e) }})
	if err != nil {
		return err
	}
	for range hashes {
		s.Run(r.For / hashes)
		report := s.Report()
		write(map[string]any{"time": report.Time, "hash": report.Hash})
	}
	write(s.Report())
	return errors.Join(failure, out.Flush())
}
