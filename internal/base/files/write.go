// Package files replaces a file so that a crash leaves the old or the new one whole.
package files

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
	"time"
)

var errReadOnly = errors.New("it is read-only")

// firstPause doubles after each attempt.
const firstPause = 5 * time.Millisecond

// Write fills a new file beside name and then renames it. It keeps the
// permissions of a file that is there, and follows a link to it.
func Write(name string, fill func(io.Writer) error) error {
	name = followLinks(name)
	if err := CheckWritable(name); err != nil {
		return err
	}
	old, _ := os.Stat(name) // nil when there is no such file yet
	draft := filepath.Join(filepath.Dir(name), fmt.Sprintf(".limbic-%s.tmp", rand.Text()[:10]))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return withoutPath(err)
	}
	buffer := bufio.NewWriterSize(file, 1<<16)
	err = fill(buffer)
	if err == nil {
		err = buffer.Flush()
	}
	if err == nil && old != nil {
		err = file.Chmod(old.Mode())
	}
	err = cmp.Or(err, file.Sync(), file.Close())
	if err == nil {
		err = retry(func() error { return os.Rename(draft, name) }, renameAttempts)
	}
	if err != nil {
		// Failing to clean up matters less than the error that is being returned.
		_ = os.Remove(draft)
	}
	return withoutPath(err)
}

// WriteBytes is Write for data that is already in memory.
func WriteBytes(name string, data []byte) error {
	return Write(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// CheckWritable gives an error for an existing file that is read-only or not an ordinary file.
// A rename would replace it regardless.
func CheckWritable(name string) error {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return withoutPath(err)
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case info.Mode().Perm()&0o222 == 0:
		return errReadOnly
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err == nil {
		return file.Close()
	}
	if errors.Is(err, fs.ErrPermission) {
		return errReadOnly
	}
	// Another program may only have it open for the moment.
	return nil
}

func retry(attempt func() error, times int) error {
	err := attempt()
	pause := firstPause
	for tried := 1; err != nil && tried < times; tried++ {
		time.Sleep(pause)
		pause *= 2
		err = attempt()
	}
	return err
}

// withoutPath leaves out the name of the draft, which means nothing to a user.
func withoutPath(err error) error {
	var onPath *fs.PathError
	if errors.As(err, &onPath) {
		return onPath.Err
	}
	return err
}

// followLinks gives where a link leads, even to a file that is not there yet.
func followLinks(name string) string {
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
