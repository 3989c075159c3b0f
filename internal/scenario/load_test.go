package scenario_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

const clean = `
vars: {dirty: false, n: 0}
agents:
  Zoë: {spawn: West, mood: {anticipation: 0.7}}
  "No": {spawn: South, mood: {anticipation: 0.7}}
rules:
  Dust:
    when: "!world.dirty && world.n < 40"
    importance: 1.5
    with: {lamp: {type: lamp, tags: [tall, "!new"]}}
    do:
      - go_to: lamp
      - chance: 0.5
      - wait: 1m30s
      - say: "Done, 小明"
      - set: {world.n: world.n + 1}
`

func hashOf(t *testing.T, loaded *scenario.Scenario) string {
	t.Helper()
	r := fixture.Start(t, loaded, 1).For(10 * time.Minute)
	if len(r.Lines("say")) == 0 {
		t.Error("nothing happened")
	}
	return r.Hash()
}

func TestFilesAsPeopleSaveThemGiveTheCleanResult(t *testing.T) {
	want := hashOf(t, fixture.LoadFiles(fixture.Files(clean)))
	swap := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	for name, change := range map[string]func(string) string{
		"BOM":             func(s string) string { return "\ufeff" + s },
		"CRLF":            swap("\n", "\r\n"),
		"no-break spaces": swap("\n  ", "\n\u00a0\u00a0", "format: ", "format:\u00a0", "importance: ", "importance:\u00a0"),
		"UTF-16": func(s string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return encoded
		},
		"document markers": func(s string) string { return "---\n" + s + "...\n" },
		"unquoted No":      swap(`"No"`, "No"),
		"unquoted !":       swap(`"!new"`, "!new", `"!world.dirty && world.n < 40"`, "!world.dirty && world.n < 40 # a comment"),
		"separate accents": swap("ë", "e\u0308"),
		"percent":          swap("0.5", "50%"),
		"decimal comma":    swap("1.5", "1,5"),
		"letter case":      swap("go_to", "Go-To", "importance", "Importance", "anticipation", "Awaitance", "false", "False"),
		"times in words":   swap("1m30s", "1 min 30 sec"),
		"backslashes":      swap("map.tmx", `..\test\map.tmx`),
		"merge keys":       swap("agents:", "x-keen: &keen {mood: {anticipation: 0.7}}\nagents:", "mood: {anticipation: 0.7}", "<<: *keen"),
	} {
		files := fixture.Files(clean)
		main := files["test/scenario.yaml"]
		changed := change(string(main.Data))
		if changed == string(main.Data) {
			t.Errorf("%s changes nothing", name)
		}
		main.Data = []byte(changed)
		if hashOf(t, fixture.LoadFiles(files)) != want {
			t.Errorf("%s gives another run", name)
		}
	}
}

func withFiles(yaml string, others ...string) fstest.MapFS {
	files := fixture.Files(yaml)
	for i := 0; i < len(others); i += 2 {
		files["test/"+others[i]] = &fstest.MapFile{Data: []byte(others[i+1])}
	}
	return files
}

func TestIncludesMergeAndTheIncludersSettingsWin(t *testing.T) {
	loaded := fixture.LoadFiles(withFiles("include: [sub/a.yaml, shared.yaml]\nmind: {soothe: 0.2}",
		"sub/a.yaml", "include: ../shared.yaml\nname: Inner\nmap: missing.tmx\nmind: {soothe: 0.3, model: paper}\nvars: {a: 1}",
		"shared.yaml", "vars: {b: 2}"))
	want := agents.Paper()
	want.Soothe = 0.2
	if len(loaded.Problems) > 0 || loaded.World.Settings != want || len(loaded.World.Vars) != 2 || loaded.Name != "Inner" {
		t.Errorf("got %v, %+v and %v", loaded.Problems, loaded.World.Settings, loaded.World.Vars)
	}
	got := fixture.LoadFiles(withFiles("include: a.yaml\nvars: {n: 1}", "a.yaml", "vars: {n: 2}")).Problems.Error()
	if want := `test/a.yaml:1:8: "n" is defined twice under vars; the first is at test/scenario.yaml:4:8`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachDifferenceOfThePresetsIsASetting(t *testing.T) {
	loaded := fixture.LoadFiles(fixture.Files(`mind: {model: paper, shortlist: 0, unnamed_neutral: true, temperature: 0.01,
  refresh: 3, pin: true, scan: true, prefer_near: true, indifference: 0.05, event_weight: 0.002, named_impact: false,
  news: true, news_lasts: forever}`))
	if loaded.World.Settings != agents.Tuned() {
		t.Errorf("got %+v with %v", loaded.World.Settings, loaded.Problems)
	}
}

func TestSettingsFromOutside(t *testing.T) {
	files := fixture.Files("x-m: &m {mood: {fear: 0.6}}\nvars: {n: 1}\nagents: {A: *m, B: *m}\nrules: {R: {do: [{wait: 1}, {wait: 2}]}}")
	loaded := fixture.LoadFiles(files, "mind.soothe=0.5", `vars.n="hello"`, "agents.A.mood.anger=0.9", "rules.R.do.1={say: Hi}")
	world := loaded.World
	if len(loaded.Problems) > 0 || world.Settings.Soothe != 0.5 || world.Vars[0].Value.Text != "hello" ||
		world.Characters[0].Mood[0].Value != 0.9 || world.Characters[1].Mood[0].Value != 0.6 || loaded.Actions.Rules[0].Tree.Nodes[2].Key != "say" {
		t.Errorf("not all were applied, or one reached through an alias: %v", loaded.Problems)
	}
	for setting, want := range map[string]string{
		"mind.sooth=1":      `--set mind.sooth: mind has no key "sooth"; did you mean "soothe"?`,
		"mind.soothe=2":     "--set mind.soothe: soothe is 2, but must be from 0 to 1",
		"vars.n=O":          `--set vars.n: the var is a number, and "O" is none; to make it text, put it in quotes`,
		"vars.m=1":          `--set vars.m: there is no "m" under vars; the choices are n`,
		"vars.n.x=1":        `--set vars.n.x: "n" is one value, and has no "x" in it`,
		"rules.R.do.2=[]":   "--set rules.R.do.2: do is a list, whose items are numbered 0 to 1",
		"mind.soothe":       "--set mind.soothe: write it as KEY=VALUE, such as mind.model=paper",
		"include=any.yaml":  "--set include: which files are included cannot be set",
		"agents.C=null":     `--set agents.C: there is no "C" under agents; the choices are A, B`,
		"agents.A.mod=null": `--set agents.A.mod: there is no "mod" under "A"; did you mean "mood"?`,
		"agents.A=":         `--set agents.A: there is no value after the =; write null to remove it, or "" for empty text`,
		"format=2":          "--set format: the format cannot be set",
	} {
		if got := fixture.LoadFiles(files, setting).Problems.Error(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestASettingOfNullRemovesWhatItNames(t *testing.T) {
	if s := fixture.Builtin("shop", "agents.Kiki=null"); s.Problems.Failed() || s.World.Names.Find("Kiki") != 0 || s.World.Names.Find("Jonas") == 0 {
		t.Errorf("Kiki is not the one who is gone: %v", s.Problems)
	}
	if s := fixture.Builtin("town", "place.EastShop.with.agents.Shopkeeper=null"); s.Problems.Failed() || s.World.Names.Find("EastShop/Shopkeeper") != 0 {
		t.Errorf("a placement's shopkeeper is still there: %v", s.Problems)
	}
	const whole = `
vars: {n: 1}
mind: {soothe: 0.4}
agents: {A: {spawn: West, speed: 5, vars: {m: 1}, do: [{say: one}, {say: two}, {go_to: East}, {wait: 9s}]}}
events: {E: {start: 1s, at: Hall}}
`
	for setting, change := range map[string][2]string{
		"vars.n=null":          {"n: 1", "n: null"},
		"agents.A.vars.m=null": {"m: 1", "m: null"},
		"mind.soothe=null":     {"soothe: 0.4", ""},
		"agents.A.speed=~":     {"speed: 5, ", ""},
		"agents.A.do.0=null":   {"{say: one}, ", ""},
		"events.E=null":        {"E: {start: 1s, at: Hall}", ""},
		"events=null":          {"events: {E: {start: 1s, at: Hall}}", ""},
	} {
		set, written := fixture.LoadFiles(fixture.Files(whole), setting), fixture.LoadFiles(fixture.Files(strings.Replace(whole, change[0], change[1], 1)))
		if hashOf(t, set) != hashOf(t, written) || set.World.Settings != written.World.Settings {
			t.Errorf("%s differs from the same change in the file", setting)
		}
	}
	files := withFiles("place: {P: {scenario: inner, with: {agents: {Kiki: }}}}", "inner/scenario.yaml", "format: 1\nmap: ../map.tmx")
	if got, want := fixture.LoadFiles(files).Problems.Error(), `there is no "Kiki" under agents to change`; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

// FuzzLoad looks for text that makes loading, or the first seconds of a run, panic or hang.
func FuzzLoad(f *testing.F) {
	f.Add(clean)
	f.Add(step("{reserve: Stool, as: s, do: [{take: Old box}, {follow: s, for: 1s}, {leave: here}, {appear: Hall}]}"))
	f.Add(event("start: 0\n    vars: {a: 1}\n    states: {a: {spread: 9, blocks: yes, next: {when: event.a > 0, to: a}}}\n" +
		"    groups: [{roles: {r: {count: 0..2}}, do: {who: r, parallel: [{wander: here}, {tell: r}]}}]"))
	f.Add("agents: {A: {count: 2, traits: {a: [b, c]}}}\npriming: {meet: {traits: {a: b}}, primes: {a: c}}\n" +
		rule("with: {x: {type: agent, reserve: on}, y: event}\n    doing: '{x} {y}'"))
	f.Add("learning: {W: {goal: Kitchen, rewards: {Hall: -1}}}\nemotions: {odd: {fear: 0}}\ntables: {T: {emotions: {normal: {A: 1}, odd: {A: 2}}}}\n" +
		"trees: {A: [{explore: W}, {rehearse: W}, {try: W}, {read_face: W}, {head_for: W}]}\n" +
		"agents: {A: {count: 2, knows: lamp, owns: {type: lamp}, personality: {trust: 0..1}, do: {decide: T}}}")
	f.Fuzz(func(t *testing.T, yaml string) {
		loaded := fixture.LoadFiles(fixture.Files(yaml))
		for _, p := range loaded.Problems {
			if p.Line < 1 || p.Message == "" {
				t.Errorf("a problem has no place or no cause: %+v", p)
			}
		}
		if e, err := loaded.Start(1, 1); err == nil {
			e.Run(200)
		}
	})
}
