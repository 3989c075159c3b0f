package lsp

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/assist"
)

// lull is how long the typing must pause before the checks and measures are read. It is also how often files are looked at on disk.
const lull = 400 * time.Millisecond

// checker publishes the problems of the scenarios that have a file open. Edits that come while it works are taken as one.
type checker struct {
	offered chan desk

	// mu guards interrupt, which ends the reading of checks and measures, and mains, which has each open file's main file.
	mu        sync.Mutex
	interrupt context.CancelFunc
	mains     map[string]string

	conn *jsonrpc2.Conn
	desk desk
	// results are by main file, and published has what the editor was last told, by URI.
	results   map[string]*result
	published map[string]publication
}

type result struct {
	assist.Report
	// stamps say how its files were.
	stamps []stamp
	// studies are the problems of its checks and measures. Until they have been studied again, the last ones stay.
	studies []assist.Problem
	studied bool
}

// stamp changes with a file, whether in the editor or on disk.
type stamp struct {
	document
	size, modified int64
}

func newChecker() *checker {
	return &checker{offered: make(chan desk, 1), interrupt: func() {}, results: map[string]*result{}}
}

// offer replaces any desk that is still waiting.
func (c *checker) offer(d desk) {
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case <-c.offered:
	default:
	}
	c.offered <- d
	c.interrupt()
}

func (c *checker) mainOf(file string) (string, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	main, ok := c.mains[file]
	return main, ok
}

// run returns when the connection has closed.
func (c *checker) run(conn *jsonrpc2.Conn) {
	c.conn = conn
	for {
		select {
		case <-conn.DisconnectNotify():
			return
		case c.desk = <-c.offered:
			c.check()
		case <-time.After(lull):
			if c.changedOnDisk() {
				c.check()
			}
			c.study()
		}
	}
}

// check loads again each scenario of which a file has changed.
func (c *checker) check() {
	results, mains := map[string]*result{}, map[string]string{}
	report := func(main string) assist.Report {
		if results[main] == nil {
			results[main] = c.refreshed(main)
		}
		return results[main].Report
	}
	for file := range c.desk.open {
		if main, ok := c.desk.findMain(file, report); ok {
			mains[file] = main
		}
	}
	c.results = results
	c.mu.Lock()
	c.mains = mains
	c.mu.Unlock()
	c.publish()
}

func (c *checker) refreshed(main string) *result {
	old := c.results[main]
	if old == nil {
		old = &result{}
	}
	// Stamps are best taken before loading, so that a change in between is noticed.
	stamps := c.stamps(main, old.Files)
	if old.Files != nil && slices.Equal(stamps, old.stamps) {
		return old
	}
	r := &result{Report: c.desk.project(main).Check(), stamps: stamps, studies: old.studies}
	if !slices.Equal(r.Files, old.Files) {
		r.stamps = c.stamps(main, r.Files)
	}
	return r
}

func (c *checker) changedOnDisk() bool {
	for main, r := range c.results {
		if !slices.Equal(c.stamps(main, r.Files), r.stamps) {
			return true
		}
	}
	return false
}

func (c *checker) stamps(main string, names []string) []stamp {
	stamps := make([]stamp, len(names))
	for i, name := range names {
		file := beside(main, name)
		if doc, isOpen := c.desk.open[file]; isOpen {
			stamps[i].document = doc
		} else if info, err := os.Stat(file); err == nil {
			stamps[i].size, stamps[i].modified = info.Size(), info.ModTime().UnixNano()
		}
	}
	return stamps
}

func (c *checker) study() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	c.mu.Lock()
	c.interrupt = cancel
	c.mu.Unlock()
	for _, main := range c.mains {
		if r := c.results[main]; !r.studied && len(c.offered) == 0 {
			studies := c.desk.project(main).CheckStudies(ctx)
			if ctx.Err() != nil {
				return
			}
			r.studies, r.studied = studies, true
			c.publish()
		}
	}
}

// publish tells the editor of each file whose problems or version have changed.
func (c *checker) publish() {
	current := c.publications()
	for uri := range c.published {
		if _, stays := current[uri]; !stays {
			c.notify(publication{URI: uri, Diagnostics: []diagnostic{}})
		}
	}
	for uri, p := range current {
		old, told := c.published[uri]
		if !told || !slices.Equal(p.Diagnostics, old.Diagnostics) || p.Version != old.Version {
			c.notify(p)
		}
	}
	c.published = current
}

func (c *checker) notify(p publication) {
	// It fails only when the connection has closed, which ends run too.
	_ = c.conn.Notify(context.Background(), "textDocument/publishDiagnostics", p)
}

func (c *checker) publications() map[string]publication {
	all := map[string]publication{}
	add := func(file string, found ...diagnostic) {
		uri := c.desk.uriOf(file)
		p := publication{uri, c.desk.open[file].version, append([]diagnostic{}, all[uri].Diagnostics...)}
		for _, d := range found {
			// Two scenarios can share a file.
			if !slices.Contains(p.Diagnostics, d) {
				p.Diagnostics = append(p.Diagnostics, d)
			}
		}
		all[uri] = p
	}
	for file := range c.desk.open {
		add(file)
		if _, isRead := c.mains[file]; !isRead && c.isLeftOut(file) {
			add(file, diagnostic{Severity: severityWarning, Source: "limbic", Message: "no scenario reads this file; name it under include:"})
		}
	}
	for _, main := range slices.Compact(slices.Sorted(maps.Values(c.mains))) {
		for _, p := range slices.Concat(c.results[main].Problems, c.results[main].studies) {
			d := diagnostic{p.Range, severityError, "limbic", p.Message}
			if p.Warning {
				d.Severity = severityWarning
			}
			add(beside(main, p.File), d)
		}
	}
	return all
}

// isLeftOut reports whether a file lies beside a scenario.yaml, and so was probably meant to be included.
func (c *checker) isLeftOut(file string) bool {
	_, isYAML := c.desk.read(file)
	return isYAML && slices.ContainsFunc(scenario.MainFiles, func(name string) bool { return c.results[filepath.Join(filepath.Dir(file), name)] != nil })
}
