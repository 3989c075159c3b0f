package e2e

import (
	"image"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/limbic/limbic/sim"
)

func TestInABrowserAClickSelectsAndAnEditReloads(t *testing.T) {
	chromium := needChromium(t)
	files, sent := http.FileServer(http.Dir(buildSite(t))), make(chan struct{})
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
	site, b := server.URL+"/in/a/folder/", openTab(t, chromium, image.Pt(1680, 800))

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
	b.do(chromedp.KeyEvent("s", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.shows("#problems li", `"<b>"`)
	b.shows("#lines .bad", "<b>: 3")
	b.until("the game to show the problem", func(r report) bool { return r.Status.Broken && r.shows("problems") })

	b.typeOver("<b>: 3", "importance: 9\rrest: 0.1")
	b.do(chromedp.Click("#save"))
	b.shows("#status", "changed rule ExploreNewRoom")
	after := b.until("the reload", func(r report) bool { return !r.Status.Broken })
	if after.Selected != "Ada" || after.Milliseconds != paused.Milliseconds || len(after.Opinions) == 0 {
		t.Errorf("after the edit it is at %d ms, with %q selected and %d memories", after.Milliseconds, after.Selected, len(after.Opinions))
	}
	b.keepPicture("browser")

	b.clickGame(middle(after.Controls["scenario/shop"]))
	b.until("the shop", func(r report) bool { return r.Scenario == "shop" })
	if query := b.ask("location.search"); query != "?scenario=shop&seed=7" {
		t.Errorf("the address ends in %s", query)
	}

	b.visit(site)
	b.shows("#lines div", "importance: 9")
	b.do(chromedp.Click("#revert"))
	b.shows("#status", "changed rule ExploreNewRoom")
	if kept := b.ask("localStorage.length"); kept != "0" {
		t.Errorf("%s edits are still kept", kept)
	}

	b.visit(site + "?scenario=<i>")
	b.shows("#notice", `no scenario "<i>"`)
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
