package live

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/limbic/limbic/internal/scenario"
)

const (
	// settle is how long files must be quiet, so that one save gives one reload.
	settle = 60 * time.Millisecond
	// pollEvery finds what the system does not announce, as on a network drive.
	pollEvery = time.Second
)

// save is a change on disk. loaded is nil while a file is empty, which is
// what an editor leaves for a moment as it writes.
type save struct {
	changed []string
	loaded  *scenario.Scenario
}

// watcher loads a scenario again whenever its files differ from those last read.
type watcher struct {
	saves chan save
	stop  chan struct{}
	last  *scenario.Scenario
	// holding says that an empty file has been announced.
	holding []string
	notify  *fsnotify.Watcher // nil where the system has none to give
}

func watch(loaded *scenario.Scenario) *watcher {
	w := &watcher{saves: make(chan save), stop: make(chan struct{}), last: loaded}
	w.notify, _ = fsnotify.NewWatcher()
	w.followFolders()
	go w.run()
	return w
}

func (w *watcher) close() { close(w.stop) }

func (w *watcher) run() {
	var events chan fsnotify.Event
	var errs chan error
	if w.notify != nil {
		events, errs = w.notify.Events, w.notify.Errors
		defer func() { _ = w.notify.Close() }()
	}
	timer := time.NewTimer(settle)
	defer timer.Stop()
	for {
		select {
		case <-w.stop:
			return
		case e := <-events:
			if w.concerns(e.Name) {
				timer.Reset(settle)
			}
		case <-errs:
			timer.Reset(settle)
		case <-timer.C:
			w.look()
			timer.Reset(pollEvery)
		}
	}
}

// concerns reports whether a path is one of the files, or a folder on the way to one.
func (w *watcher) concerns(name string) bool {
	return slices.ContainsFunc(w.last.Asked, func(file string) bool {
		for ; file != "."; file = path.Dir(file) {
			if w.last.Source.OnDisk(file) == name {
				return true
			}
		}
		return false
	})
}

// followFolders watches folders, because saving by rename replaces the file itself.
func (w *watcher) followFolders() {
	for _, file := range w.last.Asked {
		for dir := path.Dir(file); w.notify != nil && w.notify.Add(w.last.Source.OnDisk(dir)) != nil && dir != "."; {
			dir = path.Dir(dir)
		}
	}
}

func (w *watcher) look() {
	w.followFolders()
	changed, emptied := w.compare()
	switch {
	case len(emptied) > 0 && w.holding == nil:
		w.holding = emptied
		w.send(save{changed: emptied})
	case len(emptied) == 0 && len(changed)+len(w.holding) > 0:
		if len(changed) == 0 {
			changed = w.holding
		}
		loaded := scenario.Load(w.last.Source, w.last.Settings...)
		if w.emptiedIn(loaded) {
			return
		}
		w.last, w.holding = loaded, nil
		w.followFolders()
		w.send(save{changed, loaded})
	}
}

func (w *watcher) compare() (changed, emptied []string) {
	for _, name := range w.last.Asked {
		before := w.last.Files[name]
		info, err := fs.Stat(w.last.Source.FS, name)
		readable := err == nil && info.Mode().IsRegular() && info.Size() <= scenario.LargestFile
		var data []byte
		if readable {
			data, err = fs.ReadFile(w.last.Source.FS, name)
			readable = err == nil
		}
		if readable == (before != nil) && (!readable || bytes.Equal(data, before.Data)) {
			continue
		}
		if changed = append(changed, name); readable && len(data) == 0 {
			emptied = append(emptied, name)
		}
	}
	return changed, emptied
}

// emptiedIn catches a file that was cut between the comparison and the load.
func (w *watcher) emptiedIn(loaded *scenario.Scenario) bool {
	return slices.ContainsFunc(loaded.Asked, func(name string) bool {
		now, before := loaded.Files[name], w.last.Files[name]
		return now != nil && before != nil && len(now.Data) == 0 && len(before.Data) > 0
	})
}

func (w *watcher) send(s save) {
	select {
	case w.saves <- s:
	case <-w.stop:
	}
}
