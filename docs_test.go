package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/engine"

	"github.com/limbic/limbic/internal/cli"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/keys"
)

func read(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func pages(t *testing.T) []string {
	names, err := filepath.Glob("docs/*.md")
	if err != nil || len(names) == 0 {
		t.Fatal("no pages", err)
	}
	return append(names, "README.md")
}

func TestEverySampleInTheDocsRuns(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{"base.tmx", "tiles.tsx", "tiles.png"} {
		files[name] = &fstest.MapFile{Data: []byte(read(t, "testdata/format-1/break-room/"+name))}
	}
	for _, page := range pages(t) {
		for _, sample := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			t.Run(page, func(t *testing.T) {
				yaml := sample[1]
				if !strings.Contains(yaml, "format: 1") {
					yaml += "format: 1\nmap: base.tmx\n"
				}
				files["scenario.yaml"] = &fstest.MapFile{Data: []byte(yaml)}
				loaded := scenario.Load(scenario.Source{FS: files, Path: "scenario.yaml"})
				if trouble := fixture.Start(t, loaded, 1).For(5*time.Minute).Lines("problem", "stuck"); len(trouble)+len(loaded.Problems) > 0 {
					t.Error(loaded.Problems, trouble)
				}
				if len(loaded.QuestionNames()) > 0 {
					testChecks(t, loaded.Source)
				}
			})
		}
	}
}

// testChecks wants a sample's checks to hold, and to fail without their causes.
func testChecks(t *testing.T, source scenario.Source) {
	for _, without := range []bool{false, true} {
		batch, err := lab.PrepareFrom(source, lab.Request{Selection: scenario.Selection{Without: without}})
		if err != nil {
			t.Fatal(err)
		}
		if results, err := batch.RunAll(t.Context(), 1); err != nil || !results.Fine() {
			t.Errorf("with Without %v, its checks come out otherwise than they should, or %v", without, err)
		}
	}
}

func TestTheExampleOfAnExplanationIsWhatItsCommandPrints(t *testing.T) {
	example := regexp.MustCompile("(?s)```sh\nlimbic ([^#\n]*).*?```text\n(.*?)```").FindStringSubmatch(read(t, "docs/why.md"))
	var out strings.Builder
	cli.Main(strings.Fields(example[1]), &out, &out)
	for line := range strings.Lines(example[2]) {
		if !strings.Contains(out.String(), line) {
			t.Fatalf("it does not print %q, but:\n%s", line, &out)
		}
	}
}

func TestLinksLeadToFiles(t *testing.T) {
	for _, page := range pages(t) {
		prose := regexp.MustCompile("(?s)```go.*?```").ReplaceAllString(read(t, page), "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllStringSubmatch(prose, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestEachFormulaLeadsToItsFunction(t *testing.T) {
	links := regexp.MustCompile("\\[`(\\w+)`\\]\\(\\.\\./([^)]+\\.go)\\)").FindAllStringSubmatch(read(t, "docs/architecture.md"), -1)
	if len(links) < 20 {
		t.Fatalf("only %d functions are linked", len(links))
	}
	for _, link := range links {
		// A downloaded module leaves out the modules nested in it.
		if source, err := os.ReadFile(link[2]); err == nil && !regexp.MustCompile(`\nfunc (\(.*?\) )?`+link[1]+`\(`).Match(source) {
			t.Errorf("%s has no function %s", link[2], link[1])
		}
	}
}

func TestEveryKeyIsInTheManual(t *testing.T) {
	var manual strings.Builder
	for _, page := range pages(t) {
		manual.WriteString(read(t, page))
	}
	var look func(keys.Form)
	look = func(form keys.Form) {
		for _, inner := range form.Of {
			look(inner)
		}
		if form.Shape == nil {
			return
		}
		for _, key := range form.Shape.Keys {
			look(key.Form)
			if !regexp.MustCompile("`[^`\n]*\\b" + key.Name + "\\b[^`\n]*`").MatchString(manual.String()) {
				t.Errorf("the manual lacks %s of %s", key.Name, form.Shape.What)
			}
		}
	}
	for _, shape := range append(keys.Nodes, keys.Scenario) {
		look(keys.Form{Shape: shape})
	}
}

func TestEveryLeafAndFunctionIsInTheManual(t *testing.T) {
	leaves, functions := read(t, "docs/trees.md"), read(t, "docs/expressions.md")
	for _, leaf := range engine.Steps() {
		for _, param := range leaf.Params {
			if !strings.Contains(leaves, "`"+param.Name) {
				t.Errorf("docs/trees.md lacks %s", param.Name)
			}
		}
	}
	for name := range engine.Vocabulary().Functions {
		if !strings.Contains(functions, "`"+name+"(") {
			t.Errorf("docs/expressions.md lacks %s", name)
		}
	}
}
