package game

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/base/files"
)

func TestSavesAreListedNewestFirst(t *testing.T) {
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
	must(os.Mkdir(folder, 0o700))
	for name, age := range map[string]time.Duration{"run": 2, "run-2": 1, "run-3": 3} {
		path := filepath.Join(folder, name+files.SaveExtension)
		must(os.WriteFile(path, nil, 0o600))
		must(os.Chtimes(path, time.Time{}, time.Now().Add(-age*time.Hour)))
	}
	notes := filepath.Join(folder, "notes.txt")
	must(os.WriteFile(notes, nil, 0o600))
	must(os.Mkdir(filepath.Join(folder, "folder"+files.SaveExtension), 0o700))
	files, err := listSaves(folder)
	must(err)
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	if want := []string{"run-2", "run", "run-3"}; !slices.Equal(names, want) {
		t.Errorf("listed %v, want %v", names, want)
	}
}
