package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func namesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func TestAnInterruptedBatchSetsTheOneBeforeAsideWhole(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent a signal here")
	}
	dir := folderWith(t, study)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGHUP, os.Kill} {
		out := t.TempDir()
		printed := succeed(t, "lab", dir, "--out", out)
		before := written(t, out)
		var errOut strings.Builder
		child := exec.Command(os.Args[0], "lab", dir, "--out", out, "--seeds", "500000", "--only", "<b>", "--workers", "1")
		child.Env, child.Stderr = append(os.Environ(), asCommand+"=1"), &errOut
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			runs, _ := os.ReadFile(filepath.Join(out, "runs", "shard-1-of-1.jsonl"))
			if strings.Contains(string(runs), `"seeds":500000`) && strings.Count(string(runs), "\n") > 1 {
				break
			}
		}
		if err := child.Process.Signal(signal); err != nil || child.Wait() == nil {
			t.Fatalf("it was not stopped in time: %v", err)
		}
		if signal != os.Kill && !strings.Contains(errOut.String(), "the same command goes on") {
			t.Errorf("after %v it says %q", signal, &errOut)
		}
		if names := namesIn(t, out); !slices.Equal(names, []string{"previous-batch", "runs"}) {
			t.Fatalf("after %v the folder has %q", signal, names)
		}
		if previous := filepath.Join(out, "previous-batch"); written(t, previous) != before || succeed(t, "merge", previous) != printed {
			t.Errorf("after %v the batch before is not as it was", signal)
		}
	}
}

func TestShardsTakeOverAFolderThatTheReleasedLabWrote(t *testing.T) {
	dir, out := folderWith(t, study), t.TempDir()
	if err := os.CopyFS(out, os.DirFS(frozenBatch)); err != nil {
		t.Fatal(err)
	}
	succeed(t, "lab", dir, "--out", out, "--shard", "1/2")
	if names := namesIn(t, out); !slices.Equal(names, []string{"previous-batch", "runs"}) {
		t.Errorf("with one shard done the folder has %q", names)
	}
	succeed(t, "lab", dir, "--out", out, "--shard", "2/2")
	succeed(t, "merge", out)
	succeed(t, "lab", dir, "--out", out, "--shard", "2/2")
	if names := namesIn(t, out); !slices.Equal(names, []string{"means.csv", "readings.csv", "report.html", "runs"}) {
		t.Errorf("in the end the folder has %q", names)
	}
}

func TestAReportReplacesNoFileOfTheUsers(t *testing.T) {
	dir, batch := folderWith(t, study), t.TempDir()
	succeed(t, "lab", dir, "--out", batch)
	for _, file := range []struct {
		name, text string
		mode       os.FileMode
	}{
		{"report.html", "<!doctype html><title>My thesis</title>", 0o644},
		{"readings.csv", strings.Replace(readFile(t, batch, "readings.csv"), "\n", ",my note\n", 1), 0o644},
		{"means.csv", readFile(t, batch, "means.csv"), 0o444},
	} {
		out := t.TempDir()
		if err := os.WriteFile(filepath.Join(out, file.name), []byte(file.text), file.mode); err != nil {
			t.Fatal(err)
		}
		for _, args := range [][]string{{"lab", dir, "--out", out}, {"merge", batch, "--out", out}} {
			status, _, errOut := limbic(args...)
			if status != 1 || !strings.Contains(errOut, file.name) || readFile(t, out, file.name) != file.text || len(namesIn(t, out)) != 1 {
				t.Errorf("%s over %s: status %d, %s", args[0], file.name, status, errOut)
			}
		}
	}
}

func TestAMergePutsNoReportBesideAnotherBatchsRuns(t *testing.T) {
	out := t.TempDir()
	succeed(t, "lab", folderWith(t, study), "--out", out)
	before := written(t, out)
	if status, _, errOut := limbic("merge", frozenBatch, "--out", out); status != 1 || !strings.Contains(errOut, "runs of another batch") || written(t, out) != before {
		t.Errorf("status %d: %s", status, errOut)
	}
}

func TestShardsFromACopyWithWindowsLineEndingsMerge(t *testing.T) {
	yaml := study + "  Folded:\n    for: 1s\n    values:\n      sum: |\n        world.n +\n        world.bonus\n"
	unix, windows, out := folderWith(t, yaml), folderWith(t, yaml), t.TempDir()
	for _, name := range namesIn(t, windows) {
		if filepath.Ext(name) == ".png" {
			continue
		}
		text := "\ufeff" + strings.ReplaceAll(readFile(t, windows, name), "\n", "\r\n")
		if err := os.WriteFile(filepath.Join(windows, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	succeed(t, "lab", unix, "--out", out, "--shard", "1/2")
	succeed(t, "lab", windows, "--out", out, "--shard", "2/2")
	if succeed(t, "merge", out) != succeed(t, "lab", unix) {
		t.Error("the shards give other results than one run")
	}
}

// frozenBatch is a whole batch with its report, as the first release wrote it.
const frozenBatch = "../../testdata/format-1/lab-whole"

func TestTheFrozenBatchMergesAndIsJudgedAfresh(t *testing.T) {
	out := t.TempDir()
	status, text, _ := limbic("merge", frozenBatch, "--out", out)
	if readFile(t, out, "readings.csv") != readFile(t, frozenBatch, "readings.csv") {
		t.Error("its readings have changed")
	}
	for _, want := range []string{"0.30 (95%: 0.12 to 0.54)", "3.65 (95%: 2.81 to 4.49)", "2 seeds gave no value", "FAILS  Faulty"} {
		if status != 1 || !strings.Contains(text, want) {
			t.Errorf("status %d, want %q in:\n%s", status, want, text)
		}
	}
}
