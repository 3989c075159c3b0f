package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// madeOn dates every file, so that one commit always gives the same archives.
var madeOn = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// within puts files in a folder, and lists every folder so that it can be written to.
func within(folder string, files fstest.MapFS) fstest.MapFS {
	moved := fstest.MapFS{}
	for name, file := range files {
		name = path.Join(folder, name)
		moved[name] = &fstest.MapFile{Data: file.Data, Mode: file.Mode, ModTime: madeOn}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			moved[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: madeOn}
		}
	}
	return moved
}

func tarball(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	squeezed := gzip.NewWriter(&out)
	archive := tar.NewWriter(squeezed)
	err := errors.Join(archive.AddFS(files), archive.Close(), squeezed.Close())
	return out.Bytes(), err
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}
