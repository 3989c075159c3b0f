package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/cli"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/sim"
)

type answer struct {
	ID     json.RawMessage
	Result json.RawMessage
	Error  struct {
		Code    int
		Message string
		Data    []struct{ Line, Column int }
	}
}

// call writes a request from a method's name and, after a space, its parameters.
func call(request string) string {
	method, params, _ := strings.Cut(request, " ")
	if params == "" {
		params = "{}"
	}
	return fmt.Sprintf(`{"jsonrpc": "2.0", "id": 1, "method": %q, "params": %s}`, method, params)
}

func serveLines(t *testing.T, lines []string, args ...string) (answers []string) {
	t.Helper()
	var out, errOut bytes.Buffer
	program := cli.Program{In: strings.NewReader(strings.Join(lines, "\n")), Out: &out, Err: &errOut}
	if status := program.Main(append([]string{"serve"}, args...)); status != 0 {
		t.Fatalf("status %d: %s", status, &errOut)
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n")
}

// served gives the result of each request, none of which may fail.
func served(t *testing.T, requests []string, args ...string) (results []string) {
	t.Helper()
	var lines []string
	for _, request := range requests {
		lines = append(lines, call(request))
	}
	for i, line := range serveLines(t, lines, args...) {
		a := decode[answer](t, line)
		if a.Error.Code != 0 {
			t.Fatalf("%s: %s", requests[i], line)
		}
		results = append(results, string(a.Result))
	}
	return results
}

func TestEachActGivesTheHashThatItDoesInGo(t *testing.T) {
	folder := folderWith(t, strings.Replace(fixture.Theft, "things:\n", "things:\n  Sign: {door: true}\n", 1))
	s, err := sim.Open(folder, sim.Options{Seed: 5})
	if err != nil {
		t.Fatal(err)
	}
	acts := []struct {
		request string
		inGo    func() error
	}{
		{`control {"agent": "Pip"}`, func() error { return s.Control("Pip") }},
		{`do_rule {"agent": "Pip", "rule": "Steal", "with": {"loot": "Stool"}}`, func() error { return s.Do("Pip", "Steal", map[string]string{"loot": "Stool"}) }},
		{`walk {"agent": "Pip", "x": 14, "y": 6}`, func() error { return s.Walk("Pip", 14, 6) }},
		{`steer {"agent": "Pip", "x": 0, "y": -1}`, func() error { return s.Steer("Pip", 0, -1) }},
		{`do {"agent": "Pip", "step": [{"say": "\ud83d\ude00\/"}, {"wait": "1m"}]}`, func() error { return s.RunStep("Pip", `[{"say":"😀/"},{"wait":"1m"}]`) }},
		{`reply {"agent": "Pip", "yes": false}`, func() error { return s.Reply("Pip", false) }},
		{`do {"step": {"set": {"world.shuns": 9}}}`, func() error { return s.RunStep("", `{"set":{"world.shuns":9}}`) }},
		{`set_var {"owner": "Pip", "name": "coins", "value": 7}`, func() error { return s.SetVar("Pip", "coins", sim.Number(7)) }},
		{`set_mood {"agent": "Hal", "emotion": "fear", "level": 0.9}`, func() error { return s.SetMood("Hal", agents.Fear, 0.9) }},
		{`set_opinion {"agent": "Hal", "of": "Wren", "emotion": "anger", "level": 1}`, func() error { return s.SetOpinion("Hal", "Wren", agents.Anger, 1) }},
		{`set_bond {"agent": "Pip", "bond": "cousin", "to": "Wren", "held": false}`, func() error { return s.SetBond("Pip", "cousin", "Wren", false) }},
		{`force_rule {"agent": "Hal", "rule": "Shun"}`, func() error { return s.ForceRule("Hal", "Shun") }},
		{`trigger {"event": "Alarm", "with": {"loudness": 3}}`, func() error { return s.TriggerWith("Alarm", "", map[string]sim.Value{"loudness": sim.Number(3)}) }},
		{`make {"template": "Visitor", "x": 3, "y": 2}`, func() error { _, err := s.Make("Visitor", 3, 2); return err }},
		{`place {"name": "Wren", "x": 7, "y": 1}`, func() error { return s.Place("Wren", 7, 1) }},
		{`remove {"name": "Lamp1"}`, func() error { return s.Remove("Lamp1") }},
		{`lock {"door": "Sign", "locked": true}`, func() error { return s.Lock("Sign", true) }},
		{`whisper {"agent": "Hal", "deed": "Steal", "with": {"actor": "Wren"}}`, func() error { return s.Whisper("Hal", "Steal", map[string]string{"actor": "Wren"}) }},
		{`release {"agent": "Pip"}`, func() error { return s.Release("Pip") }},
		{`reload`, s.Reload},
	}
	var requests []string
	for _, act := range acts {
		requests = append(requests, act.request, `run {"seconds": 15.35}`, "report")
	}
	results := served(t, requests, folder, "--seed", "5")
	for i, act := range acts {
		if err := act.inGo(); err != nil {
			t.Fatalf("%s: %v", act.request, err)
		}
		s.Run(15350 * time.Millisecond)
		if got, want := decode[sim.Report](t, results[3*i+2]).Hash, s.Report().Hash; got != want {
			t.Fatalf("after %s the hash is %s, and in Go %s", act.request, got, want)
		}
	}
}

func TestEachReadingHasItsFields(t *testing.T) {
	readings := [][2]string{
		{`control {"agent": "Pip"}`, `null`},
		{`run {"seconds": 1.025}`, `{"time":1,"fraction":0.5,"journal":[`},
		{`offers {"agent": "Pip", "target": "Stool"}`, `[{"rule":"Steal","with":{"loot":"Stool"},"text":`},
		{`do_rule {"agent": "Pip", "rule": "Steal"}`, `null`},
		{`run {"seconds": 30, "kinds": ["witness"]}`, `"kind":"witness","agent":"Wren","rule":"Steal"`},
		{`beliefs {"agent": "Hal"}`, `"source":"heard","teller":"Wren"`},
		{`opinion {"agent": "Hal", "of": "Pip"}`, `"acceptance":0.`},
		{`why {"agent": "Hal", "about": "Pip"}`, `"way":"heard","who":"Wren"`},
		{`walk {"agent": "Pip", "x": 14, "y": 6}`, `null`},
		{`run {"seconds": 30}`, `"text":"Go away, Pip."`},
		{`stories`, `[{"story":"Outcast","text":"Hal shuns Pip","people":["Pip","Hal"],"moments":[{`},
		{`eval {"expression": "agents(Cellar)"}`, `[]`},
		{`eval {"expression": "self.carries", "self": "Pip"}`, `"Stool"`},
		{`var {"owner": "Pip", "name": "coins"}`, `2`},
		{`needs {"agent": "Pip"}`, `{"hunger":0.6`},
		{`bonds {"agent": "Pip"}`, `{"cousin":["Wren"]}`},
		{`prompt {"agent": "Pip"}`, `""`},
		{`figures`, `"carries":"Stool"`},
		{`things`, `"holder":"Pip"`},
		{`events`, `[]`},
		{`warnings`, `nobody can walk to the room Cellar`},
		{`map`, `{"width":23,"height":9,`},
		{`map`, `"pictures":["iVBORw0KGgo`},
		{`sheet {"name": "ada"}`, `"iVBORw0KGgo`},
		{`rewind {"seconds": 0.5}`, `null`},
		{`eval {"expression": "Pip.carries"}`, `null`},
	}
	var requests []string
	for _, r := range readings {
		requests = append(requests, r[0])
	}
	for i, result := range served(t, requests, folderWith(t, fixture.Theft), "--witnesses") {
		if !strings.Contains(result, readings[i][1]) {
			t.Errorf("%s gives %s, which lacks %s", readings[i][0], result, readings[i][1])
		}
	}
}

func TestWhyAndReportAreThoseOfTheCommands(t *testing.T) {
	results := served(t, []string{`run {"seconds": 120}`, `why {"agent": "Ada"}`, `why {"agent": "Ada", "not": "Argue"}`, "report"}, "office")
	for i, args := range []string{"why office Ada --at 2m", "why office Ada --at 2m --not Argue", "run office --for 2m"} {
		_, out, _ := limbic(strings.Fields(args + " --json")...)
		var want bytes.Buffer
		if err := json.Compact(&want, []byte(out)); err != nil {
			t.Fatal(err)
		}
		if results[i+1] != want.String() {
			t.Errorf("%s prints\n%s\nand the server gives\n%s", args, &want, results[i+1])
		}
	}
}

func TestABadMessageGetsAnErrorAndHarmsNothing(t *testing.T) {
	bad := []struct {
		line    string
		code    int
		mention string
	}{
		{`{"jsonrpc": "2.0", "id": 1, "method": "run"`, -32700, "not JSON"},
		{"\"\xff\"", -32700, "UTF-8"},
		{strings.Repeat("[", 500_000), -32700, "not JSON"},
		{call(`eval {"expression": "` + strings.Repeat("1", 3<<20) + `"}`), -32600, "1 MB"},
		{`[]`, -32600, "a request is an object"},
		{`7`, -32600, "a request is an object"},
		{`{"id": 1, "method": "report"}`, -32600, "jsonrpc"},
		{`{"jsonrpc": "2.0", "id": {}, "method": "report"}`, -32600, "an id"},
		{call(`reprot`), -32601, "report"},
		{call(`run`), -32602, `needs \"seconds\"`},
		{call(`run [5]`), -32602, "by name"},
		{call(`run {"seconds": "5"}`), -32602, "cannot be a string"},
		{call(`run {"seconds": -1}`), -32602, "from 0"},
		{call(`run {"seconds": 1e300}`), -32602, "from 0"},
		{call(`run {"seconds": 1, "second": 2}`), -32602, "takes no"},
		{call(`walk {"agent": "Pip", "x": 1.5, "y": 2}`), -32602, "1.5"},
		{call(`set_mood {"agent": "Pip", "emotion": "joy", "level": 1}`), -32602, "happiness"},
		{call(`set_var {"name": "shuns", "value": [1]}`), -32602, "not a list"},
		{call(`why {"agent": "Pip", "about": "Hal", "not": "Shun"}`), -32602, "not both"},
		{call(`walk {"agent": "Pip", "x": 2, "y": 2}`), 1, "Pip"},
		{call(`place {"name": "Pip", "x": -9000000000, "y": 4294967298}`), 1, ""},
		{call(`rewind {"seconds": -1}`), -32602, "from 0"},
		{call(`rewind {"seconds": 500}`), 1, ""},
		{call(`save {"path": "no/such/folder.limbic"}`), 1, "no folder"},
		{call(`control {"agent": "Pipp"}`), 2, "Pip"},
		{call(`eval {"expression": "1 +"}`), 3, `"line":1`},
		{call(`do {"agent": "Pip", "step": {"go_too": "Hall"}}`), 3, "go_to"},
	}
	lines := []string{call(`run {"seconds": 1}`), call("report")}
	for _, b := range bad {
		lines = append(lines, b.line)
	}
	answers := serveLines(t, append(lines, call("report")), folderWith(t, fixture.Theft))
	if len(answers) != len(lines)+1 || answers[1] != answers[len(lines)] {
		t.Errorf("%d answers to %d lines, or the run has changed", len(answers), len(lines)+1)
	}
	for i, b := range bad {
		if line := answers[i+2]; decode[answer](t, line).Error.Code != b.code || !strings.Contains(line, b.mention) {
			t.Errorf("%.80s gives %s, want %d and %s", b.line, line, b.code, b.mention)
		}
	}
}

func TestNotificationsBatchesAndWindowsLines(t *testing.T) {
	const notice, clock = `{"jsonrpc": "2.0", "method": "run", "params": {"seconds": 2}}`, `{"jsonrpc": "2.0", "id": "a", "method": "eval", "params": {"expression": "world.time"}}`
	got := serveLines(t, []string{"\ufeff" + notice + "\r", "\r", clock + "\r", "[" + notice + "," + clock + "]"}, folderWith(t, fixture.Theft))
	want := `{"jsonrpc":"2.0","id":"a","result":2}` + "\n" + `[{"jsonrpc":"2.0","id":"a","result":4}]`
	if strings.Join(got, "\n") != want {
		t.Errorf("the answers are %s", got)
	}
}

func TestAServedSaveGoesOnUnderPatchedFilesAndLeavesNoCopies(t *testing.T) {
	for _, flags := range [][]string{nil, {"--unrecorded"}} {
		file := filepath.Join(t.TempDir(), "slot.limbic")
		quoted, _ := json.Marshal(file)
		save, wait := `save {"path": `+string(quoted)+`}`, `run {"seconds": 5}`
		served(t, []string{`set_var {"name": "shuns", "value": 3}`, save, wait, save}, append(flags, folderWith(t, fixture.Theft))...)

		patched := folderWith(t, strings.Replace(fixture.Theft, "motto: none", "motto: none, bonus: 10", 1))
		results := served(t, []string{`eval {"expression": "world.time + world.shuns + world.bonus"}`, wait, save}, patched, "--load", file)
		if files, _ := os.ReadDir(filepath.Dir(file)); results[0] != "18" || len(files) != 1 {
			t.Errorf("with %v the sum is %s, and the files are %v", flags, results[0], files)
		}

		served(t, []string{save}, append(flags, patched)...)
		if files, _ := os.ReadDir(filepath.Dir(file)); len(files) != 2 {
			t.Errorf("with %v another run did not keep the first: %v", flags, files)
		}
	}
}
