package live

import (
	"io/fs"
	"sync"
	"testing/fstest"

	"github.com/limbic/limbic/internal/history"
	"github.com/limbic/limbic/internal/scenario"
)

// Drafts are the built-in files under an editor's changes, for where there is no disk.
type Drafts struct {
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
	d.lock.Lock()
	defer d.lock.Unlock()
	d.edited[name] = &fstest.MapFile{Data: []byte(text)}
	stir(d.signals)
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

// start falls back on the unedited files, so that the mistakes show as those of a save and can be mended.
func (d *Drafts) start(o Options, keeping history.Options) (*history.Player, error) {
	unedited := scenario.BuiltIn(o.Scenario)
	edited := unedited
	edited.FS = d
	if p, err := history.Start(scenario.Load(edited, o.Settings...), o.Seed, keeping); err == nil {
		return p, nil
	}
	return history.Start(scenario.Load(unedited, o.Settings...), o.Seed, keeping)
}

func (d *Drafts) write(name string, data []byte) error {
	err := d.rewrite(name, string(data))
	if err == nil {
		d.Save(name, string(data))
	}
	return err
}

func (d *Drafts) files() fs.FS           { return d }
func (d *Drafts) stirs() <-chan struct{} { return d.signals }
func (d *Drafts) follow([]string)        {}
func (d *Drafts) release()               {}
