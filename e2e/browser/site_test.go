package browser

import (
	"image"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/sim"
)

func TestInABrowserAClickSelectsAndAnEditReloads(t *testing.T) {
	b := openBrowser(t, image.Pt(1680, 800), true)
	files, sent := http.FileServer(http.Dir(builtSite(t))), make(chan struct{})
	server := httptest.NewServer(http.StripPrefix("/in/a/folder", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".gz") {
			select {
			case <-sent:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	site := server.URL + "/in/a/folder/"

	b.visit(site + "?scenario=office&seed=7")
	b.shows("#notice", "Loading")
	close(sent)
	b.until("the office to run", func(r report) bool { return r.Scenario == "office" && r.Milliseconds > 1000 })
	b.do(chromedp.KeyEvent(" "))
	paused := b.until("the pause", func(r report) bool { return r.Paused })
	if want := nativeHash(t, 7, paused.Milliseconds); paused.Hash != want {
		t.Errorf("the browser's run has the hash %s, and this machine's %s", paused.Hash, want)
	}
	b.clickGame(paused.Actors["Ada"])
	b.until("Ada to be selected", func(r report) bool { return r.Selected == "Ada" })

	b.typeOver("importance: 3", "<b>: 3")
	b.control("s")
	b.shows("#problems li", `"<b>"`)
	b.shows(".cm-lintRange-error", "<b>")
	b.until("the game to show the problem", func(r report) bool { return r.Status.Broken && r.Shows("problems") })

	b.typeOver("<b>: 3", "importance: 9\nrest: 0.1")
	b.do(chromedp.Click("#save"))
	b.shows("#status", "changed rule ExploreNewRoom")
	after := b.until("the reload", func(r report) bool { return !r.Status.Broken })
	if after.Selected != "Ada" || after.Milliseconds != paused.Milliseconds || len(after.Opinions) == 0 {
		t.Errorf("after the edit it is at %d ms, with %q selected and %d memories", after.Milliseconds, after.Selected, len(after.Opinions))
	}
	b.keepPicture("browser")

	b.clickGame(rig.Middle(after.Controls["scenario/shop"]))
	b.until("the shop", func(r report) bool { return r.Scenario == "shop" })
	if query := b.ask("location.search"); query != "?scenario=shop&seed=7" {
		t.Errorf("the address ends in %s", query)
	}

	b.visit(site)
	b.shows("#sheet", "importance: 9")
	b.do(chromedp.Click("#revert"))
	b.shows("#status", "changed rule ExploreNewRoom")
	if kept := b.ask("Object.keys(localStorage)"); kept != "" {
		t.Errorf("%s is still kept", kept)
	}
}

func TestInABrowserTheMarketIsPlayed(t *testing.T) {
	b := openPage(t, "?scenario=market")
	click := func(control string) {
		t.Helper()
		b.clickGame(rig.Middle(b.until(control, func(r report) bool { return r.Shows(control) }).Controls[control]))
	}
	start := b.until("the game", func(r report) bool { return r.Play.Game.Limited }).Play.Actor.At
	click("casebook/Notebook")
	b.do(chromedp.KeyEvent("s"))
	b.until("a step", func(r report) bool { return r.Play.Actor.At.Y > start.Y })
	click("person/Vera")
	click("menu/AskAboutFriends")
	click("speed/2")
	b.until("her answer", func(r report) bool { return r.Heard.Name == "Vera" })
	click("play/leave")
	click("menu/yes")
	click("casebook/again")
	click("leaving/leave")
	b.until("the next case", func(r report) bool { return r.Seed == 2 && r.Play.Game.Limited })
	b.await("its address", func() bool { return b.ask("location.search") == "?scenario=market&seed=2" })
}

func TestInABrowserAMistakenAddressRunsWhatWasMeant(t *testing.T) {
	b := openPage(t, "?scenario=ofice&select=Adda&seed=<i>")
	b.until("Ada to be selected", func(r report) bool { return r.Scenario == "office" && r.Selected == "Ada" })
	b.shows("#notes", `nothing is named "Adda", so "Ada" is selected`)
	b.shows("#notes", `the seed "<i>"`)
	b.do(chromedp.Click("#dismiss"))
	b.await("the notes to close", func() bool { return b.ask("document.getElementById('notes').hidden") == "true" })
}

func TestInABrowserLeavingAsksOnlyWhenItWouldLoseWork(t *testing.T) {
	b := openPage(t, "?select=Ada")
	b.typeAtStart("# stored")
	b.reload()
	if b.asked.Load() != 0 {
		t.Error("the page asked, though the run was as it began and the typing was stored")
	}

	b.fillStorage()
	b.typeAtStart("# refused")
	b.shows("footer", "will not keep")
	b.refuseToLeave()
	b.ask("localStorage.removeItem('filler')")
	b.do(chromedp.KeyEvent("!"))
	b.reload()
	b.shows("#sheet", "# refused!# stored")
	if b.asked.Load() != 1 {
		t.Error("the page asked, though the typing was stored in the end")
	}
}

func TestInABrowserLeavingAChangedRunAsks(t *testing.T) {
	b := openPage(t, "?select=Ada")
	b.until("Ada's mood", func(r report) bool { return r.Shows("mood/0/track") })
	slider := b.last.Controls["mood/0/track"]
	b.clickGame(rig.Along(slider, 0.9))
	b.until("the mood to change", func(r report) bool { return r.Mood[0] > 0.7 })
	b.refuseToLeave()
	b.until("the run to go on", func(r report) bool { return r.Mood[0] > 0.7 })
}

func TestTheSiteHasTheLicencesOfItsScriptAndNoSources(t *testing.T) {
	site := builtSite(t)
	for _, name := range []string{"@codemirror/view", "@lezer/yaml", "style-mod"} {
		if !strings.Contains(rig.ReadFile(t, filepath.Join(site, "licenses/npm", name, "LICENSE")), "Permission is hereby granted") {
			t.Errorf("%s has no terms", name)
		}
	}
	if scripts, _ := fs.Glob(os.DirFS(site), "*.js"); !slices.Equal(scripts, []string{"main.js", "wasm_exec.js"}) {
		t.Errorf("the scripts are %q", scripts)
	}
}

func nativeHash(t *testing.T, seed uint64, milliseconds int64) string {
	office, err := sim.Open("office", sim.Options{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	for office.Now() < time.Duration(milliseconds)*time.Millisecond {
		office.Step()
	}
	return office.Report().Hash
}
