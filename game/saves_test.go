package game

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/view"
)

func TestASavesNameIsSafeInAnyFolder(t *testing.T) {
	for scenario, want := range map[string]string{
		"School fire": "school-fire-seed7-12m30s",
		"../a: b?":    "a-b-seed7-12m30s",
		"…":           "run-seed7-12m30s",
	} {
		if got := saveName(scenario, 7, 750*time.Second+view.Tick); got != want {
			t.Errorf("%q gave %q, want %q", scenario, got, want)
		}
	}
}

func TestSavesNeverOverwriteAndAreListedNewestFirst(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "saves")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	if files, err := listSaves(folder); err != nil || len(files) > 0 {
		t.Errorf("with no folder: %v, %v", files, err)
	}
	for _, age := range []time.Duration{2, 1, 3} {
		path, err := newSavePath(folder, "run")
		must(err)
		must(os.WriteFile(path, nil, 0o600))
		must(os.Chtimes(path, time.Time{}, time.Now().Add(-age*time.Hour)))
	}
	notes := filepath.Join(folder, "notes.txt")
	must(os.WriteFile(notes, nil, 0o600))
	must(os.Mkdir(filepath.Join(folder, "folder"+view.SaveExtension), 0o700))
	files, err := listSaves(folder)
	must(err)
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	if want := []string{"run-2", "run", "run-3"}; !slices.Equal(names, want) {
		t.Errorf("listed %v, want %v", names, want)
	}
	if _, err := newSavePath(notes, "run"); err == nil {
		t.Error("a file was taken for the folder")
	}
}
