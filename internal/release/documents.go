package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"
)

var notice = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// fontNotices are where modules keep the terms of their fonts.
var fontNotices = map[string]string{
	"github.com/hajimehoshi/bitmapfont/v4": "README.md",
	"golang.org/x/image":                   "font/gofont/ttfs/README",
}

// documents gathers what goes beside the program: the manual, the tutorial's scenarios, and the licences.
func documents(tool goTool) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	for _, root := range []string{"README.md", "CHANGELOG.md", "docs", "examples/inn", "examples/tavern", "examples/hospital", "assets/tiles"} {
		if err := copyInto(files, "", os.DirFS(tool.checkout), root); err != nil {
			return nil, err
		}
	}
	return files, copyLicences(files, tool, ".")
}

// copyLicences adds ours, and those of all that is compiled into a program.
func copyLicences(files fstest.MapFS, tool goTool, main string) error {
	goRoot, err := tool.run("env", "GOROOT")
	if err != nil {
		return err
	}
	modules, err := tool.run("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", main)
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules+"\ngo "+goRoot, "\n"))) {
		if module, dir, listed := strings.Cut(line, " "); listed {
			if err := copyNotices(files, module, os.DirFS(dir)); err != nil {
				return err
			}
		}
	}
	return copyInto(files, "", os.DirFS(tool.checkout), "LICENSE")
}

func copyNotices(files fstest.MapFS, module string, from fs.FS) error {
	names, err := fs.Glob(from, "*")
	if err != nil {
		return err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !notice.MatchString(name) })
	if len(names) == 0 {
		return fmt.Errorf("%s has no licence to pass on", module)
	}
	if own := fontNotices[module]; own != "" {
		names = append(names, own)
	}
	for _, name := range names {
		if err := copyInto(files, path.Join("licenses", module), from, name); err != nil {
			return err
		}
	}
	return nil
}

// copyInto copies a file or a whole folder.
func copyInto(files fstest.MapFS, folder string, from fs.FS, root string) error {
	return fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, name)
		files[path.Join(folder, name)] = &fstest.MapFile{Data: data, Mode: 0o644}
		return err
	})
}
