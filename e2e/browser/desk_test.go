package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestThePaneMarksAndCompletesAsOneTypes(t *testing.T) {
	b := openPage(t, "")
	const line = "agents: {Zoë: {doing: café 😀, spawn: Kit}}\n"
	b.typeAtStart(line)
	b.shows("#problems", `nothing named "Kit"`)
	if marked := b.ask("document.querySelector('.cm-lintRange-error').innerText"); marked != "Kit" {
		t.Errorf("it marks %q", marked)
	}
	b.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowLeft, len("}}\n"))))
	b.write("c")
	b.shows(".cm-tooltip-autocomplete [aria-selected]", "Kitchen")
	b.shows("#problems", `nothing named "Kitc"`)
	b.keepPicture("completion")
	b.do(chromedp.KeyEvent(kb.Tab))
	b.await("the problem to go", func() bool { return b.ask("document.querySelector('#problems li')") == "null" })
	b.holds(officeRules, strings.Replace(line, "Kit", "Kitchen", 1))
}

func TestThePaneAddsAFileAndOpensItsZipFromNothing(t *testing.T) {
	b := openPage(t, "")
	b.do(chromedp.Click("#add"))
	b.write("guests")
	b.do(chromedp.Click("#create"))
	b.shows("#status", "reloaded")
	b.write(addZoe)
	if text := b.download(); !strings.HasSuffix(text, "\n"+addZoe) {
		t.Errorf("what is typed at once in a new file gives %q", text)
	}
	b.control("s")
	b.shows("#status", "guests.yaml reloaded: added agent Zoe")
	zip := b.fetch("#pack", "office.zip")

	b.ask("localStorage.clear()")
	notZip := filepath.Join(t.TempDir(), "notes.zip")
	b.must(os.WriteFile(notZip, []byte("notes"), 0o600))
	b.do(chromedp.SetUploadFiles("#zip-file", []string{notZip}))
	b.shows("#status", "notes.zip is not opened: it is not a zip file")
	b.do(chromedp.SetUploadFiles("#zip-file", []string{zip}))
	b.await("the zip to open", func() bool {
		address, err := chromedp.Run(b.ctx, chromedp.Location()) // it fails while the page is being left
		return err == nil && strings.HasSuffix(address, "?scenario=blank")
	})
	b.last = report{}
	b.shows("#files", "office/guests.yaml")
	b.runsWith("Zoe")
}

func TestThePaneLeadsToAWorldOfOnesOwn(t *testing.T) {
	b := openPage(t, "")
	b.do(chromedp.Click("#own"))
	b.await("the blank world", func() bool {
		address, err := chromedp.Run(b.ctx, chromedp.Location()) // it fails while the page is being left
		return err == nil && strings.HasSuffix(address, "?scenario=blank")
	})
	b.last = report{}
	b.runsWith("Guest1")
	if hidden := b.ask("document.querySelector('#own').hidden"); hidden != "true" {
		t.Errorf("in that world, the link's hidden is %s", hidden)
	}
}
