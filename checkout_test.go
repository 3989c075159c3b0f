package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestACheckoutOnWindowsHasTheSameBytes(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("it needs Git")
	}
	files := map[string]string{"testdata/format-1/windows.yaml": "format: 1\r\n"}
	for _, name := range []string{
		".gitattributes", "docs/lab.md", "main.go", "scenarios/shop/checks.yaml", "testdata/format-1/cat.mind", "testdata/format-1/cat.txt",
		"internal/world/tiled/testdata/.gitattributes", "internal/world/tiled/testdata/crlf.tmx",
	} {
		files[name] = read(t, name)
	}
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, args := range [][]string{{"init"}, {"add", "--force", "."}, {"checkout-index", "--all", "--prefix=copy/"}} {
		// Git for Windows is installed with this setting.
		git := exec.Command("git", append([]string{"--git-dir=.git", "--work-tree=.", "-c", "core.autocrlf=true"}, args...)...)
		git.Env = append(os.Environ(), "GIT_INDEX_FILE=.git/index")
		if out, err := git.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	for name, text := range files {
		if read(t, "copy/"+name) != text {
			t.Errorf("%s has changed", name)
		}
	}
}
