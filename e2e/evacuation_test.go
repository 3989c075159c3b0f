package e2e

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/ui/palette"
)

func TestTheEvacuationShowsArrowsTheCurveAndADecision(t *testing.T) {
	w := openWindow(t, "office")
	if r := w.settle(); len(r.Arrows) > 0 || r.Shows("lessons") {
		t.Errorf("the office shows lessons, with the arrows %v", r.Arrows)
	}
	w.click("scenario/evacuation")
	w.find("cast/Novice")
	w.pause()
	r := w.runTo(10 * time.Minute)
	picture := w.look()

	green, best, drawn := palette.Emotion("acceptance"), 0, 0
	for _, arrow := range r.Arrows {
		at := arrow.Tail.Add(arrow.Tip).Div(2)
		isGreen := alike(picture.At(at.X, at.Y), green)
		if isGreen && !arrow.Best {
			t.Errorf("%s to %s is green, and is not the best move", arrow.From, arrow.To)
		}
		if arrow.Best {
			best++
		}
		if isGreen {
			drawn++
		}
	}
	// Each of the three people may be standing on one.
	if len(r.Arrows) != 10 || best != 6 || drawn < best-3 {
		t.Errorf("of %d arrows, %d are the best and %d are green", len(r.Arrows), best, drawn)
	}
	if curve := w.find("curve/Novice"); share(picture, curve, palette.Accent) < 0.001 || share(picture, curve, green) < 0.005 {
		t.Error("the curve lacks its attempts or the line of the best")
	}
	if share(picture, w.find("face/C/D"), palette.FaceColor("smile")) < 0.02 {
		t.Error("the only way out of C is not remembered with a smile")
	}

	w.click("cast/Lodger")
	w.find("decisions")
	picture = w.look()
	for _, half := range []string{"emotion/", "decision/"} {
		lit := slices.DeleteFunc(w.last.Named(half), func(row string) bool { return !litIn(picture, w.last.Controls[half+row]) })
		if len(lit) != 1 {
			t.Errorf("of the rows %v, %v are lit", w.last.Named(half), lit)
		}
	}
	w.click("mind/Learning")
	w.find("curve/Novice")
}

func litIn(picture image.Image, r image.Rectangle) bool {
	return share(picture, r, palette.Emotion("happiness")) > 0.02
}
