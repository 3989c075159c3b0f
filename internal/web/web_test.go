package web_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/web"
	"github.com/limbic/limbic/scenarios"
)

const rules = "scenarios/office/rules.yaml"

// visit is a page with no browser.
type visit struct {
	view.Window
	t    *testing.T
	pane web.Pane
}

func open(t *testing.T, query string, drafts *session.Drafts) *visit {
	v := &visit{t: t}
	var err error
	v.Window, err = web.Window(query, drafts, func(p web.Pane) { v.pane = p })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(v.Session.Close)
	v.Session.Refresh()
	return v
}

func (v *visit) await(words string) {
	v.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !strings.Contains(v.pane.Message, words); time.Sleep(5 * time.Millisecond) {
		v.Session.Refresh()
		if time.Now().After(deadline) {
			v.t.Fatalf("the pane says %q, not %q", v.pane.Message, words)
		}
	}
}

func edited(t *testing.T, before, after string) string {
	text, err := scenarios.Files.ReadFile("office/rules.yaml")
	if err != nil || !strings.Contains(string(text), before) {
		t.Fatal("the rules lack", before, err)
	}
	return strings.Replace(string(text), before, after, 1)
}

func TestTheAddressNamesTheRun(t *testing.T) {
	v := open(t, "?scenario=city&seed=7&agents=70&select=Office/Ada&utm_source=news", session.NewDrafts(nil))
	if people := len(v.Session.CastOf(0, nil)) + len(v.Session.CastOf(1, nil)); people != 70 {
		t.Errorf("%d people", people)
	}
	if setting := v.Session.Setting(); v.Scenario != "city" || setting.Seed != 7 || v.Select != "Office/Ada" || v.pane.Scenario != "city" || len(v.pane.Notes) > 0 {
		t.Errorf("%s with seed %d, and %q selected", v.Scenario, setting.Seed, v.Select)
	}
	if v := open(t, "", session.NewDrafts(nil)); v.Scenario != "office" || v.Session.Setting().Seed != 1 {
		t.Errorf("no query gives %s with seed %d", v.Scenario, v.Session.Setting().Seed)
	}
}

func TestAMistakenAddressRunsTheNearestThingAndSaysSo(t *testing.T) {
	for query, want := range map[string]struct{ run, selected, note string }{
		"?select=Adda":            {"?scenario=office", "Ada", `nothing is named "Adda", so "Ada" is selected`},
		"?select=ada":             {"?scenario=office", "Ada", `so "Ada" is selected`},
		"?select=Zzyzx":           {"?scenario=office", "", "nobody is selected"},
		"?selct=Ada":              {"?scenario=office", "Ada", `read as "select"`},
		"?scenario=shpo":          {"?scenario=shop", "", `no scenario "shpo", so this is "shop"`},
		"?scenario=../maps":       {"?scenario=office", "", "The others are"},
		"?senario=shop":           {"?scenario=shop", "", `read as "scenario"`},
		"?Seed=2":                 {"?scenario=office&seed=2", "", `read as "seed"`},
		"?Seed=2&seed=3":          {"?scenario=office&seed=3", "", `no key "Seed", so it is left out`},
		"?seed=-1":                {"?scenario=office", "", "so this is seed 1"},
		"?seed=3&seed=2":          {"?scenario=office&seed=3", "", "more than once"},
		"?seed=%zz&scenario=shop": {"?scenario=shop", "", "cannot be read"},
		"?agents=many":            {"?scenario=office", "", "from 1 to 10000"},
		"?agents=50":              {"?scenario=office", "", "no size to set"},
	} {
		v := open(t, query, session.NewDrafts(nil))
		if v.pane.Query != want.run || v.Select != want.selected || len(v.pane.Notes) != 1 || !strings.Contains(v.pane.Notes[0], want.note) {
			t.Errorf("%s runs %s with %q selected, and says %q; want %+v", query, v.pane.Query, v.Select, v.pane.Notes, want)
		}
	}
}

func TestTheAddressMayLeaveOutThePlaceOfWhoIsSelected(t *testing.T) {
	v := open(t, "?scenario=town&select=Adda", session.NewDrafts(nil))
	if !strings.HasSuffix(v.Select, "Ada") || v.Session.Find(v.Select) == 0 {
		t.Errorf("%q is selected", v.Select)
	}
}

func TestEditsKeptFromAnEarlierVisitRunFromTheStart(t *testing.T) {
	drafts := session.NewDrafts(nil)
	drafts.Save(rules, edited(t, "  Wander:", "  Amble:"))
	if got := open(t, "", drafts).Session.Setting().Rules[1].Name; got != "Amble" {
		t.Errorf("the second rule is %s", got)
	}
}

func TestBrokenEditsFromAnEarlierVisitShowTheirErrorsAndCanBeMended(t *testing.T) {
	drafts := session.NewDrafts(nil)
	drafts.Save(rules, edited(t, "importance: 3", "importnace: 3"))
	v := open(t, "", drafts)
	v.await("rules.yaml has errors")
	if p := v.pane.Problems[0]; !v.pane.Broken || p.File != rules || !strings.Contains(p.Source, "importnace") {
		t.Errorf("the problem is %+v", p)
	}
	drafts.Save(rules, edited(t, "importance: 3", "importance: 4"))
	v.await("changed rule ExploreNewRoom")
}

func TestBrokenEditsStartUnderThoseThatLastRan(t *testing.T) {
	drafts := session.NewDrafts(nil)
	good := edited(t, "  Wander:", "  Amble:")
	drafts.Save(rules, good)
	first := open(t, "", drafts)

	drafts = session.NewDrafts(nil)
	drafts.LastGood = func(string) map[string]string { return first.pane.Running }
	drafts.Save(rules, good+"half: [typed\n")
	v := open(t, "", drafts)
	v.await("rules.yaml has errors")
	if got := v.Session.Setting().Rules[1].Name; got != "Amble" || len(v.pane.Running) != 1 || v.pane.Running[rules] != good {
		t.Errorf("the second rule is %s, and %d edited files run", got, len(v.pane.Running))
	}
}

func TestThePaneFollowsARunThatIsRestarted(t *testing.T) {
	drafts := session.NewDrafts(nil)
	v := open(t, "", drafts)
	next, err := v.Session.Restart()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(next.Close)
	v.Session = next
	drafts.Save(rules, edited(t, "importance: 3", "importance: 4"))
	v.await("changed rule ExploreNewRoom")
}

func TestAnEmptiedFileReloads(t *testing.T) {
	drafts := session.NewDrafts(nil)
	v := open(t, "", drafts)
	drafts.Save("scenarios/office/checks.yaml", "")
	v.await("checks.yaml reloaded")
}

func TestAMissingIncludeBecomesAFileToWrite(t *testing.T) {
	drafts := session.NewDrafts(nil)
	v := open(t, "", drafts)
	drafts.Save(rules, edited(t, "\nrules:", "\ninclude: mine.yaml\nrules:"))
	v.await("has errors")
	const mine = "scenarios/office/mine.yaml"
	if !slices.Contains(v.pane.Files, mine) {
		t.Error("the pane does not offer the file")
	}
	drafts.Save(mine, "rules: {Hum: {do: {say: Hmm}}}\n")
	v.await("added rule Hum")
}

func TestTunedNumbersAreWrittenToThePaneUnlessItRefuses(t *testing.T) {
	refusal, written := errors.New("not now"), map[string]string{}
	v := open(t, "", session.NewDrafts(func(name, text string) error {
		written[name] = text
		return refusal
	}))
	if err := v.Session.Tune(v.Session.Setting().Tunables[0].Numbers[0].Key, 0.123); err != nil {
		t.Fatal(err)
	}
	if err := v.Session.WriteBack(); !errors.Is(err, refusal) || v.Session.Status().Unsaved != 1 {
		t.Errorf("refused, it gives %v", err)
	}
	refusal = nil
	if err := v.Session.WriteBack(); err != nil || !strings.Contains(written[rules], "0.123") {
		t.Fatalf("it gives %v, and writes %d files", err, len(written))
	}
	v.await("reloaded")
	if v.Session.Status().Unsaved != 0 {
		t.Error("the number still counts as unsaved")
	}
}

func TestACityTooLargeForThePageIsRefusedAndTheOldOneRunsOn(t *testing.T) {
	const file, refusal = "scenarios/city/scenario.yaml", "this makes 200000 agents, but a browser has room for 10000"
	cityOf := func(agents string) string { return "format: 1\nrepeat:\n  scenario: ../blank\n  agents: " + agents }
	drafts := session.NewDrafts(nil)
	drafts.Save(file, cityOf("6"))
	v := open(t, "?scenario=city", drafts)
	typed, _ := (&web.Desk{Drafts: drafts}).Check(web.Question{Scenario: "city", Texts: map[string]string{file: cityOf("200000")}})
	if len(typed) != 1 || typed[0].Message != refusal {
		t.Errorf("typing it gives %+v", typed)
	}
	drafts.Save(file, cityOf("200000"))
	drafts.LastGood = func(string) map[string]string { return map[string]string{file: cityOf("6")} }
	for _, page := range []*visit{v, open(t, "?scenario=city", drafts)} {
		page.await("old rules")
		if got := page.pane.Problems.Error(); !strings.Contains(got, file+":4:11: "+refusal) || page.pane.Running[file] != cityOf("6") {
			t.Errorf("the pane has %s, and runs %q", got, page.pane.Running[file])
		}
	}
}

func TestThePaneAcceptsTheLargestCityThatAnAddressCanAskFor(t *testing.T) {
	texts := map[string]string{"scenarios/city/scenario.yaml": "format: 1\nrepeat: {scenario: ../town, agents: 10000}"}
	if problems, _ := (&web.Desk{Drafts: session.NewDrafts(nil)}).Check(web.Question{Scenario: "city", Texts: texts}); len(problems) > 0 {
		t.Errorf("got %+v", problems)
	}
}
