package scenario_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

// numbered repeats a line with each number from 1 for %[1]d, and the one before for %[2]s.
func numbered(n int, line string) string {
	var all strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&all, line+"%.0[2]s\n", i, fmt.Sprint(i-1))
	}
	return all.String()
}

func listOf(n int, item string) string { return "[" + strings.Repeat(item+", ", n-1) + item + "]" }

func TestTooMuchIsRefusedBeforeItIsWrittenOut(t *testing.T) {
	// T11 has 8,189 nodes.
	doubling := func(n int) string {
		return "trees:\n  T0: {wait: 1}\n" + numbered(n, "  T%[1]d: [{run: T%[2]s}, {run: T%[2]s}]")
	}
	const nodes, group = "a tree can have 20000 nodes and a scenario 400000", "{roles: {all: {count: 1..100}}, do: {who: all, run: T5}}"
	for name, c := range map[string]struct{ yaml, at, want string }{
		"one tree":     {doubling(40) + "rules: {R: {do: {run: T40}}}", ":45:", nodes},
		"unused trees": {doubling(40), ":17:", nodes},
		"rules":        {doubling(11) + "rules:\n" + numbered(60, "  R%[1]d: {do: {repeat: 2, do: {run: T11}}}"), ":65:", nodes},
		"routines":     {doubling(11) + "agents:\n" + numbered(60, "  A%[1]d: {do: {fallback: [{run: T11}]}}"), ":65:", nodes},
		"roles":        {doubling(5) + "events:\n" + numbered(60, "  E%[1]d: {at: Hall, groups: ["+group+"]}"), ":42:", nodes},
		"roles passed on": {
			doubling(5) + "  Each: {params: [crew], do: {who: crew, run: T5}}\nevents:\n" +
				numbered(60, "  E%[1]d: {at: Hall, groups: [{roles: {all: {count: 1..100}}, do: {run: Each, with: {crew: all}}}]}"), ":43:", nodes,
		},
		"tables": {
			doubling(11) + "tables: {D: {emotions: {normal: {T11: 100}}}}\nrules:\n" + numbered(60, "  R%[1]d: {do: {decide: D}}"), ":66:", nodes,
		},
		"text": {
			"x-a: &a " + strings.Repeat("x", 1900) + "\nx-b: &b " + listOf(400, "*a") + "\nrules: {R: {do: " + listOf(400, "{say: *b}") + "}}",
			":5:", "16 MB of text",
		},
		"placements": {"place:\n" + numbered(2001, "  P%[1]d: {scenario: nowhere}"), ":2004:", "at most 2000 others"},
	} {
		files := fixture.Files(c.yaml)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		problems := fixture.LoadFiles(files).Problems
		runtime.ReadMemStats(&after)
		if got := problems.Error(); len(problems) != 1 || !strings.Contains(got, "scenario.yaml"+c.at) || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %.300s, want at %s %s", name, got, c.at, c.want)
		}
		if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 20 {
			t.Errorf("%s: refusing it takes %d MB", name, megabytes)
		}
	}
}

func TestATreeOfAsManyNodesAsTheLimitIsAccepted(t *testing.T) {
	// The role has 1 + 100 × (2 + 197) nodes, and the list is one more.
	each := "{who: all, do: [{invert: {wait: 1}}, {parallel: " + listOf(193, "{wait: 1}") + "}]}"
	for rest, want := range map[int]bool{98: true, 99: false} {
		loaded := fixture.LoadFiles(fixture.Files(
			"events: {E: {at: Hall, groups: [{roles: {all: {count: 1..100}}, do: [" + strings.Repeat("{wait: 1}, ", rest) + each + "]}]}}"))
		if accepted := !loaded.Problems.Failed(); accepted != want {
			t.Errorf("with %d nodes: %.300v", 19902+rest, loaded.Problems)
		}
	}
}

func TestAWorldPastTheCapacityIsRefusedWhereItGrows(t *testing.T) {
	const people, city = "agents: {Ann: {count: 6}, Bob: {count: 6}}", "repeat: {scenario: inner, agents: 2000}"
	for _, c := range []struct {
		yaml     string
		capacity scenario.Capacity
		want     string
	}{
		{city, scenario.Capacity{Agents: 1999}, "3:35: this makes 2000 agents, but a tin has room for 1999"},
		{city, scenario.Capacity{Tiles: 20_000}, "tiles, but a tin has room for 20000"},
		{city, scenario.Capacity{Entities: 3000}, "rooms, things and agents, but a tin has room for 3000"},
		{people, scenario.Capacity{Tiles: 100}, "tiles, but a tin has room for 100"},
		{people, scenario.Capacity{Agents: 11}, "3:27: this makes 12 agents, but a tin has room for 11"},
	} {
		c.capacity.Of = "a tin"
		files := withFiles(c.yaml, "inner/scenario.yaml", "format: 1\nmap: ../map.tmx\n"+people)
		loaded := scenario.Load(scenario.Source{FS: files, Path: "test/scenario.yaml", Capacity: c.capacity})
		if got := loaded.Problems.Error(); len(loaded.Problems) != 1 || !strings.HasSuffix(got, c.want) || loaded.World.Blocks.Count > 1 {
			t.Errorf("%s: got %.300s, want %s", c.yaml, got, c.want)
		}
	}
}
