package e2e

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/ui/palette"
)

func TestTheLiveTreeOnTheMapEnlargesAndFollowsOnToTheNextHaggle(t *testing.T) {
	const card = "map/tree/Haggle/0"
	running := palette.Emotion("happiness")
	w := openWindow(t, "shop", "--at", "1s", "--paused")
	if w.settle().Shows(card) {
		t.Error("there is a tree on the map before any haggle")
	}
	// nextHaggle runs until a haggle other than the chosen one is under way, and pauses there.
	nextHaggle := func() report {
		t.Helper()
		last := w.last.Event
		w.press("2", func(r report) bool { return r.Event != last && slices.Contains(r.Events, "Haggle") })
		w.pause()
		return w.settle()
	}
	checkCard := func(r report) {
		t.Helper()
		area := w.find(card)
		if share(w.look(), area, running) < 0.03 {
			t.Error("no step of the tree on the map is lit")
		}
		if len(r.Actors) < 2 {
			t.Errorf("only %v can be seen", r.Actors)
		}
		for name, at := range r.Actors {
			if at.In(area) {
				t.Errorf("the tree covers %s", name)
			}
		}
	}
	checkCard(nextHaggle())

	hash := w.settle().Hash
	w.click(card)
	if r := w.until("the tree to be enlarged", func(r report) bool { return r.Shows("enlarged/tree") }); r.Hash != hash {
		t.Error("looking has changed the run")
	}
	if r := nextHaggle(); r.Enlarged != "group" || share(w.look(), w.find("enlarged/tree"), running) < 0.001 {
		t.Errorf("in the next haggle the canvas is %q, and should have a lit node", r.Enlarged)
	}

	w.click("enlarged/close")
	checkCard(w.settle())
}
