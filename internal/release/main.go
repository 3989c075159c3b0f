// Release builds the archives that people download, and the files for browsers. Run it at the top of a checkout:
//
//	go run ./internal/release [-out dist] [linux/amd64 web ...]
//	go run ./internal/release -serve localhost:8080
package main

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "windows/amd64", "darwin/amd64", "darwin/arm64", siteTarget}

func main() {
	out := flag.String("out", "dist", "the `folder` to write them in")
	serve := flag.String("serve", "", "write nothing, and serve the build for browsers at this `address`")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets
	}
	var err error
	if *serve != "" {
		err = serveSite(".", *serve)
	} else {
		err = release(".", *out, targets)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(checkout, out string, targets []string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		if target == siteTarget {
			if err := writeSite(checkout, filepath.Join(out, siteTarget)); err != nil {
				return fmt.Errorf("%s: %w", target, err)
			}
			continue
		}
		name, data, err := archiveFor(checkout, target)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), data, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
	}
	if sums.Len() == 0 {
		return nil
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

func archiveFor(checkout, target string) (name string, data []byte, err error) {
	system, processor, ok := strings.Cut(target, "/")
	if !ok {
		return "", nil, fmt.Errorf("a target is %s, or a system and a processor such as %s", siteTarget, allTargets[0])
	}
	tool := goTool{checkout, []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}}
	program, err := tool.build(".")
	if err != nil {
		return "", nil, err
	}
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return "", nil, err
	}
	files, err := documents(tool)
	if err != nil {
		return "", nil, err
	}
	folder := strings.Join([]string{"limbic", strings.Trim(info.Main.Version, "()"), strings.Replace(system, "darwin", "macos", 1), processor}, "-")
	binary, pack, suffix := "limbic", tarball, ".tar.gz"
	if system == "windows" {
		binary, pack, suffix = "limbic.exe", zipped, ".zip"
	}
	files[binary] = &fstest.MapFile{Data: program, Mode: 0o755}
	data, err = pack(inFolder(folder, files))
	return folder + suffix, data, err
}

// goTool runs the go command in a checkout, for one target.
type goTool struct {
	checkout string
	env      []string
}

func (g goTool) run(args ...string) (string, error) {
	var stderr strings.Builder
	command := exec.Command("go", args...)
	command.Dir = g.checkout
	command.Env = append(os.Environ(), g.env...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

func (g goTool) build(main string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "limbic-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	program := filepath.Join(scratch, "limbic")
	_, err = g.run("build", "-buildvcs=auto", "-trimpath", "-gcflags=all=-dwarf=false", "-ldflags=-s -w", "-o", program, main)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
