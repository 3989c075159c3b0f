package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// tab is a page in headless Chromium, as a visitor has it.
type tab struct {
	t    *testing.T
	ctx  context.Context
	last report
}

func needChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("LIMBIC_REQUIRE_DISPLAY") == "1" {
		t.Fatal("the browser's test needs chromium")
	}
	t.Skip("the browser's test needs chromium")
	return ""
}

// buildSite gives the folder of the static files.
func buildSite(t *testing.T) string {
	t.Helper()
	out := t.TempDir()
	command := exec.Command("go", "run", "./internal/release", "-out", out, "web")
	command.Dir = ".."
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	// Reading the page's files makes go test see a change to them.
	if err := os.CopyFS(t.TempDir(), os.DirFS("../internal/web")); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(out, "web")
}

func openTab(t *testing.T, chromium string, size image.Point) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// WebGL with no graphics card.
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	browser, quit := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(quit)
	ctx, leave := chromedp.NewContext(browser)
	t.Cleanup(leave)
	b := &tab{t: t, ctx: ctx}
	b.must(chromedp.Do(ctx, chromedp.EmulateViewport(int64(size.X), int64(size.Y))))
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `window.limbicReport = (json) => { window.lastReport = json }`,
	})
	b.must(err)
	return b
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*patience)
	defer cancel()
	b.must(chromedp.Do(ctx, steps...))
}

func (b *tab) visit(address string) {
	b.t.Helper()
	b.last = report{}
	b.do(chromedp.Navigate(address))
}

// ask gives the value of some JavaScript, as text.
func (b *tab) ask(expression string) string {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+expression+")"))
	b.must(err)
	return text
}

func (b *tab) await(what string, met func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(3 * patience); !met(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s; the page says:\n%.600s\n%s", what, b.ask("document.body.innerText"), b.ask("document.querySelector('footer').innerText"))
		}
	}
}

// shows waits for an element to be visible with some words in it.
func (b *tab) shows(selector, words string) {
	b.t.Helper()
	b.await(selector+" to say "+words, func() bool {
		return b.ask(fmt.Sprintf("[...document.querySelectorAll(%q)].some((e) => e.checkVisibility() && e.innerText.includes(%q))", selector, words)) == "true"
	})
}

// until waits for a report from the game that is newer than the last one and meets a condition.
func (b *tab) until(what string, met func(report) bool) report {
	b.t.Helper()
	b.await(what, func() bool {
		var r report
		b.must(json.Unmarshal([]byte(b.ask("window.lastReport ?? '{}'")), &r))
		if r.Serial <= b.last.Serial {
			return false
		}
		b.last = r
		return met(r)
	})
	return b.last
}

// clickGame clicks a point of the game, which lies at the page's top left.
func (b *tab) clickGame(at image.Point) {
	b.t.Helper()
	mouse := func(kind input.DispatchMouseEventType, options ...chromedp.MouseOption) {
		b.do(chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), options...))
	}
	mouse(chromedp.MouseMoved)
	b.until("the pointer", func(r report) bool { return r.Cursor == at })
	mouse(chromedp.MousePressed, chromedp.ButtonLeft, chromedp.ClickCount(1))
	b.until("the press", func(r report) bool { return r.Down })
	mouse(chromedp.MouseReleased, chromedp.ButtonLeft, chromedp.ClickCount(1))
	b.until("the release", func(r report) bool { return !r.Down })
}

// typeOver selects some words in the pane, and types others in their place.
func (b *tab) typeOver(words, others string) {
	b.t.Helper()
	found := b.ask(fmt.Sprintf(`((field, words) => {
		const at = field.value.indexOf(words);
		field.focus();
		field.setSelectionRange(at, at + words.length);
		return at >= 0;
	})(document.getElementById("text"), %q)`, words))
	if found != "true" {
		b.t.Fatalf("the pane lacks %q", words)
	}
	b.do(chromedp.KeyEvent(others))
}

// keepPicture puts a screenshot in the manual, when its pictures are being taken again.
func (b *tab) keepPicture(name string) {
	b.t.Helper()
	if os.Getenv(picturesVariable) != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.must(err)
		b.must(os.WriteFile(filepath.Join(picturesFolder, name+".png"), picture, 0o666))
	}
}
