package browser

import (
	"context"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/limbic/limbic/e2e/internal/rig"
)

// smallPage is just wide enough for the pane to start unfolded. Without a graphics card, fewer pixels are quicker.
var smallPage = image.Pt(1200, 560)

// serveSite gives the address of the site.
func serveSite(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.FileServer(http.Dir(builtSite(t))))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// openPage opens the site in a new browser, and waits for the pane.
func openPage(t *testing.T, query string) *tab {
	t.Helper()
	b := openTab(t, smallPage)
	b.enter(serveSite(t) + query)
	return b
}

func (b *tab) enter(address string) {
	b.t.Helper()
	b.visit(address)
	b.shows("#save", "Save")
}

func (b *tab) reload() {
	b.t.Helper()
	b.last = report{}
	b.do(chromedp.Reload())
	b.shows("#save", "Save")
}

// refuseToLeave reloads, wants the page to ask first, and answers that it should stay.
func (b *tab) refuseToLeave() {
	b.t.Helper()
	before := b.asked.Load()
	b.stay.Store(true)
	b.ask("setTimeout(() => location.reload())")
	b.await("the page to ask before it is left", func() bool { return b.asked.Load() > before })
	b.stay.Store(false)
}

// fillStorage leaves the site no room to store another letter.
func (b *tab) fillStorage() {
	b.t.Helper()
	b.ask(`(() => {
		for (let text = "", more = 1 << 23; more > 0; more >>= 1) {
			try { localStorage.filler = text + "x".repeat(more); text = localStorage.filler } catch {}
		}
	})()`)
}

func (b *tab) control(key string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}

// controlGame is control for the game, which goes by the Ctrl key itself and not by the flag on another key's event.
func (b *tab) controlGame(key string) {
	b.t.Helper()
	events := kb.Encode([]rune(kb.Control)[0])
	send := func(event *input.DispatchKeyEventParams) {
		b.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			_, err := cdp.Call(ctx, target, input.DispatchKeyEvent, *event)
			return err
		}))
	}
	send(events[0])
	b.control(key)
	send(events[len(events)-1])
}

// choose picks a file, named from the folder of scenarios, in the pane's list.
func (b *tab) choose(name string) {
	b.t.Helper()
	b.shows("#files", path.Base(name))
	b.ask(fmt.Sprintf(`((list) => {
		list.focus();
		list.value = %q;
		list.dispatchEvent(new Event("change"));
	})(document.getElementById("files"))`, "scenarios/"+name))
}

// typeAtStart clicks in the file that is shown, and types before its first line.
func (b *tab) typeAtStart(text string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(float64(b.size.X-100), 200))
	b.control(kb.Home)
	b.write(text)
}

// write types text a line at a time, since each event waits for the game to finish a frame.
func (b *tab) write(text string) {
	b.t.Helper()
	for line := range strings.Lines(text) {
		words, ended := strings.CutSuffix(line, "\n")
		_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: words})
		b.must(err)
		if ended {
			// KeyEvent would send the character too, even when the page has taken the key, and so break the line twice.
			_, err = chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: '\r'})
			b.must(err)
		}
	}
}

// typeOver finds some words with Ctrl+F, and types others in their place.
func (b *tab) typeOver(words, others string) {
	b.t.Helper()
	b.typeAtStart("")
	b.control("f")
	b.do(chromedp.KeyEvent(words + kb.Enter + kb.Escape))
	if found := b.ask("getSelection()"); found != words {
		b.t.Fatalf("the search for %q selects %q", words, found)
	}
	b.write(others)
}

// download gives the whole of the file that is shown.
func (b *tab) download() string {
	b.t.Helper()
	return rig.ReadFile(b.t, b.fetch("#download", path.Base(b.ask("document.getElementById('files').value"))))
}

// fetch clicks a button, and gives the path of the file that it downloads.
func (b *tab) fetch(button, file string) string {
	b.t.Helper()
	folder := b.t.TempDir()
	_, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.must(err)
	b.do(chromedp.Click(button))
	name := filepath.Join(folder, file)
	b.await("the download", func() bool {
		// Chromium holds the name with an empty file while it writes to another.
		partial, _ := filepath.Glob(filepath.Join(folder, "*.crdownload"))
		_, err := os.Stat(name)
		return err == nil && len(partial) == 0
	})
	return name
}

// holds wants a file in the pane to be its built-in text with something typed before it.
func (b *tab) holds(name, typed string) {
	b.t.Helper()
	b.choose(name)
	got, builtIn := b.download(), rig.ReadFile(b.t, "../../scenarios/"+name)
	if got != typed+builtIn {
		b.t.Errorf("%s has %.80q before its built-in text, want %q", name, strings.TrimSuffix(got, builtIn), typed)
	}
}
