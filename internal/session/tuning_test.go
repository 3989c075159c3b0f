package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/view"
)

const tunable = `# Zoë's rules
x-lift: &lift1 {to: &n1 1, by: 0.1}
rules:
  Talk:   # 0.5 in a comment
    importance: 1,5
    prefers: {fear: "0.5", happiness: 0.5}
    level: 0
    do: [{say: 小明 0.5}, {chance: 50%}, {wait: 1}, {chance: 1}]
    result: {happiness: *lift1}
    seen: {happiness: *lift1}
`

func (ts testSession) number(key string) view.Number {
	ts.t.Helper()
	numbers := ts.Setting().Tunables[0].Numbers
	i := slices.IndexFunc(numbers, func(n view.Number) bool { return n.Key == key })
	if i < 0 {
		ts.t.Fatalf("no %s among %+v", key, numbers)
	}
	return numbers[i]
}

func (ts testSession) rules() string {
	data, err := os.ReadFile(filepath.Join(ts.dir, "rules.yaml"))
	ts.must(err)
	return string(data)
}

func TestWritingBackChangesOnlyTheTunedNumbers(t *testing.T) {
	want := strings.NewReplacer("1,5", "2,25", `"0.5"`, `"0.75"`, "happiness: 0.5", "happiness: 0.125", "50%", "30%", "&n1 1", "&n1 0.9").Replace(tunable)
	for name, saved := range map[string]func(string) string{
		"plain":        func(s string) string { return s },
		"BOM and CRLF": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"UTF-16": func(s string) string {
			encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(s)
			return encoded
		},
	} {
		ts := open(t)
		ts.write("rules.yaml", saved(tunable))
		ts.await("reloaded")
		for key, value := range map[string]float64{
			"importance": 2.25, "prefers fear": 0.75, "prefers happiness": 0.125, "chance": 0.3, "seen happiness to": 0.9,
		} {
			ts.must(ts.Tune("Talk "+key, value))
		}
		if n := ts.number("Talk result happiness to"); n.Value != 0.9 || !n.Tuned || ts.Status().Unsaved != 5 || ts.rules() != saved(tunable) {
			t.Errorf("%s: before writing back, %+v with %d unsaved", name, n, ts.Status().Unsaved)
		}
		ts.must(ts.WriteBack())
		if status := ts.await("reloaded: changed rule Talk"); status.Unsaved != 0 || ts.rules() != saved(want) {
			t.Errorf("%s: %d unsaved, and the file is\n%s", name, status.Unsaved, ts.rules())
		}
	}
}

func TestTuningOutlivesAnEditAndNeverOverwritesOne(t *testing.T) {
	ts := open(t)
	const key = "Talk result happiness by"
	ts.must(ts.Tune(key, 0.3))
	ts.write("rules.yaml", "# a new line\n"+saying("two"))
	ts.await("reloaded")
	ts.expectToHear("two")
	if ts.number(key).Value != 0.3 {
		t.Errorf("after an edit: %+v", ts.number(key))
	}
	ts.write("rules.yaml", "half: [written")
	if err := ts.WriteBack(); err == nil || ts.rules() != "half: [written" {
		t.Errorf("writing over an edit gave %v", err)
	}
	ts.must(ts.Untune())
	if ts.number(key).Value != 0.1 || ts.Status().Unsaved != 0 || ts.Tune(key, 7) == nil {
		t.Errorf("after reverting: %+v", ts.number(key))
	}
}

func TestANumberTypedAfterItWasTunedWins(t *testing.T) {
	ts := open(t)
	const key, other = "Talk result happiness by", "Talk result happiness to"
	ts.must(ts.Tune(key, 0.3))
	ts.must(ts.Tune(other, 0.9))
	ts.write("rules.yaml", strings.Replace(saying("one"), "0.1", "0.2", 1))
	if status := ts.await("reloaded"); ts.number(key).Value != 0.2 || ts.number(key).Tuned || status.Unsaved != 1 {
		t.Errorf("the number is %+v, with %d unsaved", ts.number(key), status.Unsaved)
	}
	ts.must(ts.WriteBack())
	if !strings.Contains(ts.rules(), "{to: 0.9, by: 0.2}") {
		t.Errorf("writing back leaves\n%s", ts.rules())
	}
}

func TestWritingBackLeavesAReadOnlyFileAndKeepsTheTuning(t *testing.T) {
	ts := open(t)
	ts.must(ts.Tune("Talk result happiness by", 0.3))
	ts.must(os.Chmod(filepath.Join(ts.dir, "rules.yaml"), 0o444))
	err := ts.WriteBack()
	if err == nil || !strings.Contains(err.Error(), "read-only") || ts.rules() != saying("one") || ts.Status().Unsaved != 1 {
		t.Errorf("it gives %v, with %d unsaved, and leaves\n%s", err, ts.Status().Unsaved, ts.rules())
	}
}

func TestARestartKeepsTheSeedTheFilesAndTheTuning(t *testing.T) {
	ts := open(t)
	const key = "Talk result happiness by"
	ts.write("rules.yaml", saying("two"))
	ts.await("reloaded")
	ts.must(ts.Tune(key, 0.3))
	next, err := ts.Restart()
	ts.must(err)
	ts.Close()
	ts.Session = next.(*session.Session)
	t.Cleanup(ts.Close)
	if ts.Now() != 0 || ts.mood()[0] != 0.5 || ts.number(key).Value != 0.3 || ts.Status().Unsaved != 1 {
		t.Errorf("it is at %v, with the mood %v and the number %+v", ts.Now(), ts.mood(), ts.number(key))
	}
	ts.expectToHear("two")
	ts.write("rules.yaml", saying("three"))
	ts.await("reloaded")
	ts.expectToHear("three")
}

const formulas = `rules:
  Talk:
    when: >- # not 7
      world.time >= 0 && self.name != "R2"
      && self.fear < 0.9
    importance: "1 + 40 * self.anger + (self.name == \u0022\u0022 ? 1e3 : 2)"
    do: [{say: "{1 + 1} of 3"}, {wait: 1m30s..5m}, {repeat: 2, do: {run: Nap}}, {wander: Hall, pace: 1}]
trees:
  Nap: {do: {wait: 0.5}}
events:
  Bell: {at: Sign, every: 10m}
`

func TestNumbersInExpressionsAndTreesAreTunedAndWrittenBack(t *testing.T) {
	ts := open(t)
	ts.write("rules.yaml", formulas)
	ts.await("reloaded")
	var listed []string
	for _, owner := range ts.Setting().Tunables {
		for _, n := range owner.Numbers {
			listed = append(listed, fmt.Sprintf("%s=%v", n.Key, n.Value))
		}
	}
	const want = "Talk when=0, Talk when #2=0.9, Talk importance=1, Talk importance #2=40, Talk importance #3=2, Talk wait=1, Talk wait #2=30, " +
		"Talk wait #3=5, Talk repeat=2, Talk pace=1, Nap (tree) wait=0.5, Bell (event) every=10"
	if got := strings.Join(listed, ", "); got != want {
		t.Fatalf("the numbers are %s", got)
	}
	for key, value := range map[string]float64{
		"Talk when #2": 1, "Talk importance #2": 125, "Talk importance #3": 7, "Talk wait #2": 5, "Talk repeat": 3.4, "Talk pace": 1.5,
		"Nap (tree) wait": 0.25, "Bell (event) every": 2,
	} {
		ts.must(ts.Tune(key, value))
	}
	if err := ts.Tune("Talk wait #3", 0); err == nil || !strings.Contains(err.Error(), "backwards") || ts.Status().Unsaved != 8 {
		t.Errorf("a range that runs backwards gives %v, with %d unsaved", err, ts.Status().Unsaved)
	}
	ts.must(ts.WriteBack())
	tuned := strings.NewReplacer("< 0.9", "< 1.0", "40 *", "125 *", ": 2)", ": 7)", "30s", "5s", "repeat: 2", "repeat: 3", "pace: 1", "pace: 1.5", "0.5", "0.25", "10m", "2m")
	if got := ts.rules(); got != tuned.Replace(formulas) {
		t.Errorf("the file is\n%s", got)
	}
}
