package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/limbic/limbic/e2e/internal/rig"
)

// tab is a page in headless Chromium, as a visitor has it.
type tab struct {
	t      *testing.T
	ctx    context.Context
	size   image.Point
	pixels bool
	last   report
	// stay is the answer when the page asks whether to leave it, and asked counts how often it has.
	stay  atomic.Bool
	asked atomic.Int32
}

var buildSite = sync.OnceValues(func() (string, error) {
	command := exec.Command("go", "run", "./internal/release", "-out", scratch, "web")
	command.Dir = "../.."
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the site: %w\n%s", err, output)
	}
	return filepath.Join(scratch, "web"), nil
})

// builtSite gives the folder of the static files.
func builtSite(t *testing.T) string {
	t.Helper()
	rig.NeedProgram(t, "npm")
	folder, err := buildSite()
	if err != nil {
		t.Fatal(err)
	}
	// Reading the page's files makes go test see a change to them.
	for _, pattern := range []string{"web/*.go", "web/*.json", "web/page/*", "web/wasm/*", "release/*"} {
		names, _ := filepath.Glob("../../internal/" + pattern)
		for _, name := range names {
			rig.ReadFile(t, name)
		}
	}
	return folder
}

// openTab starts a browser that has stored nothing yet. The game draws, but no pixel of it is filled,
// which without a graphics card is most of a frame's cost.
func openTab(t *testing.T, size image.Point) *tab {
	t.Helper()
	return openBrowser(t, size, rig.TakingPictures())
}

func openBrowser(t *testing.T, size image.Point, pixels bool) *tab {
	t.Helper()
	chromium := rig.NeedProgram(t, "chromium", "chromium-browser", "google-chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// WebGL with no graphics card.
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true))
	if !pixels {
		// A page lives for seconds, too few for the optimising compiler to pay.
		options = append(options, chromedp.Flag("js-flags", "--liftoff-only"))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	browser, quit := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(quit)
	return newTab(t, browser, size, pixels)
}

// another opens a second tab in the same window, which hides the first.
func (b *tab) another() *tab {
	b.t.Helper()
	return newTab(b.t, b.ctx, b.size, b.pixels)
}

// beforePage takes the game's reports. It also rests between the game's frames, which
// without a graphics card would take every core from the pane and from other tests.
const beforePage = `
window.limbicReport = (json) => { window.lastReport = json };
if (window !== top) {
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (draw) => setTimeout(() => request(draw), %d);
}`

const withoutPixels = `WebGL2RenderingContext.prototype.drawElements = () => {};`

func pageScript(pixels bool) string {
	if pixels {
		return fmt.Sprintf(beforePage, 250)
	}
	return withoutPixels + fmt.Sprintf(beforePage, 60)
}

func newTab(t *testing.T, parent context.Context, size image.Point, pixels bool) *tab {
	t.Helper()
	ctx, leave := chromedp.NewContext(parent, chromedp.WithNewWindow(false))
	t.Cleanup(leave)
	b := &tab{t: t, ctx: ctx, size: size, pixels: pixels}
	b.must(chromedp.Do(ctx, chromedp.EmulateViewport(int64(size.X), int64(size.Y))))
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: pageScript(pixels),
	})
	b.must(err)
	go b.answer(chromedp.Events(ctx, page.JavascriptDialogOpening))
	return b
}

func (b *tab) answer(questions iter.Seq2[page.EventJavascriptDialogOpening, error]) {
	for _, err := range questions {
		if err != nil {
			return // the tab has closed
		}
		leave := !b.stay.Load()
		b.asked.Add(1)
		// A question that stays unanswered fails the test's next step.
		_, _ = chromedp.Call(b.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: leave})
	}
}

// front brings the tab forward. A hidden one gets no frames, so its run stands still.
func (b *tab) front() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	b.must(err)
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*rig.Patience)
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
	ctx, cancel := context.WithTimeout(b.ctx, 2*rig.Patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+expression+")"))
	b.must(err)
	return text
}

func (b *tab) await(what string, met func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(3 * rig.Patience); !met(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s; the page says:\n%.600s\n%s", what, b.ask("document.body.innerText"), b.ask("document.querySelector('footer')?.innerText"))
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
	b.dragGame(at, at)
}

func (b *tab) dragGame(from, to image.Point) {
	b.t.Helper()
	b.pointAt(from)
	b.mouse(chromedp.MousePressed, from, chromedp.ButtonLeft, chromedp.ClickCount(1))
	b.until("the press", func(r report) bool { return r.Down })
	if to != from {
		b.pointAt(to, chromedp.ButtonLeft)
	}
	b.mouse(chromedp.MouseReleased, to, chromedp.ButtonLeft, chromedp.ClickCount(1))
	b.until("the release", func(r report) bool { return !r.Down })
}

func (b *tab) pointAt(at image.Point, options ...chromedp.MouseOption) {
	b.t.Helper()
	b.mouse(chromedp.MouseMoved, at, options...)
	b.until("the pointer", func(r report) bool { return r.Cursor == at })
}

func (b *tab) mouse(kind input.DispatchMouseEventType, at image.Point, options ...chromedp.MouseOption) {
	b.t.Helper()
	b.do(chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), options...))
}

// keepPicture puts a screenshot in the manual, when its pictures are being taken again.
func (b *tab) keepPicture(name string) {
	b.t.Helper()
	if rig.TakingPictures() {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.must(err)
		b.must(os.WriteFile(filepath.Join("../../docs/pictures", name+".png"), picture, 0o666))
	}
}
