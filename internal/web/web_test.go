package web_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/live"
	"github.com/limbic/limbic/internal/view"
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

func open(t *testing.T, query string, drafts *live.Drafts) *visit {
	v := &visit{t: t}
	var err error
	if v.Window, err = web.Window(query, drafts, func(p web.Pane) { v.pane = p }); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(v.Session.Close)
	v.Session.Refresh()
	return v
}

func (v *visit) await(words string) {
	v.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !strings.Contains(v.pane.Message, words); time.Sleep(5 * time.Millisecond) {
		if v.Session.Refresh(); time.Now().After(deadline) {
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
	v := open(t, "?scenario=city&seed=7&agents=70&select=Ada&utm_source=news", live.NewDrafts(nil))
	if people := len(v.Session.CastOf(0, nil)) + len(v.Session.CastOf(1, nil)); people != 70 {
		t.Errorf("%d people", people)
	}
	if setting := v.Session.Setting(); v.Scenario != "city" || setting.Seed != 7 || v.Select != "Ada" || v.pane.Scenario != "city" {
		t.Errorf("%s with seed %d, and %q selected", v.Scenario, setting.Seed, v.Select)
	}
	if v := open(t, "", live.NewDrafts(nil)); v.Scenario != "office" || v.Session.Setting().Seed != 1 {
		t.Errorf("no query gives %s with seed %d", v.Scenario, v.Session.Setting().Seed)
	}
}

func TestABadAddressSaysWhatIsWrong(t *testing.T) {
	for query, want := range map[string]string{
		"?scenario=ofice":             `no scenario "ofice"; there are office,`,
		"?scenario=../maps":           "no scenario",
		"?senario=town":               `did you mean "scenario"`,
		"?Seed=2":                     `did you mean "seed"`,
		"?seed=-1":                    "no whole number",
		"?seed=1&seed=2":              "more than once",
		"?seed=%zz":                   "escape",
		"?scenario=city&agents=10001": "from 1 to 10000",
		"?agents=50":                  "repeat",
	} {
		if _, err := web.Window(query, live.NewDrafts(nil), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", query, err, want)
		}
	}
}

func TestEditsKeptFromAnEarlierVisitRunFromTheStart(t *testing.T) {
	drafts := live.NewDrafts(nil)
	drafts.Save(rules, edited(t, "  Wander:", "  Amble:"))
	if got := open(t, "", drafts).Session.Setting().Rules[1].Name; got != "Amble" {
		t.Errorf("the second rule is %s", got)
	}
}

func TestBrokenEditsFromAnEarlierVisitShowTheirErrorsAndCanBeMended(t *testing.T) {
	drafts := live.NewDrafts(nil)
	drafts.Save(rules, edited(t, "importance: 3", "importnace: 3"))
	v := open(t, "", drafts)
	v.await("rules.yaml has errors")
	if p := v.pane.Problems[0]; !v.pane.Broken || p.File != rules || !strings.Contains(p.Source, "importnace") {
		t.Errorf("the problem is %+v", p)
	}
	drafts.Save(rules, edited(t, "importance: 3", "importance: 4"))
	v.await("changed rule ExploreNewRoom")
}

func TestAMissingIncludeBecomesAFileToWrite(t *testing.T) {
	drafts := live.NewDrafts(nil)
	v := open(t, "", drafts)
	drafts.Save(rules, edited(t, "\nrules:", "\ninclude: mine.yaml\nrules:"))
	v.await("has errors")
	const mine = "scenarios/office/mine.yaml"
	listed := false
	for _, file := range v.pane.Files {
		listed = listed || file == web.File{Path: mine}
	}
	if !listed {
		t.Error("the pane does not offer the file")
	}
	drafts.Save(mine, "rules: {Hum: {do: {say: Hmm}}}\n")
	v.await("added rule Hum")
}

func TestTunedNumbersAreWrittenToThePaneUnlessItRefuses(t *testing.T) {
	refusal, written := errors.New("not now"), map[string]string{}
	v := open(t, "", live.NewDrafts(func(name, text string) error {
		written[name] = text
		return refusal
	}))
	if err := v.Session.Tune(v.Session.Setting().Rules[0].Numbers[0].Key, 0.123); err != nil {
		t.Fatal(err)
	}
	if err := v.Session.WriteBack(); !errors.Is(err, refusal) || v.Session.Status().Unsaved != 1 {
		t.Errorf("refused, it gives %v", err)
	}
	refusal = nil
	if err := v.Session.WriteBack(); err != nil || !strings.Contains(written[rules], "0.123") {
		t.Fatalf("it gives %v, and writes %d files", err, len(written))
	}
	if v.await("reloaded"); v.Session.Status().Unsaved != 0 {
		t.Error("the number still counts as unsaved")
	}
}
