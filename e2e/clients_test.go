package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// client runs a program in a folder under clients, with limbic on its PATH.
func client(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("LIMBIC_REQUIRE_DISPLAY") == "1" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
	path := "PATH=" + filepath.Dir(built(t)) + string(filepath.ListSeparator) + os.Getenv("PATH")
	return mustRun(t, filepath.Join("../clients", folder), []string{path, "PYTHONDONTWRITEBYTECODE=1"}, program, args...)
}

func TestThePythonClientPassesItsTests(t *testing.T) {
	if out := client(t, "python", "python3", "-W", "error", "-m", "unittest"); !strings.HasSuffix(out, "OK") || strings.Contains(out, "Ran 0") {
		t.Error(out)
	}
}

func TestThePythonExamplePlaysTheTheft(t *testing.T) {
	const want = `Wren tells Hal of Pip stealing a pot.
Hal: No bread for you, Pip.
Because Wren told him.
Because Wren saw Pip steal.`
	if got := client(t, "python", "python3", "example.py"); got != want {
		t.Errorf("it prints\n%s", got)
	}
	if source, err := os.ReadFile("../clients/python/example.py"); err != nil || strings.Count(string(source), "\n") >= 40 {
		t.Errorf("it is not under 40 lines: %v", err)
	}
}

func TestAStockClientDrivesTheServer(t *testing.T) {
	if _, err := os.Stat("../clients/node/node_modules"); err != nil {
		client(t, "node", "npm", "ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund")
	}
	const want = `Hello from 2 programs.
2 there is no agent "Adda"; did you mean "Ada"?
0.05
The server ended with 0`
	if got := client(t, "node", "node", "example.js"); got != want {
		t.Errorf("it prints\n%s", got)
	}
}
