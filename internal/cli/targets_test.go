package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnOutputNeverReplacesAFileOfAnotherKind(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", "mine")
	succeed(t, "run", "mine", "--for", "1s", "--save", "day.sav", "--journal", "old.jsonl")
	succeed(t, "run", "mine", "--for", "1s", "--save", "locked.limbic", "--journal", "locked.jsonl")
	for _, name := range []string{"locked.limbic", "locked.jsonl"} {
		if err := os.Chmod(name, 0o444); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		says string
		// The last is the file at stake.
		args []string
	}{
		{"is no journal", []string{"run", "--load", "day.sav", "--journal", "day.sav"}},
		{"names a scenario's file", []string{"run", "mine", "--journal", "mine/rules.yaml"}},
		{"--save names that file too", []string{"run", "mine", "--save", "day.sav", "--journal", "day.sav"}},
		{"read-only", []string{"run", "mine", "--journal", "locked.jsonl"}},
		{"read-only", []string{"run", "mine", "--save", "locked.limbic"}},
		{"is no picture", []string{"--load", "day.sav", "--screenshot", "day.sav"}},
		{"is no picture", []string{"mine", "--screenshot", "mine/scenario.yaml"}},
		{"one of the scenario's pictures", []string{"mine", "--screenshot", "mine/assets/tiles/interior.png"}},
	} {
		file := c.args[len(c.args)-1]
		before := readFile(t, file)
		if status, _, errOut := limbic(c.args...); status != 1 || !strings.Contains(errOut, c.says) || readFile(t, file) != before {
			t.Errorf("%q: status %d, %s", c.args, status, errOut)
		}
	}
	succeed(t, "run", "mine", "--for", "2s", "--journal", "old.jsonl")
}

func TestASaveCanBeNamedInPlaceOfAScenario(t *testing.T) {
	save := filepath.Join(t.TempDir(), "day.limbic")
	succeed(t, "run", "office", "--for", "5s", "--save", save)
	if got := decode[runOutput](t, succeed(t, "run", save, "--for", "5s", "--json")); got.Time != 10 {
		t.Errorf("it ends at %v s", got.Time)
	}
	if out := succeed(t, "why", save, "Ada"); !strings.Contains(out, "Ada") {
		t.Error(out)
	}
	// The window gets as far as looking for someone in it.
	if _, _, errOut := limbic(save, "--select", "Adda"); !strings.Contains(errOut, `did you mean "Ada"?`) {
		t.Error(errOut)
	}
	if status, _, errOut := limbic("check", save); status != 1 || !strings.Contains(errOut, "is a save") {
		t.Errorf("status %d, %s", status, errOut)
	}
}

func TestTimesCanBeInDays(t *testing.T) {
	if got := decode[runOutput](t, succeed(t, "run", folderWith(t, ""), "--for", "1d30m", "--json")); got.Time != 24.5*3600 {
		t.Errorf("it ends at %v s", got.Time)
	}
	for _, text := range []string{"d", "1dd", "-1d", "1d-1h", "400d", "1h1d"} {
		if status, _, _ := limbic("run", "office", "--for="+text); status != 2 {
			t.Errorf("%s gives status %d", text, status)
		}
	}
}
