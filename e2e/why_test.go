package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/ui/palette"
)

func (w *window) firstLink(part string) string {
	w.t.Helper()
	return w.until("a link with "+part, func(r report) bool { return len(r.Links(part)) > 0 }).Links(part)[0]
}

func TestAskWhyAndFollowTheAnswer(t *testing.T) {
	w := openWindow(t, "office", "--seed", "2", "--at", "12m", "--paused", "--select", "Gus",
		"--set", "agents.Ada.level=5", "--set", "agents.Ada.do=[{wait: 10m}, {feel: {fear: {to: 1, by: 0.5}}, about: Sofa1},"+
			" {retry: forever, do: {tell: Gus, about: Sofa1}}, {wait: forever}]")
	before := w.settle()
	if glimpse := w.find("why/glimpse"); share(w.look(), glimpse, palette.Accent) == 0 || len(w.last.Named("chance/")) != 3 {
		t.Errorf("the Mind tab shows no chosen rule among %v", w.last.Named("chance/"))
	}
	w.click("why/open")
	w.moveTo(rig.Middle(w.find(w.firstLink("/source"))))
	w.find("tip")

	w.click("why/not")
	w.click("why/not/Argue")
	w.until("the answer", func(r report) bool {
		return r.Shows("why/back") && r.Shows("chance/Argue") && len(r.Links("/section")) > 0
	})
	w.click("why/back")

	// One of Gus's strongest opinions, in the last section, is from Ada.
	for row := 0; len(w.settle().Links("/section")) > row+1 || w.last.Shows("why/bar"); row++ {
		w.click(fmt.Sprintf("why/%d/section", row))
	}
	if tellers := w.last.Links("/agent/"); len(tellers) > 0 {
		t.Errorf("%v show before anything is unfolded", tellers)
	}
	for _, more := range slices.Backward(w.last.Links("/more")) {
		w.click(more)
	}
	link := w.firstLink("/agent/")
	_, teller, _ := strings.Cut(link, "/agent/")
	w.click(link)
	after := w.until(teller+" to be selected", func(r report) bool { return r.Selected == teller })
	if after.Hash != before.Hash || after.Milliseconds != before.Milliseconds {
		t.Errorf("looking moved the run from %s at %d ms to %s at %d ms", before.Hash, before.Milliseconds, after.Hash, after.Milliseconds)
	}

	w.click(w.firstLink("/memory/"))
	w.click("why/origin")
	w.click(w.firstLink("/moment"))
	w.until("an earlier moment", func(r report) bool { return r.Paused && r.Milliseconds < before.Milliseconds && r.Selected != "" })
}

func TestEachKindOfBreakpointPausesARunAtMax(t *testing.T) {
	w := openWindow(t, "office", "--paused", "--select", "Ada")
	runToBreakpoint := func() report {
		t.Helper()
		from := w.until("the breakpoint to be listed", func(r report) bool { return r.Shows("breakpoint/0/remove") })
		w.press("4", func(r report) bool { return r.Paused && r.Milliseconds > from.Milliseconds })
		hit := w.settle()
		if !strings.HasPrefix(hit.Toast, "Breakpoint") || hit.Toast == from.Toast || hit.Speed != 0 {
			t.Errorf("it stopped at speed %v with the toast %q", hit.Speed, hit.Toast)
		}
		w.click("breakpoint/0/remove")
		w.until("the breakpoint to go", func(r report) bool { return !r.Shows("breakpoint/0/remove") })
		return hit
	}
	w.click("tab/Debug")
	w.click("breakpoints/open")
	w.click("break/rule/GetCoffee")
	if hit := runToBreakpoint(); hit.Selected != "Ada" || hit.Tree != "GetCoffee" {
		t.Errorf("the rule's breakpoint stopped on %s in %s", hit.Selected, hit.Tree)
	}

	w.click("tab/Tree")
	w.click("tree/break/0")
	if mark := w.find("tree/break/0"); share(w.look(), mark, palette.Emotion("anger")) < 0.15 {
		t.Error("the node has no marker")
	}
	w.click("tab/Debug")
	if hit := runToBreakpoint(); hit.Selected != "Ada" || hit.Tree != "GetCoffee" {
		t.Errorf("the node's breakpoint stopped on %s in %s", hit.Selected, hit.Tree)
	}

	// The space, the dot and the digits are all hotkeys too.
	typing := w.settle()
	w.click("break/expression")
	w.typeText("xself.anger > 0.62)")
	w.press("Return", func(r report) bool { return r.Shows("break/error") })
	w.press("BackSpace", func(r report) bool { return !r.Shows("break/error") })
	w.pressAll("Home", "Delete")
	typed := w.press("Return", func(r report) bool { return r.Shows("breakpoint/0/remove") })
	if !typed.Paused || typed.Milliseconds != typing.Milliseconds {
		t.Errorf("typing ran the clock from %d to %d ms", typing.Milliseconds, typed.Milliseconds)
	}
	if hit := runToBreakpoint(); hit.Selected != "Ada" || hit.Mood[anger] <= 0.62 {
		t.Errorf("the expression stopped on %s with anger at %.2f", hit.Selected, hit.Mood[anger])
	}

	w.click("break/expression")
	w.click("tab/Mind")
	w.press("space", func(r report) bool { return !r.Paused })
}
