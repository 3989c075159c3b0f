package web_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/web"
)

func packed(t *testing.T, q web.Question) ([]byte, fs.FS) {
	data, err := (&web.Desk{Drafts: session.NewDrafts(nil)}).Pack(q)
	if err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return data, files
}

func zipOf(t *testing.T, files map[string][]byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, data := range files {
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write(data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

// openZip does with a zip what the page does.
func openZip(t *testing.T, data []byte) *visit {
	drafts := session.NewDrafts(nil)
	u, err := (&web.Desk{Drafts: drafts}).Unpack(web.Question{Zip: data})
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range u.Texts {
		drafts.Save(name, text)
	}
	for name, data := range u.Attachments {
		drafts.Attach(name, data)
	}
	return open(t, u.Query, drafts)
}

func TestAZipRunsAsAFolderAndOpensAgain(t *testing.T) {
	for _, name := range []string{scenario.Blank, "office", "town"} {
		main := scenario.BuiltIn(name).Path
		text, _ := fs.ReadFile(scenario.Embedded(), main)
		typed := map[string]string{main: string(text) + "# typed"}
		data, files := packed(t, web.Question{Scenario: name, Texts: typed})
		source, err := scenario.In(files, name)
		if err != nil {
			t.Fatal(err)
		}
		got, want := scenario.Load(source), scenario.Load(scenario.BuiltIn(name))
		if len(got.Problems) > 0 || got.Name != want.Name || len(got.World.Declared) != len(want.World.Declared) {
			t.Errorf("%s comes out as %s, with %v", name, got.Name, got.Problems)
		}
		v := openZip(t, data)
		running := ""
		for _, text := range v.pane.Running {
			running += text
		}
		if v.pane.Broken || !strings.Contains(running, "# typed") || strings.Contains(running, "PNG") {
			t.Errorf("%s opens with %v, and runs %d files", name, v.pane.Problems, len(v.pane.Running))
		}
	}
}

func TestAZipOfABrokenScenarioLacksNothing(t *testing.T) {
	_, files := packed(t, web.Question{Scenario: "office", Texts: map[string]string{
		"scenarios/office/scenario.yaml": "format: [", "scenarios/office/mine.yaml": "# mine", "scenarios/shop/mine.yaml": "# of another",
	}})
	for _, name := range append(scenario.Load(scenario.BuiltIn("office")).Asked, "scenarios/office/mine.yaml", "scenarios/shop/mine.yaml") {
		_, inCheckout := fs.Stat(scenario.Embedded(), name)
		wanted := inCheckout == nil || name == "scenarios/office/mine.yaml"
		if _, err := fs.Stat(files, "office/"+name); (err == nil) != wanted {
			t.Errorf("for %s: %v", name, err)
		}
	}
}

func TestAZipOpensAsPeopleMakeThem(t *testing.T) {
	for _, folder := range []string{"", "My world/", `deep\down\`} {
		files := map[string][]byte{"__MACOSX/._scenario.yaml": {0}}
		for name, file := range fixture.Files("agents: {Zoë: {}}\r\n") {
			files[folder+strings.TrimPrefix(name, "test/")] = file.Data
		}
		if v := openZip(t, zipOf(t, files)); v.Session.Find("Zoë") == 0 || len(v.pane.Files) != 1 {
			t.Errorf("from %q it has %v and %v", folder, v.pane.Files, v.pane.Problems)
		}
	}
	v := openZip(t, zipOf(t, map[string][]byte{"scenario.yaml": []byte("format: 1\nmap: lost.tmx")}))
	v.await("has errors")
}

func TestABadZipIsRefused(t *testing.T) {
	for words, data := range map[string][]byte{
		"not a zip":        []byte("format: 1"),
		"no scenario.yaml": zipOf(t, map[string][]byte{"rules.yaml": nil}),
		"more than 32 MB":  zipOf(t, map[string][]byte{"scenario.yaml": make([]byte, 33<<20)}),
	} {
		if _, err := (&web.Desk{}).Unpack(web.Question{Zip: data}); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("for %s it gives %v", words, err)
		}
	}
}

func TestAFileIsAddedOnlyUnderANewPlainName(t *testing.T) {
	desk := &web.Desk{Drafts: session.NewDrafts(nil)}
	for name, path := range map[string]string{"my pets": "scenarios/office/my pets.yaml", "rules": "", "scenario.yaml": "", "../shop/x": "", "": ""} {
		added, err := desk.Add(web.Question{Scenario: "office", File: name})
		if added.Path != path || (err == nil) != strings.Contains(added.MainText, "my pets.yaml") {
			t.Errorf("%q gives %s, %v", name, added.Path, err)
		}
	}
}
