package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/schema"
)

type schemaCommand struct{}

func (schemaCommand) Run(io streams) error { return printJSON(io.out, schema.Scenario()) }

type newCommand struct {
	Dir  string `arg:"" help:"The folder to write it in."`
	From string `default:"office" enum:"blank,${builtins}" help:"What to start from: blank for one short file, or a copy of ${builtins}."`
}

func (c *newCommand) Run(io streams) error {
	files, err := startingFiles(c.From)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(c.Dir, name)); err == nil {
			return fmt.Errorf("%s is there already, so nothing was written", filepath.Join(c.Dir, name))
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, name := range names {
		if err := create(filepath.Join(c.Dir, name), files[name]); err != nil {
			return err
		}
	}
	dir := message.ForShell(c.Dir)
	// Without ./ the folder could be read as a built-in name, a command or a flag.
	if !strings.ContainsAny(c.Dir, `/\`) {
		dir = message.ForShell("./" + c.Dir)
	}
	what := "a copy of " + c.From
	if c.From == scenario.Blank {
		what = "a blank scenario"
	}
	fmt.Fprintf(io.out, "Wrote %s. Open it with: limbic %s\nThen edit %s while it runs.\n", what, dir, filepath.Join(c.Dir, "scenario.yaml"))
	return nil
}

// startingFiles lays a built-in scenario out in one folder, with all that it reads.
func startingFiles(builtin string) (map[string][]byte, error) {
	own := path.Join("scenarios", builtin)
	source, err := scenario.In(scenario.Embedded(), own)
	if err != nil {
		return nil, err
	}
	if builtin == scenario.Blank {
		text, err := fs.ReadFile(source.FS, source.Path)
		return map[string][]byte{path.Base(source.Path): text}, err
	}
	var printed bytes.Buffer
	if err := printJSON(&printed, schema.Scenario()); err != nil {
		return nil, err
	}
	files := map[string][]byte{schema.FileName: printed.Bytes()}
	moved := strings.NewReplacer("map: ../../maps/", "map: maps/", "scenario: ../", "scenario: scenarios/")
	for name, file := range scenario.Load(source).Files {
		inner, isOwn := strings.CutPrefix(name, own+"/")
		files[inner] = file.Data
		if isOwn {
			files[inner] = []byte(moved.Replace(string(file.Data)))
		}
		if path.Ext(inner) == ".yaml" {
			up := strings.Repeat("../", strings.Count(inner, "/"))
			files[inner] = append([]byte("# yaml-language-server: $schema="+up+schema.FileName+"\n"), files[inner]...)
		}
	}
	return files, nil
}

// create never overwrites.
func create(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
