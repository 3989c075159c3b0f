package savefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/limbic/limbic/internal/base/files"
)

// Folder is where saves go that the user has given no name.
const Folder = "saves"

// Store puts the save that write gives in a file, and loses no run by it. If the file holds another
// run, that is first copied to a new name, which the note tells. If the file cannot be written, the
// save goes somewhere else, which the error tells.
func Store(name string, write func(io.Writer) error) (note string, err error) {
	return store(name, write, setAside)
}

// StoreOver is Store for a caller who knows that the file holds an earlier moment of the same run.
func StoreOver(name string, write func(io.Writer) error) (note string, err error) {
	return store(name, write, func(string, []byte) (string, error) { return "", nil })
}

// keeper looks after what a file holds, before the next save takes its place.
type keeper func(name string, next []byte) (note string, err error)

func store(name string, write func(io.Writer) error, keep keeper) (note string, err error) {
	var save bytes.Buffer
	if err := write(&save); err != nil {
		return "", fmt.Errorf("cannot save to %s: %w", name, err)
	}
	note, err = replace(name, save.Bytes(), keep)
	if err == nil {
		return note, nil
	}
	for _, folder := range []string{Folder, os.TempDir()} {
		instead, failure := create(folder, stem(name), save.Bytes())
		if failure == nil {
			return note, fmt.Errorf("%w; the run is saved as %s instead", err, instead)
		}
	}
	return note, err
}

// StoreNew puts a save in a folder, under a name that it numbers until no file there has it.
func StoreNew(folder, name string, write func(io.Writer) error) (file string, err error) {
	var save bytes.Buffer
	err = write(&save)
	if err == nil {
		file, err = create(folder, name, save.Bytes())
	}
	if err != nil {
		return "", fmt.Errorf("cannot save in %s: %w", folder, err)
	}
	return file, nil
}

// CheckTarget refuses a name that cannot be saved to, or that a file other than a save has.
// It tries the folder too, so that a long run does not learn at its end that it cannot be kept.
func CheckTarget(name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	// Begin a write and abandon it, which leaves the file as it is.
	tried := errors.New("only tried")
	err := files.Write(name, func(io.Writer) error { return tried })
	if !errors.Is(err, tried) {
		return fmt.Errorf("cannot save to %s: %w", name, err)
	}
	return nil
}

func checkName(name string) error {
	if info, err := os.Stat(filepath.Dir(name)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot save to %s: there is no folder %s", name, filepath.Dir(name))
	}
	if err := files.CheckWritable(name); err != nil {
		return fmt.Errorf("cannot save to %s: %w", name, err)
	}
	if info, err := os.Stat(name); err == nil && info.Size() > 0 && !IsSave(name) {
		return fmt.Errorf("%s is there already and is no save, so it is left as it is; choose another name", name)
	}
	return nil
}

func replace(name string, save []byte, keep keeper) (note string, err error) {
	if err := checkName(name); err != nil {
		return "", err
	}
	note, err = keep(name, save)
	if err == nil {
		err = files.WriteBytes(name, save)
	}
	if err != nil {
		return note, fmt.Errorf("cannot save to %s: %w", name, err)
	}
	return note, nil
}

// setAside copies the save that a file holds, unless the next one holds all of its run.
func setAside(name string, next []byte) (note string, err error) {
	old, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil || len(old) == 0 || continues(next, old) {
		return "", err
	}
	aside, err := create(filepath.Dir(name), stem(name)+"-earlier", old)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s held another run, which is kept as %s", name, aside), nil
}

func stem(name string) string { return strings.TrimSuffix(filepath.Base(name), files.SaveExtension) }

// create makes the folder, and writes to the first of name, name-2 and so on that is free there.
func create(folder, name string, save []byte) (file string, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		numbered := name
		if n > 1 {
			numbered = fmt.Sprintf("%s-%d", name, n)
		}
		file = filepath.Join(folder, numbered+files.SaveExtension)
		// Taking the name first keeps two processes from choosing the same one.
		taken, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		if err := errors.Join(taken.Close(), files.WriteBytes(file, save)); err != nil {
			return "", errors.Join(err, os.Remove(file))
		}
		return file, nil
	}
}
