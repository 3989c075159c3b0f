package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/limbic/limbic/internal/base/files"
)

// Store keeps a shard's runs on disk as they finish, so that an interrupted batch loses none.
type Store struct {
	Runs Runs
	file *os.File
}

// OpenStore opens a shard's file in a folder, with the runs that it already has. If the folder holds an earlier
// batch that is finished and not split into shards, or only the report of one, that is moved to previousFolder.
// Any other batch's runs are left alone, and are an error.
func OpenStore(dir string, plan *Plan, shard Shard, build string) (*Store, error) {
	if err := checkFolder(dir); err != nil {
		return nil, err
	}
	name := filepath.Join(dir, shard.file())
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return nil, err
	}
	own, err := resumeOrCreate(dir, name, header{Format, shard, build, plan})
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

// resumeOrCreate reads the file of this name if it belongs to the batch that h describes, and otherwise starts it.
func resumeOrCreate(dir, name string, h header) (*runFile, error) {
	names, err := listRunFiles(dir)
	if err != nil {
		return nil, err
	}
	whole := filepath.Join(dir, Whole.file())
	begun, replaces := false, false
	for _, other := range names {
		// Other shards may be writing theirs just now, so only their first lines are read.
		f, err := readRunFile(other, other == name || other == whole)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		same := f.Plan.Fingerprint == h.Plan.Fingerprint && f.Shard.Of == h.Shard.Of
		switch {
		case same && other == name && f.Build == h.Build:
			return f, nil
		case same && other != name:
			begun = true
		case other == whole && f.remaining() == 0:
			replaces = true
		default:
			return nil, fmt.Errorf("%s holds runs of another batch (%s); remove %s, or choose another folder", other, f.differs(&h), filepath.Dir(other))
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
	return readRunFile(name, true)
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
