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

// modTime dates every file, so that one commit always gives the same archives.
var modTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// inFolder moves files into a folder. It adds an entry for every folder, since an implied one would unpack as read-only.
func inFolder(folder string, files fstest.MapFS) fstest.MapFS {
	moved := fstest.MapFS{}
	for name, file := range files {
		name = path.Join(folder, name)
		moved[name] = &fstest.MapFile{Data: file.Data, Mode: file.Mode, ModTime: modTime}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			moved[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: modTime}
		}
	}
	return moved
}

func tarball(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressor.Close())
	return out.Bytes(), err
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}
