package cli_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/cli"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

const breakRoom = "../../testdata/format-1/break-room"

func limbic(args ...string) (status int, out, errOut string) {
	var stdout, stderr bytes.Buffer
	status = cli.Main(args, &stdout, &stderr)
	return status, stdout.String(), stderr.String()
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

func folderWith(t *testing.T, yaml string) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fixture.Files(yaml)); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "test")
}

// The field names are spelled out here, since scripts rely on them.
type runOutput struct {
	Seed   int
	Time   float64
	Hash   string
	Vars   map[string]float64
	Agents []struct {
		Name, Room             string
		X, Y                   int
		Vars, Mood             map[string]float64
		Memories, Associations int
		Done                   map[string]int
	}
}

func TestRunPrintsTheStateAsJSON(t *testing.T) {
	status, out, errOut := limbic("run", breakRoom, "--json", "--for", "90s", "--set", "agents.Clerk.vars.budget=5")
	got := decode[runOutput](t, out)
	if status != 0 || errOut != "" || got.Seed != 1 || got.Time != 90 || len(got.Hash) != 16 || got.Vars["pages"] < 1 {
		t.Fatalf("status %d, %s, %+v", status, errOut, got)
	}
	clerk := got.Agents[0]
	if clerk.Name != "Clerk" || clerk.Room != "Kitchen" || clerk.X < 7 || clerk.Y < 1 || clerk.Vars["budget"] != 5 || clerk.Memories < 5 ||
		clerk.Associations < 5 || float64(clerk.Done["Print"]) != got.Vars["pages"] || clerk.Mood["anger"] <= 0.5 || len(clerk.Mood) != 4 {
		t.Errorf("got %+v", clerk)
	}
}

func TestTheSeedAndTheSettingsDecideTheHash(t *testing.T) {
	hash := func(args ...string) string {
		_, out, _ := limbic(append([]string{"run", "office", "--json", "--for", "2m"}, args...)...)
		return decode[runOutput](t, out).Hash
	}
	plain := hash()
	if hash("--seed", "1", "--workers", "3") != plain || hash("--seed", "2") == plain || hash("--set", "mind.model=paper") == plain {
		t.Error("the hash does not follow the seed and the settings alone")
	}
}

func TestTheJournalHasOneObjectALine(t *testing.T) {
	name := filepath.Join(t.TempDir(), "run.jsonl")
	if status, out, errOut := limbic("run", "office", "--journal", name); status != 0 || !strings.Contains(out, "Manager") {
		t.Fatalf("status %d: %s%s", status, out, errOut)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	needs := map[string][]string{
		"say": {"text"}, "decide": {"rule"}, "done": {"rule"}, "fail": {"rule"}, "enter": {"room"}, "event": {"event", "state"}, "tell": {"to"},
	}
	seen := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		fields := decode[map[string]json.RawMessage](t, line)
		kind := decode[string](t, string(fields["kind"]))
		for _, key := range append(needs[kind], "time", "agent") {
			seen[kind] = true
			if fields[key] == nil {
				t.Fatalf("no %s in %s", key, line)
			}
		}
	}
	for kind := range needs {
		if !seen[kind] {
			t.Errorf("ten minutes of the office have no %s", kind)
		}
	}
}

func TestCheckDescribesTheMap(t *testing.T) {
	type object struct {
		Name, Type string
		X, Y       int
		Tags       []string
	}
	status, out, _ := limbic("check", breakRoom+"/base.tmx", "--json")
	got := decode[struct {
		Problems []struct{}
		Map      struct {
			Width, Height, Solid int
			Rooms                []struct{ Name string }
			Objects              []object
		}
	}](t, out)
	m := got.Map
	if status != 0 || got.Problems == nil || len(got.Problems) > 0 || m.Width != 12 || m.Height != 8 || m.Solid != 41 || len(m.Rooms) != 2 || len(m.Objects) != 3 {
		t.Fatalf("status %d, %+v", status, got)
	}
	if o := m.Objects[0]; o.Name != "Printer1" || o.Type != "printer" || o.X != 9 || o.Y != 2 || !slices.Equal(o.Tags, []string{"machine", "noisy"}) {
		t.Errorf("got %+v", o)
	}
}

func TestProblemsGoToStandardErrorWithTheirPlace(t *testing.T) {
	dir := folderWith(t, "mind: {sooth: 1}")
	want := filepath.Join(dir, "scenario.yaml") + `:3:8: mind has no key "sooth"; did you mean "soothe"?` + "\n     3 | mind: {sooth: 1}\n"
	for _, args := range [][]string{{"check", dir}, {"run", dir}, {dir}} {
		if status, out, errOut := limbic(args...); status != 1 || out != "" || errOut != want {
			t.Errorf("%q: status %d, %q, %q", args, status, out, errOut)
		}
	}
	status, out, _ := limbic("check", dir, "--json")
	if p := decode[struct{ Problems []struct{ Line, Column int } }](t, out).Problems; status != 1 || len(p) != 1 || p[0].Line != 3 || p[0].Column != 8 {
		t.Errorf("status %d, %s", status, out)
	}
}

func TestExitStatuses(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every command")
	}
	warned := folderWith(t, "rules: {R: {with: {x: unicorn}, do: []}}")
	for _, c := range []struct {
		status int
		says   string
		args   []string
	}{
		{0, "Examples", []string{"--help"}},
		{0, "--journal", []string{"run", "--help"}},
		{0, "office is fine: 36×22 tiles, 6 rooms, 9 agents, 21 rules, 2 events", []string{"check", "office"}},
		{0, "warning: R can never happen", []string{"check", warned}},
		{0, "warning: R can never happen", []string{"run", warned, "--for", "1s"}},
		{1, `did you mean "office"?`, []string{"run", "ofice"}},
		{1, "has no scenario.yaml", []string{"check", t.TempDir()}},
		{1, `nothing is named "Adda"; did you mean "Ada"?`, []string{"--select", "Adda"}},
		{1, "names a scenario's file", []string{"run", "office", "--journal", filepath.Join(warned, "scenario.yaml")}},
		{2, "<scenario>", []string{"run"}},
		{2, "is no time", []string{"run", "office", "--for", "soon"}},
		{2, "--sed", []string{"run", "office", "--sed", "1"}},
		{2, "is not KEY=VALUE", []string{"run", "office", "--set", "x"}},
		{0, "seed 10,", []string{"run", "office", "--seed", "010", "--for", "0"}},
		{1, "nothing under checks:", []string{"lab", warned}},
		{2, "--workers", []string{"run", "office", "--workers=-1"}},
		{2, "either", []string{"run", "office", "--load", "x"}},
		{2, "--seed", []string{"run", "--load", "x", "--seed", "2"}},
		{1, "cannot load x: no such file", []string{"run", "--load", "x"}},
		{1, "it is no Limbic save", []string{"replay", filepath.Join(warned, "scenario.yaml")}},
		{1, "is no save, so it is left as it is", []string{"run", "office", "--for", "1000h", "--save", filepath.Join(warned, "scenario.yaml")}},
		{1, "there is no folder", []string{"run", "office", "--for", "1000h", "--save", filepath.Join(warned, "nowhere", "x")}},
		{2, "--seeds", []string{"lab", "shop", "--seeds", "1"}},
		{2, "is no shard", []string{"lab", "shop", "--shard", "0/2", "--out", "x"}},
		{2, "--shard needs --out", []string{"lab", "shop", "--shard", "1/2"}},
		{1, `did you mean "FourAsks"?`, []string{"lab", "shop", "--only", "ThreeEvents,FourAsk"}},
		{1, "has no shards", []string{"merge", t.TempDir()}},
		{1, `--check: there is no check or measure "FourAsk"`, []string{"shop", "--check", "FourAsk"}},
		{2, "go with --check", []string{"shop", "--control"}},
		{2, "--history", []string{"--history=-1"}},
		{0, "Ada drew", []string{"why", "office", "Ada", "--at", "1s"}},
		{0, "only an event gives it", []string{"why", "office", "Ada", "--at", "1s", "--not", "AnswerPhone"}},
		{1, `did you mean "Ada"?`, []string{"why", "office", "Adda", "--at", "1s"}},
		{1, `did you mean "Argue"?`, []string{"why", "office", "Ada", "--at", "1s", "--not", "Argeu"}},
		{1, `nothing is named "Unicorn"`, []string{"why", "office", "Ada", "--at", "1s", "--about", "Unicorn"}},
		{2, "name a scenario and an agent", []string{"why", "office"}},
	} {
		if status, out, errOut := limbic(c.args...); status != c.status || !strings.Contains(out+errOut, c.says) {
			t.Errorf("%q: status %d, want %d and %q in\n%s%s", c.args, status, c.status, c.says, out, errOut)
		}
	}
}

func TestNewWritesAScenarioThatRunsAsTheOriginalAndNeverOverwrites(t *testing.T) {
	if testing.Short() {
		t.Skip("it copies and runs every scenario")
	}
	hash := func(name string) string {
		_, out, _ := limbic("run", name, "--for", "30s", "--json")
		return decode[struct{ Hash string }](t, out).Hash
	}
	for _, builtin := range scenario.Builtins() {
		dir := filepath.Join(t.TempDir(), "my own")
		if status, _, errOut := limbic("new", dir, "--from", builtin); status != 0 || hash(dir) != hash(builtin) {
			t.Fatalf("%s: status %d, %s", builtin, status, errOut)
		}
		main := filepath.Join(dir, "scenario.yaml")
		if err := errors.Join(os.RemoveAll(filepath.Join(dir, "assets")), os.WriteFile(main, []byte("mine"), 0o600)); err != nil {
			t.Fatal(err)
		}
		status, _, errOut := limbic("new", dir, "--from", builtin)
		kept, _ := os.ReadFile(main)
		if _, err := os.Stat(filepath.Join(dir, "assets")); status != 1 || string(kept) != "mine" || err == nil {
			t.Errorf("%s again: status %d, %s", builtin, status, errOut)
		}
	}
}

func TestEachNewFileLeadsToTheSchema(t *testing.T) {
	dir := t.TempDir()
	limbic("new", dir, "--from", "town")
	for _, name := range []string{"people.yaml", "scenarios/shop/haggle.yaml"} {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		first, _, _ := strings.Cut(string(text), "\n")
		schema := strings.TrimPrefix(first, "# yaml-language-server: $schema=")
		if _, err := os.ReadFile(filepath.Join(dir, filepath.Dir(name), schema)); err != nil {
			t.Errorf("%s starts with %q", name, first)
		}
	}
}

func TestABlankScenarioIsOneShortFileThatMoves(t *testing.T) {
	dir := t.TempDir()
	limbic("new", dir, "--from", "blank")
	written, _ := os.ReadDir(dir)
	text, _ := os.ReadFile(filepath.Join(dir, "scenario.yaml"))
	if lines := strings.Count(string(text), "\n"); len(written) != 1 || lines >= 30 {
		t.Errorf("it wrote %d files, and %d lines", len(written), lines)
	}
	status, out, errOut := limbic("run", dir, "--for", "3m", "--json")
	got := decode[runOutput](t, out)
	if status != 0 || errOut != "" || len(got.Agents) != 3 || got.Agents[0].Done["Stroll"] == 0 || got.Agents[0].Done["Greet"] == 0 {
		t.Errorf("status %d, %s, %+v", status, errOut, got)
	}
}

func TestCheckTellsWhereAMapsWallsComeFrom(t *testing.T) {
	file := filepath.Join(t.TempDir(), "m.tmx")
	for layer, want := range map[string][2]string{
		"Collisions": {`walls come from the layer "Collisions"`, "[{layer Collisions}]"},
		"Roofs":      {"has no walls", "[]"},
	} {
		tmx := `<map width="9" height="9" tilewidth="8" tileheight="8"><objectgroup name="` + layer + `"><object width="8" height="8"/></objectgroup></map>`
		if err := os.WriteFile(file, []byte(tmx), 0o600); err != nil {
			t.Fatal(err)
		}
		status, out, errOut := limbic("check", file)
		_, report, _ := limbic("check", file, "--json")
		walls := decode[struct {
			Map struct{ Walls []struct{ By, Name string } }
		}](t, report).Map.Walls
		if status != 0 || errOut != "" || !strings.Contains(out, want[0]) || fmt.Sprint(walls) != want[1] {
			t.Errorf("status %d, %s%s%v", status, errOut, out, walls)
		}
		_, out, errOut = limbic("run", file, "--json")
		if got := decode[runOutput](t, out); errOut != "" || got.Agents[0].Done["Wander"] == 0 {
			t.Errorf("with no rooms, %s%+v", errOut, got)
		}
	}
}

func TestSchemaIsJSON(t *testing.T) {
	status, out, _ := limbic("schema")
	if got := decode[struct {
		Properties map[string]struct{ Description string }
	}](t, out); status != 0 || got.Properties["rules"].Description == "" {
		t.Errorf("status %d, %.200s", status, out)
	}
}

func TestABareMapHasWanderers(t *testing.T) {
	status, out, errOut := limbic("run", breakRoom+"/base.tmx", "--json")
	got := decode[runOutput](t, out)
	if status != 0 || errOut != "" || len(got.Agents) != 4 || got.Agents[0].Done["Wander"] == 0 || got.Agents[0].Done["Explore"] == 0 {
		t.Errorf("status %d, %s, %+v", status, errOut, got)
	}
}
