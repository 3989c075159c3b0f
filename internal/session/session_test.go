package session_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

type desk struct {
	*session.Session
	t   *testing.T
	dir string
}

func saying(word string) string {
	return "rules:\n  Talk: {do: [{say: " + word + "}, {wait: 1s}], result: {happiness: {to: 1, by: 0.1}}}\n"
}

func open(t *testing.T) desk {
	d := desk{t: t, dir: filepath.Join(t.TempDir(), "test")}
	if err := os.CopyFS(filepath.Dir(d.dir), fixture.Files("include: rules.yaml\nagents: {Ann: {}}")); err != nil {
		t.Fatal(err)
	}
	d.write("rules.yaml", saying("one"))
	var err error
	d.Session, err = session.Open(session.Options{Scenario: d.dir, At: new(10 * time.Second), Budget: history.DefaultBudget})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

func (d desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d desk) write(name, text string) {
	d.must(os.MkdirAll(filepath.Dir(filepath.Join(d.dir, name)), 0o755))
	d.must(os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o644))
}

// await waits for the next change of status that has some words in it.
func (d desk) await(words string) view.Status {
	d.t.Helper()
	before := d.Status().Serial
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		d.Refresh()
		if d.Status().Serial != before && strings.Contains(d.Status().Message, words) {
			return d.Status()
		}
	}
	d.t.Fatalf("the status never said %q; it is %+v", words, d.Status())
	return view.Status{}
}

func (d desk) expectToHear(word string) {
	d.t.Helper()
	for range 40 {
		d.Step()
	}
	var scene view.Scene
	d.Scene(view.Sight{}, &scene)
	if scene.Actors[0].Speech != word {
		d.t.Errorf("Ann says %q, want %q", scene.Actors[0].Speech, word)
	}
}

func (d desk) mood() view.Mood {
	var subject view.Subject
	d.Subject(d.Find("Ann"), &subject)
	return subject.Mood
}

func TestEachSaveByRenameGivesOneReloadAndKeepsTheMind(t *testing.T) {
	d := open(t)
	for i, word := range []string{"two", "three", "four", "five", "six"} {
		mood := d.mood()
		d.write("rules.yaml~", "broken: [")
		d.write(".rules.tmp", saying(word))
		d.must(os.Rename(filepath.Join(d.dir, ".rules.tmp"), filepath.Join(d.dir, "rules.yaml")))
		d.await("rules.yaml reloaded: changed rule Talk")
		if d.mood() != mood || mood[0] <= 0.5 || d.Setting().Version != i+1 {
			t.Errorf("after save %d the mood is %v, was %v, at version %d", i+1, d.mood(), mood, d.Setting().Version)
		}
		d.expectToHear(word)
	}
}

func TestABrokenSaveShowsItsErrorWhileTheOldRulesRunOn(t *testing.T) {
	d := open(t)
	d.write("rules.yaml", strings.Replace(saying("two"), "wait", "wiat", 1))
	status := d.await("has errors")
	if !status.Broken || len(status.Problems) != 1 || status.Problems[0].Line != 2 || !strings.Contains(status.Problems[0].Source, "wiat") {
		t.Errorf("got %+v", status)
	}
	d.expectToHear("one")
	d.write("rules.yaml", saying("three"))
	status = d.await("reloaded")
	if status.Broken || len(status.Problems) > 0 {
		t.Errorf("got %+v", status)
	}
	d.expectToHear("three")
}

func TestAFileThatIsEmptiedOrDeletedLeavesTheOldRulesInForce(t *testing.T) {
	d := open(t)
	d.write("rules.yaml", "")
	d.await("is empty")
	d.expectToHear("one")
	d.write("rules.yaml", saying("two"))
	d.await("reloaded")
	d.must(os.Remove(filepath.Join(d.dir, "rules.yaml")))
	d.await("has errors")
	d.expectToHear("two")
	d.write("rules.yaml", saying("three"))
	d.await("reloaded")
	d.expectToHear("three")
}

func TestAnIncludeInAFolderThatDoesNotExistYet(t *testing.T) {
	d := open(t)
	d.write("rules.yaml", "include: more/deep/talk.yaml")
	d.await("has errors")
	d.write("more/deep/talk.yaml", saying("two"))
	d.await("talk.yaml reloaded")
	d.expectToHear("two")
}

func TestTheHistoryCoversTheWholeRunInAFewHundredSamples(t *testing.T) {
	d := open(t)
	for d.Now() < time.Hour {
		d.Step()
	}
	samples, _ := d.Plot(view.Curve{Agent: "Ann"}, nil)
	first, last := samples[0], samples[len(samples)-1]
	if len(samples) < 200 || len(samples) > 500 || first.Time != 0 || last.Time < 59*time.Minute || first.Mood[0] > 0.501 || last.Mood[0] < 0.9 {
		t.Errorf("%d samples from %+v to %+v", len(samples), first, last)
	}
}

func TestEverythingReloadsWithALineOnWhatChanged(t *testing.T) {
	d := open(t)
	var art bytes.Buffer
	picture := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	picture.Pix[3] = 255
	d.must(png.Encode(&art, picture))
	more := saying("one") + "trees: {Hum: []}\nevents: {Bang: {}}\nagents: {Zoë: {}}\nmind: {soothe: 0.2}\n"
	for _, c := range []struct{ file, text, says string }{
		{"rules.yaml", more, "added agent Zoë and 3 more"},
		{"rules.yaml", strings.NewReplacer("0.2", "0.3", "Hum: []", "Hum: {wait: 1}").Replace(more), "changed setting soothe, tree Hum"},
		{"rules.yaml", "# only a remark\nvars: {}", "removed agent Zoë and 4 more"},
		{"rules.yaml", "# another remark", "nothing that runs has changed"},
		{"map.tmx", fixture.Map(strings.Replace(fixture.Plan, "a.b", "a#b", 1)), "map.tmx reloaded: changed the map"},
		{"wall.png", art.String(), "wall.png reloaded: changed the art"},
	} {
		d.write(c.file, c.text)
		d.await(c.says)
	}
	if m := d.Setting().Map; !m.Solid[4*m.Width+9] || m.Images[0].Pix[3] != 255 {
		t.Error("the window is not given the new map and art")
	}
}

func TestAMainFileMayEndInYML(t *testing.T) {
	d := open(t)
	d.must(os.Rename(filepath.Join(d.dir, "scenario.yaml"), filepath.Join(d.dir, "scenario.yml")))
	again, err := session.Open(session.Options{Scenario: d.dir})
	d.must(err)
	defer again.Close()
	if again.Find("Ann") == 0 {
		t.Error("Ann is missing")
	}
}
