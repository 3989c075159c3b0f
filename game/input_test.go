package game

import (
	"image"
	"testing"
)

func TestEveryClickIsAPressAndThenARelease(t *testing.T) {
	// In a frame the button is up (.), held (-), newly down (v) or clicked and up again (c).
	for frames, want := range map[string]string{
		"v--..":  "P  R ",
		"c..":    "PR ",
		"cc...":  "PRPR ",
		"v-v-..": "P RPR ",
	} {
		var m mouse
		got := ""
		for _, frame := range frames {
			p := m.next(image.Point{}, frame == 'v' || frame == '-', frame == 'v' || frame == 'c', 0)
			switch {
			case p.Pressed && p.Released:
				got += "!"
			case p.Pressed:
				got += "P"
			case p.Released:
				got += "R"
			default:
				got += " "
			}
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", frames, got, want)
		}
	}
}

func TestWindowSuitsTheMonitor(t *testing.T) {
	for _, c := range []struct{ asked, monitor, want image.Point }{
		{image.Pt(800, 600), image.Pt(1920, 1080), image.Pt(800, 600)},
		{image.Point{}, image.Pt(1920, 1080), image.Pt(1728, 972)},
		{image.Point{}, image.Pt(1366, 768), image.Pt(1280, 720)},
		{image.Point{}, image.Pt(1024, 600), image.Pt(1024, 600)},
		{image.Point{}, image.Pt(3840, 2160), image.Pt(1920, 1080)},
		{image.Point{}, image.Point{}, image.Pt(1280, 720)},
	} {
		if got := windowSize(c.asked, c.monitor); got != c.want {
			t.Errorf("asking for %v on %v gave %v, want %v", c.asked, c.monitor, got, c.want)
		}
	}
}
