package e2e

import (
	"image"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/session/view"
)

func TestUnfoldAStoryVisitItsStepsAndAskWhy(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "office", "--at", "12m", "--paused",
		"--set", `stories={Routine: {steps: [{done: WorkAtDesk, actor: a}, {done: UsePrinter, actor: a}], headline: "{a} prints"}}`)
	hash := w.settle().Hash
	w.click("page/stories")
	w.click("story/0")
	story := w.until("a story to unfold", func(r report) bool { return r.Story != nil }).Story
	work, printing := story.Steps[0], story.Steps[1]
	isAt := func(r report, step view.StoryStep) bool {
		_, inSight := r.Actors[step.Subject]
		return r.Milliseconds == step.At.Milliseconds() && r.Selected == step.Subject && inSight
	}
	w.click("story/step/0")
	w.until("its first step", func(r report) bool { return isAt(r, work) })

	// The story has not finished at this moment, but it is still listed.
	w.click("story/fold")
	w.click("story/0")
	w.click("story/step/1/why")
	w.until("the origin of the deed", func(r report) bool { return isAt(r, printing) && r.Asked == printing.Why })

	w.click("story/fold")
	w.click("timeline/story/" + w.last.Named("timeline/story/")[0])
	w.until("an earlier story", func(r report) bool {
		return r.Story != nil && r.Story.Last().At < printing.At && r.Milliseconds == r.Story.Last().At.Milliseconds()
	})
	w.press("End", func(r report) bool { return r.Hash == hash })
}

func TestBreakOnAStory(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "school", "--at", "35s", "--paused")
	w.click("page/stories")
	w.click("stories/underway")
	w.click("story/0")
	w.click("story/break")
	w.click("tab/Debug")
	w.click("breakpoints/open")
	w.find("breakpoint/0/remove")
	w.click("break/story/ToTheRescue")
	w.until("the same breakpoint to be cleared", func(r report) bool { return !r.Shows("breakpoint/0/remove") })
	w.click("break/story/ToTheRescue")
	w.find("breakpoint/0/remove")
	w.press("4", func(r report) bool { return r.Paused && strings.Contains(r.Toast, "the school is saved") })
}

func TestTheDirectorCaptionsAStepAndTheUserTakesOver(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "town", "--director",
		"--set", `stories={Arrival: {steps: [{enter: Square, actor: a}], headline: "{a} comes to the square"}}`)
	w.until("a step on show", func(r report) bool { return r.Shows("caption") && r.Speed > 0 })
	r := w.pause()
	if !r.Directing {
		t.Error("a pause has switched the Director off")
	}
	at := rig.Middle(r.Controls["world"])
	w.until("the camera to come to "+r.Subject, func(r report) bool {
		return r.Actors[r.Subject].Sub(at).In(image.Rect(-40, -40, 40, 40))
	})

	inputs := map[string]func(){
		"a drag":    func() { w.drag(at, at.Add(image.Pt(40, 0))) },
		"the wheel": func() { w.wheel(at, -1) },
		"Fit":       func() { w.click("camera/fit") },
		"a speed":   func() { w.click("speed/2") },
		"its key":   func() { w.pressAll("c") },
	}
	for name, input := range inputs {
		input()
		w.until(name+" to take over", func(r report) bool { return !r.Directing && !r.Shows("caption") && r.Speed > 0 })
		w.click("director")
		w.until("the Director", func(r report) bool { return r.Directing })
	}
}

func TestAScenarioWithNoStoriesSaysSo(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "office", "--at", "1m", "--paused", "--set", "stories={}")
	w.find("journal/0")
	w.click("page/stories")
	w.find("stories/none")
	if r := w.press("c", func(r report) bool { return r.Toast != "" }); r.Directing {
		t.Error("the Director is on")
	}
}
