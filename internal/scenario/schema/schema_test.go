package schema_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"

	"github.com/limbic/limbic/internal/scenario/schema"
	"github.com/limbic/limbic/scenarios"
)

// validate checks YAML as an editor would: against the printed schema, with another parser.
func validate(t *testing.T, text []byte) error {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	printed, err := json.Marshal(schema.Scenario())
	must(err)
	var read jsonschema.Schema
	must(json.Unmarshal(printed, &read))
	resolved, err := read.Resolve(nil)
	must(err)
	var document map[string]any
	must(yaml.Unmarshal(text, &document))
	return resolved.Validate(document)
}

func TestOurOwnFilesFitTheSchema(t *testing.T) {
	if testing.Short() {
		t.Skip("it validates every file")
	}
	for _, files := range []fs.FS{scenarios.Files, os.DirFS("../../../testdata/format-1")} {
		names, err := fs.Glob(files, "*/*.yaml")
		if err != nil || len(names) == 0 {
			t.Fatal("no files", err)
		}
		for _, name := range names {
			data, _ := fs.ReadFile(files, name)
			if err := validate(t, data); err != nil {
				t.Errorf("%s: %.400s", name, err)
			}
		}
	}
}

func TestMistakesDoNotFit(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the schema")
	}
	for _, text := range []string{
		"agent: {}", "mind: {model: papr}", "mind: {soothe: 2}", "rules: {R: {prefers: {feer: 1}}}", "rules: {R: {result: {fear: 1}}}",
		"rules: {R: {do: [{goto: A}]}}", "rules: {R: {do: {wait: 1, say: Hi}}}", "trees: {T: [{repeat: 2, do: [{chance: 5}]}]}",
		"events: {E: {states: {a: {next: {afterr: 1}}}}}", "events: {E: {groups: [{roles: {r: {trait: {a: b}}}}]}}",
	} {
		if validate(t, []byte(text)) == nil {
			t.Errorf("%s fits", text)
		}
	}
	// With a choice of shapes, the complaint would be about each that was not meant.
	err := validate(t, []byte("rules: {R: {do: [{go_too: A}]}}"))
	if err == nil || !strings.Contains(err.Error(), `["go_too"]`) || strings.Contains(err.Error(), "array") {
		t.Errorf("a misspelt step gets %.400s", err)
	}
}
