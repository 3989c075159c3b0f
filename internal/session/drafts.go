package session

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
)

// Drafts are the built-in files under an editor's changes, for where there is no disk.
type Drafts struct {
	// LastGood, when set, gives the edits that a scenario last ran under, as Session.Edits gave them.
	LastGood func(scenario string) map[string]string

	rewrite func(name, text string) error
	signals chan struct{}

	lock   sync.Mutex
	edited fstest.MapFS
}

// NewDrafts starts with no change. Before a session itself changes a file, it offers the text to rewrite, which may refuse.
func NewDrafts(rewrite func(name, text string) error) *Drafts {
	return &Drafts{rewrite: rewrite, signals: make(chan struct{}, 1), edited: fstest.MapFS{}}
}

// Save puts a text in a file, and the session reloads.
func (d *Drafts) Save(name, text string) {
	// The watcher takes an empty file for one that is half written, and waits. Here it is always meant.
	if text == "" {
		text = "\n"
	}
	d.lock.Lock()
	defer d.lock.Unlock()
	d.edited[name] = &fstest.MapFile{Data: []byte(text)}
	signal(d.signals)
}

// Attach puts a map or a picture in a file, or with nil takes it away, and the session reloads.
func (d *Drafts) Attach(name string, data []byte) {
	d.lock.Lock()
	defer d.lock.Unlock()
	delete(d.edited, name)
	if data != nil {
		d.edited[name] = &fstest.MapFile{Data: data}
	}
	signal(d.signals)
}

// IsText reports whether a file is one that is edited as text. Any other is attached.
func IsText(name string) bool { return path.Ext(name) == ".yaml" || path.Ext(name) == ".yml" }

// Under lists the changed files whose paths have a prefix, in no order.
func (d *Drafts) Under(prefix string) []string {
	d.lock.Lock()
	defer d.lock.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Keys(d.edited)), func(name string) bool { return !strings.HasPrefix(name, prefix) })
}

// Open implements fs.FS.
func (d *Drafts) Open(name string) (fs.File, error) {
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.edited[name] != nil {
		return d.edited.Open(name)
	}
	return scenario.Embedded().Open(name)
}

// ReadDir lists a folder's changed files if it has any, so that a map finds the Tiled project that came with it.
func (d *Drafts) ReadDir(name string) ([]fs.DirEntry, error) {
	d.lock.Lock()
	defer d.lock.Unlock()
	if entries, err := d.edited.ReadDir(name); err == nil {
		return entries, nil
	}
	return fs.ReadDir(scenario.Embedded(), name)
}

// start runs the newest files that load: the saved ones, those that last ran, or the built-in ones.
// The watcher then finds the saved ones, so their mistakes show as those of any save, and can be mended.
func (d *Drafts) start(o Options, historyOptions history.Options) (p *history.Player, err error) {
	lastGood := NewDrafts(nil)
	d.lock.Lock()
	lastGood.edited = maps.Clone(d.edited)
	d.lock.Unlock()
	maps.DeleteFunc(lastGood.edited, func(name string, _ *fstest.MapFile) bool { return IsText(name) })
	if d.LastGood != nil {
		for name, text := range d.LastGood(o.Scenario) {
			lastGood.Save(name, text)
		}
	}
	source := scenario.BuiltIn(o.Scenario)
	source.Capacity = o.Capacity
	for _, files := range []fs.FS{d, lastGood, scenario.Embedded()} {
		source.FS = files
		p, err = history.Start(scenario.Load(source, o.Settings...), o.Seed, historyOptions)
		if err == nil {
			break
		}
	}
	return p, err
}

// Edits gives, by path, the texts that differ from the built-in ones among those that last loaded without errors.
func (s *Session) Edits() map[string]string {
	edits := map[string]string{}
	for name, file := range s.written.Files {
		builtIn, err := fs.ReadFile(scenario.Embedded(), name)
		if IsText(name) && (err != nil || !bytes.Equal(builtIn, file.Data)) {
			edits[name] = string(file.Data)
		}
	}
	return edits
}

func (d *Drafts) write(name string, data []byte) error {
	err := d.rewrite(name, string(data))
	if err == nil {
		d.Save(name, string(data))
	}
	return err
}

func (d *Drafts) files() fs.FS             { return d }
func (d *Drafts) changes() <-chan struct{} { return d.signals }
func (d *Drafts) follow([]string)          {}
func (d *Drafts) release()                 {}
