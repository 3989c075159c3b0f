package portable

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const module = "github.com/limbic/limbic"

// noDebugInfo shortens a build. Every build has it, so that they share a cache.
const noDebugInfo = "-gcflags=all=-dwarf=false"

// goTool runs the go command with no cgo, and gives its two outputs. GOGC speeds up the compiler.
func goTool(t *testing.T, env []string, arguments ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	command := exec.CommandContext(t.Context(), "go", arguments...)
	command.Env = append(append(os.Environ(), "CGO_ENABLED=0", "GOGC=400"), env...)
	command.Stdout, command.Stderr = &out, &errs
	if err := command.Run(); err != nil {
		t.Fatalf("go %v: %v\n%.4000s", arguments, err, &errs)
	}
	return out.String(), errs.String()
}

// simulationFolders gives the folder of each of the module's packages that sim needs.
func simulationFolders(t *testing.T) (folders []string) {
	list, _ := goTool(t, nil, "list", "-deps", "-f", "{{with .Module}}{{if .Main}}{{$.Dir}}\n{{end}}{{end}}", module+"/sim")
	for line := range strings.Lines(list) {
		folders = append(folders, strings.TrimSpace(line))
	}
	if len(folders) < 2 {
		t.Fatalf("sim needs only %q", folders)
	}
	return folders
}

// dependOn makes go test forget a cached pass when a file in the folders changes.
// Taking the guard off a product need not change this machine's test binary.
func dependOn(t *testing.T, folders []string) {
	for _, folder := range folders {
		if _, err := os.ReadDir(folder); err != nil {
			t.Fatal(err)
		}
	}
}
