package session

import (
	"io/fs"
	"path"
	"slices"
	"sync/atomic"

	"github.com/fsnotify/fsnotify"

	"github.com/limbic/limbic/internal/base/files"
	"github.com/limbic/limbic/internal/scenario"
)

// disk is the store of a scenario in a folder.
type disk struct {
	source   scenario.Source
	notify   *fsnotify.Watcher // nil where the system cannot watch files, which leaves only polling
	followed atomic.Pointer[[]string]
	signals  chan struct{}
}

func newDisk(source scenario.Source) *disk {
	d := &disk{source: source, signals: make(chan struct{}, 1)}
	d.notify, _ = fsnotify.NewWatcher()
	if d.notify != nil {
		go d.listen()
	}
	return d
}

func (d *disk) files() fs.FS { return d.source.FS }

func (d *disk) changes() <-chan struct{} { return d.signals }

func (d *disk) write(name string, data []byte) error {
	return files.WriteBytes(d.source.OnDisk(name), data)
}

// follow watches folders, because saving by rename replaces the file itself.
func (d *disk) follow(names []string) {
	d.followed.Store(&names)
	if d.notify == nil {
		return
	}
	for _, file := range names {
		d.watchFolder(path.Dir(file))
	}
}

// watchFolder watches a folder or, if that does not exist yet, the nearest one above it that does.
func (d *disk) watchFolder(dir string) {
	for {
		err := d.notify.Add(d.source.OnDisk(dir))
		if err == nil || dir == "." {
			return
		}
		dir = path.Dir(dir)
	}
}

func (d *disk) release() {
	if d.notify != nil {
		_ = d.notify.Close()
	}
}

func (d *disk) listen() {
	for {
		select {
		case e, open := <-d.notify.Events:
			if !open {
				return
			}
			if d.concerns(e.Name) {
				signal(d.signals)
			}
		case _, open := <-d.notify.Errors:
			// An error can mean that events were lost.
			signal(d.signals)
			if !open {
				return
			}
		}
	}
}

// concerns reports whether a path is one of the files, or a folder on the way to one.
func (d *disk) concerns(name string) bool {
	return slices.ContainsFunc(*d.followed.Load(), func(file string) bool {
		for ; file != "."; file = path.Dir(file) {
			if d.source.OnDisk(file) == name {
				return true
			}
		}
		return false
	})
}
