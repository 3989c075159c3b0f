package lab

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/limbic/limbic/internal/scenario"
)

// Format is the version of the files that hold finished runs.
const Format = 1

// runsFolder is where those files are, within a batch's folder.
const runsFolder = "runs"

// file names a shard's runs, within a batch's folder.
func (s Shard) file() string {
	return filepath.Join(runsFolder, fmt.Sprintf("shard-%d-of-%d.jsonl", s.Number, s.Of))
}

// header is the first line of such a file. Each later line is a record.
type header struct {
	Format int   `json:"format"`
	Shard  Shard `json:"shard"`
	// Build tells apart the programs that could have made it.
	Build string `json:"build"`
	Plan  *Plan  `json:"plan"`
}

type record struct {
	Job
	Readings []Reading `json:"readings"`
}

// runFile is a file of runs as it was read. Its size is in bytes, up to the end of the last whole line.
type runFile struct {
	header
	name string
	runs Runs
	size int64
}

func (f *runFile) remaining() int { return len(f.Plan.Jobs(f.Shard)) - len(f.runs) }

// differs explains why two headers are not of the same batch.
func (h *header) differs(other *header) string {
	a, b := h.Plan, other.Plan
	switch {
	case a.Seeds != b.Seeds || a.FirstSeed != b.FirstSeed:
		return fmt.Sprintf("it has %d seeds from %d, not %d from %d", a.Seeds, a.FirstSeed, b.Seeds, b.FirstSeed)
	case a.Fingerprint != b.Fingerprint:
		return "its files, settings, checks or release of Limbic differ"
	case h.Shard.Of != other.Shard.Of:
		return fmt.Sprintf("it is split in %d, not in %d", h.Shard.Of, other.Shard.Of)
	}
	return "another build of Limbic made it"
}

// listRunFiles lists a batch's files of runs.
func listRunFiles(dir string) (names []string, err error) {
	entries, err := os.ReadDir(filepath.Join(dir, runsFolder))
	for _, e := range entries {
		fileOrLink := e.Type()&(fs.ModeType&^fs.ModeSymlink) == 0
		hidden := e.Name()[0] == '.'
		if filepath.Ext(e.Name()) == ".jsonl" && fileOrLink && !hidden {
			names = append(names, filepath.Join(dir, runsFolder, e.Name()))
		}
	}
	return names, err
}

// readRunFile reads a file's header, and also its records if withRecords is set.
func readRunFile(name string, withRecords bool) (*runFile, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	f := &runFile{name: name, runs: Runs{}}
	lines := bufio.NewReader(file)
	for number := 1; number == 1 || withRecords; number++ {
		line, err := lines.ReadBytes('\n')
		switch {
		case errors.Is(err, io.EOF) && number > 1:
			return f, nil
		case errors.Is(err, io.EOF):
			err = errors.New("it is cut off")
		case err != nil:
		case number == 1:
			err = f.readHeader(bytes.TrimPrefix(line, []byte("\ufeff")))
		case len(bytes.TrimSpace(line)) > 0:
			err = f.readRecord(line)
		}
		f.size += int64(len(line))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return f, nil
}

func (f *runFile) readHeader(line []byte) error {
	var version struct{ Format int }
	err := json.Unmarshal(line, &version)
	if err == nil && version.Format > Format {
		return fmt.Errorf("its format is %d, from a newer release of Limbic; this one reads up to %d", version.Format, Format)
	}
	err = json.Unmarshal(line, &f.header)
	if err != nil || f.Format < 1 || f.Plan == nil || !f.Shard.valid() || !f.Plan.valid() {
		return errors.New("this is not the start of a file of runs")
	}
	return nil
}

func (f *runFile) readRecord(line []byte) error {
	var r record
	err := json.Unmarshal(line, &r)
	hasPoints := func(reading Reading, n int) bool { return len(reading.Points) == n }
	if err != nil || !f.Plan.owns(f.Shard, r.Job) || !slices.EqualFunc(r.Readings, f.Plan.Points[r.Trial], hasPoints) {
		return errors.New("this line is damaged; remove it, and run the shard again")
	}
	// The same shard started twice in one folder adds the same lines twice, which does no harm.
	earlier, twice := f.runs[r.Job]
	if twice && !reflect.DeepEqual(earlier, r.Readings) {
		return errors.New("this run is there twice, with other results")
	}
	f.runs[r.Job] = r.Readings
	return nil
}

// valid reports whether a plan from a file can be judged.
func (p *Plan) valid() bool {
	for _, trial := range p.Points {
		if len(trial) == 0 || slices.Min(trial) < 1 || slices.Max(trial) > mostPoints {
			return false
		}
	}
	outOfRange := func(v scenario.Value) bool {
		return v.Trial < 0 || v.Trial >= len(p.Points) || v.Measure < 0 || v.Measure >= len(p.Points[v.Trial])
	}
	for _, cell := range p.Cells {
		for _, q := range cell.Questions {
			if len(q.Values) == 0 || slices.ContainsFunc(q.Values, outOfRange) {
				return false
			}
		}
		if len(cell.Values) != len(p.Swept) {
			return false
		}
	}
	return len(p.Cells) > 0 && p.Seeds >= 2 && p.Seeds <= scenario.MostSeeds && p.numbers() <= mostPoints
}
