package savefile

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing/fstest"

	"github.com/limbic/limbic/internal/codec"
	"github.com/limbic/limbic/internal/history"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// largest is the most bytes that a save can hold, unpacked.
const largest = 2<<30 - 1

// largestManifest leaves room for about two million commands.
const largestManifest = 256 << 20

var errNoSave = errors.New("it is no Limbic save")

// Open reads a save from a file, and goes to its end.
func Open(name string, o history.Options) (*history.Player, error) {
	return FromFile(name, func(file io.ReaderAt, size int64) (*history.Player, error) { return Resume(file, size, o) })
}

// Resume reads a save, and goes to its end.
func Resume(file io.ReaderAt, size int64, o history.Options) (*history.Player, error) {
	r, err := Read(file, size)
	if err != nil {
		return nil, err
	}
	p, err := history.Resume(r, o)
	if err != nil {
		return nil, damaged(err)
	}
	return p, nil
}

// ReadFile reads a recording from a file.
func ReadFile(name string) (*history.Recording, error) { return FromFile(name, Read) }

// FromFile gives what a function reads from a file, and names the file in any error.
func FromFile[T any](name string, read func(io.ReaderAt, int64) (T, error)) (result T, err error) {
	defer func() {
		var onPath *fs.PathError
		if errors.As(err, &onPath) {
			err = onPath.Err
		}
		if err != nil {
			err = fmt.Errorf("cannot load %s: %w", name, err)
		}
	}()
	// Opening a pipe could wait for ever.
	info, err := os.Stat(name)
	if err != nil {
		return result, err
	} else if !info.Mode().IsRegular() {
		return result, errors.New("it is not an ordinary file")
	}
	file, err := os.Open(name)
	if err != nil {
		return result, err
	}
	defer func() { _ = file.Close() }()
	return read(file, info.Size())
}

// startsAsSave reports whether a file begins with the manifest's entry, however it goes on.
func startsAsSave(file io.ReaderAt) bool {
	const nameAt = 30
	var start [nameAt + len(manifestName)]byte
	n, _ := file.ReadAt(start[:], 0)
	return bytes.HasPrefix(start[:], []byte("PK\x03\x04")) && bytes.HasPrefix([]byte(manifestName), start[nameAt:max(n, nameAt)])
}

// Read reads a recording, and checks every byte of it against its checksums.
func Read(file io.ReaderAt, size int64) (*history.Recording, error) {
	archive, err := zip.NewReader(file, size)
	switch {
	case size == 0:
		return nil, errors.New("the file is empty")
	case err != nil && startsAsSave(file):
		return nil, errors.New("the save is cut off or damaged: its end is missing")
	case err != nil:
		return nil, errNoSave
	}
	u := unpacker{files: map[string]*zip.File{}, data: map[string]*fstest.MapFile{}}
	var total uint64
	for _, f := range archive.File {
		if total += min(f.UncompressedSize64, largest+1); total > largest {
			return nil, fmt.Errorf("it holds more than %d MB, which is the limit", largest>>20)
		}
		u.files[f.Name] = f
	}
	if u.files[manifestName] == nil && !startsAsSave(file) {
		return nil, errNoSave
	}
	r, err := u.recording()
	if err != nil {
		return nil, damaged(err)
	}
	return r, nil
}

func damaged(err error) error {
	var problems problem.List
	if errors.Is(err, codec.ErrNewer) {
		return err
	} else if errors.As(err, &problems) {
		return fmt.Errorf("its scenario does not load, so the save is damaged or needs the leaves and functions of the program that made it:\n%s", problems.Error())
	}
	return fmt.Errorf("the save is damaged: %w", err)
}

type unpacker struct {
	files map[string]*zip.File
	data  map[string]*fstest.MapFile
}

func (u *unpacker) entry(name string, most uint64) (*fstest.MapFile, error) {
	f := u.files[name]
	switch {
	case u.data[name] != nil:
		return u.data[name], nil
	case f == nil:
		return nil, fmt.Errorf("%s is missing from it", name)
	case f.UncompressedSize64 > most:
		return nil, fmt.Errorf("%s is larger than %d MB", name, most>>20)
	}
	reader, err := f.Open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(reader)
	}
	if err != nil {
		return nil, fmt.Errorf("%s in it does not match its checksum", name)
	}
	u.data[name] = &fstest.MapFile{Data: data}
	return u.data[name], nil
}

func (u *unpacker) manifest() (*manifest, error) {
	listed, err := u.entry(manifestName, largestManifest)
	if err != nil {
		return nil, err
	}
	// A later format may give the other keys other shapes.
	var m manifest
	var version struct{ Format int }
	if json.Unmarshal(listed.Data, &version) == nil && version.Format > Format {
		return nil, fmt.Errorf("%w: its format is %d, and this release reads up to %d", codec.ErrNewer, version.Format, Format)
	}
	if json.Unmarshal(listed.Data, &m) != nil || m.Format < 1 || len(m.Editions) == 0 || len(m.Checkpoints) == 0 {
		return nil, fmt.Errorf("%s in it cannot be read", manifestName)
	}
	return &m, nil
}

func (u *unpacker) recording() (*history.Recording, error) {
	m, err := u.manifest()
	if err != nil {
		return nil, err
	}
	editions := make([]*history.Edition, len(m.Editions))
	for i := range editions {
		if editions[i], err = u.edition(&m.Editions[i]); err != nil {
			return nil, err
		}
	}
	r := &history.Recording{Seed: m.Seed, Hash: m.Hash, First: editions[0]}
	for i := range m.Changes {
		c, err := m.Changes[i].read(editions)
		if err == nil && (c.Tick < 0 || i > 0 && c.Tick < r.Changes[i-1].Tick) {
			err = errors.New("its changes are out of order")
		}
		if err != nil {
			return nil, err
		}
		r.Changes = append(r.Changes, c)
	}
	if r.Checkpoints, err = u.checkpoints(m); err != nil {
		return nil, err
	}
	for _, own := range m.Marks {
		kind := view.MarkKind(max(slices.Index(markKinds, own.Kind), 0))
		r.Marks = append(r.Marks, view.Mark{At: stage.Time(own.Tick), Kind: kind, Level: own.Level, Text: own.Text, About: own.About})
	}
	samples, err := u.entry(samplesName, largest)
	if err == nil {
		r.Samples, err = history.ReadSamples(samples.Data)
	}
	return r, err
}

func (u *unpacker) edition(e *edition) (_ *history.Edition, err error) {
	files := fstest.MapFS{}
	for _, name := range slices.Sorted(maps.Keys(e.Files)) {
		if files[name], err = u.entry(e.Files[name], scenario.LargestFile); err != nil {
			return nil, err
		}
	}
	return &history.Edition{Source: scenario.Source{FS: files, Path: e.Main, Root: e.Root}, Files: files, Settings: e.Settings, ExtensionsUsed: e.Uses}, nil
}

func (u *unpacker) checkpoints(m *manifest) (list []*history.Checkpoint, _ error) {
	last := checkpoint{Tick: -1}
	for _, c := range m.Checkpoints {
		inOrder := c.Applied >= last.Applied && (c.Tick > last.Tick || c.Tick == last.Tick && c.Applied > last.Applied)
		if !inOrder || c.Tick < 0 || c.Tick > stage.LastTick || c.Applied > len(m.Changes) ||
			c.Applied > 0 && m.Changes[c.Applied-1].Tick > c.Tick || c.Applied < len(m.Changes) && m.Changes[c.Applied].Tick < c.Tick {
			return nil, errors.New("its checkpoints are out of order")
		}
		state, err := u.entry(c.Entry, largest)
		if err != nil {
			return nil, err
		}
		list, last = append(list, &history.Checkpoint{Moment: history.Moment{Tick: c.Tick, Applied: c.Applied}, State: state.Data}), c
	}
	return list, nil
}
