package e2e

import (
	"image"
	"testing"

	"github.com/limbic/limbic/ui/palette"
)

func TestOpenThePeopleViewClickSomeoneAndPlotTheirNeed(t *testing.T) {
	w := openWindow(t, "office", "--at", "5m", "--paused",
		"--set", "needs={thirst: {fills_in: 5m}}",
		"--set", "bonds={friend: {}, rival: {}}",
		"--set", "agents.Ada.bonds={friend: [Ben], rival: [Manager]}",
		"--set", "agents.Ben.bonds={friend: [Ada]}")
	hash := w.settle().Hash
	w.click("tab/People")
	w.click("enlarge/People")
	w.click("enlarged/people/person/Ben")
	r := w.until("Ben to be selected", func(r report) bool { return r.Selected == "Ben" && r.Shows("bond-list/Ben/friend/Ada") })

	// The first kind of bond is green, and the legend takes its lines away.
	canvas, green := r.Controls["enlarged/people"], palette.Emotion("acceptance")
	drawn := share(w.look(), canvas, green)
	w.click("enlarged/bonds/friend")
	if hidden := share(w.look(), canvas, green); drawn == 0 || hidden > drawn/2 {
		t.Errorf("green covers %f of the view with friends shown, and %f with them hidden", drawn, hidden)
	}

	w.click("enlarged/close")
	w.click("tab/Mind")
	w.click("need/thirst")
	w.click("edit/plot")
	plot := w.find("plot/value")
	// The need has risen evenly from nothing, so its area is a wedge.
	picture, orange := w.look(), palette.Mix(palette.Background, palette.Emotion("anticipation"), 0.33)
	quarter := func(n int) float64 {
		return share(picture, image.Rect(plot.Min.X+n*plot.Dx()/4, plot.Min.Y, plot.Min.X+(n+1)*plot.Dx()/4, plot.Max.Y), orange)
	}
	if first, third := quarter(0), quarter(2); first == 0 || third < 3*first {
		t.Errorf("the curve fills %.2f of the plot's first quarter and %.2f of its third", first, third)
	}

	w.click("plot/pick")
	w.click("picker/world/pages")
	w.until("the list to close on another plot", func(r report) bool { return !r.Shows("picker") && r.Shows("plot/value") })
	if left := share(w.look(), plot, orange); left > 0.02 {
		t.Errorf("the need still fills %.2f of the plot", left)
	}
	if w.last.Hash != hash {
		t.Error("looking has changed the run")
	}
}
