package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/assist"
)

// editor is a client, with its files in a folder.
type editor struct {
	testing.TB
	dir      string
	to       io.Writer
	messages chan reply
	ended    chan error
	version  int
}

type reply struct {
	Params publication
	Result json.RawMessage
	Error  *jsonrpc2.Error
}

func start(t testing.TB, files fstest.MapFS) *editor {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	in, to := io.Pipe()
	from, out := io.Pipe()
	e := &editor{TB: t, dir: filepath.Join(dir, "é 100%"), to: to, messages: make(chan reply, 1000), ended: make(chan error, 1)}
	if err := os.CopyFS(e.dir, files); err != nil {
		t.Fatal(err)
	}
	go func() { e.ended <- Serve(Options{In: in, Out: out, Log: io.Discard}) }()
	go func() {
		for buffered := bufio.NewReader(from); ; {
			var r reply
			if err := (jsonrpc2.VSCodeObjectCodec{}).ReadObject(buffered, &r); err != nil {
				return
			}
			e.messages <- r
		}
	}()
	t.Cleanup(func() { _, _ = to.Close(), out.Close() })
	e.send(framed(`{"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": {}}`))
	e.answer()
	return e
}

func framed(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func (e *editor) send(bytes string) {
	if _, err := io.WriteString(e.to, bytes); err != nil {
		e.Fatal(err)
	}
}

func (e *editor) uri(name string) string { return desk{}.uriOf(filepath.Join(e.dir, name)) }

// tell sends a message about a file.
func (e *editor) tell(method, name, text string) {
	e.version++
	quoted, _ := json.Marshal(text)
	e.send(framed(fmt.Sprintf(`{"jsonrpc": "2.0", "method": "textDocument/%s", "params": {"textDocument": {"uri": %q, "version": %d, "text": %s}, "contentChanges": [{"text": %[4]s}]}}`,
		method, e.uri(name), e.version, quoted)))
}

func (e *editor) ask(method, name string, line, character int) string {
	e.send(framed(fmt.Sprintf(`{"jsonrpc": "2.0", "id": 1, "method": "textDocument/%s", "params": {"textDocument": {"uri": %q}, "position": {"line": %d, "character": %d}}}`,
		method, e.uri(name), line, character)))
	return string(e.answer().Result)
}

func (e *editor) await(what string, wanted func(reply) bool) reply {
	e.Helper()
	var passed []reply
	for {
		select {
		case r := <-e.messages:
			if wanted(r) {
				return r
			}
			passed = append(passed, r)
		case <-time.After(30 * time.Second):
			e.Fatalf("waiting for %s, there came only %+v", what, passed)
		}
	}
}

func (e *editor) answer() reply {
	e.Helper()
	return e.await("an answer", func(r reply) bool { return r.Params.URI == "" })
}

// awaitProblem waits until a file has a problem with some words in it, or with "" has none.
func (e *editor) awaitProblem(name, words string) publication {
	e.Helper()
	return e.await(name+": "+words, func(r reply) bool {
		has := slices.ContainsFunc(r.Params.Diagnostics, func(d diagnostic) bool { return strings.Contains(d.Message, words) })
		return r.Params.URI == e.uri(name) && has == (words != "")
	}).Params
}

func (e *editor) save(name, text string) {
	if err := os.WriteFile(filepath.Join(e.dir, name), []byte(text), 0o600); err != nil {
		e.Fatal(err)
	}
}

const rules = "rules:\n  Visit: {do: [{go_to: Ann}]}\n"

func threeFiles() fstest.MapFS {
	files := fixture.Files("include: [people.yaml, more/rules.yaml]")
	files["test/people.yaml"] = &fstest.MapFile{Data: []byte("agents: {Ann: {}}")}
	files["test/more/rules.yaml"] = &fstest.MapFile{Data: []byte(rules)}
	return files
}

func TestAnUnsavedEditIsAProblemInAnotherFileUntilItIsDropped(t *testing.T) {
	e := start(t, threeFiles())
	e.tell("didOpen", "test/scenario.yaml", string(threeFiles()["test/scenario.yaml"].Data))
	e.tell("didOpen", "test/people.yaml", "agents: {Anne: {}}")
	got := e.awaitProblem("test/more/rules.yaml", `did you mean "Anne"`).Diagnostics[0]
	if want := (assist.Range{Start: assist.Position{Line: 1, Character: 23}, End: assist.Position{Line: 1, Character: 26}}); got.Range != want {
		t.Errorf("it marks %v", got.Range)
	}
	if offered := e.ask("completion", "test/more/rules.yaml", 1, 25); !strings.Contains(offered, `"label":"Anne"`) {
		t.Error("it offers", offered)
	}
	e.tell("didClose", "test/people.yaml", "")
	e.awaitProblem("test/more/rules.yaml", "")
	if at := e.ask("definition", "test/more/rules.yaml", 1, 25); !strings.Contains(at, e.uri("test/people.yaml")) {
		t.Error("Ann is defined at", at)
	}
}

func TestAChangeOnDiskIsNoticed(t *testing.T) {
	e := start(t, threeFiles())
	e.tell("didOpen", "test/more/rules.yaml", strings.Replace(rules, "Ann", "Pantry", 1))
	e.awaitProblem("test/more/rules.yaml", "Pantry")
	e.save("test/map.tmx", strings.Replace(fixture.Map(fixture.Plan), "Kitchen", "Pantry", 1))
	e.awaitProblem("test/more/rules.yaml", "")
}

func TestChecksAreReadToo(t *testing.T) {
	e := start(t, threeFiles())
	e.tell("didOpen", "test/more/rules.yaml", "checks: {C: {for: 1m, holds: 0..1, measure: Ann.feer}}")
	e.awaitProblem("test/more/rules.yaml", `did you mean "fear"`)
}

func TestEachFileFindsItsScenario(t *testing.T) {
	files := threeFiles()
	files["test/night.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nmap: map.tmx\ninclude: owls.yaml")}
	e := start(t, files)
	e.tell("didOpen", "test/owls.yaml", "agents: {Owl: {spawn: Attic}}")
	e.awaitProblem("test/owls.yaml", "Attic")
	e.tell("didOpen", "test/new.yaml", "rules: {}")
	e.awaitProblem("test/new.yaml", "no scenario reads this file")
	e.tell("didOpen", "unsaved/scenario.yaml", "format: 1")
	e.awaitProblem("unsaved/scenario.yaml", "needs map")
	e.tell("didOpen", "compose.yaml", "services: [")
	e.awaitProblem("compose.yaml", "")
	if offered := e.ask("completion", "compose.yaml", 0, 3); offered != "[]" {
		t.Error("in a file of no scenario it offers", offered)
	}
}

func TestBadMessagesGetAnErrorAndHarmNothing(t *testing.T) {
	e := start(t, threeFiles())
	e.tell("didOpen", "test/more/rules.yaml", rules)
	hover := `{"jsonrpc": "2.0", "id": 1, "method": "textDocument/hover"`
	for bytes, code := range map[string]int64{
		framed(`{"jsonrpc": `): jsonrpc2.CodeParseError, framed(""): jsonrpc2.CodeParseError, framed("\xff\x00"): jsonrpc2.CodeParseError,
		framed(strings.Repeat("[", 100_000)): jsonrpc2.CodeParseError,
		"Content-Type: text\r\n\r\n{}":       jsonrpc2.CodeParseError, "Content-Length: -5\r\n\r\n": jsonrpc2.CodeParseError,
		"Content-Length: 99999999999999999999999\r\n\r\n": jsonrpc2.CodeParseError, strings.Repeat("x", 1<<20) + "\r\n\r\n": jsonrpc2.CodeParseError,
		framed("null"): jsonrpc2.CodeInvalidRequest, framed("[]"): jsonrpc2.CodeInvalidRequest, framed("[" + hover + "}]"): jsonrpc2.CodeInvalidRequest,
		framed(`{"id": {}, "method": "shutdown"}`): jsonrpc2.CodeInvalidRequest, framed(hover + `, "result": 1}`): jsonrpc2.CodeInvalidRequest,
		framed(strings.Repeat(" ", largestMessage) + "{}"): jsonrpc2.CodeInvalidRequest,
		framed(`{"id": 1, "method": "dance"}`):             jsonrpc2.CodeMethodNotFound,
		framed(hover + "}"):                                jsonrpc2.CodeInvalidParams, framed(hover + `, "params": {"position": "here"}}`): jsonrpc2.CodeInvalidParams,
	} {
		e.send(bytes)
		if got := e.answer().Error; got == nil || got.Code != code {
			t.Errorf("%.80q gets %v", bytes, got)
		}
		if help := e.ask("hover", "test/more/rules.yaml", 1, 24); !strings.Contains(help, "Ann: agent") {
			t.Fatalf("after %.80q the help is %s", bytes, help)
		}
	}
	for _, far := range []int{-1, 1 << 40} {
		if offered := e.ask("completion", "test/more/rules.yaml", far, far); !strings.HasPrefix(offered, "[") {
			t.Errorf("at %d it offers %s", far, offered)
		}
	}
	e.tell("didChange", "test/more/rules.yaml", strings.Repeat("# a long file\n", 100_000))
	e.awaitProblem("test/more/rules.yaml", "larger than 1 MB")
}

func TestExitIsFineOnlyAfterShutdown(t *testing.T) {
	for _, shutsDown := range []bool{true, false} {
		e := start(t, fstest.MapFS{})
		if shutsDown {
			e.send(framed(`{"id": 1, "method": "shutdown"}`))
			e.answer()
		}
		e.send(framed(`{"method": "exit"}`))
		if err := <-e.ended; (err == nil) != shutsDown {
			t.Errorf("with a shutdown %v, it ends with %v", shutsDown, err)
		}
	}
}

// BenchmarkKeystrokeInTheTown times from an editor's message to the server's reply, with the files on disk.
func BenchmarkKeystrokeInTheTown(b *testing.B) {
	const name = "scenarios/town/crime.yaml"
	files := scenario.Load(scenario.BuiltIn("town")).Files
	before, after, _ := strings.Cut(string(files[name].Data), "go_to: ")
	line, character := strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n")+len("go_to:")
	e := start(b, files)
	b.Run("problems", func(b *testing.B) {
		for b.Loop() {
			typo := fmt.Sprint("x", e.version)
			e.tell("didChange", name, before+"go_to: "+typo+after)
			e.awaitProblem(name, typo)
		}
	})
	e.tell("didChange", name, string(files[name].Data))
	e.awaitProblem(name, "")
	for _, method := range []string{"completion", "hover"} {
		b.Run(method, func(b *testing.B) {
			for b.Loop() {
				if answer := e.ask(method, name, line, character); len(answer) < 20 {
					b.Fatal("the answer is", answer)
				}
			}
		})
	}
}
