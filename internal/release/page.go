package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// page gives the files of the page around the program, and the licences of the npm packages in its script.
// It works on a copy, so that it needs nothing installed in the checkout and leaves nothing there.
func page(checkout string) (fstest.MapFS, error) {
	scratch, err := os.MkdirTemp("", "limbic-page")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	web, sources := os.DirFS(filepath.Join(checkout, "internal/web")), fstest.MapFS{}
	for _, name := range []string{"package.json", "package-lock.json", ".npmrc", "page"} {
		if err := copyInto(sources, "", web, name); err != nil {
			return nil, err
		}
	}
	if err := os.CopyFS(scratch, sources); err != nil {
		return nil, err
	}
	if _, err := npm(scratch, "ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"); err != nil {
		return nil, err
	}
	script, err := bundle(scratch)
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{"main.js": {Data: script}}
	for _, name := range []string{"index.html", "game.html", "style.css", "logo.svg"} {
		files[name] = sources["page/"+name]
	}
	return files, copyPackageNotices(files, scratch)
}

func npm(folder string, args ...string) (string, error) {
	var stderr strings.Builder
	command := exec.Command("npm", args...)
	command.Dir = folder
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("the page's editor comes from npm, and npm %s failed: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// bundle makes a classic script, not a module. A browser refuses a module in a page that is opened from
// disk, and the page could then not tell the user to serve it.
func bundle(folder string) ([]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		AbsWorkingDir: folder, EntryPoints: []string{"page/main.js"},
		Bundle: true, Format: esbuild.FormatIIFE, Target: esbuild.ES2022,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Banner: map[string]string{"js": "// Limbic's page, with CodeMirror. Their terms are in LICENSE and licenses/npm."},
	})
	if len(result.Errors) > 0 {
		messages := esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{Kind: esbuild.ErrorMessage})
		return nil, errors.New(strings.Join(messages, ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// copyPackageNotices adds the licence of every package that is installed in a folder.
func copyPackageNotices(files fstest.MapFS, folder string) error {
	listing, err := npm(folder, "ls", "--all", "--omit=dev", "--parseable")
	if err != nil {
		return err
	}
	for line := range strings.Lines(listing) {
		dir := strings.TrimSpace(line)
		if _, name, installed := strings.Cut(filepath.ToSlash(dir), "/node_modules/"); installed {
			if err := copyNotices(files, "npm/"+name, os.DirFS(dir)); err != nil {
				return err
			}
		}
	}
	return nil
}
