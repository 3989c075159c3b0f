// Package atomicfile replaces a file so that a crash leaves the old or the new one whole.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write fills a new file beside name and then renames it. It keeps the
// permissions of a file that is there, and follows a link to it.
func Write(name string, fill func(io.Writer) error) error {
	name = followed(name)
	old, err := os.Stat(name)
	switch {
	case err == nil && !old.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return plain(err)
	}
	draft := filepath.Join(filepath.Dir(name), fmt.Sprintf(".limbic-%s.tmp", rand.Text()[:10]))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return plain(err)
	}
	buffer := bufio.NewWriterSize(file, 1<<16)
	if err = fill(buffer); err == nil {
		err = buffer.Flush()
	}
	if err == nil && old != nil {
		err = file.Chmod(old.Mode())
	}
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(draft, name)
	}
	if err != nil {
		// The first failure is the one to tell of.
		_ = os.Remove(draft)
	}
	return plain(err)
}

// plain leaves out the name of the draft, which means nothing to a user.
func plain(err error) error {
	var onPath *fs.PathError
	if errors.As(err, &onPath) {
		return onPath.Err
	}
	return err
}

// followed gives where a link leads, even to a file that is not there yet.
func followed(name string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.EvalSymlinks(filepath.Dir(name))
			target = filepath.Join(dir, target)
		}
		name = target
	}
	return name
}
