package browser

import (
	"encoding/json"
	"fmt"
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/limbic/limbic/e2e/internal/rig"
)

const (
	officeRules  = "office/rules.yaml"
	officeEvents = "office/events.yaml"
	// addZoe is an edit that shows in the run.
	addZoe = "agents: {Zoe: {spawn: Kitchen}}\n"
)

// runsWith wants someone to be in a run that has just started.
func (b *tab) runsWith(name string) {
	b.t.Helper()
	b.until("the run", func(r report) bool { return r.Milliseconds > 0 })
	b.clickGame(rig.Middle(b.last.Controls["pause"]))
	if _, there := b.until("the pause", func(r report) bool { return r.Paused }).Actors[name]; !there {
		b.t.Errorf("the run lacks %s", name)
	}
}

func TestThePaneUndoesEachFileByItself(t *testing.T) {
	b := openPage(t, "")
	b.typeAtStart("# mine\n")
	b.do(chromedp.Click("#revert"))
	b.choose(officeEvents)
	b.typeAtStart("")
	b.control("z")
	b.holds(officeEvents, "")

	b.typeAtStart("# undone\n")
	b.choose(officeRules)
	b.control("z")
	b.holds(officeRules, "# mine\n")
	b.choose(officeEvents)
	for range 3 {
		b.control("z")
	}
	b.reload()
	b.holds(officeEvents, "")
	b.holds(officeRules, "# mine\n")
}

func TestThePaneRevertsOneBuiltInFileAndNothingElse(t *testing.T) {
	b := openPage(t, "")
	b.typeAtStart("include: mine.yaml\n")
	b.control("s")
	b.choose("office/mine.yaml")
	b.typeAtStart(addZoe)
	b.control("s")
	b.shows("#status", "added agent Zoe")
	b.do(chromedp.Click("#revert"))
	if mine := b.download(); mine != addZoe {
		t.Errorf("after Revert a file of one's own has %q", mine)
	}

	b.choose(officeEvents)
	b.typeAtStart("half typed\n")
	b.choose(officeRules)
	b.do(chromedp.Click("#revert"))
	b.shows("#status", "rules.yaml reloaded: removed agent Zoe")
	b.holds(officeEvents, "half typed\n")
	b.holds(officeRules, "")
	// Nothing includes it, but it is still there to be had.
	b.choose("office/mine.yaml")
	if mine := b.download(); mine != addZoe {
		t.Errorf("the file that is left out has %q", mine)
	}
}

func TestThePaneKeepsSavedEditsInTheRunThroughMistakesAndReloads(t *testing.T) {
	b := openPage(t, "")
	b.typeAtStart(addZoe)
	b.control("s")
	b.shows("#status", "added agent Zoe")
	b.typeAtStart("half typed\n")
	b.reload()
	b.runsWith("Zoe")
	b.holds(officeRules, "half typed\n"+addZoe)

	b.control("s")
	b.shows("#status", "has errors")
	b.reload()
	b.shows("#status", "has errors")
	b.runsWith("Zoe")
}

func TestThePanesOfTwoTabsShareTheirEdits(t *testing.T) {
	site, first := serveSite(t), openTab(t, smallPage)
	first.enter(site)
	second := first.another()
	second.enter(site)

	first.front()
	first.typeAtStart(addZoe)
	first.control("s")
	first.shows("#status", "added agent Zoe")
	second.front()
	second.typeAtStart("# second\n")
	second.holds(officeRules, "# second\n"+addZoe)
	second.runsWith("Zoe")

	first.front()
	first.typeAtStart("# first\n")
	second.front()
	second.reload()
	second.holds(officeRules, "# first\n# second\n"+addZoe)

	// What one tab reverts, the other can bring back.
	second.do(chromedp.Click("#revert"))
	first.front()
	first.shows("#status", "removed agent Zoe")
	first.control("z")
	first.holds(officeRules, "# first\n# second\n"+addZoe)
}

// measure gives the value of some JavaScript that is a whole number.
func (b *tab) measure(expression string) int {
	b.t.Helper()
	n, err := strconv.Atoi(b.ask("Math.round(" + expression + ")"))
	b.must(err)
	return n
}

func TestThePaneIndentsBlocksWrapsLinesAndIsResized(t *testing.T) {
	b := openPage(t, "")
	shift := chromedp.KeyModifiers(chromedp.ModifierShift)
	b.typeAtStart("# one\n# two\n")
	b.do(chromedp.KeyEvent(kb.ArrowUp+kb.ArrowUp, shift), chromedp.KeyEvent(kb.Tab+kb.Tab), chromedp.KeyEvent(kb.Tab, shift))
	b.holds(officeRules, "  # one\n  # two\n")

	const sheet, pane = "document.getElementById('sheet')", "document.getElementById('pane')"
	scrollsSideways := fmt.Sprintf("[%[1]s, ...%[1]s.querySelectorAll('*')].some((e) => e.clientWidth > 100 && e.scrollWidth > e.clientWidth)", sheet)
	if b.ask(scrollsSideways) == "true" {
		t.Error("long lines are not wrapped")
	}

	before := b.measure(pane + ".offsetWidth")
	grip := image.Pt(b.size.X-before-10, 100)
	b.do(chromedp.DragAndDropXY(float64(grip.X), float64(grip.Y), float64(grip.X-150), float64(grip.Y), 5))
	b.until("the game to make room", func(r report) bool { return r.Size.X == grip.X-10-150 })
	b.reload()
	if after := b.measure(pane + ".offsetWidth"); after != before+150 {
		t.Errorf("dragged by 150 from %d, the pane is %d wide on the next visit", before, after)
	}
}

func TestThePaneTakesTunedNumbersUnlessItHasTyping(t *testing.T) {
	b := openTab(t, image.Pt(1680, 800))
	b.enter(serveSite(t) + "?select=Ada")
	click := func(control string, at float64) {
		b.until(control, func(r report) bool { return r.Shows(control) })
		b.clickGame(rig.Along(b.last.Controls[control], at))
	}
	click("pause", 0.5)
	click("tab/Debug", 0.5)
	click("tuning/open", 0.5)
	click("tune/ExploreNewRoom", 0.5)
	click("number/ExploreNewRoom importance/track", 0.9)
	b.until("the tuning", func(r report) bool { return r.Status.Unsaved == 1 })
	b.refuseToLeave()

	b.typeAtStart("#")
	click("tuning/write", 0.5)
	b.until("the refusal", func(r report) bool { return strings.Contains(r.Toast, "not saved yet") })
	b.typeAtStart("")
	b.control("z")
	click("tuning/write", 0.5)
	b.until("the writing", func(r report) bool { return r.Status.Unsaved == 0 })
	if b.download() == rig.ReadFile(t, "../../scenarios/"+officeRules) {
		t.Error("the pane lacks the tuned number")
	}
	b.control("z")
	b.holds(officeRules, "")
}

func TestThePaneOpensDraftsOfFormat1(t *testing.T) {
	sample := rig.ReadFile(t, "../../testdata/format-1/browser-drafts.json")
	var stored map[string]string
	if err := json.Unmarshal([]byte(sample), &stored); err != nil || len(stored) == 0 {
		t.Fatal(len(stored), err)
	}
	site, b := serveSite(t), openTab(t, smallPage)
	b.visit(site + "LICENSE")
	b.ask("Object.assign(localStorage, " + sample + ")")
	for range 2 { // the visit that upgrades them, and the next
		b.enter(site)
		b.runsWith("Zoë")
		for key, want := range stored {
			b.choose(strings.TrimPrefix(key, "limbic/1/scenarios/"))
			if got := b.download(); got != want {
				t.Errorf("%s has become:\n%s", key, got)
			}
		}
	}
}

func TestALineOpensInThePane(t *testing.T) {
	b := openPage(t, "?select=Ada")
	b.choose(officeEvents)
	for _, control := range []string{"pause", "tab/Debug", "tuning/open", "tune/Wander", "number/Wander rest/source"} {
		b.clickGame(rig.Middle(b.until(control, func(r report) bool { return r.Shows(control) }).Controls[control]))
	}
	b.await("the rule's line", func() bool {
		return strings.Contains(b.ask(`getSelection().anchorNode?.parentElement.closest(".cm-line")?.textContent ?? ""`), "rest:")
	})
}
