package session_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

func (ts testSession) timeline() (timeline view.Timeline) {
	for ts.Work(time.Millisecond) {
	}
	ts.Timeline(&timeline)
	return timeline
}

func (ts testSession) playTo(at time.Duration) {
	for ts.Now() < at {
		ts.Step()
	}
}

func TestThePastRunsUnderItsOwnFilesUntilABranchBringsInTodays(t *testing.T) {
	ts := open(t)
	ts.write("rules.yaml", saying("two"))
	ts.await("reloaded")
	ts.playTo(20 * time.Second)
	hash, version := ts.Hash(), ts.Setting().Version

	ts.must(ts.Seek(3 * time.Second))
	ts.expectToHear("one")
	if !ts.timeline().Outdated || ts.Setting().Version == version {
		t.Errorf("before the edit the timeline is %+v", ts.timeline())
	}
	ts.playTo(20 * time.Second)
	if ts.Hash() != hash || ts.timeline().Outdated {
		t.Error("playing forward across the edit ends otherwise")
	}

	ts.must(ts.Seek(3 * time.Second))
	ts.must(ts.Branch())
	ts.expectToHear("two")
	timeline := ts.timeline()
	if did := timeline.Difference.Did; timeline.Current != 1 || timeline.Compared != 0 || timeline.Outdated || !did.Found || did.Agent != "Ann" ||
		!strings.Contains(timeline.Branches[1].Change, "changed rule Talk") {
		t.Errorf("the branch has the timeline %+v", timeline)
	}
	if ghosts := ts.Ghosts(nil); len(ghosts) != 1 || ghosts[0].Speech != "one" {
		t.Errorf("the ghosts are %+v", ghosts)
	}

	ts.must(ts.Switch(0))
	ts.playTo(20 * time.Second)
	if ts.Hash() != hash || ts.Discard(0) == nil {
		t.Error("the original has changed, or can be discarded while it is shown")
	}
	ts.must(ts.Discard(1))
	if ts.timeline().Compared != view.NoBranch || len(ts.Ghosts(nil)) > 0 {
		t.Error("a discarded branch is still compared")
	}
}

func TestASaveOpensInThePastAndCanGoOnUnderTheFilesOnDisk(t *testing.T) {
	ts, file := open(t), filepath.Join(t.TempDir(), "run.limbic")
	early := ts.Hash()
	ts.playTo(time.Minute)
	last := ts.Hash()
	ts.must(ts.Seek(time.Second))
	_, err := ts.Save(file)
	ts.must(err)
	ts.write("rules.yaml", saying("two"))
	load := func(o session.Options) testSession {
		o.Load, o.Budget = file, history.DefaultBudget
		s, err := session.Open(o)
		ts.must(err)
		t.Cleanup(s.Close)
		return testSession{Session: s, t: t, dir: ts.dir}
	}
	if whole := load(session.Options{}); whole.Hash() != last || whole.Status().Watching {
		t.Error("the save does not open at its end, on its own files")
	}
	if load(session.Options{At: new(10 * time.Second)}).Hash() != early {
		t.Error("its past is not as it was")
	}
	edited := load(session.Options{Scenario: ts.dir})
	edited.expectToHear("two")
	edited.write("rules.yaml", saying("three"))
	edited.await("reloaded")
	edited.expectToHear("three")
}

// stops plays for a time, and lists each breakpoint that is hit.
func (ts testSession) stops(within time.Duration) (hits []view.Hit) {
	for end := ts.Now() + within; ts.Now() < end; {
		ts.Step()
		if hit, stopped := ts.Stopped(); stopped {
			hits = append(hits, hit)
		}
	}
	return hits
}

func TestEachKindOfBreakpointStopsAndOutlivesAnEdit(t *testing.T) {
	ts, plain := open(t), open(t)
	var tree view.Tree
	ts.Tree(ts.Find("Ann"), &tree)
	for b, want := range map[view.Breakpoint]string{
		{Kind: view.OnRule, What: "Talk"}:                                                  "Ann starts Talk",
		{Kind: view.OnNode, What: tree.Nodes[2].Place, Agent: "Ann"}:                       "Ann reaches wait: 1s (rules.yaml:2)",
		{Kind: view.OnExpression, What: `self.rule == "Talk"`}:                             `self.rule == "Talk" has turned true for Ann`,
		{Kind: view.OnExpression, What: "floor(world.time / 1.05) % 2 == 1", Agent: "Ann"}: "floor(world.time / 1.05) % 2 == 1 has turned true",
	} {
		ts.must(ts.SetBreakpoint(b))
		// The rule takes 21 ticks a time, and the last test turns true every 42.
		hits := ts.stops(42 * view.Tick)
		if n := len(hits); n == 0 || n > 2 || !strings.HasPrefix(hits[0].Text, want) {
			t.Errorf("%+v gives %+v", b, hits)
		}
		ts.ClearBreakpoint(0)
	}
	plain.playTo(ts.Now())
	if plain.Hash() != ts.Hash() || len(ts.stops(3*time.Second)) > 0 {
		t.Error("breakpoints change the run, or stop once cleared")
	}

	ts.must(ts.SetBreakpoint(view.Breakpoint{Kind: view.OnNode, What: tree.Nodes[2].Place}))
	ts.write("rules.yaml", "# A new line.\n"+saying("two"))
	ts.await("reloaded")
	if hits := ts.stops(3 * time.Second); len(hits) == 0 || !strings.Contains(hits[0].Text, "rules.yaml:3") {
		t.Errorf("after an edit it gives %+v", hits)
	}
	ts.must(ts.Seek(5 * time.Second))
	if _, stopped := ts.Stopped(); stopped || len(ts.stops(3*time.Second)) == 0 {
		t.Error("seeking hits it, or playing the past does not")
	}
	ts.write("rules.yaml", strings.Replace(saying("two"), "1s", "2s", 1))
	ts.await("reloaded")
	if ts.Breakpoints()[0].Broken == "" {
		t.Error("with its step gone, it does not say so")
	}
	if err := ts.SetBreakpoint(view.Breakpoint{Kind: view.OnExpression, What: "self.feer > 0"}); err == nil || !strings.Contains(err.Error(), `did you mean "fear"`) {
		t.Errorf("a mistake gives %v", err)
	}
}

func TestABreakpointOnARuleDoesNotHideOneOnAnotherMembersStep(t *testing.T) {
	ts := open(t)
	ts.write("scenario.yaml", string(fixture.Files("include: rules.yaml\nagents: {Cy: {spawn: West}, Bob: {spawn: West}}")["test/scenario.yaml"].Data))
	ts.await("reloaded")
	ts.write("rules.yaml", `rules:
  Never: {prompted: true, do: {wait: 1s}}
  Greet: {prompted: true, with: {other: {type: agent, reserve: true}}, do: [{wait: 1s}, {say: hello, who: other}, {wait: 1s}]}`)
	ts.await("reloaded")
	ts.playTo(ts.Now() + time.Second)
	ts.must(ts.Do(command.ForceRule{Agent: "Cy", Rule: "Greet"}))
	var tree view.Tree
	ts.Tree(ts.Find("Cy"), &tree)
	ts.must(ts.SetBreakpoint(view.Breakpoint{Kind: view.OnRule, What: "Never"}))
	ts.must(ts.SetBreakpoint(view.Breakpoint{Kind: view.OnNode, What: tree.Nodes[len(tree.Nodes)-2].Place, Agent: "Bob"}))
	if hits := ts.stops(3 * time.Second); len(hits) != 1 || hits[0].Agent != "Bob" {
		t.Errorf("the hits are %+v", hits)
	}
}

func TestTuningInThePastChangesOnlyThatNumber(t *testing.T) {
	ts := open(t)
	ts.playTo(time.Minute)
	ts.write("rules.yaml", saying("two"))
	ts.await("reloaded")
	ts.must(ts.Seek(3 * time.Second))
	ts.must(ts.Tune(ts.number("Talk result happiness to").Key, 0.25))
	if change := ts.timeline().Branches[1].Change; !strings.HasSuffix(change, "to 0.25") {
		t.Errorf("the branch's change is %q", change)
	}
	ts.expectToHear("one")
	// The edit still comes at its moment, and keeps the number.
	ts.playTo(70 * time.Second)
	ts.expectToHear("two")
	if number := ts.number("Talk result happiness to"); number.Value != 0.25 || !number.Tuned || ts.timeline().Outdated {
		t.Errorf("after the edit the number is %+v", number)
	}
}

func TestAnEditBeforeAnotherNamesAllThatItChanges(t *testing.T) {
	ts := open(t)
	ts.write("rules.yaml", saying("two"))
	ts.await("reloaded")
	ts.must(ts.Seek(3 * time.Second))
	ts.write("rules.yaml", saying("two")+"  Rest: {do: {wait: 1s}}\n")
	ts.await("reloaded")
	if change := ts.timeline().Branches[1].Change; !strings.Contains(change, "Talk") || !strings.Contains(change, "Rest") {
		t.Errorf("the branch's change is %q", change)
	}
}
