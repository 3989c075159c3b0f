package portable

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// target is another way to build and run the probe.
type target struct {
	name       string
	env, flags []string
	// launcher gives the command that goes before the probe, or skips.
	launcher func(*testing.T) []string
	onlyLong bool
}

var (
	arm64   = []string{"GOOS=linux", "GOARCH=arm64"}
	targets = []target{
		{name: "race", env: []string{"CGO_ENABLED=1"}, flags: []string{"-race"}, launcher: withCCompiler},
		{name: "arm64", env: arm64, launcher: underQEMU},
		// With -trimpath it shares what the build for browsers compiles.
		{name: "wasm", env: []string{"GOOS=js", "GOARCH=wasm"}, flags: []string{"-trimpath"}, launcher: underNode},
		// It differs by fusing products into sums, and arm64 fuses all that it does.
		{name: "amd64v3", env: []string{"GOAMD64=v3"}, launcher: onAMD64v3, onlyLong: true},
	}
)

func TestEveryTargetGivesTheSameRun(t *testing.T) {
	crossBuilds(t)
	t.Parallel()
	dependOn(t, simulationFolders(t))
	runs := trials(t)
	for _, target := range targets {
		if target.onlyLong && os.Getenv(formVariable) != "long" {
			continue
		}
		t.Run(target.name, func(t *testing.T) {
			t.Parallel()
			launcher := target.launcher(t)
			transcripts := probe(t, append(launcher, target.build(t)), runs)
			for i, r := range runs {
				if d := difference(transcripts[i], r.reference(t)); d != "" {
					t.Errorf("in %s, %s", r.name(), d)
				}
			}
		})
	}
}

func (target target) build(t *testing.T) (binary string) {
	binary = filepath.Join(t.TempDir(), "probe.exe")
	goTool(t, target.env, slices.Concat([]string{"build", noDebugInfo, "-ldflags=-w", "-buildvcs=false", "-o", binary}, target.flags, []string{"./probe"})...)
	return binary
}

// probe gives a transcript for each run. The race detector fails it by its exit code.
func probe(t *testing.T, words []string, runs []trial) []string {
	for _, r := range runs {
		r.Workers = 8
		argument, err := json.Marshal(r.Run)
		if err != nil {
			t.Fatal(err)
		}
		words = append(words, string(argument))
	}
	var out, errs strings.Builder
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Stdout, command.Stderr = &out, &errs
	// Go's wasm has only 12 KB for the arguments and the environment together.
	command.Env = []string{"PATH=" + os.Getenv("PATH")}
	if err := command.Run(); err != nil {
		t.Fatalf("%v\n%.8000s", err, &errs)
	}
	transcripts := strings.Split(strings.TrimSuffix(out.String(), "\x00"), "\x00")
	if len(transcripts) != len(runs) {
		t.Fatalf("it gives %d transcripts for %d runs", len(transcripts), len(runs))
	}
	return transcripts
}

// crossBuilds skips a test unless it is asked for: a target's first build takes half a minute.
func crossBuilds(t *testing.T) {
	t.Helper()
	if os.Getenv(formVariable) == "" {
		unavailable(t, "set "+formVariable+" to short or long to build for other targets")
	}
}

func unavailable(t *testing.T, reason string) {
	t.Helper()
	if os.Getenv(requireVariable) == "1" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func tool(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil {
		unavailable(t, name+" is not installed")
	}
	return path
}

func goSetting(t *testing.T, name string) string {
	value, _ := goTool(t, nil, "env", name)
	return strings.TrimSpace(value)
}

func withCCompiler(t *testing.T) []string {
	compiler, _, _ := strings.Cut(goSetting(t, "CC"), " ")
	tool(t, compiler)
	return nil
}

func underQEMU(t *testing.T) []string {
	if runtime.GOOS == "linux" && runtime.GOARCH == "arm64" {
		return nil
	}
	return []string{tool(t, "qemu-aarch64")}
}

func underNode(t *testing.T) []string {
	tool(t, "node")
	return []string{tool(t, filepath.Join(goSetting(t, "GOROOT"), "lib", "wasm", "go_js_wasm_exec"))}
}

func onAMD64v3(t *testing.T) []string {
	if runtime.GOARCH != "amd64" {
		unavailable(t, "this machine is not amd64")
	}
	cpu, err := os.ReadFile("/proc/cpuinfo")
	if err != nil {
		unavailable(t, "this processor's features are unknown: "+err.Error())
	}
	features := strings.Fields(string(cpu))
	for _, feature := range []string{"avx2", "bmi2", "fma", "movbe"} {
		if !slices.Contains(features, feature) {
			unavailable(t, "this processor lacks "+feature)
		}
	}
	return nil
}
