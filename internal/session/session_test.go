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

type testSession struct {
	*session.Session
	t   *testing.T
	dir string
}

func saying(word string) string {
	return "rules:\n  Talk: {do: [{say: " + word + "}, {wait: 1s}], result: {happiness: {to: 1, by: 0.1}}}\n"
}

func open(t *testing.T) testSession {
	ts := testSession{t: t, dir: filepath.Join(t.TempDir(), "test")}
	if err := os.CopyFS(filepath.Dir(ts.dir), fixture.Files("include: rules.yaml\nagents: {Ann: {}}")); err != nil {
		t.Fatal(err)
	}
	ts.write("rules.yaml", saying("one"))
	var err error
	ts.Session, err = session.Open(session.Options{Scenario: ts.dir, At: new(10 * time.Second), Budget: history.DefaultBudget})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(ts.Close)
	return ts
}

func (ts testSession) must(err error) {
	ts.t.Helper()
	if err != nil {
		ts.t.Fatal(err)
	}
}

func (ts testSession) write(name, text string) {
	ts.must(os.MkdirAll(filepath.Dir(filepath.Join(ts.dir, name)), 0o755))
	ts.must(os.WriteFile(filepath.Join(ts.dir, name), []byte(text), 0o644))
}

// await waits for the next change of status that has some words in it.
func (ts testSession) await(words string) view.Status {
	ts.t.Helper()
	before := ts.Status().Serial
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		ts.Refresh()
		if ts.Status().Serial != before && strings.Contains(ts.Status().Message, words) {
			return ts.Status()
		}
	}
	ts.t.Fatalf("the status never said %q; it is %+v", words, ts.Status())
	return view.Status{}
}

func (ts testSession) expectToHear(word string) {
	ts.t.Helper()
	for range 40 {
		ts.Step()
	}
	var scene view.Scene
	ts.Scene(view.Sight{}, &scene)
	if scene.Actors[0].Speech != word {
		ts.t.Errorf("Ann says %q, want %q", scene.Actors[0].Speech, word)
	}
}

func (ts testSession) mood() view.Mood {
	var subject view.Subject
	ts.Subject(ts.Find("Ann"), &subject)
	return subject.Mood
}

func TestEachSaveByRenameGivesOneReloadAndKeepsTheMind(t *testing.T) {
	ts := open(t)
	for i, word := range []string{"two", "three", "four", "five", "six"} {
		mood := ts.mood()
		ts.write("rules.yaml~", "broken: [")
		ts.write(".rules.tmp", saying(word))
		ts.must(os.Rename(filepath.Join(ts.dir, ".rules.tmp"), filepath.Join(ts.dir, "rules.yaml")))
		ts.await("rules.yaml reloaded: changed rule Talk")
		if ts.mood() != mood || mood[0] <= 0.5 || ts.Setting().Version != i+1 {
			t.Errorf("after save %d the mood is %v, was %v, at version %d", i+1, ts.mood(), mood, ts.Setting().Version)
		}
		ts.expectToHear(word)
	}
}

func TestABrokenSaveShowsItsErrorWhileTheOldRulesRunOn(t *testing.T) {
	ts := open(t)
	ts.write("rules.yaml", strings.Replace(saying("two"), "wait", "wiat", 1))
	status := ts.await("has errors")
	if !status.Broken || len(status.Problems) != 1 || status.Problems[0].Line != 2 || !strings.Contains(status.Problems[0].Source, "wiat") {
		t.Errorf("got %+v", status)
	}
	ts.expectToHear("one")
	ts.write("rules.yaml", saying("three"))
	status = ts.await("reloaded")
	if status.Broken || len(status.Problems) > 0 {
		t.Errorf("got %+v", status)
	}
	ts.expectToHear("three")
}

func TestAFileThatIsEmptiedOrDeletedLeavesTheOldRulesInForce(t *testing.T) {
	ts := open(t)
	ts.write("rules.yaml", "")
	ts.await("is empty")
	ts.expectToHear("one")
	ts.write("rules.yaml", saying("two"))
	ts.await("reloaded")
	ts.must(os.Remove(filepath.Join(ts.dir, "rules.yaml")))
	ts.await("has errors")
	ts.expectToHear("two")
	ts.write("rules.yaml", saying("three"))
	ts.await("reloaded")
	ts.expectToHear("three")
}

func TestAnIncludeInAFolderThatDoesNotExistYet(t *testing.T) {
	ts := open(t)
	ts.write("rules.yaml", "include: more/deep/talk.yaml")
	ts.await("has errors")
	ts.write("more/deep/talk.yaml", saying("two"))
	ts.await("talk.yaml reloaded")
	ts.expectToHear("two")
}

func TestTheHistoryCoversTheWholeRunInAFewHundredSamples(t *testing.T) {
	ts := open(t)
	for ts.Now() < time.Hour {
		ts.Step()
	}
	samples, _ := ts.Plot(view.Curve{Agent: "Ann"}, nil)
	first, last := samples[0], samples[len(samples)-1]
	if len(samples) < 200 || len(samples) > 500 || first.Time != 0 || last.Time < 59*time.Minute || first.Mood[0] > 0.501 || last.Mood[0] < 0.9 {
		t.Errorf("%d samples from %+v to %+v", len(samples), first, last)
	}
}

func TestEverythingReloadsWithALineOnWhatChanged(t *testing.T) {
	ts := open(t)
	var art bytes.Buffer
	picture := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	picture.Pix[3] = 255
	ts.must(png.Encode(&art, picture))
	more := saying("one") + "trees: {Hum: []}\nevents: {Bang: {}}\nagents: {Zoë: {}}\nmind: {soothe: 0.2}\n"
	for _, c := range []struct{ file, text, says string }{
		{"rules.yaml", more, "added agent Zoë and 3 more"},
		{"rules.yaml", strings.NewReplacer("0.2", "0.3", "Hum: []", "Hum: {wait: 1}").Replace(more), "changed setting soothe, tree Hum"},
		{"rules.yaml", "# only a remark\nvars: {}", "removed agent Zoë and 4 more"},
		{"rules.yaml", "# another remark", "nothing that runs has changed"},
		{"map.tmx", fixture.Map(strings.Replace(fixture.Plan, "a.b", "a#b", 1)), "map.tmx reloaded: changed the map"},
		{"wall.png", art.String(), "wall.png reloaded: changed the art"},
	} {
		ts.write(c.file, c.text)
		ts.await(c.says)
	}
	if m := ts.Setting().Map; !m.Solid[4*m.Width+9] || m.Images[0].Pix[3] != 255 {
		t.Error("the window is not given the new map and art")
	}
}

func TestAMainFileMayEndInYML(t *testing.T) {
	ts := open(t)
	ts.must(os.Rename(filepath.Join(ts.dir, "scenario.yaml"), filepath.Join(ts.dir, "scenario.yml")))
	again, err := session.Open(session.Options{Scenario: ts.dir})
	ts.must(err)
	defer again.Close()
	if again.Find("Ann") == 0 {
		t.Error("Ann is missing")
	}
}
