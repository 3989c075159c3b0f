package rulefile_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/rulefile"
)

func TestRulesAreReadAsTheEngineReadsThem(t *testing.T) {
	files := os.DirFS("..")
	file, err := rulefile.Load(files, "scenarios/office")
	if err != nil {
		t.Fatal(err)
	}
	source, err := scenario.In(files, "scenarios/office")
	if err != nil {
		t.Fatal(err)
	}
	want := scenario.Load(source).World
	if len(file.Rules) < 10 || len(file.Rules) != len(want.Rules) || !reflect.DeepEqual(file.Settings, want.Settings) {
		t.Fatalf("it has %d rules and %+v", len(file.Rules), file.Settings)
	}
	if _, err := agents.NewModel(file.Settings, file.Rules); err != nil {
		t.Error(err)
	}
}

func TestWhatNeedsAWorldIsLeftToTheGameWithAWarning(t *testing.T) {
	files := fstest.MapFS{
		"cat.yaml":  {Data: []byte("\ufeffformat: 1\r\ninclude: [more.yaml]\r\nrules:\r\n  Hide: {prefers: {fear: 0.9}, with: {spot: room}}\r\n")},
		"more.yaml": {Data: []byte("rules:\n  Eat: {when: self.hunger > 0.5}\n")},
	}
	file, err := rulefile.Load(files, "cat.yaml")
	if err != nil || len(file.Rules) != 2 || len(file.Warnings) != 1 {
		t.Fatalf("%+v, %v", file, err)
	}
	if w := file.Warnings[0]; w.File != "more.yaml" || w.Line != 2 || !strings.Contains(w.Message, "when") {
		t.Errorf("the warning is %+v", w)
	}
}

func TestAMistakeCarriesItsPosition(t *testing.T) {
	files := fstest.MapFS{"cat.yaml": {Data: []byte("format: 1\nrules:\n  Hide: {prefers: {feer: 0.9}}\n")}}
	_, err := rulefile.Load(files, "cat.yaml")
	if p, is := errors.AsType[*rulefile.Problem](err); !is || p.Line != 3 || !strings.Contains(p.Message, "fear") {
		t.Errorf("the error is %v", err)
	}
}
