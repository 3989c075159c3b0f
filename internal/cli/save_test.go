package cli_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	status, out, errOut := limbic(args...)
	if status != 0 {
		t.Fatalf("%q: status %d\n%s%s", args, status, out, errOut)
	}
	return out
}

func TestASaveGoesOnWithoutItsFolderAndKeepsItsPathPrivate(t *testing.T) {
	dir, save := filepath.Join(t.TempDir(), "private-place", "mine"), filepath.Join(t.TempDir(), "run.limbic")
	succeed(t, "new", dir)
	whole := decode[runOutput](t, succeed(t, "run", dir, "--seed", "7", "--set", "mind.soothe=0.2", "--for", "9m", "--json"))
	succeed(t, "run", dir, "--seed", "7", "--set", "mind.soothe=0.2", "--for", "5m", "--save", save)
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	succeed(t, "run", "--load", save, "--for", "3m", "--save", save)
	if resumed := decode[runOutput](t, succeed(t, "run", "--load", save, "--for", "1m", "--json")); resumed.Hash != whole.Hash || resumed.Time != 540 || resumed.Seed != 7 {
		t.Errorf("in three parts it ends at %v s with hash %s, not %s", resumed.Time, resumed.Hash, whole.Hash)
	}
	if out := succeed(t, "replay", save); !strings.Contains(out, "replays exactly: 8m0s from seed 7") {
		t.Error(out)
	}
	if out := succeed(t, "why", "--load", save, "Ada", "--at", "3s"); !strings.Contains(out, "Ada drew") || !strings.Contains(out, "[rules.yaml:") {
		t.Error(out)
	}
	if data, _ := os.ReadFile(save); strings.Contains(string(data), "private-place") {
		t.Error("the save names the folder that it was made in")
	}
}

func TestAScenarioWithAnAbsolutePathSaves(t *testing.T) {
	other, save := folderWith(t, ""), filepath.Join(t.TempDir(), "run.limbic")
	other, _ = filepath.EvalSymlinks(other)
	dir := filepath.Dir(other)
	text := "format: 1\nmap: " + filepath.ToSlash(filepath.Join(other, "map.tmx")) + "\nagents: {Ann: {do: {wander: here}}}"
	if err := os.WriteFile(filepath.Join(dir, "scenario.yaml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	succeed(t, "run", dir, "--for", "1m", "--save", save)
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	succeed(t, "replay", save)
}

// The field names are spelled out here, since scripts rely on them.
type whyStep struct {
	Text, Source, Agent, Memory string
	Time                        float64
	Steps                       []whyStep
}

// chain finds the first list of steps that are all about a moment, and starts with a telling.
func chain(steps []whyStep) []whyStep {
	if len(steps) > 0 && strings.Contains(steps[0].Text, " told ") {
		return steps
	}
	for _, step := range steps {
		if found := chain(step.Steps); found != nil {
			return found
		}
	}
	return nil
}

// The journal only says whom to ask, and afterwards that what the explanation tells of did happen.
func TestAnAvoidanceLeadsBackThroughTwoTellersToTheDeed(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays hours of the town")
	}
	for seed := 1; seed <= 10; seed++ {
		if followASnub(t, seed) {
			return
		}
	}
	t.Fatal("nobody who snubbed the thief had it through two tellers")
}

// followASnub reports whether the run had a snub that came through two tellers, and so was checked.
func followASnub(t *testing.T, seed int) bool {
	type entry struct {
		Time                         float64
		Kind, Agent, Rule, To, About string
	}
	var journal []entry
	save := filepath.Join(t.TempDir(), "town.limbic")
	// Only Rook steals, in company. He blames nobody, and stays free to be snubbed.
	printed := succeed(t, "run", "town", "--seed", fmt.Sprint(seed), "--for", "1h", "--journal", "-", "--save", save,
		"--set", "rules.Steal.when=self == Rook && self.stole_at < 0 && len(watchers(self)) >= 3",
		"--set", "rules.Steal.importance=1000", "--set", "rules.Steal.noticed=1",
		"--set", "rules.Blame.prompted=true", "--set", "rules.Arrest.prompted=true")
	for line := range strings.Lines(printed) {
		journal = append(journal, decode[entry](t, line))
	}
	var asked []string
	for _, snub := range slices.Backward(journal) {
		if snub.Kind != "decide" || snub.Rule != "Snub" || slices.Contains(asked, snub.Agent) {
			continue
		}
		asked = append(asked, snub.Agent)
		why := decode[struct {
			Headline string
			Sections []whyStep
		}](t, succeed(t, "why", "--load", save, snub.Agent, "--at", fmt.Sprint(snub.Time), "--json"))
		i := slices.IndexFunc(why.Sections, func(s whyStep) bool { return s.Text == "Who and what" })
		avoided := why.Sections[i].Steps[0]
		steps := chain(avoided.Steps[:1])
		if len(steps) != 3 {
			continue
		}
		first, second, deed := steps[0], steps[1], steps[2]
		if avoided.Memory != "Rook" || first.Agent != snub.Agent || !strings.Contains(why.Headline, "snubbing Rook") {
			t.Errorf("%s, who avoids %q, was the first to be told", why.Headline, avoided.Memory)
		}
		for _, want := range []entry{
			{Time: first.Time, Kind: "tell", Agent: second.Agent, To: first.Agent, About: first.Memory},
			{Time: second.Time, Kind: "tell", Agent: deed.Agent, To: second.Agent, About: second.Memory},
			// A witness takes a deed in on the next tick.
			{Time: math.Round(deed.Time*20-1) / 20, Kind: "done", Agent: "Rook", Rule: "Steal"},
		} {
			if !slices.Contains(journal, want) {
				t.Errorf("the explanation tells of %+v, which did not happen", want)
			}
		}
		rules, _ := os.ReadFile("../../scenarios/town/crime.yaml")
		line, _ := strconv.Atoi(strings.TrimPrefix(deed.Source, "crime.yaml:"))
		if !strings.Contains(deed.Text, "saw Rook stealing") || line == 0 || !strings.Contains(strings.Split(string(rules), "\n")[line-1], "reputation:") {
			t.Errorf("it ends with %+v", deed)
		}
		return true
	}
	return false
}
