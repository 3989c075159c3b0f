package cli_test

import (
	"encoding/base64"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/cli"
)

// asCommand makes the test's own program stand in for limbic.
const asCommand = "LIMBIC_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr))
	}
	// The lab keeps unfinished runs in the user's cache.
	cache, err := os.MkdirTemp("", "limbic-cache")
	err = errors.Join(err, os.Setenv("XDG_CACHE_HOME", cache))
	if err != nil {
		panic(err)
	}
	status := m.Run()
	_ = os.RemoveAll(cache)
	os.Exit(status)
}

const study = `name: <i>Study</i>
vars: {n: 0, bonus: 0, word: a}
agents: {Ann: {do: [{set: {world.n: "world.n + random(1, 6) + world.bonus"}}, {wait: 1s}]}}
checks:
  <b>: {for: 10s, claim: '<script>alert("x")</script>', measure: world.n, holds: 10..}
  =1+1: {for: 10s, claim: "@SUM(A1)", measure: world.n, control: {set: {vars.bonus: 5}}, holds: less}
measures:
  -2+3: {for: 10s, every: 2s, values: {"<u>&": world.n}}
`

func readFile(t *testing.T, parts ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// written joins all that a batch reports.
func written(t *testing.T, dir string) string {
	t.Helper()
	return readFile(t, dir, "report.html") + readFile(t, dir, "readings.csv") + readFile(t, dir, "means.csv")
}

func TestLabExitsWithOneWhenACheckFailsAndShowsHowToSeeIt(t *testing.T) {
	dir := folderWith(t, `vars: {n: 7, word: a}
checks:
  Fine: {for: 1s, measure: world.n, holds: 7..7}
  It's wrong: {for: 90s, measure: world.n, holds: 2..3}`)
	status, out, _ := limbic("lab", dir, "--seeds", "3", "--first-seed", "7", "--set", "vars.word=$HOME")
	if want := `--seed 7 --check='It'\''s wrong' --set 'vars.word=$HOME'`; status != 1 || !strings.Contains(out, "holds  Fine") || !strings.Contains(out, want) {
		t.Errorf("status %d:\n%s", status, out)
	}
	type result struct {
		Name            string
		Holds           bool
		Mean, Low, High float64
		Seeds           int
	}
	checks := decode[struct{ Checks []result }](t, succeed(t, "lab", dir, "--json", "--only", "Fine")).Checks
	if len(checks) != 1 || checks[0] != (result{"Fine", true, 7, 7, 7, 30}) {
		t.Errorf("got %+v", checks)
	}
	if left, _ := filepath.Glob(filepath.Join(os.Getenv("XDG_CACHE_HOME"), "limbic", "lab", "*")); len(left) > 0 {
		t.Errorf("finished batches leave %q", left)
	}
}

func TestResultsAreTheSameForAnyNumberOfWorkersAndShards(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs whole batches")
	}
	batch := []string{"lab", folderWith(t, study), "--seeds", "11", "--set", "vars.bonus=0,1", "--json", "--out"}
	whole := t.TempDir()
	want := succeed(t, append(batch, whole, "--workers", "1")...) + written(t, whole)
	other := t.TempDir()
	if succeed(t, append(batch, other, "--workers", "7")...)+written(t, other) != want {
		t.Error("seven workers give other results than one")
	}
	for _, n := range []int{2, 5, 60} {
		var dirs []string
		for i := range n {
			dirs = append(dirs, t.TempDir())
			succeed(t, append(batch, dirs[i], "--shard", fmt.Sprintf("%d/%d", n-i, n))...)
		}
		if succeed(t, append([]string{"merge", "--json"}, dirs...)...)+written(t, dirs[0]) != want {
			t.Errorf("%d shards give other results than one", n)
		}
	}
}

func TestShardsRunUnderGNUParallel(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs whole batches")
	}
	if version, _ := exec.Command("parallel", "--version").Output(); !strings.Contains(string(version), "GNU parallel") {
		if os.Getenv("LIMBIC_REQUIRE_DISPLAY") != "" {
			t.Fatal("GNU parallel is missing")
		}
		t.Skip("it needs GNU parallel")
	}
	dir, out, whole := folderWith(t, study), t.TempDir(), t.TempDir()
	parallel := exec.Command("parallel", "-q", "-j4", os.Args[0], "lab", dir, "--out", out, "--shard", "{}/4", ":::", "1", "2", "3", "4")
	parallel.Env = append(os.Environ(), asCommand+"=1", "PARALLEL_HOME="+t.TempDir())
	if output, err := parallel.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if succeed(t, "merge", out)+written(t, out) != succeed(t, "lab", dir, "--out", whole)+written(t, whole) {
		t.Error("the shards give other results than one run")
	}
}

func TestAMergeNoticesWhatIsMissingDoubledUnfinishedOrForeign(t *testing.T) {
	dir := folderWith(t, study)
	shards := func(numbers string, more ...string) string {
		out := t.TempDir()
		for _, i := range strings.Fields(numbers) {
			succeed(t, append([]string{"lab", dir, "--out", out, "--shard", i + "/5"}, more...)...)
		}
		return out
	}
	changed := func(change func(string) string) string {
		out := shards("5")
		name := filepath.Join(out, "runs", "shard-5-of-5.jsonl")
		if err := os.WriteFile(name, []byte(change(readFile(t, name))), 0o644); err != nil {
			t.Fatal(err)
		}
		return out
	}
	most := shards("1 2 3 4")
	for says, dirs := range map[string][]string{
		"of 5 shards, these are missing: 1,3-5":                 {shards("2")},
		"shard 2/5 is there twice":                              {most, shards("2 5")},
		"it has 12 seeds from 1, not 30 from 1":                 {most, shards("5", "--seeds", "12")},
		"its files, settings, checks or release":                {most, shards("5", "--set", "vars.word=b")},
		"shard 5/5 is unfinished, with 1 of its runs to go":     {most, changed(func(s string) string { return s[:len(s)-9] })},
		"shard-5-of-5.jsonl:2: this line is damaged":            {most, changed(func(s string) string { return strings.Replace(s, `"run":4`, `"run":3`, 1) })},
		"shard-5-of-5.jsonl:1: its format is 2, from a newer":   {most, changed(func(s string) string { return strings.Replace(s, `"format":1`, `"format":2`, 1) })},
		"shard-5-of-5.jsonl:1: this is not the start of a file": {most, changed(func(s string) string { return strings.Replace(s, `"trial":0`, `"trial":99`, 1) })},
	} {
		if status, out, errOut := limbic(append([]string{"merge"}, dirs...)...); status != 1 || out != "" || !strings.Contains(errOut, says) {
			t.Errorf("status %d, want %q in %s%s", status, says, out, errOut)
		}
	}
	// As an editor on Windows would leave it.
	succeed(t, "merge", most, changed(func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }))
	if status, _, errOut := limbic("lab", dir, "--out", most, "--seeds", "5"); status != 1 || !strings.Contains(errOut, "holds runs of another batch") {
		t.Errorf("another batch in the same folder gives status %d: %s", status, errOut)
	}
}

func TestAFinishedBatchGivesWayToTheNextInItsFolder(t *testing.T) {
	dir, out := folderWith(t, study), t.TempDir()
	succeed(t, "lab", dir, "--out", out)
	if !strings.Contains(succeed(t, "lab", dir, "--out", out, "--seeds", "40"), "seeds 1 to 40") || !strings.Contains(written(t, out), "seeds 1 to 40") {
		t.Error("the second batch is not the one reported")
	}
}

func TestABatchThatIsInterruptedOrKilledGoesOnFromItsFinishedRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs whole batches")
	}
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent an interrupt here")
	}
	batch := []string{"lab", folderWith(t, strings.ReplaceAll(strings.Replace(study, "every: 2s", "every: 10m", 1), "10s", "1h")), "--seeds", "150", "--json"}
	want := succeed(t, batch...)
	for signal, out := range map[os.Signal]string{os.Interrupt: "", os.Kill: t.TempDir()} {
		args, runs := batch, filepath.Join(os.Getenv("XDG_CACHE_HOME"), "limbic", "lab", "*", "runs", "*.jsonl")
		if out != "" {
			args, runs = append(args, "--out", out), filepath.Join(out, "runs", "*.jsonl")
		} else if runtime.GOOS != "linux" {
			continue // its cache is elsewhere
		}
		child := exec.Command(os.Args[0], append(args, "--workers", "1")...)
		child.Env = append(os.Environ(), asCommand+"=1")
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline, lines := time.Now().Add(time.Minute), 0; lines < 4 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			if names, _ := filepath.Glob(runs); len(names) > 0 {
				lines = strings.Count(readFile(t, names[0]), "\n")
			}
		}
		if err := child.Process.Signal(signal); err != nil || child.Wait() == nil {
			t.Fatalf("it was not stopped in time: %v", err)
		}
		if status, got, errOut := limbic(args...); status != 0 || got != want || !regexp.MustCompile(`Going on from \d+ of 300 runs`).MatchString(errOut) {
			t.Errorf("after %v: status %d, %s", signal, status, errOut)
		}
	}
}

func TestUsersWordsStayTextInTheReportAndTheTables(t *testing.T) {
	out := t.TempDir()
	succeed(t, "lab", folderWith(t, study), "--out", out, "--set", "vars.word=<s>,=2+2,-1", "--seeds", "5")
	page := readFile(t, out, "report.html")
	if tag := regexp.MustCompile(`<(b|i|u|s|script)>|(src|href)="[^d#]`).FindString(page); tag != "" || !strings.Contains(page, "&lt;b&gt;") || !strings.Contains(page, "=1&#43;1") {
		t.Errorf("the page has %q, or lacks the names", tag)
	}
	var plotted string
	for _, plot := range regexp.MustCompile(`base64,([^"]*)`).FindAllStringSubmatch(page, -1) {
		svg := xml.NewDecoder(base64.NewDecoder(base64.StdEncoding, strings.NewReader(html.UnescapeString(plot[1]))))
		for token, err := svg.Token(); !errors.Is(err, io.EOF); token, err = svg.Token() {
			if text, isText := token.(xml.CharData); err != nil {
				t.Fatal(err)
			} else if isText {
				plotted += string(text)
			}
		}
	}
	if !strings.Contains(plotted, "<u>&") || !strings.Contains(plotted, "vars.word=<s>") {
		t.Error("the plots do not have the names as text")
	}
	for name, rows := range map[string]int{"means.csv": 1 + 3*(1+3+6), "readings.csv": 1 + 5*3*(1+3+6)} {
		table, err := csv.NewReader(strings.NewReader(readFile(t, out, name))).ReadAll()
		if err != nil || len(table) != rows || strings.Join(table[0][:4], " ") != "name vars.word value time" {
			t.Fatalf("%s has %d rows, %v", name, len(table), err)
		}
		cells := slices.Concat(table...)
		for _, cell := range cells {
			if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@") == 0 {
				t.Errorf("%s has the formula %q", name, cell)
			}
		}
		for _, want := range []string{"<b>", "'=1+1", "'-2+3", "'=2+2", "-1"} {
			if !slices.Contains(cells, want) {
				t.Errorf("%s lacks %q", name, want)
			}
		}
	}
}

func TestTheFrozenShardsMerge(t *testing.T) {
	out := succeed(t, "merge", "../../testdata/format-1/lab", "--out", t.TempDir())
	if !strings.Contains(out, "4.67 against the control's 8.2, a difference of -3.5 (95%: -6.9 to -0.1), over 12 seeds") || strings.Count(out, "3 at 12m") != 2 {
		t.Error(out)
	}
}

func TestASeriesSaysWhySeedsGaveNoValue(t *testing.T) {
	out := t.TempDir()
	text := succeed(t, "lab", folderWith(t, "measures: {M: {for: 2s, every: 1s, values: {a: 1 / world.time}}}"), "--seeds", "4", "--out", out)
	const want = "at 3 of 3 points, up to 4 seeds gave no value: scenario.yaml:"
	if !strings.Contains(text, want) || !strings.Contains(readFile(t, out, "report.html"), want) {
		t.Errorf("the text or the page lacks %q:\n%s", want, text)
	}
}

func TestASweepOfACheckItselfGetsAHeadingForEachForm(t *testing.T) {
	out := t.TempDir()
	succeed(t, "lab", folderWith(t, "checks: {C: {for: 1s, measure: 3, holds: 1..5}}"), "--seeds", "2", "--out", out, "--set",
		"checks.C={for: 1s, measure: 3, holds: 1..5, control: {measure: 1}},{for: 1s, measure: 3, holds: 1..5},{for: 2s, measure: 3, holds: 2..9}")
	page := readFile(t, out, "report.html")
	if strings.Count(page, "1s a run · it must be from 1 to 5") != 2 || strings.Count(page, "2s a run · it must be from 2 to 9") != 1 {
		t.Error(page)
	}
}

func TestASettingThatACheckUndoesIsWarnedOf(t *testing.T) {
	dir := folderWith(t, `vars: {n: 1, next: 1}
checks:
  Own: {for: 1s, set: {vars.n: 9}, measure: world.n, holds: 9..9}
  Against: {for: 1s, measure: world.n, control: {set: {vars.n: 0}}, holds: more}`)
	status, _, errOut := limbic("lab", dir, "--seeds", "2", "--set", "vars.n=2,3", "--set", "vars.next=2")
	if status != 0 || errOut != "warning: --set vars.n does not change Own, which sets vars.n itself\n" {
		t.Errorf("status %d: %s", status, errOut)
	}
}

func TestAFolderNamedAsACommandIsShownAsAPath(t *testing.T) {
	dir := folderWith(t, "checks: {C: {for: 1s, measure: 3, holds: 4..5}}")
	t.Chdir(t.TempDir())
	if err := os.CopyFS("lab", os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	if _, out, errOut := limbic("lab", "lab", "--seeds", "2"); !strings.Contains(out, "limbic ./lab --seed 1 --check=C") {
		t.Error(out, errOut)
	}
}

func TestAProblemThatTheScenarioMeetsInARunIsReported(t *testing.T) {
	dir, out := folderWith(t, `vars: {n: 0, speed: 1}
agents: {Ann: {do: [{wait: 5s}, {set: {world.n: 1 / world.speed}}]}}
checks:
  Before: {for: 2s, measure: world.n, holds: 0..}
  After: {for: 9s, measure: world.n, holds: 0..}`), t.TempDir()
	_, text, _ := limbic("lab", dir, "--seeds", "3", "--set", "vars.speed=1,0", "--out", out)
	const want = "on 3 seeds the scenario met a problem: scenario.yaml:"
	_, last, _ := strings.Cut(text, "After [vars.speed=0]")
	if strings.Count(text, "FAILS") != 1 || strings.Count(text, want) != 1 || !strings.Contains(last, want) || !strings.Contains(readFile(t, out, "report.html"), "[vars.speed=0]: "+want) {
		t.Errorf("the text or the page lacks %q:\n%s", want, text)
	}
}

func TestAFaultThatStopsTheCountingFailsTheCheckAndIsNamedEverywhere(t *testing.T) {
	dir, out := folderWith(t, `vars: {pages: 0, staff: 0, errors: 0}
agents: {Clerk: {do: [{wait: 5s}, {set: {world.pages: 10 / world.staff}}, {set: {world.errors: world.errors + 1}}]}}
checks: {FewErrors: {for: 1m, measure: world.errors, holds: ..3}}
measures: {Errors: {for: 1m, values: {errors: world.errors}}}`), t.TempDir()
	status, printed, _ := limbic("lab", dir, "--json", "--out", out)
	type result struct {
		Holds       bool
		Fault       string
		FaultySeeds int `json:"faulty_seeds"`
	}
	data := decode[struct{ Checks, Measures []result }](t, printed)
	const fault = "the result is not a finite number"
	for _, r := range slices.Concat(data.Checks, data.Measures) {
		if status != 1 || r.Holds || r.FaultySeeds != 30 || !strings.Contains(r.Fault, fault) {
			t.Errorf("status %d: %+v", status, r)
		}
	}
	if table := readFile(t, out, "means.csv"); strings.Count(table, fault) != 2 || strings.Contains(table, "true") {
		t.Error(table)
	}
}

func TestAChanceOfOneInTwentyDoesNotPassAsOneInAThousand(t *testing.T) {
	dir, out := folderWith(t, `vars: {hit: 0}
agents: {A: {do: [{fallback: [[{chance: 0.05}, {set: {world.hit: 1}}], {check: true}]}, {wait: forever}]}}
checks:
  AlmostNever: {for: 1s, measure: world.hit, holds: ..0.001}
  Never: {for: 1s, measure: world.hit, holds: ..0}`), t.TempDir()
	// It happens on none of these seeds.
	status, text, _ := limbic("lab", dir, "--first-seed", "61", "--out", out)
	const always = "0 in every run, which rules out other results at a rate of 0.116 or more"
	for _, want := range []string{"FAILS  AlmostNever", "0 (95%: under 0.116)", "holds  Never", always} {
		if status != 1 || !strings.Contains(text, want) {
			t.Errorf("status %d, want %q in:\n%s", status, want, text)
		}
	}
	if page := readFile(t, out, "report.html"); !strings.Contains(page, always) || strings.Count(page, ">in every run<") != 2 {
		t.Error(`the page lacks "in every run", or the rate`)
	}
}

func TestWithoutExitsWithOneWhenThereIsNoValue(t *testing.T) {
	dir := folderWith(t, "vars: {speed: 1}\nchecks: {Prints: {for: 1s, measure: 9 / world.speed, holds: 1.., without: {set: {vars.speed: 0}}}}")
	status, text, _ := limbic("lab", dir, "--without")
	if status != 1 || !strings.Contains(text, "UNCLEAR  Prints") || !strings.Contains(text, "nothing was shown") || !strings.Contains(text, "0 of 1 check failed") {
		t.Errorf("status %d:\n%s", status, text)
	}
}
