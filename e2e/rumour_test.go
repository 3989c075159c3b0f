package e2e

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

func TestAGossipedMemoryShowsItsKnowers(t *testing.T) {
	w := openWindow(t, "office", "--at", "40m", "--paused")
	w.click("tab/Memory")
	told, plain := findGossip(t, w)

	// The listener's row selects them, and lights the arrow from their teller.
	w.click("knower/" + told.Who)
	r := w.until("the listener to be selected", func(r report) bool { return r.Selected == told.Who && r.Shows("rumour/chain") })
	if !slices.Contains(r.Knowers, told) || len(r.Named("knower/")) == 0 {
		t.Errorf("after selecting %s the knowers are %v", told.Who, r.Knowers)
	}
	world, picture := r.Controls["world"], w.look()
	lit := palette.Mix(palette.Accent, white, 0.35)
	if pixels := share(picture, world, lit) * float64(world.Dx()*world.Dy()); pixels < 50 {
		t.Errorf("%.0f pixels of the world show the lit chain", pixels)
	}
	if was, is := brightness(plain, world), brightness(picture, world); is > 0.85*was {
		t.Errorf("the world's brightness went from %.2f to %.2f", was, is)
	}

	w.press("space", func(now report) bool { return now.Milliseconds > r.Milliseconds+200 && len(now.Knowers) > 0 })
	w.click("rumour/dismiss")
	w.until("the overlay to go", func(r report) bool { return len(r.Knowers) == 0 && r.Shows("striking/0") })
}

// findGossip clicks each person's most striking memory until a listed knower has only heard of it.
// It also gives the window as it was before that click.
func findGossip(t *testing.T, w *window) (told view.Knower, plain image.Image) {
	for _, name := range w.settle().Named("cast/") {
		w.click("cast/" + name)
		w.find("striking/0")
		plain = w.look()
		w.click("striking/0")
		r := w.until("the knowers", func(r report) bool { return len(r.Knowers) > 0 && r.Shows("knowers") })
		for _, k := range r.Knowers {
			if k.Way == "heard" && k.From > 0 && r.Shows("knower/"+k.Who) {
				return k, plain
			}
		}
		w.click("rumour/close")
		w.click("deselect")
	}
	t.Fatal("nobody's most striking memory was passed on")
	return told, nil
}

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

func brightness(picture image.Image, r image.Rectangle) float64 {
	sum := 0.0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			sum += float64(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y) / 255
		}
	}
	return sum / float64(r.Dx()*r.Dy())
}
