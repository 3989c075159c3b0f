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

	"github.com/limbic/limbic/internal/base/files"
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

// kept is one file of runs, as far as its last whole line.
type kept struct {
	header
	name string
	runs Runs
	size int64
}

func (k *kept) left() int { return len(k.Plan.Jobs(k.Shard)) - len(k.runs) }

// Store keeps a shard's runs on disk as they finish, so that an interrupted batch loses none.
type Store struct {
	Runs Runs
	file *os.File
}

// OpenStore opens a shard's file in a folder, with the runs that it has
// already. A finished batch that is not split is set aside for a new one, and so is a report of any other batch.
// Any other runs are left alone, and are an error.
func OpenStore(dir string, plan *Plan, shard Shard, build string) (*Store, error) {
	if err := checkFolder(dir); err != nil {
		return nil, err
	}
	name := filepath.Join(dir, shard.file())
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return nil, err
	}
	own, err := makeWay(dir, name, header{Format, shard, build, plan})
	if err != nil {
		return nil, err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	// A kill can leave half a line.
	if err := os.Truncate(name, own.size); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &Store{Runs: own.runs, file: file}, nil
}

func makeWay(dir, name string, h header) (*kept, error) {
	names, err := runFiles(dir)
	if err != nil {
		return nil, err
	}
	whole := filepath.Join(dir, Whole.file())
	begun, replaces := false, false
	for _, other := range names {
		// Other shards may be writing theirs just now, so only their first lines are read.
		k, err := readRuns(other, other == name || other == whole)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		same := k.Plan.Fingerprint == h.Plan.Fingerprint && k.Shard.Of == h.Shard.Of
		switch {
		case same && other == name && k.Build == h.Build:
			return k, nil
		case same && other != name:
			begun = true
		case other == whole && k.left() == 0:
			replaces = true
		default:
			return nil, fmt.Errorf("%s holds runs of another batch (%s); remove %s, or choose another folder", other, k.differs(&h), filepath.Dir(other))
		}
	}
	// The report goes first, so that it is never beside runs that are not its own.
	if replaces || !begun {
		if err := setReportAside(dir); err != nil {
			return nil, err
		}
	}
	if replaces {
		if err := setAside(dir, Whole.file()); err != nil {
			return nil, err
		}
	}
	err = files.Write(name, func(w io.Writer) error { return json.NewEncoder(w).Encode(h) })
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", name, err)
	}
	return readRuns(name, true)
}

// differs says how two batches do.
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

// runFiles lists a batch's files of runs.
func runFiles(dir string) (names []string, err error) {
	entries, err := os.ReadDir(filepath.Join(dir, runsFolder))
	for _, e := range entries {
		if filepath.Ext(e.Name()) == ".jsonl" && e.Type()&(fs.ModeType&^fs.ModeSymlink) == 0 && e.Name()[0] != '.' {
			names = append(names, filepath.Join(dir, runsFolder, e.Name()))
		}
	}
	return names, err
}

// Add keeps a run. Each is one write, so that it is there even if the process is killed next.
func (s *Store) Add(job Job, readings []Reading) error {
	line, err := json.Marshal(record{job, readings})
	if err == nil {
		_, err = s.file.Write(append(line, '\n'))
	}
	s.Runs[job] = readings
	return err
}

// Close flushes the file to the disk.
func (s *Store) Close() error { return errors.Join(s.file.Sync(), s.file.Close()) }

func readRuns(name string, whole bool) (*kept, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	k, lines := &kept{name: name, runs: Runs{}}, bufio.NewReader(file)
	for number := 1; number == 1 || whole; number++ {
		line, err := lines.ReadBytes('\n')
		switch {
		case errors.Is(err, io.EOF) && number > 1:
			return k, nil
		case errors.Is(err, io.EOF):
			err = errors.New("it is cut off")
		case err != nil:
		case number == 1:
			err = k.readHeader(bytes.TrimPrefix(line, []byte("\ufeff")))
		case len(bytes.TrimSpace(line)) > 0:
			err = k.readRecord(line)
		}
		k.size += int64(len(line))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return k, nil
}

func (k *kept) readHeader(line []byte) error {
	var version struct{ Format int }
	if json.Unmarshal(line, &version) == nil && version.Format > Format {
		return fmt.Errorf("its format is %d, from a newer release of Limbic; this one reads up to %d", version.Format, Format)
	}
	if json.Unmarshal(line, &k.header) != nil || k.Format < 1 || k.Plan == nil || !k.Shard.valid() || !k.Plan.isSound() {
		return errors.New("this is not the start of a file of runs")
	}
	return nil
}

func (k *kept) readRecord(line []byte) error {
	var r record
	sound := json.Unmarshal(line, &r) == nil && k.Plan.owns(k.Shard, r.Job) &&
		slices.EqualFunc(r.Readings, k.Plan.Points[r.Trial], func(reading Reading, n int) bool { return len(reading.Points) == n })
	// The same shard started twice in one folder adds the same lines twice, which does no harm.
	if earlier, twice := k.runs[r.Job]; sound && twice && !reflect.DeepEqual(earlier, r.Readings) {
		return errors.New("this run is there twice, with other results")
	} else if !sound {
		return errors.New("this line is damaged; remove it, and run the shard again")
	}
	k.runs[r.Job] = r.Readings
	return nil
}

// isSound reports whether a plan from a file can be judged.
func (p *Plan) isSound() bool {
	for _, trial := range p.Points {
		if len(trial) == 0 || slices.Min(trial) < 1 || slices.Max(trial) > mostPoints {
			return false
		}
	}
	for _, cell := range p.Cells {
		for _, q := range cell.Questions {
			if len(q.Values) == 0 || slices.ContainsFunc(q.Values, func(v scenario.Value) bool {
				return v.Trial < 0 || v.Trial >= len(p.Points) || v.Measure < 0 || v.Measure >= len(p.Points[v.Trial])
			}) {
				return false
			}
		}
		if len(cell.Values) != len(p.Swept) {
			return false
		}
	}
	return len(p.Cells) > 0 && p.Seeds >= 2 && p.Seeds <= scenario.MostSeeds && p.numbers() <= mostPoints
}
