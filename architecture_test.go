package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/limbic/limbic"

// dependencies lists all that each of the module's packages imports, however indirectly.
func dependencies(t *testing.T) map[string][]string {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	deps := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(strings.ReplaceAll(line, module+"/", ""))
		deps[fields[0]] = fields[1:]
	}
	return deps
}

func under(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(f string) bool { return name == f || strings.HasPrefix(name, f+"/") })
}

func TestImportsRunOneWay(t *testing.T) {
	deps := dependencies(t)
	if !slices.Contains(deps["game"], "github.com/hajimehoshi/ebiten/v2") || len(deps["sim"]) == 0 {
		t.Fatal("the list of dependencies lacks what it must have")
	}
	for name, imports := range deps {
		for _, dep := range imports {
			switch {
			case under(dep, "github.com/hajimehoshi/ebiten", "github.com/ebitenui") && !under(name, "game", "ui", "internal/cli", module):
				t.Errorf("%s needs %s, which only the window may", name, dep)
			case under(name, "game", "ui") && under(dep, "internal/engine", "internal/engine/state"):
				t.Errorf("%s needs %s, but the window reads only views", name, dep)
			case under(name, "agents") && under(dep, "internal/world/grid", "internal/engine/state"), under(name, "internal/world/grid", "internal/world/crowd") && under(dep, "agents"):
				t.Errorf("%s needs %s, but minds and the map do not know each other", name, dep)
			}
		}
	}
}
