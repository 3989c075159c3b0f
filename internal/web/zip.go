package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/session"
)

// The limits of a zip that is opened, once it is unpacked.
const (
	largestZip = 32 << 20
	mostZipped = 5000
)

// Pack gives a scenario as it is typed, with its map and art, as a zip of one folder that limbic runs.
func (d *Desk) Pack(q Question) ([]byte, error) {
	project := d.project(q)
	loaded := project.Load()
	files, own := loaded.Files, path.Dir(project.Source.Path)+"/"
	// A mistake may have kept the loader from the rest, and a zip is how a visitor keeps their work.
	var rest []string
	if loaded.Problems.Failed() {
		rest = slices.Concat(scenario.Load(scenario.BuiltIn(q.Scenario)).Asked, d.Drafts.Under(own))
	}
	for _, name := range rest {
		if data, err := fs.ReadFile(d.Drafts, name); err == nil {
			files[name] = &fstest.MapFile{Data: data}
		}
	}
	for name, text := range q.Texts {
		if files[name] != nil || strings.HasPrefix(name, own) {
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return zipped(q.Scenario, standalone(files, project.Source.Path))
}

func zipped(folder string, files fstest.MapFS) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: path.Join(folder, name), Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(files[name].Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// standalone names files from the innermost folder that holds them all, so that the paths between them still hold.
// If the main file is then not the scenario.yaml at the top, it adds one that includes it.
func standalone(files fstest.MapFS, main string) fstest.MapFS {
	top := main
	for name := range files {
		for top != "" && (!strings.HasSuffix(top, "/") || !strings.HasPrefix(name, top)) {
			top, _ = path.Split(strings.TrimSuffix(top, "/"))
		}
	}
	moved := fstest.MapFS{}
	for name, file := range files {
		moved[strings.TrimPrefix(name, top)] = file
	}
	if main = strings.TrimPrefix(main, top); main != scenario.MainFiles[0] {
		moved[scenario.MainFiles[0]] = &fstest.MapFile{Data: fmt.Appendf(nil, "format: %d\ninclude: %s\n", scenario.Format, strconv.Quote(main))}
	}
	return moved
}

// Unpacked is a scenario from a zip, by the paths that its files take as the visitor's own world.
type Unpacked struct {
	// Query is the address that runs it, and Folder what its paths start with.
	Query  string `json:"query"`
	Folder string `json:"folder"`
	// Texts are what the pane edits, and Attachments the map and the art.
	Texts       map[string]string `json:"texts"`
	Attachments map[string][]byte `json:"attachments"`
}

// Unpack reads a zip that has a scenario.yaml, at any depth. It changes nothing.
func (d *Desk) Unpack(q Question) (Unpacked, error) {
	files, err := unzip(q.Zip)
	if err != nil {
		return Unpacked{}, err
	}
	mains := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !slices.Contains(scenario.MainFiles, path.Base(name)) })
	if len(mains) == 0 {
		return Unpacked{}, errors.New("it has no scenario.yaml")
	}
	main := slices.MinFunc(mains, func(a, b string) int { return cmp.Compare(strings.Count(a, "/"), strings.Count(b, "/")) })
	// The browser has little room. After a mistake, though, there is no telling which files are needed.
	if loaded := scenario.Load(scenario.Source{FS: files, Path: main, Capacity: capacity}); !loaded.Problems.Failed() {
		maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return loaded.Files[name] == nil && !session.IsText(name) })
	}
	folder := path.Dir(scenario.BuiltIn(scenario.Blank).Path) + "/"
	u := Unpacked{Query: (&address{seed: defaultSeed}).query(scenario.Blank), Folder: folder, Texts: map[string]string{}, Attachments: map[string][]byte{}}
	for name, file := range standalone(files, main) {
		if session.IsText(name) {
			u.Texts[folder+name] = strings.Join(yamldoc.Lines(file.Data), "\n")
		} else {
			u.Attachments[folder+name] = file.Data
		}
	}
	return u, nil
}

// unzip leaves out hidden files, such as the copies that a Mac adds, and paths that lead outside.
func unzip(data []byte) (fstest.MapFS, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("it is not a zip file")
	}
	if len(archive.File) > mostZipped {
		return nil, fmt.Errorf("it has more than %d files", mostZipped)
	}
	files, room := fstest.MapFS{}, uint64(largestZip)
	for _, file := range archive.File {
		name := path.Clean(strings.ReplaceAll(file.Name, `\`, "/"))
		if !file.Mode().IsRegular() || !fs.ValidPath(name) || strings.Contains("/"+name, "/.") {
			continue
		}
		if file.UncompressedSize64 > room {
			return nil, fmt.Errorf("it holds more than %d MB", largestZip>>20)
		}
		room -= file.UncompressedSize64
		data, err := readZipped(file)
		if err != nil {
			return nil, fmt.Errorf("its %s cannot be read: %w", name, err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files, nil
}

// readZipped fails for a file that is larger than it claims to be.
func readZipped(file *zip.File) ([]byte, error) {
	content, err := file.Open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(content)
	return data, errors.Join(err, content.Close())
}
