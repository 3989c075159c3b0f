package session_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

func (d desk) timeline() (timeline view.Timeline) {
	for d.Work(time.Millisecond) {
	}
	d.Timeline(&timeline)
	return timeline
}

func (d desk) playTo(at time.Duration) {
	for d.Now() < at {
		d.Step()
	}
}

func TestThePastRunsUnderItsOwnFilesUntilABranchBringsInTodays(t *testing.T) {
	d := open(t)
	d.write("rules.yaml", saying("two"))
	d.await("reloaded")
	d.playTo(20 * time.Second)
	hash, version := d.Hash(), d.Setting().Version

	d.must(d.Seek(3 * time.Second))
	d.expectToHear("one")
	if !d.timeline().Outdated || d.Setting().Version == version {
		t.Errorf("before the edit the timeline is %+v", d.timeline())
	}
	d.playTo(20 * time.Second)
	if d.Hash() != hash || d.timeline().Outdated {
		t.Error("playing forward across the edit ends otherwise")
	}

	d.must(d.Seek(3 * time.Second))
	d.must(d.Branch())
	d.expectToHear("two")
	timeline := d.timeline()
	if did := timeline.Difference.Did; timeline.Current != 1 || timeline.Compared != 0 || timeline.Outdated || !did.Found || did.Agent != "Ann" ||
		!strings.Contains(timeline.Branches[1].Change, "changed rule Talk") {
		t.Errorf("the branch has the timeline %+v", timeline)
	}
	if ghosts := d.Ghosts(nil); len(ghosts) != 1 || ghosts[0].Speech != "one" {
		t.Errorf("the ghosts are %+v", ghosts)
	}

	d.must(d.Switch(0))
	d.playTo(20 * time.Second)
	if d.Hash() != hash || d.Discard(0) == nil {
		t.Error("the original has changed, or can be discarded while it is shown")
	}
	d.must(d.Discard(1))
	if d.timeline().Compared != view.NoBranch || len(d.Ghosts(nil)) > 0 {
		t.Error("a discarded branch is still compared")
	}
}

func TestASaveOpensInThePastAndCanGoOnUnderTheFilesOnDisk(t *testing.T) {
	d, file := open(t), filepath.Join(t.TempDir(), "run.limbic")
	early := d.Hash()
	d.playTo(time.Minute)
	last := d.Hash()
	d.must(d.Seek(time.Second))
	_, err := d.Save(file)
	d.must(err)
	d.write("rules.yaml", saying("two"))
	load := func(o session.Options) desk {
		o.Load, o.Budget = file, history.DefaultBudget
		s, err := session.Open(o)
		d.must(err)
		t.Cleanup(s.Close)
		return desk{Session: s, t: t, dir: d.dir}
	}
	if whole := load(session.Options{}); whole.Hash() != last || whole.Status().Watching {
		t.Error("the save does not open at its end, on its own files")
	}
	if load(session.Options{At: new(10 * time.Second)}).Hash() != early {
		t.Error("its past is not as it was")
	}
	edited := load(session.Options{Scenario: d.dir})
	edited.expectToHear("two")
	edited.write("rules.yaml", saying("three"))
	edited.await("reloaded")
	edited.expectToHear("three")
}

// stops plays for a time, and lists each breakpoint that is hit.
func (d desk) stops(within time.Duration) (hits []view.Hit) {
	for end := d.Now() + within; d.Now() < end; {
		d.Step()
		if hit, stopped := d.Stopped(); stopped {
			hits = append(hits, hit)
		}
	}
	return hits
}

func TestEachKindOfBreakpointStopsAndOutlivesAnEdit(t *testing.T) {
	d, plain := open(t), open(t)
	var tree view.Tree
	d.Tree(d.Find("Ann"), &tree)
	for b, want := range map[view.Breakpoint]string{
		{Kind: view.OnRule, What: "Talk"}:                                                  "Ann starts Talk",
		{Kind: view.OnNode, What: tree.Nodes[2].Place, Agent: "Ann"}:                       "Ann reaches wait: 1s (rules.yaml:2)",
		{Kind: view.OnExpression, What: `self.rule == "Talk"`}:                             `self.rule == "Talk" has turned true for Ann`,
		{Kind: view.OnExpression, What: "floor(world.time / 1.05) % 2 == 1", Agent: "Ann"}: "floor(world.time / 1.05) % 2 == 1 has turned true",
	} {
		d.must(d.SetBreakpoint(b))
		// The rule takes 21 ticks a time, and the last test turns true every 42.
		hits := d.stops(42 * view.Tick)
		if n := len(hits); n == 0 || n > 2 || !strings.HasPrefix(hits[0].Text, want) {
			t.Errorf("%+v gives %+v", b, hits)
		}
		d.ClearBreakpoint(0)
	}
	plain.playTo(d.Now())
	if plain.Hash() != d.Hash() || len(d.stops(3*time.Second)) > 0 {
		t.Error("breakpoints change the run, or stop once cleared")
	}

	d.must(d.SetBreakpoint(view.Breakpoint{Kind: view.OnNode, What: tree.Nodes[2].Place}))
	d.write("rules.yaml", "# A new line.\n"+saying("two"))
	d.await("reloaded")
	if hits := d.stops(3 * time.Second); len(hits) == 0 || !strings.Contains(hits[0].Text, "rules.yaml:3") {
		t.Errorf("after an edit it gives %+v", hits)
	}
	d.must(d.Seek(5 * time.Second))
	if _, stopped := d.Stopped(); stopped || len(d.stops(3*time.Second)) == 0 {
		t.Error("seeking hits it, or playing the past does not")
	}
	d.write("rules.yaml", strings.Replace(saying("two"), "1s", "2s", 1))
	d.await("reloaded")
	if d.Breakpoints()[0].Broken == "" {
		t.Error("with its step gone, it does not say so")
	}
	if err := d.SetBreakpoint(view.Breakpoint{Kind: view.OnExpression, What: "self.feer > 0"}); err == nil || !strings.Contains(err.Error(), `did you mean "fear"`) {
		t.Errorf("a mistake gives %v", err)
	}
}

func TestABreakpointOnARuleDoesNotHideOneOnAnotherMembersStep(t *testing.T) {
	d := open(t)
	d.write("scenario.yaml", string(fixture.Files("include: rules.yaml\nagents: {Cy: {spawn: West}, Bob: {spawn: West}}")["test/scenario.yaml"].Data))
	d.await("reloaded")
	d.write("rules.yaml", `rules:
  Never: {prompted: true, do: {wait: 1s}}
  Greet: {prompted: true, with: {other: {type: agent, reserve: true}}, do: [{wait: 1s}, {say: hello, who: other}, {wait: 1s}]}`)
	d.await("reloaded")
	d.playTo(d.Now() + time.Second)
	d.must(d.Do(command.ForceRule{Agent: "Cy", Rule: "Greet"}))
	var tree view.Tree
	d.Tree(d.Find("Cy"), &tree)
	d.must(d.SetBreakpoint(view.Breakpoint{Kind: view.OnRule, What: "Never"}))
	d.must(d.SetBreakpoint(view.Breakpoint{Kind: view.OnNode, What: tree.Nodes[len(tree.Nodes)-2].Place, Agent: "Bob"}))
	if hits := d.stops(3 * time.Second); len(hits) != 1 || hits[0].Agent != "Bob" {
		t.Errorf("the hits are %+v", hits)
	}
}

func TestTuningBeforeAnEditSaysThatItBringsTheEditIn(t *testing.T) {
	d := open(t)
	d.write("rules.yaml", saying("two"))
	d.await("reloaded")
	d.must(d.Seek(3 * time.Second))
	number := d.Setting().Rules[0].Numbers[0]
	d.must(d.Tune(number.Key, 0.25))
	if change := d.timeline().Branches[1].Change; !strings.Contains(change, "to 0.25, and brought in today's files: changed rule Talk") {
		t.Errorf("the branch's change is %q", change)
	}
	d.expectToHear("two")
}

func TestAnEditBeforeAnotherNamesAllThatItChanges(t *testing.T) {
	d := open(t)
	d.write("rules.yaml", saying("two"))
	d.await("reloaded")
	d.must(d.Seek(3 * time.Second))
	d.write("rules.yaml", saying("two")+"  Rest: {do: {wait: 1s}}\n")
	d.await("reloaded")
	if change := d.timeline().Branches[1].Change; !strings.Contains(change, "Talk") || !strings.Contains(change, "Rest") {
		t.Errorf("the branch's change is %q", change)
	}
}
