package savefile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"testing/fstest"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/session/history"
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
	}
	if !info.Mode().IsRegular() {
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

// IsSave reports whether a file is a save, whole or not, whatever its name.
func IsSave(name string) bool {
	starts, _ := FromFile(name, func(file io.ReaderAt, _ int64) (bool, error) { return startsAsSave(file), nil })
	return starts
}

// Read reads a recording, and checks every byte of it against its checksums.
func Read(file io.ReaderAt, size int64) (*history.Recording, error) {
	u, err := unpack(file, size)
	if err != nil {
		return nil, err
	}
	r, err := u.recording()
	if err != nil {
		return nil, damaged(err)
	}
	return r, nil
}

func unpack(file io.ReaderAt, size int64) (*unpacker, error) {
	archive, err := zip.NewReader(file, size)
	switch {
	case size == 0:
		return nil, errors.New("the file is empty")
	case err != nil && startsAsSave(file):
		return nil, errors.New("the save is cut off or damaged: its end is missing")
	case err != nil:
		return nil, errNoSave
	}
	u := &unpacker{files: map[string]*zip.File{}, data: map[string]*fstest.MapFile{}, checkpoints: map[checkpoint]*history.Checkpoint{}}
	var total uint64
	for _, f := range archive.File {
		total += min(f.UncompressedSize64, largest+1)
		if total > largest {
			return nil, fmt.Errorf("the save is damaged, or it holds more than %d MB, which is the limit", largest>>20)
		}
		u.files[f.Name] = f
	}
	if u.files[manifestName] == nil && !startsAsSave(file) {
		return nil, errNoSave
	}
	return u, nil
}

func damaged(err error) error {
	var problems problem.List
	if errors.Is(err, codec.ErrNewer) {
		return err
	}
	if errors.As(err, &problems) {
		return fmt.Errorf("its scenario does not load, so the save is damaged or needs the leaves and functions of the program that made it:\n%s", problems.Error())
	}
	return fmt.Errorf("the save is damaged: %w", err)
}
