package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestAReadOnlyFileIsLeftAsItIs(t *testing.T) {
	name := filepath.Join(t.TempDir(), "kept")
	if err := os.WriteFile(name, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	err := WriteBytes(name, []byte("new"))
	if now, _ := os.ReadFile(name); !errors.Is(err, errReadOnly) || string(now) != "old" {
		t.Errorf("it holds %q after %v", now, err)
	}
}

func TestWhatIsRefusedForAMomentIsTriedAgain(t *testing.T) {
	for _, c := range []struct {
		refusals, times, attempts int
		want                      error
	}{{0, 4, 1, nil}, {2, 4, 3, nil}, {9, 4, 4, fs.ErrPermission}, {9, 1, 1, fs.ErrPermission}} {
		attempts := 0
		err := retry(func() error {
			attempts++
			if attempts <= c.refusals {
				return fs.ErrPermission
			}
			return nil
		}, c.times)
		if attempts != c.attempts || !errors.Is(err, c.want) {
			t.Errorf("%+v: %d attempts gave %v", c, attempts, err)
		}
	}
}
