package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/scenario"
)

const module = "github.com/limbic/limbic"

func mustRun(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// installFromGit has git take the module's address for this checkout, so nothing is asked of its host.
func installFromGit(t *testing.T) string {
	bin, checkout := t.TempDir(), mustRun(t, ".", nil, "git", "rev-parse", "--show-toplevel")
	mustRun(t, bin, []string{
		"GOBIN=" + bin, "GOPRIVATE=" + module, "GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://" + checkout + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
	}, "go", "install", module+"@"+mustRun(t, ".", nil, "git", "rev-parse", "HEAD"))
	return filepath.Join(bin, "limbic")
}

func unpackArchive(t *testing.T) string {
	dist, clone := t.TempDir(), t.TempDir()
	mustRun(t, "..", nil, "git", "clone", "--quiet", ".", clone)
	mustRun(t, clone, nil, "go", "run", "./internal/release", "-out", dist, runtime.GOOS+"/"+runtime.GOARCH)
	archives, _ := filepath.Glob(filepath.Join(dist, "*.tar.gz"))
	if len(archives) != 1 {
		t.Fatalf("the archives are %q", archives)
	}
	mustRun(t, dist, nil, "tar", "xzf", archives[0])
	folder := strings.TrimSuffix(archives[0], ".tar.gz")
	mustRun(t, folder, nil, "./limbic", "check", "examples/tavern")
	if _, err := os.Stat(filepath.Join(folder, "licenses/github.com/hajimehoshi/ebiten/v2/LICENSE")); err != nil {
		t.Error(err)
	}
	return filepath.Join(folder, "limbic")
}

func TestInstalledItRunsFromAnEmptyFolderAndReloadsAnEdit(t *testing.T) {
	if os.Getenv("LIMBIC_RELEASE") != "1" {
		t.Skip("it builds everything twice, so it needs LIMBIC_RELEASE=1")
	}
	for name, install := range map[string]func(*testing.T) string{"go install": installFromGit, "archive": unpackArchive} {
		t.Run(name, func(t *testing.T) {
			program, empty := install(t), t.TempDir()
			if version := mustRun(t, empty, nil, program, "--version"); !strings.HasPrefix(version, "limbic v") {
				t.Errorf("its version is %q", version)
			}
			for _, builtin := range scenario.Builtins() {
				mustRun(t, empty, nil, program, "run", builtin, "--for", "5s")
			}
			mustRun(t, empty, nil, program, "new", "mine")
			mustRun(t, empty, nil, program, "check", "mine")
			w := openProgram(t, program, empty, "mine")
			rules := filepath.Join(empty, "mine", "rules.yaml")
			edited := strings.Replace(rig.ReadFile(t, rules), "\nrules:\n", "\nrules:\n  Stretch: {do: {wait: 1s}}\n", 1)
			if err := os.WriteFile(rules, []byte(edited), 0o600); err != nil {
				t.Fatal(err)
			}
			w.until("the edit", func(r report) bool {
				return !r.Status.Broken && strings.Contains(r.Status.Message, "added rule Stretch")
			})
		})
	}
}
