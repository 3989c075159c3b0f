package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
)

// lineWith numbers the first line of a file that has some words.
func lineWith(t *testing.T, file, words string) int {
	t.Helper()
	before, _, _ := strings.Cut(rig.ReadFile(t, file), words)
	return 1 + strings.Count(before, "\n")
}

func TestALineOpensInTheUsersEditor(t *testing.T) {
	skipPixels(t)
	folder := copyOffice(t)
	rules, editor, log := filepath.Join(folder, "rules.yaml"), filepath.Join(t.TempDir(), "my editor"), filepath.Join(t.TempDir(), "opened")
	if err := os.WriteFile(editor, []byte("#!/bin/sh\necho \"$1 $2\" > \"$OPENED\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("VISUAL", editor)
	t.Setenv("OPENED", log)
	const probe = "\n  Probe:\n    importance: 1000000\n    when: self.fear < 0.99\n    do:\n      - wait: 7h\n"
	replaceFile(t, rules, strings.Replace(rig.ReadFile(t, rules), "\n  RevisitRoom:", probe+"  RevisitRoom:", 1))
	w := openWindow(t, folder, "--paused", "--at", "10s", "--select", "Ada")
	opens := func(words string) {
		t.Helper()
		want := fmt.Sprintf("+%d %s\n", lineWith(t, rules, words), rules)
		w.until("the editor to get "+want, func(report) bool {
			got, _ := os.ReadFile(log)
			return string(got) == want
		})
	}

	w.click("tab/Why")
	w.click(w.settle().Links("/source")[0])
	w.until("the editor", func(report) bool { _, err := os.Stat(log); return err == nil })

	w.click("tab/Tree")
	nodes := w.settle().Named("tree/break/")
	w.moveTo(rig.Middle(w.find("tree/break/" + nodes[len(nodes)-1])))
	w.xdotool("click", "3")
	opens("- wait: 7h")

	w.click("tab/Debug")
	w.click("tuning/open")
	w.click("tune/Probe")
	w.click("number/Probe when/source")
	opens("self.fear < 0.99")
	w.drag(rig.Along(w.find("number/Probe wait/track"), 0.5))
	w.click("tuning/write")
	w.until("the time to be written", func(report) bool { return strings.Contains(rig.ReadFile(t, rules), "- wait: 14h\n") })

	replaceFile(t, rules, strings.Replace(rig.ReadFile(t, rules), "importance: 1000000", "importanse: 1", 1))
	w.click("problem/0")
	opens("importanse")
}
