package browser

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/dev/manual"
	"github.com/limbic/limbic/sim"
)

// paste puts text in at once, as the clipboard does.
func (b *tab) paste(text string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.must(err)
}

// playUntil lets a paused run go at its fastest, and pauses it again.
func (b *tab) playUntil(what string, met func(report) bool) {
	b.t.Helper()
	b.clickGame(rig.Middle(b.last.Controls["speed/4"]))
	b.until(what, met)
	b.clickGame(rig.Middle(b.last.Controls["pause"]))
	b.until("the pause", func(r report) bool { return r.Paused })
}

// The tutorial's own test shows what each step does to a run on the desktop. Here such a run gets the same edits at
// the same moments, and the browser's must agree with it after each.
func TestInABrowserTheTutorialGivesItsResult(t *testing.T) {
	const file = "scenarios/blank/scenario.yaml"
	sections := manual.Sections(rig.ReadFile(t, "../../docs/tutorial.md"))
	_, address, _ := strings.Cut(sections[1].Text, "add `")
	address, _, _ = strings.Cut(address, "`")
	b := openPage(t, address)
	b.until("the blank world", func(r report) bool { return r.Scenario == "blank" && r.Milliseconds > 0 })
	b.clickGame(rig.Middle(b.last.Controls["pause"]))
	b.until("the pause", func(r report) bool { return r.Paused })

	text := rig.ReadFile(t, "../../"+file)
	files := fstest.MapFS{file: {Data: []byte(text)}}
	desktop, err := sim.Load(files, file, sim.Options{Seed: 1})
	b.must(err)
	agree := func(when string) {
		t.Helper()
		desktop.Run(time.Duration(b.last.Milliseconds)*time.Millisecond - desktop.Now())
		if want := desktop.Report().Hash; b.last.Hash != want {
			t.Fatalf("%s the browser's run has the hash %s, and the desktop's %s", when, b.last.Hash, want)
		}
	}
	save := func(broken bool) {
		t.Helper()
		before := b.last.Status.Serial
		b.control("s")
		b.until("the save", func(r report) bool { return r.Status.Serial != before && r.Status.Broken == broken })
	}
	agree("at the start")
	for _, step := range sections[2 : len(sections)-1] {
		if from, to := step.Change(); from != "" {
			b.typeOver(from, to)
			save(true)
			_, message, _ := strings.Cut(strings.TrimSpace(step.Block("text")), ": ")
			b.shows("#problems li", message)
			b.typeOver(to, from)
			save(false)
			continue
		}
		text = step.Follow(text)
		b.typeAtStart("")
		if added := step.Block("yaml append"); added != "" {
			b.control(kb.End)
			b.paste(added)
		} else {
			b.control("a")
			b.paste(text)
		}
		save(false)
		files[file] = &fstest.MapFile{Data: []byte(text)}
		b.must(desktop.Reload())
		start := b.last.Milliseconds
		b.playUntil("a minute", func(r report) bool { return r.Milliseconds > start+60_000 })
		agree("after " + step.Title)
	}

	b.playUntil("a story", func(r report) bool { return len(r.Named("timeline/story/")) > 0 })
	b.clickGame(rig.Middle(b.last.Controls["page/stories"]))
	b.until("the stories", func(r report) bool { return r.Shows("story/0") })
	b.clickGame(rig.Middle(b.last.Controls["story/0"]))
	story := b.until("the story", func(r report) bool { return r.Story != nil }).Story
	if !strings.HasSuffix(story.Headline, "on the word of Rook") || len(story.Steps) != 3 {
		t.Errorf("the story is %+v", story)
	}
	if got := b.download(); got != rig.ReadFile(t, "../../examples/inn/scenario.yaml") {
		t.Errorf("the pane ends with\n%s", got)
	}
}
