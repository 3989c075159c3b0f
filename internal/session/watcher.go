package session

import (
	"bytes"
	"io/fs"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/scenario"
)

const (
	// settle is how long files must be quiet, so that one save gives one reload.
	settle = 60 * time.Millisecond
	// pollEvery finds what the system does not announce, as on a network drive.
	pollEvery = time.Second
)

// store is where a scenario's files are edited.
type store interface {
	files() fs.FS
	write(name string, data []byte) error
	// changes signals that a file may have changed. Only the files last given to follow need to be covered.
	changes() <-chan struct{}
	follow(names []string)
	release()
}

// signal sends a signal, unless one is already waiting.
func signal(signals chan<- struct{}) {
	select {
	case signals <- struct{}{}:
	default:
	}
}

// save is a change of files. loaded is nil while a file is empty, which is
// what an editor leaves for a moment as it writes.
type save struct {
	changed []string
	loaded  *scenario.Scenario
}

// watcher loads a scenario again whenever its files differ from those last read.
type watcher struct {
	saves chan save
	stop  chan struct{}
	store store
	last  *scenario.Scenario
	// holding names the empty files that the session has been told of, until they have been written again.
	holding []string
}

func watch(loaded *scenario.Scenario, files store) *watcher {
	w := &watcher{saves: make(chan save), stop: make(chan struct{}), store: files, last: loaded}
	files.follow(loaded.Asked)
	go w.run()
	return w
}

func (w *watcher) close() { close(w.stop) }

func (w *watcher) run() {
	defer w.store.release()
	timer := time.NewTimer(settle)
	defer timer.Stop()
	for {
		select {
		case <-w.stop:
			return
		case <-w.store.changes():
			timer.Reset(settle)
		case <-timer.C:
			w.look()
			timer.Reset(pollEvery)
		}
	}
}

func (w *watcher) look() {
	w.store.follow(w.last.Asked)
	changed, emptied := w.compare()
	switch {
	case len(emptied) > 0 && w.holding == nil:
		w.holding = emptied
		w.send(save{changed: emptied})
	case len(emptied) == 0 && len(changed)+len(w.holding) > 0:
		if len(changed) == 0 {
			changed = w.holding
		}
		source := w.last.Source
		source.FS = w.store.files()
		loaded := scenario.Load(source, w.last.Settings...)
		if w.emptiedIn(loaded) {
			return
		}
		w.last, w.holding = loaded, nil
		w.store.follow(w.last.Asked)
		w.send(save{changed, loaded})
	}
}

func (w *watcher) compare() (changed, emptied []string) {
	for _, name := range w.last.Asked {
		before := w.last.Files[name]
		info, err := fs.Stat(w.store.files(), name)
		readable := err == nil && info.Mode().IsRegular() && info.Size() <= scenario.LargestFile
		var data []byte
		if readable {
			data, err = fs.ReadFile(w.store.files(), name)
			readable = err == nil
		}
		stillMissing := !readable && before == nil
		unchanged := readable && before != nil && bytes.Equal(data, before.Data)
		if stillMissing || unchanged {
			continue
		}
		changed = append(changed, name)
		if readable && len(data) == 0 {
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
