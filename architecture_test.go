package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/limbic/limbic"

// listed gives one of the go command's lists, such as .Imports, for each of the module's packages.
func listed(t *testing.T, list string) map[string][]string {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join `+list+` " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	deps := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		// The module has a package called maps too.
		line = strings.ReplaceAll(line, " maps", " std/maps")
		fields := strings.Fields(strings.ReplaceAll(line, module+"/", ""))
		deps[fields[0]] = fields[1:]
	}
	return deps
}

func under(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(f string) bool { return name == f || strings.HasPrefix(name, f+"/") })
}

// order lists the folders from the top down. A package may import its own layer, and those below it.
var order = [][]string{
	{module, "tools", "internal/release", "e2e"},
	{"internal/cli", "internal/web", "internal/dev"},
	{"game"},
	{"ui"},
	{"sim", "rulefile", "internal/lab"},
	{"internal/session"},
	{"internal/scenario"},
	{"internal/engine"},
	{"agents", "world", "internal/world", "assets", "maps", "scenarios", "examples"},
	{"internal/base"},
}

// layerOf gives a package's place in the order, or -1 for one of another module.
func layerOf(name string) int {
	return slices.IndexFunc(order, func(folders []string) bool { return under(name, folders...) })
}

// windowMay lists what the window may import of the session, the scenario and the engine.
var windowMay = []string{"internal/session/view", "internal/engine/command"}

func TestImportsRunOneWay(t *testing.T) {
	imports := listed(t, ".Imports")
	if !slices.Contains(imports["internal/session"], "internal/scenario") {
		t.Fatal("the list of imports lacks what it must have")
	}
	for name, own := range imports {
		if layerOf(name) < 0 {
			t.Errorf("%s has no place in the order", name)
		}
		for _, dep := range own {
			isInner := under(dep, "sim", "internal/lab", "internal/session", "internal/scenario", "internal/engine")
			switch {
			case layerOf(dep) >= 0 && layerOf(dep) < layerOf(name):
				t.Errorf("%s imports %s, which is above it", name, dep)
			case under(name, "game", "ui") && isInner && !slices.Contains(windowMay, dep):
				t.Errorf("%s imports %s, but the window only reads views and gives commands", name, dep)
			case name == "internal/session/view" && isInner && dep != "internal/engine/command":
				t.Errorf("%s imports %s, but views are plain copies", name, dep)
			case under(name, "internal/engine") && slices.Contains([]string{"os", "io/fs", "internal/world/tiled", "internal/base/files"}, dep):
				t.Errorf("%s imports %s, but the engine knows no file", name, dep)
			}
		}
	}
}

func TestOnlyTheWindowNeedsEbitengineAndMindsDoNotKnowTheMap(t *testing.T) {
	deps := listed(t, ".Deps")
	if !slices.Contains(deps["game"], "github.com/hajimehoshi/ebiten/v2") {
		t.Fatal("the list of dependencies lacks what it must have")
	}
	for name, own := range deps {
		for _, dep := range own {
			switch {
			case under(dep, "github.com/hajimehoshi/ebiten", "github.com/ebitenui") && !under(name, "game", "ui", "internal/cli", "tools", module):
				t.Errorf("%s needs %s, which only the window may", name, dep)
			case under(name, "agents") && under(dep, "world", "internal/world"), under(name, "world", "internal/world") && under(dep, "agents"):
				t.Errorf("%s needs %s, but minds and the map do not know each other", name, dep)
			}
		}
	}
}

func TestInternalHasAtMostTenFolders(t *testing.T) {
	folders, err := os.ReadDir("internal")
	if err != nil || len(folders) > 10 {
		t.Errorf("there are %d: %v", len(folders), err)
	}
}

// sample is a block of Go in the docs. Its first line names its file, and then the list that it is a line of, if it is one.
var sample = regexp.MustCompile("(?s)```go\n// (internal/[\\w/]+\\.go)(?:, in (\\w+))?\n(.*?)```")

func TestTheWalkthroughsCompileAndWork(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the engine again")
	}
	sources := map[string]string{"internal/dev/walkthrough/main.go": read(t, "testdata/walkthrough.go")}
	for _, match := range sample.FindAllStringSubmatch(read(t, "docs/architecture.md"), -1) {
		file, list, text := match[1], match[2], match[3]
		if list != "" {
			text = regexp.MustCompile(`(?m)^var `+list+` = .*\n`).ReplaceAllString(read(t, file), "${0}"+text)
		}
		if list == "features" {
			text = strings.Replace(text, "import (\n", "import (\n\""+module+"/internal/engine/feature/cheering\"\n", 1)
		}
		sources[file] = text
	}
	out, err := exec.Command("go", "run", "-buildvcs=false", "-overlay", overlayOf(t, sources), "./internal/dev/walkthrough").CombinedOutput()
	const want = `after a reload and a save: cheers for Bob
why: Ann has cheered 2 times.
she says: 2 cheers
mark: You hushed Ann
facts after that: 0
facts on going back: 1
`
	if err != nil || string(out) != want {
		t.Errorf("%v\n%s", err, out)
	}
}

// overlayOf writes a file that makes the go command read some sources in place of the checkout's.
func overlayOf(t *testing.T, sources map[string]string) string {
	t.Helper()
	write := func(name string, data []byte) string {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	replace := map[string]string{}
	for name, text := range sources {
		replace[name] = write("source.go", []byte(text))
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		t.Fatal(err)
	}
	return write("overlay.json", overlay)
}
