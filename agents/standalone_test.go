package agents_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

const exampleFolder = "../examples/mind"

func goInExample(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env = exampleFolder, append(os.Environ(), "GOWORK=off", "GOPROXY=off")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func TestAnotherModuleDrivesAMindWithoutTheEngine(t *testing.T) {
	// Reading the source also tells the test cache to watch it.
	if _, err := os.ReadFile(exampleFolder + "/main.go"); err != nil {
		t.Skip("a downloaded module leaves out the modules nested in it:", err)
	}
	const want = `The cat plays by the pond, and feels happiness (0.65).
The cat plays by the pond, and feels happiness (0.79).
Thunder!
The cat hides in the shed, and feels fear (0.80).
The cat hides in the shed, and feels fear (0.62).
The cat plays by the pond, and feels happiness (0.65).
The cat plays by the pond, and feels happiness (0.79).
It has 9 memories, joined by 14 associations.
`
	if got := goInExample(t, "run", "."); got != want {
		t.Errorf("the story is\n%s\nwant\n%s", got, want)
	}
	const limbic = "github.com/limbic/limbic/"
	deps := goInExample(t, "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".")
	for dep := range strings.FieldsSeq(deps) {
		if !strings.HasPrefix(dep, limbic) {
			t.Errorf("it depends on %s; it should need neither Ebitengine nor any other module", dep)
		}
	}
	if !strings.Contains(deps, limbic+"agents\n") {
		t.Errorf("its dependencies are\n%s", deps)
	}
}
