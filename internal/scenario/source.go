package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/base/files"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/maps"
	"github.com/limbic/limbic/scenarios"
)

// Source says where a scenario's files are.
type Source struct {
	FS fs.FS
	// Path is its main file, or a map, within FS.
	Path string
	// Root is the folder on disk that FS stands for; it is empty when there is none.
	Root string
	// Builtin is its name, when it is one of ours.
	Builtin string
	// Saved marks the files in a save. They have run before, so a limit that came later does not refuse them.
	Saved bool
	// Boxes marks the files in a save of the first release, whose map keeps the walls that it had. See tiled.Options.
	Boxes bool
	// Capacity refuses a world that is too large for where it is to run.
	Capacity Capacity
	// Extensions and Maps may be nil.
	Extensions *Extensions
	Maps       *MapCache
	// relativeTo, when set, is the folder that messages give paths from.
	relativeTo string
}

// MainFiles are the names by which a folder's scenario is found.
var MainFiles = []string{"scenario.yaml", "scenario.yml"}

// Builtins lists the scenarios that come with Limbic, the default first.
func Builtins() []string {
	index, _ := fs.ReadFile(scenarios.Files, "index.txt")
	return strings.Fields(string(index))
}

// Blank names the least scenario that runs. It is built in for others to start from, and has no tab.
const Blank = "blank"

// TitleOf gives the name that a built-in scenario calls itself.
func TitleOf(builtin string) string {
	data, _ := fs.ReadFile(scenarios.Files, path.Join(builtin, MainFiles[0]))
	return yamldoc.Parse(data, builtin, "", &problem.List{}).Get("name").String()
}

// Locate finds a scenario by its folder, its main file or a built-in name. In a
// checkout a built-in name means its folder, so that edits show.
func Locate(name string) (Source, error) {
	if slices.Contains(Builtins(), name) {
		for _, dir := range []string{filepath.Join("scenarios", name), name} {
			if source, err := onDisk(dir); err == nil {
				source.Builtin = name
				return source, nil
			}
		}
		return BuiltIn(name), nil
	}
	source, err := onDisk(name)
	if err == nil && strings.EqualFold(path.Ext(source.Path), files.SaveExtension) {
		return source, fmt.Errorf("%s is a save, not a scenario; unzip it to get its scenario's files", name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		hint := "; the built-in ones are " + strings.Join(Builtins(), ", ")
		if best, ok := message.Closest(name, Builtins()); ok {
			hint = fmt.Sprintf("; did you mean %q?", best)
		}
		err = fmt.Errorf("%s: there is no such folder, file or built-in scenario%s", name, hint)
	}
	return source, err
}

// BuiltIn gives the copy of a scenario that is compiled in.
func BuiltIn(name string) Source {
	return Source{FS: Embedded(), Path: path.Join("scenarios", name, MainFiles[0]), Builtin: name}
}

func onDisk(name string) (Source, error) {
	full, err := filepath.Abs(name)
	if err != nil {
		return Source{}, err
	}
	// Symbolic links are resolved, so that ".." in the scenario means the parent of its real folder.
	if real, err := filepath.EvalSymlinks(full); err == nil {
		full = real
	}
	root := filepath.VolumeName(full) + string(filepath.Separator)
	source, err := In(os.DirFS(root), path.Clean(filepath.ToSlash(strings.TrimPrefix(full, root))))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: %w", cmp.Or(name, "."), cause(err))
	}
	source.Root = root
	if !filepath.IsAbs(name) {
		source.relativeTo, _ = os.Getwd()
		if real, err := filepath.EvalSymlinks(source.relativeTo); err == nil {
			source.relativeTo = real
		}
	}
	return source, err
}

// In finds a scenario by its folder or main file within a file system.
func In(fsys fs.FS, name string) (Source, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil || !info.IsDir() {
		return Source{FS: fsys, Path: name}, err
	}
	for _, main := range MainFiles {
		if _, err := fs.Stat(fsys, path.Join(name, main)); err == nil {
			return Source{FS: fsys, Path: path.Join(name, main)}, nil
		}
	}
	return Source{}, errors.New("the folder has no scenario.yaml")
}

// OnDisk gives the real path of a file of the source.
func (s Source) OnDisk(name string) string { return filepath.Join(s.Root, filepath.FromSlash(name)) }

// Show gives a file's name as messages write it.
func (s Source) Show(name string) string {
	if s.Root == "" {
		return name
	}
	if relative, err := filepath.Rel(s.relativeTo, s.OnDisk(name)); err == nil && s.relativeTo != "" {
		return relative
	}
	return s.OnDisk(name)
}

// Embedded gives the built-in files, laid out as in a checkout.
func Embedded() fs.FS {
	return mounts{"assets": assets.Files, "maps": maps.Files, "scenarios": scenarios.Files}
}

type mounts map[string]fs.FS

func (m mounts) Open(name string) (fs.File, error) {
	top, rest, _ := strings.Cut(name, "/")
	if m[top] == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return m[top].Open(path.Clean(rest))
}

// LargestFile is the most bytes read from any file.
const LargestFile = 64 << 20

// recorder reads each file once and keeps it, so that a scenario does not change when its files do.
type recorder struct {
	from  fs.FS
	files fstest.MapFS
	// asked lists the missing files too, so that creating one triggers a reload.
	asked []string
}

func (r *recorder) Open(name string) (fs.File, error) {
	if r.files[name] == nil {
		if !slices.Contains(r.asked, name) {
			r.asked = append(r.asked, name)
		}
		info, err := fs.Stat(r.from, name)
		switch {
		case err != nil:
			return nil, err
		case !info.Mode().IsRegular():
			return nil, errors.New("it is not an ordinary file")
		case info.Size() > LargestFile:
			return nil, fmt.Errorf("it is larger than %d MB", LargestFile>>20)
		}
		data, err := fs.ReadFile(r.from, name)
		if err != nil {
			return nil, err
		}
		r.files[name] = &fstest.MapFile{Data: data}
	}
	return r.files.Open(name)
}

// keep records a file that was read elsewhere, or with no data one that could not be.
func (r *recorder) keep(name string, data []byte) {
	r.asked = append(r.asked, name)
	if data != nil {
		r.files[name] = &fstest.MapFile{Data: data}
	}
}

// ReadDir lets a map look for its project. Only the file that is then read is kept.
func (r *recorder) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.from, name) }

// cause strips the operation and path from a file error, for messages that name the file themselves.
func cause(err error) error {
	var onPath *fs.PathError
	if errors.As(err, &onPath) {
		return onPath.Err
	}
	return err
}
