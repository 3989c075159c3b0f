package lsp

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/assist"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// desk is what the editor has open. A file is known by its real, absolute path.
type desk struct {
	extensions *scenario.Extensions
	maps       *scenario.MapCache
	open       map[string]document
}

type document struct {
	uri     string
	version int
	text    string
}

// fileOf resolves symbolic links, as the other commands do, so that ".." leads to the same place.
func fileOf(uri string) (file string, isFile bool) {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return "", false
	}
	file = filepath.Clean(filepath.FromSlash(parsed.Path))
	if inDrive := filepath.FromSlash(strings.TrimPrefix(parsed.Path, "/")); filepath.VolumeName(inDrive) != "" {
		file = filepath.Clean(inDrive)
	}
	// Only the folder is resolved, since the file may not have been saved yet.
	if real, err := filepath.EvalSymlinks(filepath.Dir(file)); err == nil {
		file = filepath.Join(real, filepath.Base(file))
	}
	return file, filepath.IsAbs(file)
}

// uriOf keeps the editor's own spelling for a file that is open.
func (d desk) uriOf(file string) string {
	if doc, isOpen := d.open[file]; isOpen {
		return doc.uri
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
}

func rootOf(file string) string { return filepath.VolumeName(file) + string(filepath.Separator) }

// nameOf gives a file's name within a source, and beside turns such a name back into a file on the same drive as another.
func nameOf(file string) string { return filepath.ToSlash(strings.TrimPrefix(file, rootOf(file))) }

func beside(other, name string) string { return filepath.Join(rootOf(other), filepath.FromSlash(name)) }

func (d desk) project(main string) assist.Project {
	root, unsaved := rootOf(main), map[string]string{}
	for file, doc := range d.open {
		if rootOf(file) == root {
			unsaved[nameOf(file)] = doc.text
		}
	}
	source := scenario.Source{FS: os.DirFS(root), Root: root, Path: nameOf(main), Extensions: d.extensions, Maps: d.maps}
	return assist.Project{Source: source, Unsaved: unsaved}
}

// findMain gives the main file of the first scenario that reads a file. When none does, the file is
// no business of the server's, unless a mistake has kept the nearest scenario from getting as far as it.
func (d desk) findMain(file string, check func(main string) assist.Report) (string, bool) {
	stuck := ""
	for main := range d.candidates(file) {
		report := check(main)
		if slices.Contains(report.Files, nameOf(file)) {
			return main, true
		}
		isAbove := strings.HasPrefix(file, strings.TrimSuffix(main, filepath.Base(main)))
		if stuck == "" && report.Stuck && isAbove {
			stuck = main
		}
	}
	return stuck, stuck != ""
}

// candidates yields each scenario.yaml from a file's folder upward, then the main files of other names that are beside it
// or are open, and last the file itself if it is one.
func (d desk) candidates(file string) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for dir, below := filepath.Dir(file), file; dir != below; dir, below = filepath.Dir(dir), dir {
			for _, name := range scenario.MainFiles {
				if main := filepath.Join(dir, name); d.isMain(main) && !yield(main) {
					return
				}
			}
		}
		var others []string
		entries, _ := os.ReadDir(filepath.Dir(file)) // the folder may not be there yet
		for _, entry := range entries {
			others = append(others, filepath.Join(filepath.Dir(file), entry.Name()))
		}
		others = slices.DeleteFunc(append(others, slices.Sorted(maps.Keys(d.open))...), func(other string) bool { return other == file })
		for _, other := range append(others, file) {
			if d.isMain(other) && !yield(other) {
				return
			}
		}
	}
}

var (
	hasFormat = regexp.MustCompile(`(?m)^\x{feff}?format: *\d`)
	hasGround = regexp.MustCompile(`(?m)^\x{feff}?(map|repeat):`)
)

// isMain goes by a file's name and its look, since it may not be valid YAML just now.
func (d desk) isMain(file string) bool {
	text, ok := d.read(file)
	return ok && (slices.Contains(scenario.MainFiles, filepath.Base(file)) || hasFormat.MatchString(text) && hasGround.MatchString(text))
}

// read gives the text of a YAML file.
func (d desk) read(file string) (string, bool) {
	if ext := filepath.Ext(file); ext != ".yaml" && ext != ".yml" {
		return "", false
	}
	if doc, isOpen := d.open[file]; isOpen {
		return doc.text, true
	}
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > yamldoc.LargestFile {
		return "", false
	}
	data, err := os.ReadFile(file)
	return string(data), err == nil
}
