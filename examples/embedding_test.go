package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const limbic = "github.com/limbic/limbic/"

// stories are what each module that embeds Limbic prints.
var stories = map[string]string{
	"mind": `The cat walks 2 steps to play by the pond, and feels happiness (0.65).
The cat walks 0 steps to play by the pond, and feels happiness (0.79).
Thunder!
The cat walks 7 steps to hide in the shed, and feels fear (0.80).
The cat walks 0 steps to hide in the shed, and feels fear (0.62).
The cat walks 7 steps to play by the pond, and feels happiness (0.65).
`,
	"world": `Ada throws ball 1.
Ada throws ball 2.
Saved, and loaded again.
Ada throws ball 3.
Ada throws ball 4.
Ada, at 17.5, 5.5, says: Skill 40!
`,
}

func goIn(t *testing.T, module string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env = module, append(os.Environ(), "GOWORK=off", "GOPROXY=off")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func TestOtherModulesEmbedItWithoutEbitengine(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds other modules")
	}
	for module, want := range stories {
		t.Run(module, func(t *testing.T) {
			// Reading the source also tells the test cache to watch it.
			source, err := os.ReadFile(module + "/main.go")
			if err != nil {
				t.Skip("a downloaded module leaves out the modules nested in it:", err)
			}
			if lines := strings.Count(string(source), "\n"); lines >= 60 {
				t.Errorf("it has %d lines", lines)
			}
			if got := goIn(t, module, "run", "."); got != want {
				t.Errorf("the story is\n%s\nwant\n%s", got, want)
			}
			deps := goIn(t, module, "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".")
			for dep := range strings.FieldsSeq(deps) {
				// A mind alone needs no other module at all.
				if strings.Contains(dep, "ebiten") || module == "mind" && !strings.HasPrefix(dep, limbic) {
					t.Errorf("it depends on %s", dep)
				}
			}
			if !strings.Contains(deps, limbic+"agents\n") {
				t.Errorf("its dependencies are\n%s", deps)
			}
		})
	}
}

func TestTheGameIsSmallUsesOnlyPublicPackagesAndPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds another module")
	}
	sources, _ := filepath.Glob("game/*.go")
	if len(sources) == 0 {
		t.Skip("a downloaded module leaves out the modules nested in it")
	}
	lines := 0
	for _, name := range append(sources, "game/lane/scenario.yaml") {
		// Reading also tells the test cache to watch the file.
		source := read(t, name)
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			lines += strings.Count(source, "\n")
		}
		// The compiler would allow it, since this module's path is under Limbic's.
		if strings.Contains(source, limbic+"internal") {
			t.Errorf("%s imports an internal package", name)
		}
	}
	if lines >= 300 {
		t.Errorf("it has %d lines", lines)
	}
	goIn(t, "game", "test", ".")
}

func TestTheManualsFirstProgramPrintsWhatItSays(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "lane"), os.DirFS("game/lane")); err != nil {
		t.Skip("a downloaded module leaves out the modules nested in it:", err)
	}
	sample := regexp.MustCompile("(?s)```go\n(package main.*?)```\n\n```text\n(.*?)```").FindStringSubmatch(read(t, "../docs/embedding.md"))
	source, program := filepath.Join(folder, "main.go"), filepath.Join(folder, "mygame.exe")
	must(t, os.WriteFile(source, []byte(sample[1]), 0o644))
	goIn(t, ".", "build", "-o", program, source)
	command := exec.CommandContext(t.Context(), program)
	command.Dir = folder
	if out, err := command.CombinedOutput(); err != nil || string(out) != sample[2] {
		t.Errorf("%v\n%s", err, out)
	}
}
