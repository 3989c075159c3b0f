package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/limbic/limbic/internal/base/files"
	"github.com/limbic/limbic/internal/session/savefile"
)

// An output replaces only an empty file or one of its own kind, so that a mistyped name destroys nothing.

// How each kind of output starts.
const (
	journalStart = `{"time":`
	pngStart     = "\x89PNG"
)

// scenarioExtensions are refused for a journal even where no such file is there yet.
var scenarioExtensions = []string{".yaml", ".yml", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".png", files.SaveExtension}

// namesASave reports whether what was given for a scenario is a save.
func namesASave(name string) bool {
	info, err := os.Stat(name)
	isFolder := err == nil && info.IsDir()
	return !isFolder && (strings.EqualFold(filepath.Ext(name), files.SaveExtension) || savefile.IsSave(name))
}

func checkSaveTarget(name string) error {
	if name == "" {
		return nil
	}
	return savefile.CheckTarget(name)
}

func checkJournalTarget(name, save string) error {
	if slices.Contains(scenarioExtensions, strings.ToLower(filepath.Ext(name))) {
		return fmt.Errorf("--journal %s: that names a scenario's file or a save; a journal is JSON lines, so call it something like run.jsonl", name)
	}
	if err := checkOutput(name, save, "journal", journalStart); err != nil {
		return fmt.Errorf("--journal %s: %w", name, err)
	}
	return nil
}

// checkScreenshotTarget also refuses the scenario's own pictures. It knows them by
// their content, since a save or a built-in scenario does not say where they lie.
func checkScreenshotTarget(name, save string, scenarioFiles fstest.MapFS) error {
	if name == "" {
		return nil
	}
	if err := checkOutput(name, save, "picture", pngStart); err != nil {
		return fmt.Errorf("--screenshot %s: %w", name, err)
	}
	if !isOrdinary(name) {
		return nil
	}
	picture, err := os.ReadFile(name)
	for _, file := range scenarioFiles {
		if len(picture) > 0 && bytes.Equal(file.Data, picture) {
			return fmt.Errorf("--screenshot %s: it is one of the scenario's pictures, so it is left as it is; choose another name", name)
		}
	}
	return err
}

func checkOutput(name, save, kind, start string) error {
	if samePath(name, save) {
		return errors.New("--save names that file too")
	}
	// A pipe or a device loses nothing by being written to.
	if !isOrdinary(name) {
		return nil
	}
	if err := files.CheckWritable(name); err != nil {
		return err
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	first, err := io.ReadAll(io.LimitReader(file, int64(len(start))))
	if err == nil && !strings.HasPrefix(start, string(first)) {
		return fmt.Errorf("it is there already and is no %s, so it is left as it is; choose another name", kind)
	}
	return err
}

func isOrdinary(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func samePath(a, b string) bool {
	first, _ := filepath.Abs(a)
	second, _ := filepath.Abs(b)
	return b != "" && first == second
}
