// Package rig has what the tests of the desktop's window and those of the browser share.
package rig

import (
	"os"
	"os/exec"
	"testing"
	"time"
)

// Patience is only ever used up by a failure.
const Patience = 30 * time.Second

func NeedProgram(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("LIMBIC_REQUIRE_DISPLAY") == "1" {
		t.Fatal("this test needs", names[0])
	}
	t.Skip("this test needs", names[0])
	return ""
}

func ReadFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// TakingPictures tells whether the manual's pictures are to be taken again.
func TakingPictures() bool { return os.Getenv("LIMBIC_PICTURES") != "" }
