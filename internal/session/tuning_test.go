package session_test

import (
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

func (d desk) number(key string) view.Number {
	d.t.Helper()
	numbers := d.Setting().Rules[0].Numbers
	i := slices.IndexFunc(numbers, func(n view.Number) bool { return n.Key == key })
	if i < 0 {
		d.t.Fatalf("no %s among %+v", key, numbers)
	}
	return numbers[i]
}

func (d desk) rules() string {
	data, err := os.ReadFile(filepath.Join(d.dir, "rules.yaml"))
	d.must(err)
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
		d := open(t)
		d.write("rules.yaml", saved(tunable))
		d.await("reloaded")
		for key, value := range map[string]float64{
			"importance": 2.25, "prefers fear": 0.75, "prefers happiness": 0.125, "chance": 0.3, "seen happiness to": 0.9,
		} {
			d.must(d.Tune("Talk "+key, value))
		}
		if n := d.number("Talk result happiness to"); n.Value != 0.9 || !n.Tuned || d.Status().Unsaved != 5 || d.rules() != saved(tunable) {
			t.Errorf("%s: before writing back, %+v with %d unsaved", name, n, d.Status().Unsaved)
		}
		d.must(d.WriteBack())
		if status := d.await("reloaded: changed rule Talk"); status.Unsaved != 0 || d.rules() != saved(want) {
			t.Errorf("%s: %d unsaved, and the file is\n%s", name, status.Unsaved, d.rules())
		}
	}
}

func TestTuningOutlivesAnEditAndNeverOverwritesOne(t *testing.T) {
	d := open(t)
	const key = "Talk result happiness by"
	d.must(d.Tune(key, 0.3))
	d.write("rules.yaml", "# a new line\n"+saying("two"))
	d.await("reloaded")
	d.expectToHear("two")
	if d.number(key).Value != 0.3 {
		t.Errorf("after an edit: %+v", d.number(key))
	}
	d.write("rules.yaml", "half: [written")
	if err := d.WriteBack(); err == nil || d.rules() != "half: [written" {
		t.Errorf("writing over an edit gave %v", err)
	}
	d.must(d.Untune())
	if d.number(key).Value != 0.1 || d.Status().Unsaved != 0 || d.Tune(key, 7) == nil {
		t.Errorf("after reverting: %+v", d.number(key))
	}
}

func TestANumberTypedAfterItWasTunedWins(t *testing.T) {
	d := open(t)
	const key, other = "Talk result happiness by", "Talk result happiness to"
	d.must(d.Tune(key, 0.3))
	d.must(d.Tune(other, 0.9))
	d.write("rules.yaml", strings.Replace(saying("one"), "0.1", "0.2", 1))
	if status := d.await("reloaded"); d.number(key).Value != 0.2 || d.number(key).Tuned || status.Unsaved != 1 {
		t.Errorf("the number is %+v, with %d unsaved", d.number(key), status.Unsaved)
	}
	d.must(d.WriteBack())
	if !strings.Contains(d.rules(), "{to: 0.9, by: 0.2}") {
		t.Errorf("writing back leaves\n%s", d.rules())
	}
}

func TestWritingBackLeavesAReadOnlyFileAndKeepsTheTuning(t *testing.T) {
	d := open(t)
	d.must(d.Tune("Talk result happiness by", 0.3))
	d.must(os.Chmod(filepath.Join(d.dir, "rules.yaml"), 0o444))
	err := d.WriteBack()
	if err == nil || !strings.Contains(err.Error(), "read-only") || d.rules() != saying("one") || d.Status().Unsaved != 1 {
		t.Errorf("it gives %v, with %d unsaved, and leaves\n%s", err, d.Status().Unsaved, d.rules())
	}
}

func TestARestartKeepsTheSeedTheFilesAndTheTuning(t *testing.T) {
	d := open(t)
	const key = "Talk result happiness by"
	d.write("rules.yaml", saying("two"))
	d.await("reloaded")
	d.must(d.Tune(key, 0.3))
	next, err := d.Restart()
	d.must(err)
	d.Close()
	d.Session = next.(*session.Session)
	t.Cleanup(d.Close)
	if d.Now() != 0 || d.mood()[0] != 0.5 || d.number(key).Value != 0.3 || d.Status().Unsaved != 1 {
		t.Errorf("it is at %v, with the mood %v and the number %+v", d.Now(), d.mood(), d.number(key))
	}
	d.expectToHear("two")
	d.write("rules.yaml", saying("three"))
	d.await("reloaded")
	d.expectToHear("three")
}
