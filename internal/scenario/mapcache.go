package scenario

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"testing/fstest"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/tiled"
)

// MapCache keeps the last map that was read, for whatever loads a scenario again and again.
// Reading a map is half of a load. The zero value is ready, and loads can share it at the same time.
type MapCache struct{ last atomic.Pointer[cachedMap] }

type cachedMap struct {
	// written is what was under map:, and files are those that were asked for to read it.
	written  string
	files    []cachedFile
	tiles    *tiled.Map
	problems problem.List
}

// cachedFile has no data when it could not be read.
type cachedFile struct {
	name string
	data []byte
}

// cachedOrLoadedMap is loadMap, unless neither map: nor any file that it leads to has changed.
func (l *loader) cachedOrLoadedMap(n *yamldoc.Node) *tiled.Map {
	cache := l.source.Maps
	if cache == nil {
		return l.loadMap(n)
	}
	written := withPositions(n)
	if n.Get("plan") != nil {
		written += fmt.Sprint(l.doorsSaid())
	}
	hasChanged := func(f cachedFile) bool { return !bytes.Equal(f.data, readOrNil(l.files.from, f.name)) }
	if last := cache.last.Load(); last != nil && last.written == written && !slices.ContainsFunc(last.files, hasChanged) {
		for _, f := range last.files {
			l.files.keep(f.name, f.data)
		}
		l.Problems = append(l.Problems, last.problems...)
		return last.tiles
	}
	asked, problems := len(l.files.asked), len(l.Problems)
	read := &cachedMap{written: written, tiles: l.loadMap(n)}
	read.problems = slices.Clone(l.Problems[problems:])
	for _, name := range l.files.asked[asked:] {
		read.files = append(read.files, cachedFile{name, readOrNil(l.files.files, name)})
	}
	if read.tiles != nil {
		cache.last.Store(read)
	}
	return read.tiles
}

func readOrNil(files fs.FS, name string) []byte {
	data, _ := fs.ReadFile(&recorder{from: files, files: fstest.MapFS{}}, name) // a recorder has the limits
	return data
}

// withPositions writes a node so that it differs from any other that would give another map, or other positions in one.
func withPositions(n *yamldoc.Node) string {
	var all strings.Builder
	fmt.Fprintln(&all, n.Kind, n.Pos, n.Text, n.Spelling, n.Block)
	for _, item := range n.Items {
		all.WriteString(withPositions(item))
	}
	for _, p := range n.Pairs {
		all.WriteString(withPositions(p.Key) + withPositions(p.Value))
	}
	return all.String()
}
